#include "Kismet/GameplayStatics.h"

#include "Engine/DamageEvents.h"
#include "Engine/GameInstance.h"
#include "EngineLogs.h"
#include "EngineUtils.h"
#include "GameFramework/GameStateBase.h"
#include "GameFramework/PlayerController.h"
#include "GameFramework/WorldSettings.h"
#include "Kismet/WorldContextObject.h"
#include "UObject/CollectionBlock.h"

using ZConstruct::Detail::WorldOf;

/** What Getter says of the context's world, or zero if it has none. */
template <class TResultType>
static TResultType AskWorld(const UObject* Context, TResultType (UWorld::*Getter)() const)
{
	return WorldOf(Context) ? (WorldOf(Context)->*Getter)() : TResultType();
}

UGameInstance* UGameplayStatics::GetGameInstance(const UObject* WorldContextObject)
{
	return AskWorld<UGameInstance*>(WorldContextObject, &UWorld::GetGameInstance);
}

AGameModeBase* UGameplayStatics::GetGameMode(const UObject* WorldContextObject)
{
	return AskWorld<AGameModeBase*>(WorldContextObject, &UWorld::GetAuthGameMode);
}

AGameStateBase* UGameplayStatics::GetGameState(const UObject* WorldContextObject)
{
	return AskWorld<AGameStateBase*>(WorldContextObject, &UWorld::GetGameState);
}

int32 UGameplayStatics::GetNumPlayerControllers(const UObject* WorldContextObject)
{
	return AskWorld(WorldContextObject, &UWorld::GetNumPlayerControllers);
}

APlayerController* UGameplayStatics::GetPlayerController(const UObject* WorldContextObject, int32 PlayerIndex)
{
	if (PlayerIndex < 0 || PlayerIndex >= GetNumPlayerControllers(WorldContextObject))
	{
		return nullptr;
	}
	auto It = WorldOf(WorldContextObject)->GetPlayerControllerIterator();
	for (; PlayerIndex > 0; --PlayerIndex)
	{
		++It;
	}
	return It->Get();
}

APawn* UGameplayStatics::GetPlayerPawn(const UObject* WorldContextObject, int32 PlayerIndex)
{
	const APlayerController* Player = GetPlayerController(WorldContextObject, PlayerIndex);
	return Player ? Player->GetPawnOrSpectator() : nullptr;
}

APlayerState* UGameplayStatics::GetPlayerState(const UObject* WorldContextObject, int32 PlayerStateIndex)
{
	const AGameStateBase* State = GetGameState(WorldContextObject);
	return State && State->PlayerArray.IsValidIndex(PlayerStateIndex) ? State->PlayerArray[PlayerStateIndex].Get()
																	  : nullptr;
}

int32 UGameplayStatics::GetPlayerControllerID(const APlayerController* Player)
{
	return Player && Player->GetLocalPlayer() ? Player->GetLocalPlayer()->GetControllerId() : INDEX_NONE;
}

APlayerController* UGameplayStatics::CreatePlayer(
	const UObject* WorldContextObject, int32 ControllerId, bool bSpawnPlayerController)
{
	UGameInstance* GameInstance = GetGameInstance(WorldContextObject);
	FString Error = TEXT("there is no game instance");
	const ULocalPlayer* Player =
		GameInstance ? GameInstance->CreateLocalPlayer(ControllerId, Error, bSpawnPlayerController) : nullptr;
	UE_CLOG(!Player, LogPlayer, Error, TEXT("Cannot create a player: %s"), *Error);
	return Player ? Player->PlayerController.Get() : nullptr;
}

void UGameplayStatics::RemovePlayer(APlayerController* Player, bool bDestroyPawn)
{
	if (ULocalPlayer* Local = Player ? Player->GetLocalPlayer() : nullptr)
	{
		if (!bDestroyPawn)
		{
			Player->UnPossess();
		}
		Local->GetGameInstance()->RemoveLocalPlayer(Local);
	}
}

FString UGameplayStatics::GetCurrentLevelName(const UObject* WorldContextObject, bool /*bRemovePrefixString*/)
{
	return AskWorld(WorldContextObject, &UWorld::GetMapName);
}

AActor* UGameplayStatics::GetActorOfClass(const UObject* WorldContextObject, TSubclassOf<AActor> ActorClass)
{
	return *FActorIterator(WorldOf(WorldContextObject), ActorClass);
}

void UGameplayStatics::GetAllActorsOfClass(
	const UObject* WorldContextObject, TSubclassOf<AActor> ActorClass, TArray<AActor*>& OutActors)
{
	OutActors.Reset();
	for (AActor* Actor : FActorRange(WorldOf(WorldContextObject), ActorClass))
	{
		OutActors.Add(Actor);
	}
}

void UGameplayStatics::GetAllActorsWithTag(const UObject* WorldContextObject, FName Tag, TArray<AActor*>& OutActors)
{
	GetAllActorsOfClassWithTag(WorldContextObject, AActor::StaticClass(), Tag, OutActors);
}

void UGameplayStatics::GetAllActorsOfClassWithTag(
	const UObject* WorldContextObject, TSubclassOf<AActor> ActorClass, FName Tag, TArray<AActor*>& OutActors)
{
	GetAllActorsOfClass(WorldContextObject, ActorClass, OutActors);
	OutActors.RemoveAll([Tag](const AActor* Actor) { return !Actor->ActorHasTag(Tag); });
}

