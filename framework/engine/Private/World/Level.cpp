#include "Engine/Level.h"

#include "Engine/LevelScriptActor.h"
#include "Engine/World.h"
#include "EngineUtils.h"
#include "GameFramework/WorldSettings.h"
#include "UObject/ObjectSaveContext.h"
#include "UObject/UObjectHash.h"

bool ULevel::IsPersistentLevel() const
{
	return OwningWorld && OwningWorld->PersistentLevel == this;
}

void ULevel::PreSave(FObjectPreSaveContext SaveContext)
{
	Super::PreSave(SaveContext);
	if (!OwningWorld || OwningWorld->NumActorLoops == 0)
	{
		GatherActors();
	}
}

void ULevel::PostLoad()
{
	Super::PostLoad();
	GatherActors();
}

void ULevel::GatherActors()
{
	TArray<UObject*> Candidates(Actors);
	GetObjectsWithOuter(this, Candidates, false);
	Actors.Reset();
	NumRemoved = 0;
	Candidates.RemoveAll(
		[this](const UObject* Object) { return !IsValid(Cast<AActor>(Object)) || Object->GetOuter() != this; });
	for (UObject* Object : Candidates)
	{
		static_cast<AActor*>(Object)->IndexInLevel = INDEX_NONE;
	}
	for (UObject* Object : Candidates)
	{
		AddActor(static_cast<AActor*>(Object));
	}
}

void ULevel::JoinWorld(UWorld* World)
{
	OwningWorld = World;
	GatherActors();
	if (!IsValid(WorldSettings))
	{
		AddActor(NewObject<AWorldSettings>(
			this, FindObjectFast<UObject>(this, TEXT("WorldSettings")) ? TEXT("") : TEXT("WorldSettings")));
	}
	if (StartupObjects.IsEmpty())
	{
		ListStartupObjects();
		World->IsNetMode(NM_Client) ? YieldAuthority() : void();
	}
}

void ULevel::YieldAuthority()
{
	for (AActor* Actor : TArray<AActor*>(ObjectPtrDecay(Actors)))
	{
		Actor->Role = Actor->GetIsReplicated() ? ROLE_SimulatedProxy : ROLE_None;
		Actor->RemoteRole = ROLE_Authority;
		if (!Actor->bNetLoadOnClient && Actor != WorldSettings)
		{
			Actor->SetOwner(nullptr);
			RemoveActor(Actor);
			Actor->MarkAsGarbage();
		}
	}
}

void ULevel::ListStartupObjects()
{
	for (AActor* Actor : Actors)
	{
		StartupObjects.Add(Actor);
		for (UActorComponent* Component : Actor->GetComponents())
		{
			if (Component && !Component->IsDefaultSubobject())
			{
				StartupObjects.Add(Component);
			}
		}
	}
}

void ULevel::AddActor(AActor* Actor)
{
	if (Actor->IndexInLevel != INDEX_NONE)
	{
		return;
	}
	if (NumRemoved * 2 > Actors.Num())
	{
		CompactActors();
	}
	Actor->IndexInLevel = Actors.Add(Actor);
	Actor->LinkToOwner();
	if (!IsValid(WorldSettings))
	{
		WorldSettings = Cast<AWorldSettings>(Actor);
	}
	if (!IsValid(LevelScriptActor))
	{
		LevelScriptActor = Cast<ALevelScriptActor>(Actor);
	}
}

void ULevel::RemoveActor(AActor* Actor)
{
	// The list is public, so the index is only a hint.
	const int32 Hint = std::exchange(Actor->IndexInLevel, INDEX_NONE);
	const int32 Index = Actors.IsValidIndex(Hint) && Actors[Hint] == Actor ? Hint : Actors.Find(Actor);
	if (Index != INDEX_NONE)
	{
		Actors[Index] = nullptr;
		++NumRemoved;
	}
	LevelScriptActor = LevelScriptActor == Actor ? nullptr : LevelScriptActor.Get();
}

void ULevel::CompactActors()
{
	if (OwningWorld && OwningWorld->NumActorLoops == 0)
	{
		Actors.Remove(nullptr);
		NumRemoved = 0;
		for (int32 Index = 0; Index < Actors.Num(); ++Index)
		{
			Actors[Index]->IndexInLevel = Index;
		}
	}
}

void ULevel::ForEachActor(TFunctionRef<void(AActor*)> Visit)
{
	UWorld* World = OwningWorld;
	if (!World)
	{
		return;
	}
	++World->NumActorLoops;
	for (int32 Index = 0; Index < Actors.Num() && OwningWorld == World; ++Index)
	{
		if (AActor* Actor = Actors[Index]; IsValid(Actor))
		{
			Visit(Actor);
		}
	}
	--World->NumActorLoops;
}

bool ALevelScriptActor::RemoteEvent(FName EventName)
{
	bool bFound = false;
	for (ALevelScriptActor* Script : TActorRange<ALevelScriptActor>(GetWorld()))
	{
		if (UFunction* Event = Script->FindFunction(EventName); Event && Event->NumParms == 0)
		{
			bFound = true;
			Script->ProcessEvent(Event, nullptr);
		}
	}
	return bFound;
}

float AWorldSettings::SetTimeDilation(float NewTimeDilation)
{
	return TimeDilation = FMath::Clamp(NewTimeDilation, MinGlobalTimeDilation, MaxGlobalTimeDilation);
}

void AWorldSettings::NotifyBeginPlay()
{
	GetWorld()->BeginPlayForActors();
}
