// The coming and going of the server's actors and subobjects on a client.

#include "Session/ClientSession.h"

namespace ZConstruct::Detail
{
static ENetRole GetRoleFor(uint8 Flags)
{
	return Flags & CHANNEL_Autonomous ? ROLE_AutonomousProxy : ROLE_SimulatedProxy;
}

static bool CanMake(const UClass* Class)
{
	return Class && !Class->HasAnyClassFlags(CLASS_Abstract | CLASS_Deprecated | CLASS_Interface)
		&& Class->GetDefaultObject();
}

static void DestroyCopy(AActor* Actor)
{
	Actor->PreDestroyFromReplication();
	Actor->Destroy(true);
}

void FClientSession::AddReferencedObjects(FReferenceCollector& Collector)
{
	for (const auto& [Id, Remote] : Objects)
	{
		Collector.AddReferencedObject(Remote->Made);
	}
}

uint32 FClientSession::GetIdFor(const UObject* Object)
{
	const uint32 Id = Ids.FindRef(Object);
	const FRemotePtr* Remote = Objects.Find(Id);
	return Remote && (*Remote)->Object.Get() == Object ? Id : 0;
}

UObject* FClientSession::FindById(uint32 Id, FWireReader& /*In*/)
{
	const FRemotePtr* Remote = Objects.Find(Id);
	return Remote ? (*Remote)->Object.Get() : nullptr;
}

FRemoteObject& FClientSession::Bind(uint32 Id, uint32 ActorId, UObject* Object)
{
	Unbind(Id, false);
	FRemoteObject& Remote = *Objects.Add(Id, MakeShared<FRemoteObject>());
	Remote.Object = Object;
	Remote.Address = Object;
	Remote.Layout = GetLayout(Object->GetClass());
	Remote.Id = Id;
	Remote.ActorId = ActorId;
	Ids.Add(Object, Id);
	Arrived.Add(Id);
	return Remote;
}

void FClientSession::Unbind(uint32 Id, bool bDestroyMade)
{
	FRemotePtr Remote;
	if (!Objects.RemoveAndCopyValue(Id, Remote))
	{
		return;
	}
	if (Ids.FindRef(Remote->Address) == Id)
	{
		Ids.Remove(Remote->Address);
	}
	while (!Remote->Kept.IsEmpty())
	{
		Forget(*Remote, Remote->Kept.CreateIterator().Key());
	}
	if (UObject* Made = bDestroyMade ? GetValid(Remote->Made.Get()) : nullptr)
	{
		Made->PreDestroyFromReplication();
		Made->IsA<UActorComponent>() ? static_cast<UActorComponent*>(Made)->DestroyComponent() : Made->MarkAsGarbage();
	}
	for (const uint32 Subobject : Remote->Subobjects)
	{
		if (const FRemotePtr Part = Objects.FindRef(Subobject); Part && Part->ActorId == Id)
		{
			Unbind(Subobject, bDestroyMade);
		}
	}
}

bool FClientSession::IsOfClass(const UObject* Object, uint32 ClassHash)
{
	if (Object && HashClassName(Object) != ClassHash)
	{
		Fail(ENetworkFailure::NetChecksumMismatch,
			Object->GetFullName() + " is of another class on the server. Use the same maps on both sides.");
	}
	return Object && !bIsShutDown;
}

void FClientSession::SetFlags(FRemoteObject& Remote, uint8 Flags)
{
	Remote.Flags = Flags;
	if (auto* Actor = Cast<AActor>(Remote.Object.Get()); Actor && Actor->GetLocalRole() != GetRoleFor(Flags))
	{
		FNetAccess::SetRoles(Actor, GetRoleFor(Flags), ROLE_Authority);
		Actor->PostNetReceiveRole();
	}
}

void FClientSession::ReadOpenPlaced(FWireReader& In)
{
	const uint32 Id = In.Number();
	const auto Flags = static_cast<uint8>(In.NumberBelow(CHANNEL_Count));
	const auto ClassHash = In.Fixed<uint32>();
	UObject* Object = ReadReference(In);
	if (In.Finish() && In.Require(Id != 0, "an id is 0") && IsOfClass(Object, ClassHash))
	{
		SetFlags(Bind(Id, Id, Object), Flags);
	}
}

void FClientSession::ReadOpenSpawned(FWireReader& In)
{
	const uint32 Id = In.Number();
	const auto Flags = static_cast<uint8>(In.NumberBelow(CHANNEL_Count));
	const auto PlayerNumber = static_cast<int32>(In.NumberBelow(MaxPlayersOnConnection + 1));
	auto* Class = Cast<UClass>(ReadReference(In));
	const uint32 Parts = In.NumberBelow(8);
	const FVector Location = Parts & 1 ? In.Fixed<FVector>() : FVector::ZeroVector;
	const FQuat Rotation = Parts & 2 ? In.Fixed<FQuat>() : FQuat::Identity;
	const FTransform Transform(
		Rotation.GetNormalized(), Location, Parts & 4 ? In.Fixed<FVector>() : FVector::OneVector);
	if (!In.Finish() || !In.Require(Id != 0, "an id is 0"))
	{
		return;
	}
	if (!CanMake(Class))
	{
		UE_LOG(LogNet, Error, TEXT("The server has spawned an actor whose class is not here, or is in no package."));
		return;
	}
	FActorSpawnParameters Parameters;
	Parameters.ObjectFlags = RF_Transient;
	Parameters.SpawnCollisionHandlingOverride = ESpawnActorCollisionHandlingMethod::AlwaysSpawn;
	Parameters.bDeferConstruction = true;
	Parameters.CustomPreSpawnInitalization = [Flags](AActor* Actor)
	{
		Actor->SetReplicates(true);
		FNetAccess::SetRoles(Actor, GetRoleFor(Flags), ROLE_Authority);
		FNetAccess::AwaitNetInit(Actor);
	};
	if (AActor* Actor = GetWorld()->SpawnActor(Class, &Transform, Parameters))
	{
		// The server's transform includes the root's own, which spawning has just added again.
		Actor->SetActorTransform(Transform);
		Bind(Id, Id, Actor).Flags = Flags;
		Actor->FinishSpawning(Transform);
		Spawned.Emplace(Actor, PlayerNumber);
	}
}

void FClientSession::ReadFlags(FWireReader& In)
{
	const FRemotePtr Remote = Objects.FindRef(In.Number());
	const auto Flags = static_cast<uint8>(In.NumberBelow(CHANNEL_Count));
	Remote&& In.Finish() ? SetFlags(*Remote, Flags) : void();
}

void FClientSession::ReadAddSubobject(FWireReader& In, bool bMade)
{
	const FRemotePtr Holder = Objects.FindRef(In.Number());
	const uint32 Id = In.Number();
	const uint32 ClassHash = bMade ? 0 : In.Fixed<uint32>();
	UObject* First = ReadReference(In);
	UObject* Outer = bMade ? ReadReference(In) : nullptr;
	auto* Actor = Holder ? Cast<AActor>(Holder->Object.Get()) : nullptr;
	if (!In.Finish() || !Actor || !In.Require(Id != 0 && Id != Holder->Id, "a subobject has its actor's id"))
	{
		return;
	}
	// One that moves to another actor may arrive there before it leaves here.
	UObject* Object = bMade ? FindById(Id, In) : First;
	if (auto* Class = Cast<UClass>(First); bMade && !Object)
	{
		Outer = Outer && Outer->IsIn(Actor) ? Outer : Actor;
		const bool bFits = CanMake(Class) && (!Class->ClassWithin || Outer->IsA(Class->ClassWithin))
			&& !Class->IsChildOf<AActor>() && !Class->IsChildOf<UField>();
		UE_CLOG(!bFits, LogNet, Error, TEXT("A subobject of %s is of a class that cannot be made here."),
			*Actor->GetPathName());
		Object = bFits ? NewObject<UObject>(Outer, Class, NAME_None, RF_Transient) : nullptr;
	}
	if (!Object || (!bMade && !IsOfClass(Object, ClassHash)))
	{
		return;
	}
	Bind(Id, Holder->Id, Object).Made = bMade ? Object : nullptr;
	Holder->Subobjects.AddUnique(Id);
}

void FClientSession::ReadRemoveSubobject(FWireReader& In)
{
	const FRemotePtr Holder = Objects.FindRef(In.Number());
	const FRemotePtr Remote = Objects.FindRef(In.Number());
	if (In.Finish() && Holder && Remote && Holder->Subobjects.Remove(Remote->Id) > 0 && Remote->ActorId == Holder->Id)
	{
		Unbind(Remote->Id, true);
	}
}

void FClientSession::ReadCloseActor(FWireReader& In)
{
	const uint32 Id = In.Number();
	const auto Reason = static_cast<ECloseReason>(In.NumberBelow(static_cast<uint32>(ECloseReason::Count)));
	auto* Actor = Cast<AActor>(FindById(Id, In));
	if (!In.Finish())
	{
		return;
	}
	if (Actor && Reason != ECloseReason::TornOff && (Reason == ECloseReason::Destroyed || !Actor->IsNetStartupActor()))
	{
		DestroyCopy(Actor);
	}
	Unbind(Id, Reason != ECloseReason::TornOff);
	if (IsValid(Actor) && Reason == ECloseReason::TornOff)
	{
		FNetAccess::SetRoles(Actor, ROLE_Authority, ROLE_None);
		Actor->TornOff();
	}
}

void FClientSession::ReadDestroyPlaced(FWireReader& In)
{
	auto* Actor = Cast<AActor>(ReadPlacedReference(In));
	if (In.Finish() && Actor && Actor->GetIsReplicated() && !Actor->HasAuthority())
	{
		DestroyCopy(Actor);
	}
}
}