void UGameplayStatics::GetAllActorsWithInterface(
	const UObject* WorldContextObject, TSubclassOf<UInterface> Interface, TArray<AActor*>& OutActors)
{
	GetAllActorsOfClass(WorldContextObject, AActor::StaticClass(), OutActors);
	OutActors.RemoveAll([&](const AActor* Actor) { return !Actor->GetClass()->ImplementsInterface(Interface); });
}

AActor* UGameplayStatics::FindNearestActor(FVector Origin, const TArray<AActor*>& ActorsToCheck, float& Distance)
{
	AActor* Nearest = nullptr;
	Distance = 0;
	for (AActor* Actor : ActorsToCheck)
	{
		const auto Its = static_cast<float>(Actor ? FVector::Dist(Origin, Actor->GetActorLocation()) : 0);
		if (Actor && (!Nearest || Its < Distance))
		{
			Nearest = Actor;
			Distance = Its;
		}
	}
	return Nearest;
}

AActor* UGameplayStatics::BeginDeferredActorSpawnFromClass(const UObject* WorldContextObject,
	TSubclassOf<AActor> ActorClass, const FTransform& SpawnTransform, ESpawnActorCollisionHandlingMethod Method,
	AActor* Owner, ESpawnActorScaleMethod ScaleMethod)
{
	UWorld* World = WorldOf(WorldContextObject);
	return World ? World->SpawnActorDeferred<AActor>(ActorClass, SpawnTransform, Owner, nullptr, Method, ScaleMethod)
				 : nullptr;
}

AActor* UGameplayStatics::FinishSpawningActor(
	AActor* Actor, const FTransform& SpawnTransform, ESpawnActorScaleMethod ScaleMethod)
{
	if (Actor)
	{
		if (ScaleMethod == ESpawnActorScaleMethod::OverrideRootScale)
		{
			Actor->SetActorScale3D(SpawnTransform.GetScale3D());
		}
		Actor->FinishSpawning(SpawnTransform);
	}
	return Actor;
}

double UGameplayStatics::GetTimeSeconds(const UObject* WorldContextObject)
{
	return AskWorld(WorldContextObject, &UWorld::GetTimeSeconds);
}

double UGameplayStatics::GetRealTimeSeconds(const UObject* WorldContextObject)
{
	return AskWorld(WorldContextObject, &UWorld::GetRealTimeSeconds);
}

double UGameplayStatics::GetWorldDeltaSeconds(const UObject* WorldContextObject)
{
	return AskWorld(WorldContextObject, &UWorld::GetDeltaSeconds);
}

float UGameplayStatics::GetGlobalTimeDilation(const UObject* WorldContextObject)
{
	const AWorldSettings* Settings = AskWorld(WorldContextObject, &UWorld::GetWorldSettings);
	return Settings ? Settings->TimeDilation : 1;
}

void UGameplayStatics::SetGlobalTimeDilation(const UObject* WorldContextObject, float TimeDilation)
{
	if (AWorldSettings* Settings = AskWorld(WorldContextObject, &UWorld::GetWorldSettings))
	{
		Settings->SetTimeDilation(TimeDilation);
	}
}

bool UGameplayStatics::SetGamePaused(const UObject* WorldContextObject, bool bPaused)
{
	APlayerController* Player = GetPlayerController(WorldContextObject, 0);
	return Player && Player->SetPause(bPaused);
}

bool UGameplayStatics::IsGamePaused(const UObject* WorldContextObject)
{
	return AskWorld(WorldContextObject, &UWorld::IsPaused);
}

float UGameplayStatics::ApplyDamage(AActor* DamagedActor, float BaseDamage, AController* EventInstigator,
	AActor* DamageCauser, TSubclassOf<UDamageType> DamageTypeClass)
{
	return DamagedActor && BaseDamage != 0
		? DamagedActor->TakeDamage(BaseDamage, FDamageEvent(DamageTypeClass), EventInstigator, DamageCauser)
		: 0;
}

float UGameplayStatics::ApplyPointDamage(AActor* DamagedActor, float BaseDamage, const FVector& HitFromDirection,
	const FHitResult& HitInfo, AController* EventInstigator, AActor* DamageCauser,
	TSubclassOf<UDamageType> DamageTypeClass)
{
	const FPointDamageEvent Event(BaseDamage, HitInfo, HitFromDirection, DamageTypeClass);
	return DamagedActor && BaseDamage != 0 ? DamagedActor->TakeDamage(BaseDamage, Event, EventInstigator, DamageCauser)
										   : 0;
}

static FURL ParseOptions(const FString& Options)
{
	FURL Parsed;
	Options.ParseIntoArray(Parsed.Op, TEXT("?"));
	return Parsed;
}

FString UGameplayStatics::ParseOption(const FString& Options, const FString& Key)
{
	return ParseOptions(Options).GetOption(*(Key + TEXT("=")), TEXT(""));
}

bool UGameplayStatics::HasOption(const FString& Options, const FString& Key)
{
	return ParseOptions(Options).HasOption(*Key);
}

int32 UGameplayStatics::GetIntOption(const FString& Options, const FString& Key, int32 DefaultValue)
{
	const FString Text = ParseOption(Options, Key);
	int32 Value = 0;
	const bool bParsed = LexTryParseString(Value, *Text);
	UE_CLOG(!bParsed && !Text.IsEmpty(), LogGameMode, Warning,
		TEXT("The option %s=%s is no whole number, so %d is used."), *Key, *Text, DefaultValue);
	return bParsed ? Value : DefaultValue;
}
