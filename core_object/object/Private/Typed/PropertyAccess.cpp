#include "UObject/PropertyAccess.h"

#include "Typed/PathWalker.h"

namespace ZConstruct::Detail
{
namespace
{
FStatus IndexIsMissing(const FPathEnd& End)
{
	return FStatus::Errorf("it is a static array of %d, so expected an index after it.", End.Count);
}

void* ElementOf(const FProperty* Property, void* First, int32 Index)
{
	return static_cast<uint8*>(First) + Index * Property->GetElementSize();
}

/** Converts into a separate value first, since Source may lie within the container that it replaces. */
FStatus AssignConverted(const FPathEnd& End, const FValueType& From, const void* Source)
{
	const FValueType To(End.Property);
	if (!To.IsContainer() && To.Kind != EPropertyKind::Struct)
	{
		return ConvertValue(To, End.Value, From, Source);
	}
	const FScopedPropertyValue Copy(End.Property);
	FStatus Status = ConvertValue(To, Copy.Get(), From, Source);
	if (Status)
	{
		End.Property->MoveSingleValue(End.Value, Copy.Get());
	}
	return Status;
}

FString ExportPathEnd(const FPathEnd& End)
{
	FString Text;
	if (End.Count == 1)
	{
		End.Property->ExportTextItem_Direct(Text, End.Value, nullptr, End.Owner);
		return Text;
	}
	for (int32 Index = 0; Index < End.Count; ++Index)
	{
		Text += Index == 0 ? '(' : ',';
		End.Property->ExportTextItem_Direct(
			Text, ElementOf(End.Property, End.Value, Index), nullptr, End.Owner, PPF_Delimited);
	}
	return Text + ')';
}

/** Reads "(A,B,C)", which must have every element. */
FStatus ImportStaticArray(const FPathEnd& End, FStringView Text)
{
	if (FStatus Copyable = RequireCopyable(End.Property); !Copyable)
	{
		return Copyable;
	}
	const FScopedPropertyValue Copy(End.Property);
	End.Property->CopyCompleteValue(Copy.Get(), End.Value);
	for (int32 Index = 0; Index < End.Count; ++Index)
	{
		if (!Text.StartsWith(Index == 0 ? '(' : ','))
		{
			return FStatus::Errorf("expected %d values in parentheses.", End.Count);
		}
		const FStringView Word = Text.Mid(1, WordLength(Text.RightChop(1), ",)"));
		void* Element = ElementOf(End.Property, Copy.Get(), Index);
		if (FStatus Status = ImportWord(End.Property, Element, Word.TrimStartAndEnd(), End.Owner); !Status)
		{
			return Status;
		}
		Text.RemovePrefix(Word.Len() + 1);
	}
	if (Text != ")")
	{
		return FStatus::Errorf("expected ')' after %d values.", End.Count);
	}
	End.Property->CopyCompleteValue(End.Value, Copy.Get());
	return FStatus::Ok();
}
}

FStatus ReadPath(FConstPropertyOwner Owner, FStringView Path, const FCppType& Type, void* OutValue)
{
	return FPathWalker::Walk(Owner.Type, Owner.Address, Path, false, [&](const FPathEnd& End)
		{ return End.Count == 1 ? ConvertValue(Type, OutValue, End.Property, End.Value) : IndexIsMissing(End); });
}

FStatus WritePath(FPropertyOwner Owner, FStringView Path, const FCppType& Type, const void* Value)
{
	return FPathWalker::Walk(Owner.Type, Owner.Address, Path, true,
		[&](const FPathEnd& End) { return End.Count == 1 ? AssignConverted(End, Type, Value) : IndexIsMissing(End); });
}
}

TResult<FString> GetPropertyText(FConstPropertyOwner Owner, FStringView Path)
{
	using namespace ZConstruct::Detail;
	FString Text;
	FStatus Status = FPathWalker::Walk(Owner.Type, Owner.Address, Path, false,
		[&](const FPathEnd& End)
		{
			Text = ExportPathEnd(End);
			return FStatus::Ok();
		});
	return Status ? TResult<FString>(MoveTemp(Text)) : TResult<FString>(MoveTemp(Status));
}

FStatus SetPropertyText(FPropertyOwner Owner, FStringView Path, FStringView Text)
{
	using namespace ZConstruct::Detail;
	return FPathWalker::Walk(Owner.Type, Owner.Address, Path, true,
		[&](const FPathEnd& End)
		{
			return End.Count == 1 ? ImportValue(End.Property, End.Value, Text, End.Owner)
								  : ImportStaticArray(End, Text.TrimStartAndEnd());
		});
}
