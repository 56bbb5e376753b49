// The remote calls that a server sends and takes.

#include "Session/ServerSession.h"

namespace ZConstruct::Detail
{
/** The record of an actor, or of the actor that a subobject is in. */
FActorRecord* FServerSession::FindRecordHolding(uint32 Id) const
{
	FActorRecord* Record = FindRecord(Id);
	const UObject* Object = Record ? nullptr : ObjectsById.FindRef(Id).Get();
	return Object && !Object->IsA<AActor>() ? FindRecord(FindId(Object->GetTypedOuter<AActor>())) : Record;
}

void FServerSession::QueueCall(FClientLink& Link, const TSharedPtr<const FQueuedCall>& Call)
{
	// What is unreliable is not worth more than a quarter of a second of debt.
	const bool bHasRoom = Link.Stage == FClientLink::EStage::Loaded
		&& Link.Outbox.Credit - static_cast<double>(Link.CallBytes) > -Link.Connection->CurrentNetSpeed / 4.0;
	if (Call->bReliable ? Link.CallBytes <= MaxBacklog : bHasRoom)
	{
		Link.Calls.Add(Call);
		Link.CallBytes += Call->Body.Num();
	}
	if (Link.CallBytes > MaxBacklog)
	{
		Refuse(Link, ENetworkFailure::FailureReceived, "It is more than 8 MiB behind.");
	}
}

void FServerSession::SendCall(AActor* Actor, UObject* Target, UFunction* Function, void* Parameters)
{
	if (bIsShutDown || Driver->ClientConnections.IsEmpty() || !Actor->GetIsReplicated())
	{
		return;
	}
	const TSharedPtr<FQueuedCall> Call = MakeShared<FQueuedCall>();
	Call->ActorId = AssignId(Actor);
	Call->bReliable = Function->HasAnyFunctionFlags(FUNC_NetReliable);
	Call->Time = GetTime();
	if (!WriteCall(Call->Body, Call->ActorId, Actor, Target, Function, Parameters))
	{
		return;
	}
	Call->Mentioned = SeenIds;
	Call->Mentioned.AddUnique(Call->ActorId);
	for (const uint32 Id : Call->Mentioned)
	{
		// A subobject may be new, and so may an actor, or it may have been dormant from the start.
		const FActorRecord* Record = FindRecordHolding(Id);
		const auto IsIt = [Id](const FObjectState& State) { return State.Id == Id; };
		if (AActor* Holder = Record && !Record->Objects.ContainsByPredicate(IsIt) ? Record->Actor.Get() : nullptr)
		{
			Holder->FlushNetDormancy();
		}
	}
	if (Function->HasAnyFunctionFlags(FUNC_NetMulticast))
	{
		ForEachLink(
			[&](FClientLink& Link) { Link.Stage == FClientLink::EStage::Loaded ? QueueCall(Link, Call) : void(); });
	}
	else if (FClientLink* Owner = FindLink(Actor->GetNetConnection()))
	{
		QueueCall(*Owner, Call);
	}
}

/** What a call mentions goes before it, whatever the bandwidth. */
void FServerSession::OpenForCalls(FClientLink& Link)
{
	for (int32 Index = 0; Index < Link.Calls.Num(); ++Index)
	{
		for (const TSharedPtr<const FQueuedCall> Call = Link.Calls[Index]; const uint32 Id : Call->Mentioned)
		{
			FActorRecord* Record = FindRecordHolding(Id);
			const AActor* Actor = Record && Record->Version != 0 && !Record->Ending ? Record->Actor.Get() : nullptr;
			if (Actor && (Record->IsOpenOn(Link.Peer) ? NeedsSync(*Record, Link) : IsRelevant(Actor, Link)))
			{
				Sync(*Record, Link);
			}
		}
	}
}

void FServerSession::SendCalls(FClientLink& Link)
{
	const auto IsBeingSpawned = [this](uint32 Id)
	{
		const auto* Actor = Cast<AActor>(ObjectsById.FindRef(Id).Get());
		return Actor && !Actor->IsActorInitialized();
	};
	TSet<uint32> Waiting;
	Link.CallBytes = 0;
	for (const TSharedPtr<const FQueuedCall>& Call : std::exchange(Link.Calls, {}))
	{
		const FActorRecord* Record = FindRecord(Call->ActorId);
		const bool bMustWait = Waiting.Contains(Call->ActorId) || Call->Mentioned.ContainsByPredicate(IsBeingSpawned);
		if (bMustWait && GetTime() - Call->Time < MaxCallHoldSeconds)
		{
			Waiting.Add(Call->ActorId);
			Link.Calls.Add(Call);
			Link.CallBytes += Call->Body.Num();
		}
		else if (Record && Record->IsOpenOn(Link.Peer))
		{
			Link.Outbox.Add(EMessage::Call, Call->Body, Call->bReliable);
		}
		else if (bMustWait)
		{
			UE_LOG(LogNet, Warning, TEXT("A call on %s is dropped: FinishSpawning has not run within five seconds."),
				*GetPathNameSafe(ObjectsById.FindRef(Call->ActorId).Get()));
		}
	}
}

void FServerSession::ReadCall(FClientLink& Link, FWireReader& In)
{
	const uint32 Id = In.NumberBelow(NextId);
	const FActorRecord* Record = FindRecord(Id);
	AActor* Actor = Record && !Record->Ending ? Record->Actor.Get() : nullptr;
	if (Actor && FindLink(Actor->GetNetConnection()) != &Link)
	{
		// It may not have heard yet that it has lost the actor.
		const bool bOwned = Link.FormerlyOwned.Contains(Id)
			|| (Record->IsOpenOn(Link.Peer) && Record->Channels[Link.Peer].Flags & CHANNEL_Owned);
		In.Require(bOwned, "it calls a function of an actor that the client does not own");
		Actor = nullptr;
	}
	const bool bOnActor = In.Left() > 0 && *In.GetPosition() == 0;
	UObject* Named = ReadReference(In);
	UObject* Target = bOnActor ? Actor : Named;
	// A subobject that the server made may have moved to another actor since.
	const bool bHasMoved =
		Target && !Target->IsA<AActor>() && !Target->IsNameStableForNetworking() && !Target->IsIn(Actor);
	if (!Actor || !Target || bHasMoved)
	{
		In.Raw(In.Left());
	}
	else if (In.Require(Target == Actor || Target->GetTypedOuter<AActor>() == Actor,
				 "it calls a function of an object that the client does not own"))
	{
		RunCall(In, Target, FUNC_NetServer, &Link.NameBudget);
	}
}
}
