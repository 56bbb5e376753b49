#include "GameFramework/Actor.h"

#include "Engine/World.h"
#include "EngineLogs.h"
#include "GameFramework/WorldSettings.h"

DEFINE_LOG_CATEGORY(LogActor);

UWorld* AActor::GetWorld() const
{
	const ULevel* Level = GetLevel();
	return Level ? Level->OwningWorld.Get() : nullptr;
}

AWorldSettings* AActor::GetWorldSettings() const
{
	return GetWorld() ? GetWorld()->GetWorldSettings() : nullptr;
}

FTimerManager& AActor::GetWorldTimerManager() const
{
	checkf(GetWorld(), "%s is in no world, so it has no timers. Set them in BeginPlay, not in a constructor",
		*GetPathName());
	return GetWorld()->GetTimerManager();
}

ENetMode AActor::GetNetMode() const
{
	return GetWorld() ? GetWorld()->GetNetMode() : NM_Standalone;
}

void AActor::SetReplicates(bool bInReplicates)
{
	const bool bChanged = std::exchange(bReplicates, bInReplicates) != bInReplicates;
	if (HasAuthority() && (bChanged || RemoteRole == ROLE_None))
	{
		RemoteRole = bInReplicates ? ROLE_SimulatedProxy : ROLE_None;
		FlushNetDormancy();
	}
}

void AActor::SetAutonomousProxy(bool bAutonomous)
{
	if (bReplicates && HasAuthority())
	{
		RemoteRole = bAutonomous ? ROLE_AutonomousProxy : ROLE_SimulatedProxy;
		FlushNetDormancy();
	}
}

float AActor::GetGameTimeSinceCreation() const
{
	return GetWorld() ? static_cast<float>(GetWorld()->GetTimeSeconds()) - CreationTime : 0;
}

float AActor::GetActorTimeDilation() const
{
	const AWorldSettings* Settings = GetWorldSettings();
	return CustomTimeDilation * (Settings ? Settings->GetEffectiveTimeDilation() : 1);
}

void AActor::SetOwner(AActor* NewOwner)
{
	if (NewOwner == Owner)
	{
		return;
	}
	if (NewOwner && (NewOwner == this || (!Children.IsEmpty() && NewOwner->IsOwnedBy(this))))
	{
		UE_LOG(LogActor, Error, TEXT("%s cannot be owned by %s, which it owns."), *GetPathName(),
			*NewOwner->GetPathName());
		return;
	}
	if (std::exchange(bLinkedToOwner, false) && Owner)
	{
		Owner->Children.RemoveAt(Owner->Children.FindLast(this));
	}
	Owner = NewOwner;
	LinkToOwner();
	// All that it owns may now belong to another connection.
	for (TArray<AActor*, TInlineAllocator<8>> Owned{this}; GetNetDriver() && !Owned.IsEmpty();)
	{
		if (AActor* Next = Owned.Pop())
		{
			Next->FlushNetDormancy();
			Owned.Append(Next->Children);
		}
	}
}

// Owners read from a file may form a cycle. It is caught as its last link is made.
void AActor::LinkToOwner()
{
	if (!Owner || bLinkedToOwner)
	{
		return;
	}
	const AActor* Top = Owner;
	while (!Children.IsEmpty() && Top != this && Top->bLinkedToOwner && Top->Owner)
	{
		Top = Top->Owner;
	}
	if (Top == this)
	{
		UE_LOG(LogActor, Error, TEXT("%s owns itself through %s, so it loses its owner."), *GetPathName(),
			*Owner->GetPathName());
		Owner = nullptr;
		return;
	}
	bLinkedToOwner = true;
	Owner->Children.Add(this);
}

bool AActor::IsOwnedBy(const AActor* Other) const
{
	const AActor* Above = this;
	while (Above && Above != Other)
	{
		Above = Above->Owner;
	}
	return Above != nullptr;
}

void AActor::SetActorHiddenInGame(bool bNewHidden)
{
	if (std::exchange(bHidden, bNewHidden) != bNewHidden)
	{
		for (USceneComponent* Component : TInlineComponentArray<USceneComponent*>(this))
		{
			Component->MarkRenderStateDirty();
		}
	}
}
