#include "Typed/PathWalker.h"

#include "Misc/Suggestion.h"
#include "UObject/CollectionBlock.h"
#include "UObject/UnrealType.h"

namespace ZConstruct::Detail
{
namespace
{
/** Objects that refer to each other allow a path of any length, and each step takes stack. */
constexpr int32 MaxPathSteps = 256;
}

TResult<const FProperty*> FindMember(const UStruct* Type, FStringView Name)
{
	if (const FProperty* Property = Type->FindPropertyByName(FName(Name, FNAME_Find)))
	{
		return Property;
	}
	TArray<FString> Names;
	for (const FProperty* Property : TFieldRange<FProperty>(Type))
	{
		Names.Add(Property->GetName());
	}
	return FStatus::Errorf("%s has no property '%s'.%s", *CppNameOf(Type), *FString(Name), *DidYouMean(Name, Names));
}

FStatus FPathWalker::Walk(const UStruct* Type, const void* Container, FStringView Path, bool bWrite, FVisit Visit)
{
	const TCHAR* Verb = bWrite ? "set" : "get";
	if (!Type)
	{
		return FStatus::Errorf("Cannot %s '%s': the object is null.", Verb, *FString(Path));
	}

	const FCollectionBlock Block; // Accessors run user code while copies hold objects.
	FPathWalker Walker(Path, bWrite, Visit);
	void* Start = const_cast<void*>(Container);
	Walker.Owner = Type->IsA<UClass>() ? static_cast<UObject*>(Start) : nullptr;
	FStatus Status = Walker.EnterMember(Type, Start);
	return Status ? MoveTemp(Status)
				  : Status.WithContext(FString::Printf("Cannot %s '%s' of %s", Verb, *FString(Path), *CppNameOf(Type)));
}

FStatus FPathWalker::EnterMember(const UStruct* Type, void* Container)
{
	const FStringView Name = Rest.Left(WordLength(Rest, ".["));
	if (Name.TrimStart().IsEmpty())
	{
		return FStatus::Errorf("expected the name of a property of %s.", *CppNameOf(Type));
	}
	const TResult<const FProperty*> Property = FindMember(Type, Name.TrimStartAndEnd());
	if (!Property)
	{
		return Property.GetStatus();
	}
	Rest.RemovePrefix(Name.Len());

	// Without a setter, storing what the getter gave could change the parts that the path does not name.
	const bool bWritesInside = bWrite && !FValueType(*Property).IsPointer();
	if (bWritesInside ? Property->HasSetter() : Property->HasGetter() || (bWrite && Property->HasSetter()))
	{
		return EnterThroughAccessors(*Property, Container);
	}
	return Continue(*Property, Property->ContainerPtrToValuePtr<void>(Container), Property->ArrayDim);
}

FStatus FPathWalker::EnterThroughAccessors(const FProperty* Property, void* Container)
{
	if (FStatus Copyable = RequireCopyable(Property); !Copyable)
	{
		return Copyable;
	}
	const FScopedPropertyValue Copy(Property);
	Property->GetValue_InContainer(Container, Copy.Get());

	// Accessors take a one-bit field as a whole bool.
	const auto* Bit = CastField<FBoolProperty>(Property);
	Bit = Bit && !Bit->IsNativeBool() ? Bit : nullptr;
	uint8& Byte = *static_cast<uint8*>(Copy.Get());
	if (Bit)
	{
		Byte = Byte ? Bit->GetByteMask() : 0;
	}

	const int32 NumObjectsBefore = NumObjectsEntered;
	FStatus Status = Continue(Property, Copy.Get(), Property->ArrayDim);
	if (Status && bWrite && NumObjectsEntered == NumObjectsBefore)
	{
		Byte = Bit ? Byte != 0 : Byte;
		Property->SetValue_InContainer(Container, Copy.Get());
	}
	return Status;
}

FStatus FPathWalker::Continue(const FProperty* Property, void* Value, int32 Count)
{
	Rest.TrimStartInline();
	if (Rest.IsEmpty())
	{
		return bWrite && bInSetElement
			? FStatus::Error("an element of a set cannot change in place. Set the whole set.")
			: Visit({Property, Value, Count, Owner});
	}
	if (++NumSteps > MaxPathSteps)
	{
		return FStatus::Errorf("the path has more than %d steps.", MaxPathSteps);
	}
	if (Count > 1)
	{
		return ContinueAtIndex(Property, Value, Count);
	}
	if (const auto* Optional = CastField<FOptionalProperty>(Property))
	{
		void* Held = Optional->GetValuePointerForReplaceIfSet(Value);
		return Held ? Continue(Optional->GetValueProperty(), Held) : FStatus::Errorf("%s is not set.", *SoFar());
	}
	if (const auto* Array = CastField<FArrayProperty>(Property))
	{
		const FScriptArrayHelper Helper(Array, Value);
		return ContinueAtIndex(Array->Inner, Helper.GetRawPtr(), Helper.Num());
	}
	return Property->IsA<FContainerProperty>() ? ContinueAtKey(Property, Value) : ContinueAfterDot(Property, Value);
}

FStatus FPathWalker::ContinueAfterDot(const FProperty* Property, void* Value)
{
	const FValueType Type(Property);
	if (!Rest.StartsWith('.') || !(Type.IsPointer() || Type.Kind == EPropertyKind::Struct))
	{
		const TCHAR* Lack = Rest.StartsWith('.') ? "has no members"
			: Rest.StartsWith('[')               ? "has no elements"
												 : nullptr;
		return Lack ? FStatus::Errorf("%s is of type %s, which %s.", *SoFar(), *Type.ToString(), Lack)
					: FStatus::Errorf("expected '.' or '[' after %s.", *SoFar());
	}
	if (Type.Kind == EPropertyKind::Struct)
	{
		Rest.RemovePrefix(1);
		return EnterMember(Type.Struct, Value);
	}

	Owner = ReadObject(Type, Value);
	if (!Owner)
	{
		return FStatus::Errorf("%s is null.", *SoFar());
	}
	Rest.RemovePrefix(1);
	++NumObjectsEntered;
	bInSetElement = false;
	return EnterMember(Owner->GetClass(), Owner);
}

FStatus FPathWalker::ContinueAtIndex(const FProperty* Element, void* First, int32 Count)
{
	const FString Array = SoFar();
	const TResult<FStringView> Subscript = TakeSubscript();
	if (!Subscript)
	{
		return Subscript.GetStatus();
	}
	int64 Index = 0;
	if (!LexTryParseString(Index, *Subscript))
	{
		return FStatus::Errorf("%s is an array, so expected an index, but got '%s'.", *Array, *FString(*Subscript));
	}
	if (Index < 0 || Index >= Count)
	{
		return FStatus::Errorf("index %lld is outside %s, whose length is %d.", Index, *Array, Count);
	}
	return Continue(Element, static_cast<uint8*>(First) + Index * Element->GetElementSize());
}

FStatus FPathWalker::ContinueAtKey(const FProperty* Property, void* Value)
{
	const FString Name = SoFar();
	const TResult<FStringView> Subscript = TakeSubscript();
	if (!Subscript)
	{
		return Subscript.GetStatus();
	}
	const auto* Container = static_cast<const FContainerProperty*>(Property);
	const FProperty* KeyProperty = Container->GetFirstInner();
	const FScopedPropertyValue Key(KeyProperty);
	if (const FStatus Read = ImportWord(KeyProperty, Key.Get(), *Subscript, Owner); !Read)
	{
		return Read.WithContext(FString::Printf("the keys of %s are of type %s", *Name, *KeyProperty->GetCPPType()));
	}

	const FScriptKeyedHelper Helper(Container, Value);
	const FKeyedEntry Entry = Helper.FindEntry(Key.Get());
	if (!Entry.Key)
	{
		TArray<FString> Keys;
		if (FValueType(KeyProperty).IsText())
		{
			Helper.ForEachEntry(
				[&](FKeyedEntry Other) { KeyProperty->ExportTextItem_Direct(Keys.Emplace_GetRef(), Other.Key); });
		}
		return FStatus::Errorf("%s has no key '%s'.%s", *Name, *FString(*Subscript), *DidYouMean(*Subscript, Keys));
	}
	bInSetElement |= !Entry.Value;
	return Entry.Value ? Continue(Container->GetSecondInner(), Entry.Value) : Continue(KeyProperty, Entry.Key);
}

TResult<FStringView> FPathWalker::TakeSubscript()
{
	if (!Rest.StartsWith('['))
	{
		return FStatus::Errorf("%s is a container, so expected '[' after it.", *SoFar());
	}
	const FStringView Inside = Rest.RightChop(1);
	const int32 Length = WordLength(Inside, "]");
	if (Length == Inside.Len())
	{
		return FStatus::Errorf("the '[' after %s is not closed.", *SoFar());
	}
	Rest = Inside.RightChop(Length + 1);
	return Inside.Left(Length).TrimStartAndEnd();
}

FString FPathWalker::SoFar() const
{
	return "'" + FString(Path.LeftChop(Rest.Len()).TrimStartAndEnd()) + "'";
}
}
