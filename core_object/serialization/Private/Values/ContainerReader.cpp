#include "Values/ValueReader.h"

namespace ZConstruct::Detail::Saving
{
namespace
{
/** Moves a container's contents aside, to put them back if nothing that the file has for it fits. */
class FSetAside
{
public:
	FSetAside(const FValuePlan& Plan, void* InDest, bool bHasContents)
		: Property(Plan.Property)
		, Dest(InDest)
	{
		if (bHasContents)
		{
			Property->MoveSingleValue(Old.Emplace(Property).Get(), Dest);
		}
	}

	void Restore() { Old.IsSet() ? Property->MoveSingleValue(Dest, Old->Get()) : Property->ClearValue(Dest); }

private:
	const FProperty* Property;
	void* Dest;
	TOptional<FScopedPropertyValue> Old;
};
}

const uint8* FValueReader::ReadArray(const FValuePlan& Plan, void* Dest, FValue Value)
{
	FScriptArrayHelper Array(Plan.As<FArrayProperty>(), Dest);
	const FValuePlan& Inner = *Plan.Inner;
	if (UNLIKELY(Array.IsFixedSize()))
	{
		if (Value.IsArray())
		{
			Array.ClearValues(0, FMath::Min(Array.Num(), Value.GetCount()));
		}
		return ReadFixedArray(Inner, Array.GetRawPtr(), Array.Num(), Value);
	}
	if (UNLIKELY(!Value.IsArray()))
	{
		ReadAsOnlyElement(Plan, Dest, Value);
		return Document.Skip(Value);
	}

	const int32 Count = Value.GetCount();
	const int64 Size = static_cast<int64>(Count) * Inner.Size;
	if (!Charge(Size, Value))
	{
		return Document.Skip(Value);
	}
	FSetAside Old(Plan, Dest, Array.Num() != 0);
	Array.EmptyAndAddValues(Count);
	const bool bStoredAsInMemory = static_cast<EWireType>(*Value.At) == Inner.Wire
		&& (Inner.Op == EValueOp::Byte || Inner.Op == EValueOp::Float || Inner.Op == EValueOp::Double);
	if (bStoredAsInMemory)
	{
		const uint8* First = Value.At + 1;
		ReadShortVarint(First);
		FMemory::Memcpy(Array.GetRawPtr(), First, Size);
		return First + Size;
	}

	int32 NumRejected = 0;
	const uint8* const End = ReadElements(Inner, Array.GetRawPtr(), Value, NumRejected);
	if (UNLIKELY(Count > 0 && NumRejected == Count))
	{
		Old.Restore();
		LastRejected = Value.At;
	}
	return End;
}

const uint8* FValueReader::ReadFixedArray(const FValuePlan& Plan, void* First, int32 Count, FValue Value)
{
	if (!Value.IsArray())
	{
		if (Count > 0 && TryRead(Plan, First, Value))
		{
			Report(ELoadIssue::Converted, Value, "a single value became the first element");
		}
		return Document.Skip(Value);
	}
	return Document.ForEachElement(Value,
		[&](int32 Index, FValue Element)
		{
			if (Index < Count)
			{
				TryRead(Plan, static_cast<uint8*>(First) + static_cast<SIZE_T>(Index) * Plan.Size, Element);
			}
			else if (Index == Count)
			{
				Report(ELoadIssue::Dropped, Element, FString::Printf("the array holds only %d elements", Count));
			}
			return Document.Skip(Element);
		});
}

void FValueReader::ReadAsOnlyElement(const FValuePlan& Plan, void* Dest, FValue Value)
{
	if (Value.IsNull() || !Charge(Plan.Inner->Size, Value))
	{
		RejectType(Plan, Value);
		return;
	}
	FSetAside Old(Plan, Dest, true);
	bool bRead = false;
	if (Plan.Op == EValueOp::Array)
	{
		FScriptArrayHelper Array(Plan.As<FArrayProperty>(), Dest);
		Array.EmptyAndAddValues(1);
		bRead = TryRead(*Plan.Inner, Array.GetRawPtr(), Value);
	}
	else
	{
		FScriptKeyedHelper Set(Plan.As<FContainerProperty>(), Dest);
		bRead = ReadEntry(Plan, Set, Value, {});
	}
	bRead ? Report(ELoadIssue::Converted, Value, "a single value became the only element") : Old.Restore();
}

bool FValueReader::ReadEntry(const FValuePlan& Plan, FScriptKeyedHelper& Container, FValue Key, FValue Value)
{
	constexpr int32 EntryOverhead = 16;
	if (!Charge(Plan.Inner->Size + (Plan.MapValue ? Plan.MapValue->Size : 0) + EntryOverhead, Key))
	{
		return false;
	}
	const FScopedPropertyValue NewKey(Plan.Inner->Property);
	LastUnresolved = nullptr;
	if (!TryRead(*Plan.Inner, NewKey.Get(), Key))
	{
		return false;
	}
	// Keys whose objects are gone would all be null, and overwrite each other.
	if (LastUnresolved == Key.At)
	{
		return true;
	}
	void* const EntryValue = Container.FindOrAddEntryByMove(NewKey.Get()).Value;
	return !Plan.MapValue || TryRead(*Plan.MapValue, EntryValue, Value);
}

const uint8* FValueReader::ReadKeyed(const FValuePlan& Plan, void* Dest, FValue Value)
{
	if (!Value.IsArray() && !(Plan.MapValue && Value.IsRecord()))
	{
		Plan.MapValue ? static_cast<void>(RejectType(Plan, Value)) : ReadAsOnlyElement(Plan, Dest, Value);
		return Document.Skip(Value);
	}

	FSetAside Old(Plan, Dest, FScriptKeyedHelper(Plan.As<FContainerProperty>(), Dest).Num() != 0);
	FScriptKeyedHelper Container(Plan.As<FContainerProperty>(), Dest);
	bool bAnyRead = false;
	bool bAnyRejected = false;
	const auto ReadMember = [&](const FDocument::FField& Field, FValue Member)
	{
		PlaceOfKey = Member.At;
		(ReadEntry(Plan, Container, Field.Key, Member) ? bAnyRead : bAnyRejected) = true;
		return Document.Skip(Member);
	};
	const auto ReadElement = [&](int32, FValue Element)
	{
		FValue Pair[2] = {Element};
		const bool bIsPair = Plan.MapValue && Element.IsArray() && Element.GetCount() == 2;
		if (bIsPair)
		{
			Document.ForEachElement(
				Element, [&](int32 Index, FValue Part) { return Document.Skip(Pair[Index] = Part); });
		}
		const bool bRead = Plan.MapValue && !bIsPair ? Reject(Element, "expected [key, value]")
													 : ReadEntry(Plan, Container, Pair[0], Pair[1]);
		(bRead ? bAnyRead : bAnyRejected) = true;
		return Document.Skip(Element);
	};
	const uint8* const End =
		Value.IsRecord() ? Document.ForEachMember(Value, ReadMember) : Document.ForEachElement(Value, ReadElement);
	if (bAnyRejected && !bAnyRead)
	{
		Old.Restore();
		LastRejected = Value.At;
	}
	return End;
}

const uint8* FValueReader::ReadOptional(const FValuePlan& Plan, void* Dest, FValue Value)
{
	const FOptionalProperty* Property = Plan.As<FOptionalProperty>();
	FSetAside Old(Plan, Dest, Property->IsSet(Dest));
	FValue Inner = Value;
	if (Plan.Inner->CanBeNull() && Value.IsArray() && Value.GetCount() == 1)
	{
		Document.ForEachElement(Value, [&](int32, FValue Element) { return Document.Skip(Inner = Element); });
	}
	if (!Value.IsNull() && !TryRead(*Plan.Inner, Property->MarkSetAndGetInitializedValuePointerToReplace(Dest), Inner))
	{
		Old.Restore();
		LastRejected = Value.At;
	}
	return Document.Skip(Value);
}

bool FValueReader::ReadMathArray(const FStructPlan& Plan, void* Dest, FValue Array)
{
	// FColor's members are in the order B, G, R, A, which nobody would guess.
	const bool bHasOrder = (CastChecked<UScriptStruct>(Plan.Type)->StructFlags & STRUCT_NoExport)
		&& Plan.Type != StaticStruct<FColor>() && Plan.Members.Num() > 1 && Plan.Members.Num() == Array.GetCount();
	if (bHasOrder)
	{
		Document.ForEachElement(Array,
			[&](int32 Index, FValue Element)
			{
				const FMemberPlan& Member = Plan.Members[Index];
				if (Member.bLoaded)
				{
					TryRead(Member.Value, static_cast<uint8*>(Dest) + Member.Offset, Element);
				}
				return Document.Skip(Element);
			});
	}
	return bHasOrder;
}
}
