#include "Engine/CancellableAsyncAction.h"

#include "Engine/GameInstance.h"
#include "EngineLogs.h"
#include "Kismet/GameplayStatics.h"

void UBlueprintAsyncActionBase::RegisterWithGameInstance(const UObject* WorldContextObject)
{
	RegisterWithGameInstance(UGameplayStatics::GetGameInstance(WorldContextObject));
}

void UBlueprintAsyncActionBase::RegisterWithGameInstance(UGameInstance* GameInstance)
{
	if (!GameInstance)
	{
		UE_LOG(
			LogWorld, Warning, TEXT("%s has no game instance to register with, so it may be collected."), *GetName());
		return;
	}
	UBlueprintAsyncActionBase::SetReadyToDestroy();
	GameInstance->RegisterReferencedObject(this);
	RegisteredWithGameInstance = GameInstance;
}

void UBlueprintAsyncActionBase::SetReadyToDestroy()
{
	if (UGameInstance* GameInstance = std::exchange(RegisteredWithGameInstance, nullptr).Get())
	{
		GameInstance->UnregisterReferencedObject(this);
	}
}

FTimerManager* UCancellableAsyncAction::GetTimerManager() const
{
	return IsRegistered() ? &RegisteredWithGameInstance->GetTimerManager() : nullptr;
}

void UCancellableAsyncAction::BeginDestroy()
{
	Cancel();
	Super::BeginDestroy();
}
