#include "Engine/GameViewportClient.h"

#include "Engine/Engine.h"
#include "Engine/GameInstance.h"
#include "Engine/LocalPlayer.h"
#include "GameFramework/PlayerController.h"

void UGameViewportClient::Init(UGameInstance* OwningGameInstance)
{
	GameInstance = OwningGameInstance;
	GameInstance->SetGameViewportClient(this);
}

ULocalPlayer* UGameViewportClient::SetupInitialLocalPlayer(FString& OutError)
{
	return GameInstance->CreateInitialPlayer(OutError);
}

bool UGameViewportClient::Route(int32 ControllerId, FKey Key, EInputEvent Event, float Value) const
{
	const ULocalPlayer* Player =
		GameInstance && !bIgnoreInput ? GameInstance->FindLocalPlayerFromControllerId(ControllerId) : nullptr;
	return Player && IsValid(Player->PlayerController) && Player->PlayerController->InputKey({Key, Event, Value});
}

bool UGameViewportClient::InputKey(const FInputKeyEventArgs& Event)
{
	return Route(Event.ControllerId, Event.Key, Event.Event, 1);
}

bool UGameViewportClient::InputAxis(FKey Key, float Value, int32 ControllerId)
{
	return Route(ControllerId, Key, IE_Axis, Value);
}

bool UGameViewportClient::Exec(UWorld* InWorld, const TCHAR* Command, FOutputDevice& Output)
{
	return CallFunctionByNameWithArguments(Command, Output, nullptr)
		|| (GEngine && GEngine->Exec(InWorld ? InWorld : GetWorld(), Command, Output));
}

UWorld* UGameViewportClient::GetWorld() const
{
	return GameInstance ? GameInstance->GetWorld() : nullptr;
}
