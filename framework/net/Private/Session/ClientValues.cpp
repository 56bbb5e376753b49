// The values that a client receives, and telling the game of them.

#include "Engine/LocalPlayer.h"
#include "GameFramework/PlayerController.h"
#include "Session/ClientSession.h"
#include "UObject/StructOnScope.h"
#include "Wire/FastArray.h"

namespace ZConstruct::Detail
{
static TMap<int32, int32> MapItemPlaces(const FFastArrayAccess& Access)
{
	TMap<int32, int32> Places;
	for (int32 Place = 0; Place < Access.GetItems().Num(); ++Place)
	{
		Places.Add(Access.GetHeader(Place).ReplicationID, Place);
	}
	return Places;
}

void FClientSession::ReadRecords(FWireReader& In)
{
	while (In.Left() > 0 && !bIsShutDown)
	{
		const FRemotePtr Remote = Objects.FindRef(In.Number());
		FWireReader Record(In.Block());
		if (UObject* Object = Remote && In.IsOk() ? Remote->Object.Get() : nullptr)
		{
			ReadRecord(Remote, Object, Record);
			In.Include(Record);
		}
	}
}

void FClientSession::ReadRecord(const FRemotePtr& Remote, UObject* Object, FWireReader& In)
{
	TArray<int32, TInlineAllocator<32>> Present;
	int32 Index = Remote->Layout->Entries.Num() - 1;
	for (uint8 Group = 0x80; Group & 0x80;)
	{
		Group = In.Fixed<uint8>();
		for (int32 Bit = 0; Bit < 7; ++Bit, --Index)
		{
			Group >> Bit & 1 && In.Require(Index >= 0, "a property is not in its class") ? void(Present.Add(Index))
																						 : void();
		}
	}
	for (int32 Next = 0; Next < Present.Num() && In.IsOk(); ++Next)
	{
		Remote->Layout->Entries[Present[Next]].bIsFastArray ? ReadFastArray(Remote, Object, Present[Next], In)
															: ReadProperty(Remote, Object, Present[Next], In, false);
	}
}

FRemoteObject::FNotice& FClientSession::BeginNotice(const FRemotePtr& Remote, UObject* Object, int32 Index)
{
	if (!std::exchange(Remote->bIsReceiving, true))
	{
		Receiving.Add(Remote);
		Object->PreNetReceive();
	}
	if (auto* Begun =
			Remote->Notices.FindByPredicate([Index](const FRemoteObject::FNotice& It) { return It.Index == Index; }))
	{
		return *Begun;
	}
	const FClassLayout::FEntry& Entry = Remote->Layout->Entries[Index];
	void* Value = Entry.Property->ContainerPtrToValuePtr<void>(Object);
	FRemoteObject::FNotice& Notice = Remote->Notices.AddDefaulted_GetRef();
	Notice.Index = Index;
	Notice.OldSize = Entry.bIsFastArray ? FFastArrayAccess(Entry.Property, Value).GetItems().Num() : 0;
	if (Entry.Notify && Entry.Property->IsCopyable() && (!Entry.bIsFastArray || Entry.Notify->NumParms > 0))
	{
		Notice.Old = MakeUnique<FScopedPropertyValue>(Entry.Property);
		Entry.Property->CopyCompleteValue(Notice.Old->Get(), Value);
	}
	return Notice;
}

void FClientSession::ReadProperty(
	const FRemotePtr& Remote, UObject* Object, int32 Index, FWireReader& In, bool bIsRepeat)
{
	const FClassLayout::FEntry& Entry = Remote->Layout->Entries[Index];
	const FProperty* Property = Entry.Property;
	void* Value = Entry.Property->ContainerPtrToValuePtr<void>(Object);
	FRemoteObject::FNotice& Notice = BeginNotice(Remote, Object, Index);
	const bool bByBytes = Entry.Notify && (Entry.bIsOpaque || !Notice.Old);
	FWireWriter Before;
	FWireWriter After;
	bByBytes ? FValueEncoder(*this, Before).WriteComplete(Property, Value) : void();

	auto* Actor = Cast<AActor>(Object);
	const bool bIsOwner = Actor && Value == &FNetAccess::GetOwner(Actor);
	TObjectPtr<AActor> NewOwner;
	const uint8* Start = In.GetPosition();
	SeenIds.Reset();
	FValueDecoder(*this, In).ReadComplete(Property, bIsOwner ? &NewOwner : Value);
	bIsRepeat || !In.IsOk() ? void() : Keep(*Remote, {Index, INDEX_NONE}, In.Since(Start));
	// An owner lists what it owns.
	bIsOwner ? Actor->SetOwner(NewOwner) : void();

	bByBytes ? FValueEncoder(*this, After).WriteComplete(Property, Value) : void();
	Notice.bDue |= (Entry.bAlwaysNotify && !bIsRepeat) || !AreBytesEqual(Before, After)
		|| (Notice.Old && !Property->IdenticalValues(Notice.Old->Get(), Value, Property->ArrayDim));
}

void FClientSession::ReadFastArray(const FRemotePtr& Remote, UObject* Object, int32 Index, FWireReader& In)
{
	const bool bWhole = In.Flag();
	TSet<int32> Removed;
	for (int32 Count = In.Count(); Count > 0; --Count)
	{
		Removed.Add(static_cast<int32>(In.Number()));
	}
	TMap<int32, FByteView> Changed;
	for (int32 Count = In.Count(); Count > 0; --Count)
	{
		const auto Id = static_cast<int32>(In.Number());
		Changed.Add(Id, In.Block());
	}
	if (!In.IsOk())
	{
		return;
	}
	const FProperty* Property = Remote->Layout->Entries[Index].Property;
	FRemoteObject::FNotice& Notice = BeginNotice(Remote, Object, Index);
	const FFastArrayAccess Access(Property, Property->ContainerPtrToValuePtr<void>(Object));
	FScriptArrayHelper Items = Access.GetItems();
	const auto IsLeaving = [&](int32 Place)
	{
		const int32 Id = Access.GetHeader(Place).ReplicationID;
		return !Changed.Contains(Id) && (bWhole || Removed.Contains(Id));
	};
	TArray<int32> Leaving;
	for (int32 Place = 0; Place < Items.Num(); ++Place)
	{
		IsLeaving(Place) ? void(Leaving.Add(Place)) : void();
	}
	Leaving.IsEmpty() ? void() : Access.Notify(EFastArrayEvent::Remove, Leaving, Items.Num() - Leaving.Num());
	for (int32 Place = Items.Num() - 1; Place >= 0 && !Leaving.IsEmpty(); --Place)
	{
		if (IsLeaving(Place))
		{
			Forget(*Remote, {Index, Access.GetHeader(Place).ReplicationID});
			Items.RemoveValues(Place);
			Notice.bDue = true;
		}
	}
	const TMap<int32, int32> Places = MapItemPlaces(Access);
	for (const auto& [Id, Bytes] : Changed)
	{
		const int32 Place = Places.Contains(Id) ? Places[Id] : Items.AddValue();
		if (!Places.Contains(Id))
		{
			Access.GetHeader(Place).ReplicationID = Id;
			Notice.AddedItems.Add(Id);
			Notice.bDue = true;
		}
		FWireReader Item(Bytes);
		ReadItem(Remote, Object, {Index, Id}, Place, Item);
		UE_CLOG(!Item.Finish(), LogNet, Warning, TEXT("An item of %s cannot be read: %s."), *Property->GetPathName(),
			*Item.GetStatus().GetError());
	}
}

void FClientSession::ReadItem(
	const FRemotePtr& Remote, UObject* Object, FRemoteObject::FValueKey Key, int32 Place, FWireReader& In)
{
	const FProperty* Property = Remote->Layout->Entries[Key.Key].Property;
	const FFastArrayAccess Access(Property, Property->ContainerPtrToValuePtr<void>(Object));
	void* Item = Access.GetItems().GetElementPtr(Place);
	FWireWriter Before;
	FWireWriter After;
	FValueEncoder(*this, Before).Write(Access.GetItemProperty(), Item);
	const uint8* Start = In.GetPosition();
	SeenIds.Reset();
	FValueDecoder(*this, In).Read(Access.GetItemProperty(), Item);
	In.IsOk() ? Keep(*Remote, Key, In.Since(Start)) : void();
	FValueEncoder(*this, After).Write(Access.GetItemProperty(), Item);
	if (!AreBytesEqual(Before, After))
	{
		FRemoteObject::FNotice& Notice = BeginNotice(Remote, Object, Key.Key);
		Notice.ChangedItems.Add(Key.Value);
		Notice.bDue = true;
	}
}

void FClientSession::Keep(FRemoteObject& Remote, FRemoteObject::FValueKey Key, FByteView Bytes)
{
	Forget(Remote, Key);
	for (const uint32 Id : SeenIds)
	{
		Mentions.FindOrAdd(Id).Add({Remote.Id, Key});
	}
	if (!SeenIds.IsEmpty())
	{
		Remote.Kept.Add(Key, {TArray<uint8>(Bytes.GetData(), Bytes.Num()), SeenIds});
	}
}

void FClientSession::Forget(FRemoteObject& Remote, FRemoteObject::FValueKey Key)
{
	FRemoteObject::FKeptValue Value;
	Remote.Kept.RemoveAndCopyValue(Key, Value);
	for (const uint32 Id : Value.Mentioned)
	{
		if (auto* Others = Mentions.Find(Id); Others && Others->Remove({Remote.Id, Key}) > 0 && Others->IsEmpty())
		{
			Mentions.Remove(Id);
		}
	}
}

void FClientSession::ReadKeptValuesAgain()
{
	TSet<TPair<uint32, FRemoteObject::FValueKey>> Due;
	for (const uint32 Id : std::exchange(Arrived, {}))
	{
		const auto* Found = Mentions.Find(Id);
		Found ? Due.Append(*Found) : void();
	}
	for (const auto& [Id, Key] : Due)
	{
		const FRemotePtr Remote = Objects.FindRef(Id);
		UObject* Object = Remote && Remote->Kept.Contains(Key) ? Remote->Object.Get() : nullptr;
		if (!Object)
		{
			continue;
		}
		const TArray<uint8> Bytes = Remote->Kept[Key].Bytes;
		FWireReader In(Bytes);
		const FClassLayout::FEntry& Entry = Remote->Layout->Entries[Key.Key];
		if (!Entry.bIsFastArray)
		{
			ReadProperty(Remote, Object, Key.Key, In, true);
			continue;
		}
		BeginNotice(Remote, Object, Key.Key);
		const auto Places = MapItemPlaces({Entry.Property, Entry.Property->ContainerPtrToValuePtr<void>(Object)});
		Places.Contains(Key.Value) ? ReadItem(Remote, Object, Key, Places[Key.Value], In) : void();
	}
}

void FClientSession::Notify(UObject* Object, const FClassLayout::FEntry& Entry, const FRemoteObject::FNotice& Notice)
{
	if (Entry.bIsFastArray)
	{
		const FFastArrayAccess Access(Entry.Property, Entry.Property->ContainerPtrToValuePtr<void>(Object));
		TSet<int32> Told;
		for (const EFastArrayEvent Event : {EFastArrayEvent::Add, EFastArrayEvent::Change})
		{
			const TMap<int32, int32> Places = MapItemPlaces(Access);
			TArray<int32> Indices;
			for (const int32 Id : Event == EFastArrayEvent::Add ? Notice.AddedItems : Notice.ChangedItems)
			{
				Places.Contains(Id) && !Told.Contains(Id) ? void(Indices.Add(Places[Id])) : void();
				Told.Add(Id);
			}
			Indices.IsEmpty() ? void() : Access.Notify(Event, Indices, Access.GetItems().Num());
		}
		Access.Notify(EFastArrayEvent::Receive, {}, Notice.OldSize);
	}
	if (!Entry.Notify)
	{
		return;
	}
	FStructOnScope Frame(Entry.Notify);
	const FProperty* Parameter = Entry.Notify->PropertyLink;
	const auto* Flag = CastField<FBoolProperty>(Entry.Property);
	if (const auto* FlagParameter = CastField<FBoolProperty>(Parameter); Flag && FlagParameter)
	{
		FlagParameter->SetPropertyValue_InContainer(Frame.GetStructMemory(), Flag->GetPropertyValue(Notice.Old->Get()));
	}
	else if (Parameter && Notice.Old && Parameter->SameType(Entry.Property))
	{
		Parameter->CopySingleValue(Parameter->ContainerPtrToValuePtr<void>(Frame.GetStructMemory()), Notice.Old->Get());
	}
	Object->ProcessEvent(Entry.Notify, Frame.GetStructMemory());
}

void FClientSession::FinishBatch()
{
	if (Arrived.IsEmpty() && Receiving.IsEmpty())
	{
		return;
	}
	const TArray<uint32> NewIds = Arrived;
	ReadKeptValuesAgain();
	const auto NewActors = std::exchange(Spawned, {});
	for (const auto& [Actor, PlayerNumber] : NewActors)
	{
		auto* Controller = Cast<APlayerController>(Actor.Get());
		if (ULocalPlayer* Player = Controller && PlayerNumber > 0 ? Players[PlayerNumber - 1].Get() : nullptr)
		{
			Controller->NetConnection = Driver->ServerConnection;
			Driver->ServerConnection->OwningActor =
				PlayerNumber == 1 ? Controller : Driver->ServerConnection->OwningActor.Get();
			Controller->SetPlayer(Player);
		}
	}
	for (const FRemotePtr& Remote : std::exchange(Receiving, {}))
	{
		TArray<FRemoteObject::FNotice> Notices = MoveTemp(Remote->Notices);
		Notices.Sort([](const auto& A, const auto& B) { return A.Index < B.Index; });
		Remote->bIsReceiving = false;
		Remote->Object.IsValid() ? Remote->Object->PostNetReceive() : void();
		for (const FRemoteObject::FNotice& Notice : Notices)
		{
			Notice.bDue && Remote->Object.IsValid()
				? Notify(Remote->Object.Get(), Remote->Layout->Entries[Notice.Index], Notice)
				: void();
		}
		Remote->Object.IsValid() ? Remote->Object->PostRepNotifies() : void();
	}
	for (const uint32 Id : NewIds)
	{
		const FRemotePtr Remote = Objects.FindRef(Id);
		if (auto* Component = Remote ? GetValid(Cast<UActorComponent>(Remote->Made)) : nullptr;
			Component && !bIsShutDown)
		{
			Component->SetIsReplicated(true);
			Component->RegisterComponent();
		}
	}
	for (const auto& [Actor, PlayerNumber] : NewActors)
	{
		Actor.IsValid() ? Actor->PostNetInit() : void();
	}
}
}
