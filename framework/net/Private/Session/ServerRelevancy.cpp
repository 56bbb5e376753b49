// Which clients have which actors, and which they get first.

#include "GameFramework/PlayerController.h"
#include "Session/ServerSession.h"

namespace ZConstruct::Detail
{
// Whoever changes what a client may see empties its viewers, and so has every actor considered afresh.
void FServerSession::FindViewers(FClientLink& Link)
{
	const bool bWasBlind = Link.Viewers.IsEmpty();
	Link.Viewers.Reset();
	for (const UNetConnection* Player : Link.Players)
	{
		APlayerController* Controller = Player ? GetValid(Player->PlayerController.Get()) : nullptr;
		if (Controller && Link.Stage == FClientLink::EStage::Loaded)
		{
			FVector Location;
			FRotator Rotation;
			Controller->GetPlayerViewPoint(Location, Rotation);
			AActor* Pawn = Controller->GetPawn();
			Link.Viewers.Add({Controller, Pawn ? Pawn : Controller, Location, Rotation.Vector()});
		}
	}
	if (bWasBlind && !Link.Viewers.IsEmpty())
	{
		ConsiderAll(Link);
	}
}

bool FServerSession::IsRelevant(const AActor* Actor, const FClientLink& Link)
{
	const auto Sees = [Actor](const FClientLink::FViewer& Viewer)
	{ return Actor->IsNetRelevantFor(Viewer.Controller, Viewer.Target, Viewer.Location); };
	if (!Link.Viewers.ContainsByPredicate(Sees) || (Actor->IsNetStartupActor() && !Actor->bNetLoadOnClient))
	{
		return false;
	}
	const ULevel* Level = Actor->GetLevel();
	const FLevelEntry* Entry = Level->IsPersistentLevel() ? nullptr : FindLevel(Level);
	return !Entry || Link.ShownLevels.Contains(Entry->Key);
}

void FServerSession::Consider(FActorRecord& Record, const AActor* Actor, FClientLink& Link)
{
	if (Link.Viewers.IsEmpty())
	{
		return;
	}
	const bool bOpen = Record.IsOpenOn(Link.Peer);
	if (IsRelevant(Actor, Link))
	{
		bOpen ? void() : Enqueue(Record, Link);
		Record.Channels[Link.Peer].LastRelevant = static_cast<float>(GetTime());
	}
	else if (!bOpen || Actor->bOnlyRelevantToOwner
		|| GetTime() - Record.Channels[Link.Peer].LastRelevant >= Driver->RelevantTimeout)
	{
		CloseChannel(Record, Link, ECloseReason::Irrelevant);
	}
}

void FServerSession::ConsiderAll(FClientLink& Link)
{
	TArray<FActorRecord*> Closed;
	for (const auto& [Id, Record] : Records)
	{
		Record->Version != 0 && !Record->IsOpenOn(Link.Peer) ? void(Closed.Add(Record.Get())) : void();
	}
	for (FActorRecord* Record : Closed)
	{
		if (const AActor* Actor = Record->Actor.Get(); Actor && !Record->Ending)
		{
			Consider(*Record, Actor, Link);
			Record->bAwake ? void() : AddSleeper(*Record);
		}
	}
}

void FServerSession::AddSleeper(FActorRecord& Record)
{
	if (Record.Version != 0 && !std::exchange(Record.bSleeper, true))
	{
		Sleepers.Add(Record.Id);
	}
}

void FServerSession::ConsiderSleepers(double Elapsed)
{
	constexpr double SecondsForAll = 1;
	for (int32 Left = FMath::CeilToInt32(Sleepers.Num() * FMath::Min(Elapsed / SecondsForAll, 1.0));
		Left > 0 && !Sleepers.IsEmpty(); --Left)
	{
		NextSleeper %= Sleepers.Num();
		FActorRecord* Record = FindRecord(Sleepers[NextSleeper]);
		const AActor* Actor = Record && !Record->Ending ? Record->Actor.Get() : nullptr;
		if (!Actor || Record->bAwake || Record->NumOpen >= Driver->ClientConnections.Num())
		{
			Record ? void(Record->bSleeper = false) : void();
			Sleepers.RemoveAtSwap(NextSleeper, 1, EAllowShrinking::No);
			continue;
		}
		++NextSleeper;
		ForEachLink([&](FClientLink& Link) { Record->IsOpenOn(Link.Peer) ? void() : Consider(*Record, Actor, Link); });
	}
}

void FServerSession::Enqueue(FActorRecord& Record, FClientLink& Link)
{
	if (Record.Channels.Num() <= Link.Peer)
	{
		Record.Channels.SetNum(Links.Num());
	}
	if (FChannel& Channel = Record.Channels[Link.Peer]; !std::exchange(Channel.bQueued, true))
	{
		Channel.QueuedAt = static_cast<float>(GetTime());
		Link.Queue.Add(&Record);
	}
}

/** With no reason, the client is not told. */
void FServerSession::CloseChannel(FActorRecord& Record, FClientLink& Link, TOptional<ECloseReason> Reason)
{
	if (!Record.Channels.IsValidIndex(Link.Peer))
	{
		return;
	}
	const FChannel Channel = std::exchange(Record.Channels[Link.Peer], {});
	if (!Channel.bOpen)
	{
		return;
	}
	--Record.NumOpen;
	Record.bAwake || Record.Ending ? void() : AddSleeper(Record);
	if (Channel.Flags & CHANNEL_Owned)
	{
		Link.FormerlyOwned.Add(Record.Id, GetTime() + Driver->ConnectionTimeout);
	}
	if (Reason)
	{
		Link.Outbox.Add(EMessage::CloseActor, Message.Reset().Number(Record.Id).Number(static_cast<uint32>(*Reason)));
	}
}

void FServerSession::SortByPriority(FClientLink& Link)
{
	// Without it, all that were queued in this frame would rank alike.
	constexpr float LeastWait = 0.01f;
	TArray<TPair<float, FActorRecord*>> Ranked;
	for (FActorRecord* Record : Link.Queue)
	{
		float Priority = 0;
		const float Wait = LeastWait + static_cast<float>(GetTime()) - Record->Channels[Link.Peer].QueuedAt;
		for (const FClientLink::FViewer& Viewer : Link.Viewers)
		{
			if (AActor* Actor = Record->Actor.Get())
			{
				Priority = FMath::Max(Priority,
					Actor->GetNetPriority(
						Viewer.Location, Viewer.Direction, Viewer.Controller, Viewer.Target, nullptr, Wait, true));
			}
		}
		Ranked.Emplace(Priority, Record);
	}
	Ranked.StableSort([](const auto& A, const auto& B) { return A.Key > B.Key; });
	for (int32 Index = 0; Index < Ranked.Num(); ++Index)
	{
		Link.Queue[Index] = Ranked[Index].Value;
	}
}
}
