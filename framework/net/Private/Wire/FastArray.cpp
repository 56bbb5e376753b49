#include "Wire/FastArray.h"

#include "EngineLogs.h"

namespace ZConstruct::Detail
{
FFastArrayAccess::FFastArrayAccess(const FProperty* Property, void* Value)
{
	const UScriptStruct* Struct = static_cast<const FStructProperty*>(Property)->Struct;
	FNetDeltaSerializeInfo Info;
	Struct->GetCppStructOps()->NetDeltaSerialize(Info, Value);
	View = Info.View;
	for (const FProperty* Member = Struct->PropertyLink; Member && !Array; Member = Member->PropertyLinkNext)
	{
		Array = Member->ContainerPtrToValuePtr<void>(Value) == View.Items ? CastField<FArrayProperty>(Member) : nullptr;
	}
	checkf(Array, "%s::NetDeltaSerialize must call FastArrayDeltaSerialize with an array that is its own UPROPERTY",
		*Struct->GetStructCPPName());
}

bool FFastArrayHistory::Compare(const FFastArrayAccess& Access, IReferenceCodec& References, uint32 Version)
{
	const FScriptArrayHelper Now = Access.GetItems();
	FFastArraySerializer& Serializer = Access.GetSerializer();
	if (Serializer.ArrayReplicationKey == ArrayKey && Now.Num() == Items.Num())
	{
		return false;
	}
	TMap<int32, FItem> Before;
	for (FItem& Item : Items)
	{
		Before.Add(int32(Item.Id), MoveTemp(Item));
	}
	Items.Reset();
	TSet<int32> Taken;
	bool bChanged = false;
	for (int32 Index = 0; Index < Now.Num(); ++Index)
	{
		// An item that was never marked is new, and so is a copy of another.
		FFastArraySerializerItem& Header = Access.GetHeader(Index);
		while (Header.ReplicationID == INDEX_NONE || Taken.Contains(Header.ReplicationID))
		{
			Header.ReplicationID = INDEX_NONE;
			Serializer.MarkItemDirty(Header);
		}
		Taken.Add(Header.ReplicationID);
		FItem Item;
		Before.RemoveAndCopyValue(Header.ReplicationID, Item);
		if (Item.Version == 0 || Item.Key != Header.ReplicationKey)
		{
			FWireWriter Out;
			FValueEncoder Encoder(References, Out);
			Encoder.Write(Access.GetItemProperty(), Now.GetElementPtr(Index));
			UE_CLOG(Encoder.Problem, LogNet, Error, TEXT("An item of %s cannot be read by clients: %s."),
				*Access.GetItemProperty()->GetPathName(), Encoder.Problem);
			Item = {Header.ReplicationID, Header.ReplicationKey, Version, MoveTemp(Out.Bytes)};
			bChanged = true;
		}
		Items.Add(MoveTemp(Item));
	}
	ArrayKey = Serializer.ArrayReplicationKey;
	for (const auto& Gone : Before)
	{
		Removals.Emplace(Gone.Key, Version);
	}
	if (const int32 Surplus = Removals.Num() - MaxRemovals; Surplus > 0)
	{
		Horizon = Removals[Surplus - 1].Value;
		Removals.RemoveAt(0, Surplus);
	}
	return bChanged || !Before.IsEmpty();
}

void FFastArrayHistory::WriteSince(FWireWriter& Out, uint32 Base) const
{
	const bool bWhole = Base < Horizon;
	int32 First = Removals.Num();
	while (!bWhole && First > 0 && Removals[First - 1].Value > Base)
	{
		--First;
	}
	Out.Number(bWhole).Number(Removals.Num() - First);
	for (int32 Index = First; Index < Removals.Num(); ++Index)
	{
		Out.Number(Removals[Index].Key);
	}
	TArray<const FItem*, TInlineAllocator<16>> Changed;
	for (const FItem& Item : Items)
	{
		if (bWhole || Item.Version > Base)
		{
			Changed.Add(&Item);
		}
	}
	Out.Number(Changed.Num());
	for (const FItem* Item : Changed)
	{
		Out.Number(Item->Id).Block(Item->Bytes);
	}
}
}
