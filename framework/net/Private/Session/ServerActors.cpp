// Which actors a server has, and what has changed in them.

#include "Session/ServerSession.h"

namespace ZConstruct::Detail
{
uint32 FServerSession::FindId(const UObject* Object) const
{
	// An address may have been used again.
	const uint32 Id = Ids.FindRef(Object);
	return Id != 0 && ObjectsById[Id].Get(true) == Object ? Id : 0;
}

uint32 FServerSession::AssignId(const UObject* Object)
{
	uint32 Id = FindId(Object);
	if (Id == 0)
	{
		Id = NextId++;
		Ids.Add(Object, Id);
		ObjectsById.Add(Id, const_cast<UObject*>(Object));
	}
	return Id;
}

uint32 FServerSession::GetIdFor(const UObject* Object)
{
	const uint32 Id = FindId(Object);
	const AActor* Actor = Id || Object->IsA<AActor>() ? Cast<AActor>(Object) : Object->GetTypedOuter<AActor>();
	return Id == 0 && Actor && Actor->GetIsReplicated() && Actor->GetWorld() == GetWorld()
			&& Object->IsSupportedForNetworking()
		? AssignId(Object)
		: Id;
}

// A client can name only what it has been sent.
UObject* FServerSession::FindById(uint32 Id, FWireReader& In)
{
	In.Require(Id < NextId, "it names an object that never was");
	const FActorRecord* Record = FindRecordHolding(Id);
	const bool bHasIt = Record && Record->IsOpenOn(Sender->Peer)
		&& (Record->Id == Id || Record->Channels[Sender->Peer].Subobjects.Contains(Id));
	return bHasIt ? ObjectsById.FindRef(Id).Get() : nullptr;
}

void FServerSession::ForgetDeadIds()
{
	Ids.Reset();
	for (auto It = ObjectsById.CreateIterator(); It; ++It)
	{
		const UObject* Object = It.Value().Get();
		Object ? void(Ids.Add(Object, It.Key())) : It.RemoveCurrent();
	}
	IdsToForgetAt = 2 * ObjectsById.Num() + 1024;
}

FActorRecord* FServerSession::FindRecord(uint32 Id) const
{
	const TUniquePtr<FActorRecord>* Found = Records.Find(Id);
	return Found ? Found->Get() : nullptr;
}

void FServerSession::WakeActor(AActor* Actor)
{
	FActorRecord* Record = FindRecord(FindId(Actor));
	if (bIsShutDown || Actor->IsActorBeingDestroyed() || Actor->IsGarbage()
		|| (!Record && (!Actor->GetIsReplicated() || Actor->GetTearOff())))
	{
		return;
	}
	if (!Record)
	{
		const uint32 Id = AssignId(Actor);
		Record = Records.Add(Id, MakeUnique<FActorRecord>()).Get();
		Record->Actor = Actor;
		Record->Id = Id;
	}
	Record->bForced = true;
	if (!std::exchange(Record->bAwake, true))
	{
		Awake.Add(Record);
	}
}

void FServerSession::RemoveActor(AActor* Actor)
{
	FActorRecord* Record = bIsShutDown ? nullptr : FindRecord(FindId(Actor));
	if (!Record || Record->Ending)
	{
		return;
	}
	// A client must have the actor to run its last calls, even if it has lived for less than a frame.
	const auto IsOwn = [Record](const TSharedPtr<const FQueuedCall>& Call) { return Call->ActorId == Record->Id; };
	ForEachLink(
		[&](FClientLink& Link)
		{
			if (Record->IsOpenOn(Link.Peer) || !Link.Calls.ContainsByPredicate(IsOwn))
			{
				return;
			}
			FindViewers(Link);
			if (IsRelevant(Actor, Link))
			{
				Record->Version == 0 ? void(Compare(*Record, Actor)) : void();
				Sync(*Record, Link);
			}
		});
	const FLevelEntry* Entry = Actor->IsNetStartupActor() ? FindLevel(Actor->GetLevel()) : nullptr;
	const int32* Index = Entry ? Entry->Indices.Find(Actor) : nullptr;
	ForEachLink(
		[&](FClientLink& Link)
		{
			if (Index && !Record->IsOpenOn(Link.Peer) && Link.ShownLevels.Contains(Entry->Key))
			{
				Link.Outbox.Add(EMessage::DestroyPlaced, Message.Reset().String(Entry->Key).Number(*Index + 1));
			}
		});
	EndRecord(*Record, ECloseReason::Destroyed);
}

void FServerSession::EndRecord(FActorRecord& Record, ECloseReason Reason)
{
	if (!Record.Ending)
	{
		Record.Ending = Reason;
		Ended.Add(&Record);
	}
}

void FServerSession::DeleteEndedRecords()
{
	if (ObjectsById.Num() > IdsToForgetAt)
	{
		ForgetDeadIds();
	}
	if (Ended.IsEmpty() || bIsShutDown)
	{
		return;
	}
	const auto HasEnded = [](const FActorRecord* Record) { return Record->Ending.IsSet(); };
	Awake.RemoveAll(HasEnded);
	ForEachLink(
		[&](FClientLink& Link)
		{
			Link.Queue.RemoveAll(HasEnded);
			for (FActorRecord* Record : Ended)
			{
				CloseChannel(*Record, Link, Record->Ending);
			}
			Link.Outbox.Flush();
		});
	for (const FActorRecord* Record : std::exchange(Ended, {}))
	{
		// One whose level was hidden may have been shown again since.
		AActor* Actor = Record->Actor.Get();
		Records.Remove(uint32(Record->Id));
		Actor && Actor->GetWorld() == GetWorld() ? WakeActor(Actor) : void();
	}
}

void FServerSession::SetCustomIsActiveOverride(const UObject* Object, uint16 RepIndex, bool bIsActive)
{
	for (FObjectState& State : Compared->Objects)
	{
		if (State.Object.Get() == Object)
		{
			State.SetActive(RepIndex, bIsActive);
			return;
		}
	}
}

bool FServerSession::GatherSubobjects(FActorRecord& Record, AActor* Actor)
{
	TArray<TPair<UObject*, ELifetimeCondition>, TInlineAllocator<16>> Wanted;
	const auto Want = [&](UObject* Object, ELifetimeCondition Condition)
	{
		if (IsValid(Object) && !Object->IsA<AActor>()
			&& !Wanted.ContainsByPredicate([Object](const auto& It) { return It.Key == Object; }))
		{
			Wanted.Emplace(Object, Condition);
		}
	};
	const auto WantRegistered = [&](const auto* Holder)
	{
		for (const FSubObjectList::FEntry& Entry : FNetAccess::GetSubObjects(Holder))
		{
			Want(Entry.Object.Get(), Entry.Condition);
		}
	};
	WantRegistered(Actor);
	for (UActorComponent* Component : Actor->GetComponents())
	{
		if (Component && Component->GetIsReplicated())
		{
			Want(Component, COND_None);
			WantRegistered(Component);
		}
	}
	const bool bIsOwned = Record.OwnerPeer != INDEX_NONE;
	const TArray<UObject*> ForOthers = FNetAccess::CollectSubobjects(Actor, {});
	const TArray<UObject*> ForOwner = bIsOwned
		? FNetAccess::CollectSubobjects(
			  Actor, {.bNetOwner = true, .bNetSimulated = !(Record.OwnerFlags & CHANNEL_Autonomous)})
		: TArray<UObject*>();
	for (UObject* Object : ForOthers)
	{
		Want(Object, !bIsOwned || ForOwner.Contains(Object) ? COND_None : COND_SkipOwner);
	}
	for (UObject* Object : ForOwner)
	{
		Want(Object, COND_OwnerOnly);
	}

	bool bSame = Wanted.Num() + 1 == Record.Objects.Num();
	for (int32 Index = 0; bSame && Index < Wanted.Num(); ++Index)
	{
		const FObjectState& State = Record.Objects[Index + 1];
		bSame = State.Object.Get() == Wanted[Index].Key && State.Condition == Wanted[Index].Value;
	}
	if (bSame)
	{
		return false;
	}
	TArray<FObjectState> Before = MoveTemp(Record.Objects);
	Record.Objects.Add(MoveTemp(Before[0]));
	for (const auto& [Object, Condition] : Wanted)
	{
		FObjectState* Kept =
			Before.FindByPredicate([Object = Object](const FObjectState& It) { return It.Object.Get() == Object; });
		const bool bFromDefaults = Record.Version == 0 && !Actor->IsNetStartupActor() && Object->IsDefaultSubobject();
		Record.Objects.Add(Kept ? MoveTemp(*Kept)
								: FObjectState(Object, AssignId(Object), GetLayout(Object->GetClass()), bFromDefaults));
		Record.Objects.Last().Condition = Condition;
	}
	return true;
}

bool FServerSession::Compare(FActorRecord& Record, AActor* Actor)
{
	if (Record.Objects.IsEmpty())
	{
		Record.Objects.Emplace(Actor, Record.Id, GetLayout(Actor->GetClass()), !Actor->IsNetStartupActor());
	}
	const FClientLink* Owner = FindLink(Actor->GetNetConnection());
	const int32 Peer = Owner ? Owner->Peer : INDEX_NONE;
	const uint8 Flags = CHANNEL_Owned | (Actor->GetRemoteRole() == ROLE_AutonomousProxy ? CHANNEL_Autonomous : 0);
	bool bChanged = std::exchange(Record.OwnerPeer, Peer) != Peer;
	bChanged |= std::exchange(Record.OwnerFlags, Flags) != Flags;

	const TGuardValue<FActorRecord*> Comparing(Compared, &Record);
	const uint32 Version = Record.Version + 1;
	Actor->PreReplication(*this);
	if (GatherSubobjects(Record, Actor))
	{
		Record.StructureVersion = Version;
		bChanged = true;
	}
	for (FObjectState& State : Record.Objects)
	{
		UObject* Object = State.Object.Get();
		if (auto* Component = Cast<UActorComponent>(Object))
		{
			Component->PreReplication(*this);
		}
		bChanged |= Object && State.Compare(Object, *this, Scratch, Version);
	}
	SeenIds.Reset();
	Record.Version = bChanged ? Version : Record.Version;
	return bChanged;
}

/** Returns whether it stays awake. */
bool FServerSession::Update(FActorRecord& Record)
{
	constexpr double RelevancyPeriod = 0.25;
	constexpr double Slack = 1e-4;
	const double Now = GetTime();
	if (Record.Ending || (!Record.bForced && Now + Slack < Record.NextUpdate))
	{
		return true;
	}
	AActor* Actor = Record.Actor.Get();
	if (!Actor || !Actor->GetIsReplicated() || Actor->GetWorld() != GetWorld())
	{
		EndRecord(Record, Actor ? ECloseReason::Irrelevant : ECloseReason::Destroyed);
		return true;
	}
	if (!Actor->IsActorInitialized())
	{
		return true;
	}
	const bool bForced = std::exchange(Record.bForced, false);
	if (Actor->NetDormancy == DORM_Initial && Actor->IsNetStartupActor() && Record.Version == 0)
	{
		return false;
	}
	Record.NextUpdate = Now + 1 / FMath::Max<double>(Actor->GetNetUpdateFrequency(), 1e-3);
	const bool bChanged = Compare(Record, Actor);
	const bool bConsider = bForced || Now >= Record.NextRelevancy;
	if (bConsider)
	{
		// Actors that came together are spread over the period.
		Record.NextRelevancy = Now + RelevancyPeriod * (bForced ? (Record.Id % 16 + 1) / 16.0 : 1);
	}
	for (int32 Peer = 0; (bChanged || bConsider) && Peer < Links.Num(); ++Peer)
	{
		if (FClientLink* Link = Links[Peer].Get())
		{
			bConsider ? Consider(Record, Actor, *Link) : void();
			bChanged&& Record.IsOpenOn(Peer) ? Enqueue(Record, *Link) : void();
		}
	}
	if (Actor->GetTearOff())
	{
		EndRecord(Record, ECloseReason::TornOff);
	}
	return Record.bForced || (Actor->NetDormancy != DORM_DormantAll && Actor->NetDormancy != DORM_Initial);
}

void FServerSession::UpdateActors()
{
	int32 Kept = 0;
	for (int32 Index = 0; Index < Awake.Num(); ++Index)
	{
		FActorRecord* Record = Awake[Index];
		Record->bAwake = bIsShutDown || Update(*Record);
		Record->bAwake ? void(Awake[Kept++] = Record) : AddSleeper(*Record);
	}
	Awake.SetNum(Kept, EAllowShrinking::No);
}
}
