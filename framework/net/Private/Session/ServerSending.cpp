// What a server writes to one client in a frame, and how it makes up for what is lost.

#include "GameFramework/PlayerController.h"
#include "Session/ServerSession.h"

namespace ZConstruct::Detail
{
void FServerSession::SendTo(FClientLink& Link)
{
	constexpr int32 MaxInFlight = 1024;
	const double Overdue = GetTime() - (2 * Link.Connection->AvgLag + 0.2);
	int32 Lost = 0;
	for (;
		Lost < Link.InFlight.Num() && (Link.InFlight[Lost].Time < Overdue || Link.InFlight.Num() - Lost > MaxInFlight);
		++Lost)
	{
		ResendLost(Link, Link.InFlight[Lost]);
	}
	Link.InFlight.RemoveAt(0, Lost, EAllowShrinking::No);
	if (Link.Stage == FClientLink::EStage::Loaded)
	{
		// The last values of an actor that is torn off have no later chance.
		for (int32 Index = 0; Index < Ended.Num(); ++Index)
		{
			if (FActorRecord& Record = *Ended[Index]; Record.Ending == ECloseReason::TornOff
				&& Record.Channels.IsValidIndex(Link.Peer)
				&& (Record.Channels[Link.Peer].bOpen || Record.Channels[Link.Peer].bQueued))
			{
				Record.Channels[Link.Peer].SentVersion = 0;
				Sync(Record, Link);
			}
		}
		OpenForCalls(Link);
		SendQueue(Link);
		SendCalls(Link);
	}
	Link.Outbox.Flush();
}

bool FServerSession::NeedsSync(const FActorRecord& Record, const FClientLink& Link) const
{
	const FChannel& Channel = Record.Channels[Link.Peer];
	return !Channel.bOpen || Channel.StructureVersion != Record.StructureVersion
		|| Channel.Flags != Record.GetFlagsFor(Link.Peer);
}

FByteView FServerSession::GetChanges(FActorRecord& Record, const FChannel& Channel)
{
	const TTuple<uint32, uint32, uint8> Wanted{Record.Version, Channel.SentVersion, Channel.Flags};
	if (Record.SharedFor != Wanted)
	{
		Record.SharedFor = Wanted;
		Record.Shared.Reset();
		const uint32 Conditions = GetMetConditions(Channel.Flags, false);
		const uint32 Visible = GetMetConditions(Channel.Flags, true);
		for (const FObjectState& State : Record.Objects)
		{
			Visible >> State.Condition & 1
				? State.WriteRecord(Record.Shared, Scratch, Channel.SentVersion, Conditions, 0)
				: void();
		}
	}
	return Record.Shared;
}

void FServerSession::SendQueue(FClientLink& Link)
{
	constexpr int32 GuessedSyncSize = 128;
	constexpr int64 PauseAtBacklog = 256 * 1024;
	if (Link.Queue.IsEmpty() || Link.Outbox.Credit <= 0 || Transport->GetBacklog(Link.Peer) > PauseAtBacklog)
	{
		return;
	}
	double Expected = 0;
	for (FActorRecord* Record : Link.Queue)
	{
		Expected += NeedsSync(*Record, Link) ? GuessedSyncSize : GetChanges(*Record, Record->Channels[Link.Peer]).Num();
	}
	Expected > Link.Outbox.Credit ? SortByPriority(Link) : void();

	// They follow what is reliable, so that the client has all the frame's new actors before any begins play.
	TArray<FWireWriter, TInlineAllocator<4>> States;
	int32 Done = 0;
	for (double Unpaid = 0; Done < Link.Queue.Num() && Link.Outbox.Credit > Unpaid; ++Done)
	{
		FActorRecord& Record = *Link.Queue[Done];
		FChannel& Channel = Record.Channels[Link.Peer];
		if (!std::exchange(Channel.bQueued, false) || (Record.Ending && !Channel.bOpen))
		{
			continue;
		}
		const FByteView Changes = NeedsSync(Record, Link) ? FByteView() : GetChanges(Record, Channel);
		if (NeedsSync(Record, Link) || Changes.Num() > MaxDatagramPayload - 8)
		{
			Sync(Record, Link);
			continue;
		}
		if (!Changes.IsEmpty())
		{
			if (States.IsEmpty() || States.Last().Num() + Changes.Num() > MaxDatagramPayload)
			{
				States.AddDefaulted_GetRef().Bytes.Reserve(MaxDatagramPayload);
				States.Last().Number(Link.NextSequence);
				Link.InFlight.Add({Link.NextSequence++, GetTime(), {}});
				Link.InFlight.Last().Actors.Reserve(FMath::Min(Link.Queue.Num() - Done, 64));
			}
			States.Last().Raw(Changes);
			Link.InFlight.Last().Actors.Emplace(Record.Id, Channel.SentVersion);
			Unpaid += Changes.Num();
		}
		Channel.SentVersion = Record.Version;
	}
	Link.Queue.RemoveAt(0, Done, EAllowShrinking::No);
	for (const FWireWriter& State : States)
	{
		Link.Outbox.Add(EMessage::State, State, false);
	}
}

void FServerSession::WriteOpen(const FActorRecord& Record, AActor* Actor, FClientLink& Link)
{
	Message.Reset().Number(Record.Id).Number(Record.GetFlagsFor(Link.Peer));
	if (Actor->IsNetStartupActor())
	{
		WriteReference(Message.Fixed(HashClassName(Actor)), Actor);
		Link.Outbox.Add(EMessage::OpenPlaced, Message);
		return;
	}
	int32 PlayerNumber = 0;
	for (int32 Index = 0; Index < MaxPlayersOnConnection; ++Index)
	{
		PlayerNumber = Link.Players[Index] && Link.Players[Index]->OwningActor == Actor ? Index + 1 : PlayerNumber;
	}
	WriteReference(Message.Number(PlayerNumber), Actor->GetClass());
	const FTransform& Transform = Actor->GetActorTransform();
	const bool bMoved = !Transform.GetLocation().IsZero();
	const bool bTurned = !Transform.GetRotation().Equals(FQuat::Identity, 0);
	const bool bScaled = Transform.GetScale3D() != FVector::OneVector;
	Message.Number(bMoved | bTurned << 1 | bScaled << 2);
	bMoved ? void(Message.Fixed(Transform.GetLocation())) : void();
	bTurned ? void(Message.Fixed(Transform.GetRotation())) : void();
	bScaled ? void(Message.Fixed(Transform.GetScale3D())) : void();
	Link.Outbox.Add(EMessage::OpenSpawned, Message);
}

void FServerSession::WriteSubobject(const FActorRecord& Record, const FObjectState& State, FClientLink& Link)
{
	const UObject* Object = State.Object.Get();
	Message.Reset().Number(Record.Id).Number(State.Id);
	FWireWriter Reference;
	SeenIds.Reset();
	WriteReference(Reference, Object);
	if (!SeenIds.Contains(State.Id))
	{
		Link.Outbox.Add(EMessage::AddNamed, Message.Fixed(HashClassName(Object)).Raw(Reference));
		return;
	}
	WriteReference(Message, Object->GetClass());
	WriteReference(Message, Object->GetOuter());
	Link.Outbox.Add(EMessage::AddMade, Message);
}

/** Brings the client up to date reliably: the actor itself, its flags, its subobjects, and their values. */
void FServerSession::Sync(FActorRecord& Record, FClientLink& Link)
{
	AActor* Actor = Record.Actor.Get();
	if (!Actor)
	{
		return;
	}
	Record.Channels.SetNum(FMath::Max(Record.Channels.Num(), Links.Num()));
	FChannel& Channel = Record.Channels[Link.Peer];
	const uint8 Flags = Record.GetFlagsFor(Link.Peer);
	const bool bWasOpen = std::exchange(Channel.bOpen, true);
	if (!bWasOpen)
	{
		++Record.NumOpen;
		Channel.LastRelevant = static_cast<float>(GetTime());
		WriteOpen(Record, Actor, Link);
	}
	else if (Flags != Channel.Flags)
	{
		Link.Outbox.Add(EMessage::Flags, Message.Reset().Number(Record.Id).Number(Flags));
		if (Channel.Flags & CHANNEL_Owned)
		{
			Link.FormerlyOwned.Add(Record.Id, GetTime() + Driver->ConnectionTimeout);
		}
	}

	const uint32 Initial = GetMetConditions(Flags, true);
	const uint32 Later = GetMetConditions(Flags, false);
	const auto IsVisible = [Initial](const FObjectState& State)
	{ return Initial >> State.Condition & 1 && State.Object.IsValid(); };
	const TArray<uint32> Before = MoveTemp(Channel.Subobjects);
	for (const FObjectState& State : Record.Objects)
	{
		if (State.Id != Record.Id && IsVisible(State))
		{
			Channel.Subobjects.Add(State.Id);
			Before.Contains(State.Id) ? void() : WriteSubobject(Record, State, Link);
		}
	}
	for (const FObjectState& State : Record.Objects)
	{
		const bool bIsNew = !bWasOpen || (State.Id != Record.Id && !Before.Contains(State.Id));
		Message.Reset();
		if (IsVisible(State))
		{
			bIsNew ? State.WriteRecord(Message, Scratch, 0, Initial, 0)
				   : State.WriteRecord(
						 Message, Scratch, Channel.SentVersion, Later, Later & ~GetMetConditions(Channel.Flags, false));
		}
		UE_CLOG(Message.Num() > MaxUpdateSize, LogNet, Error,
			TEXT("The changes of %s are not sent: they take more than 1 MiB."), *GetPathNameSafe(State.Object.Get()));
		if (Message.Num() > 0 && Message.Num() <= MaxUpdateSize)
		{
			Link.Outbox.Add(EMessage::Update, Message);
		}
	}
	for (const uint32 Id : Before)
	{
		if (!Channel.Subobjects.Contains(Id))
		{
			Link.Outbox.Add(EMessage::RemoveSubobject, Message.Reset().Number(Record.Id).Number(Id));
		}
	}
	Channel.Flags = Flags;
	Channel.SentVersion = Record.Version;
	Channel.StructureVersion = Record.StructureVersion;
}

void FServerSession::ResendLost(FClientLink& Link, const FStateInFlight& Lost)
{
	for (const auto& [Id, Before] : Lost.Actors)
	{
		if (FActorRecord* Record = FindRecord(Id); Record && Record->IsOpenOn(Link.Peer))
		{
			uint32& Sent = Record->Channels[Link.Peer].SentVersion;
			Sent = FMath::Min(Sent, Before);
			Enqueue(*Record, Link);
		}
	}
}

// Nothing overtakes, so whatever is missing before the latest will never arrive.
void FServerSession::ReadAck(FClientLink& Link, FWireReader& In)
{
	const uint32 Latest = In.NumberBelow(Link.NextSequence);
	const auto Earlier = In.Fixed<uint64>();
	int32 Done = 0;
	for (; In.Finish() && Done < Link.InFlight.Num() && Link.InFlight[Done].Sequence <= Latest; ++Done)
	{
		const uint32 Age = Latest - Link.InFlight[Done].Sequence;
		if (Age > 64 || (Age > 0 && !(Earlier >> (Age - 1) & 1)))
		{
			ResendLost(Link, Link.InFlight[Done]);
		}
	}
	Link.InFlight.RemoveAt(0, Done, EAllowShrinking::No);
}
}
