// The smaller helpers of UGameplayStatics.

#include "Kismet/GameplayStatics.h"

#include "Engine/GameInstance.h"
#include "GameFramework/GameStateBase.h"
#include "GameFramework/PlayerController.h"
#include "Kismet/WorldContextObject.h"
#include "Misc/CommandLine.h"

using ZConstruct::Detail::WorldOf;

APlayerController* UGameplayStatics::GetPlayerControllerFromID(const UObject* WorldContextObject, int32 ControllerId)
{
	const UGameInstance* GameInstance = GetGameInstance(WorldContextObject);
	const ULocalPlayer* Player = GameInstance ? GameInstance->FindLocalPlayerFromControllerId(ControllerId) : nullptr;
	return Player ? Player->PlayerController.Get() : nullptr;
}

int32 UGameplayStatics::GetNumPlayerStates(const UObject* WorldContextObject)
{
	const AGameStateBase* State = GetGameState(WorldContextObject);
	return State ? State->PlayerArray.Num() : 0;
}

int32 UGameplayStatics::GetNumLocalPlayerControllers(const UObject* WorldContextObject)
{
	int32 Count = 0;
	for (int32 Index = 0; Index < GetNumPlayerControllers(WorldContextObject); ++Index)
	{
		const APlayerController* Player = GetPlayerController(WorldContextObject, Index);
		Count += Player && Player->IsLocalController();
	}
	return Count;
}

double UGameplayStatics::GetUnpausedTimeSeconds(const UObject* WorldContextObject)
{
	return WorldOf(WorldContextObject) ? WorldOf(WorldContextObject)->GetUnpausedTimeSeconds() : 0;
}

FVector UGameplayStatics::GetActorArrayAverageLocation(const TArray<AActor*>& Actors)
{
	FVector Sum;
	int32 Count = 0;
	for (const AActor* Actor : Actors)
	{
		if (IsValid(Actor) && Actor->GetRootComponent())
		{
			Sum += Actor->GetActorLocation();
			++Count;
		}
	}
	return Sum / FMath::Max(Count, 1);
}

void UGameplayStatics::GetActorArrayBounds(
	const TArray<AActor*>& Actors, bool bOnlyCollidingComponents, FVector& Center, FVector& BoxExtent)
{
	FBox Bounds;
	for (const AActor* Actor : Actors)
	{
		Bounds += IsValid(Actor) ? Actor->GetComponentsBoundingBox(!bOnlyCollidingComponents) : FBox();
	}
	Bounds.GetCenterAndExtents(Center, BoxExtent);
}

UObject* UGameplayStatics::SpawnObject(TSubclassOf<UObject> ObjectClass, UObject* Outer)
{
	if (!ObjectClass || ObjectClass->HasAnyClassFlags(CLASS_Abstract) || ObjectClass->IsChildOf<AActor>() || !Outer
		|| !Outer->IsA(ObjectClass->ClassWithin))
	{
		UE_LOG(LogWorld, Warning,
			TEXT("Cannot spawn a %s in %s: it takes a concrete class that is no actor's, and an outer that the class "
				 "allows."),
			*GetNameSafe(ObjectClass), *GetPathNameSafe(Outer));
		return nullptr;
	}
	return NewObject<UObject>(Outer, ObjectClass);
}

bool UGameplayStatics::GrabOption(FString& Options, FString& OutOption)
{
	if (!Options.RemoveFromStart(TEXT("?")))
	{
		return false;
	}
	const int32 Next = Options.Find(TEXT("?"));
	OutOption = Next == INDEX_NONE ? Options : Options.Left(Next);
	Options.RightChopInline(OutOption.Len());
	return true;
}

void UGameplayStatics::GetKeyValue(const FString& Pair, FString& Key, FString& Value)
{
	if (!Pair.Split(TEXT("="), &Key, &Value))
	{
		Key = Pair;
		Value.Reset();
	}
}

bool UGameplayStatics::HasLaunchOption(const FString& Option)
{
	return FParse::Param(FCommandLine::Get(), *Option);
}
