#include "Subsystems/SubsystemBlueprintLibrary.h"

#include "Engine/Engine.h"
#include "Engine/GameInstance.h"
#include "GameFramework/PlayerController.h"
#include "Kismet/GameplayStatics.h"
#include "Kismet/WorldContextObject.h"

UEngineSubsystem* USubsystemBlueprintLibrary::GetEngineSubsystem(TSubclassOf<UEngineSubsystem> Class)
{
	return GEngine ? GEngine->GetEngineSubsystemBase(Class) : nullptr;
}

UGameInstanceSubsystem* USubsystemBlueprintLibrary::GetGameInstanceSubsystem(
	const UObject* ContextObject, TSubclassOf<UGameInstanceSubsystem> Class)
{
	const UGameInstance* GameInstance = UGameplayStatics::GetGameInstance(ContextObject);
	return GameInstance ? GameInstance->GetSubsystemBase(Class) : nullptr;
}

UWorldSubsystem* USubsystemBlueprintLibrary::GetWorldSubsystem(
	const UObject* ContextObject, TSubclassOf<UWorldSubsystem> Class)
{
	const UWorld* World = ZConstruct::Detail::WorldOf(ContextObject);
	return World ? World->GetSubsystemBase(Class) : nullptr;
}

ULocalPlayerSubsystem* USubsystemBlueprintLibrary::GetLocalPlayerSubsystem(
	const UObject* ContextObject, TSubclassOf<ULocalPlayerSubsystem> Class)
{
	const auto* Controller = Cast<APlayerController>(ContextObject);
	const ULocalPlayer* Player = Controller ? Controller->GetLocalPlayer() : Cast<ULocalPlayer>(ContextObject);
	return Player ? Player->GetSubsystemBase(Class) : nullptr;
}

ULocalPlayerSubsystem* USubsystemBlueprintLibrary::GetLocalPlayerSubSystemFromPlayerController(
	const APlayerController* Controller, TSubclassOf<ULocalPlayerSubsystem> Class)
{
	return GetLocalPlayerSubsystem(Controller, Class);
}
