#include "Wire/ObjectState.h"

#include "EngineLogs.h"
#include "Wire/Protocol.h"

namespace ZConstruct::Detail
{
uint32 GetMetConditions(uint8 Flags, bool bInitial)
{
	const auto Bits = [](auto... Conditions) { return ((1u << Conditions) | ...); };
	return Bits(COND_None, COND_Custom, COND_SkipReplay) | (bInitial ? Bits(COND_InitialOnly, COND_InitialOrOwner) : 0)
		| (Flags & CHANNEL_Owned ? Bits(COND_OwnerOnly, COND_InitialOrOwner, COND_ReplayOrOwner) : Bits(COND_SkipOwner))
		| (Flags & CHANNEL_Autonomous ? Bits(COND_AutonomousOnly)
									  : Bits(COND_SimulatedOnly, COND_SimulatedOrPhysics, COND_SimulatedOnlyNoReplay,
											COND_SimulatedOrPhysicsNoReplay));
}

FObjectState::FObjectState(UObject* InObject, uint32 InId, TSharedPtr<const FClassLayout> InLayout, bool bFromDefaults)
	: Object(InObject)
	, Id(InId)
	, Layout(MoveTemp(InLayout))
	, bNeedsDefaults(bFromDefaults)
{
	Properties.SetNum(Layout->Entries.Num());
	for (FPropertyState& State : Properties)
	{
		State.bWasActive = bFromDefaults;
	}
}

// A default that holds a reference may point into the archetype, so only null ones count.
void FObjectState::StartFrom(const UObject* Archetype, IReferenceCodec& References, FWireWriter& Scratch)
{
	for (int32 Index = 0; Index < Properties.Num(); ++Index)
	{
		const FClassLayout::FEntry& Entry = Layout->Entries[Index];
		const FProperty* Property = Entry.Property;
		if (!Archetype || !Archetype->IsA(Property->GetOwnerClass()) || Entry.bIsFastArray)
		{
			Properties[Index].bWasActive = false;
			continue;
		}
		const void* Value = Property->ContainerPtrToValuePtr<void>(Archetype);
		if (Property->ContainsObjectReference(EPropertyObjectReferenceType::Strong | EPropertyObjectReferenceType::Weak)
			&& (Property->ArrayDim > 1 || !Property->Identical(Value, nullptr)))
		{
			Properties[Index].bWasActive = false;
			continue;
		}
		FValueEncoder(References, Scratch.Reset()).WriteComplete(Property, Value);
		Properties[Index].Bytes.Append(Scratch.Bytes);
	}
}

bool FObjectState::HasChanged(
	int32 Index, UObject* Live, IReferenceCodec& References, FWireWriter& Scratch, uint32 Version)
{
	const FClassLayout::FEntry& Entry = Layout->Entries[Index];
	FPropertyState& State = Properties[Index];
	uint8* Value = reinterpret_cast<uint8*>(Live) + Entry.Offset;
	if (Entry.bIsFastArray)
	{
		State.History = State.History ? MoveTemp(State.History) : MakeUnique<FFastArrayHistory>();
		return State.History->Compare(FFastArrayAccess(Entry.Property, Value), References, Version);
	}
	FByteView Now(Value, Entry.RawSize);
	const TCHAR* Problem = nullptr;
	if (Entry.RawSize == 0)
	{
		FValueEncoder Encoder(References, Scratch.Reset());
		Encoder.WriteComplete(Entry.Property, Value);
		Problem = Encoder.Problem;
		Now = Scratch;
	}
	if (Problem || Now.Num() > MaxUpdateSize)
	{
		UE_CLOG(!std::exchange(State.bWarned, true), LogNet, Error, TEXT("%s of %s is not sent: %s."),
			*Entry.Property->GetName(), *Live->GetPathName(), Problem ? Problem : "it takes more than 1 MiB");
		return false;
	}
	if (AreBytesEqual(Now, State.Bytes))
	{
		return false;
	}
	State.Bytes.Reset();
	State.Bytes.Append(Now.GetData(), Now.Num());
	return true;
}

bool FObjectState::Compare(UObject* Live, IReferenceCodec& References, FWireWriter& Scratch, uint32 Version)
{
	if (std::exchange(bNeedsDefaults, false))
	{
		StartFrom(Live->GetArchetype(), References, Scratch);
	}
	bool bChanged = false;
	for (int32 Index = 0; Index < Properties.Num(); ++Index)
	{
		FPropertyState& State = Properties[Index];
		const bool bIsSent = State.bActive && Layout->Entries[Index].Condition != COND_Never;
		// One that has just been turned on is sent even if it is as it was, since new clients have not had it.
		if (bIsSent
			&& (HasChanged(Index, Live, References, Scratch, Version)
				|| (!State.bWasActive && (State.History || !State.Bytes.IsEmpty()))))
		{
			State.Version = Version;
			bChanged = true;
		}
		State.bWasActive = bIsSent;
	}
	return bChanged;
}

void FObjectState::WriteRecord(
	FWireWriter& Out, FWireWriter& Scratch, uint32 Base, uint32 Conditions, uint32 Forced) const
{
	const auto BaseOf = [&](int32 Index) { return Forced >> Layout->Entries[Index].Condition & 1 ? 0 : Base; };
	TArray<int32, TInlineAllocator<32>> Due;
	Scratch.Reset();
	for (int32 Index = Properties.Num() - 1, Bit = 0; Index >= 0; --Index, ++Bit)
	{
		const FPropertyState& State = Properties[Index];
		if (State.Version > BaseOf(Index) && State.bWasActive && Conditions >> Layout->Entries[Index].Condition & 1)
		{
			while (Scratch.Num() <= Bit / 7)
			{
				Scratch.Bytes.Add(0x80);
			}
			Scratch.Bytes.Last() |= 1 << Bit % 7;
			Due.Add(Index);
		}
	}
	if (Due.IsEmpty())
	{
		return;
	}
	Scratch.Bytes.Last() &= 0x7F;
	for (const int32 Index : Due)
	{
		const FPropertyState& State = Properties[Index];
		State.History ? State.History->WriteSince(Scratch, BaseOf(Index)) : void(Scratch.Raw(State.Bytes));
	}
	Out.Number(Id).Block(Scratch);
}
}
