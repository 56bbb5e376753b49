#include "Engine/LocalPlayer.h"

#include "Engine/Engine.h"
#include "Engine/GameInstance.h"
#include "Engine/GameViewportClient.h"
#include "EngineLogs.h"
#include "GameFramework/CheatManager.h"
#include "GameFramework/GameModeBase.h"
#include "GameFramework/GameStateBase.h"
#include "GameFramework/PlayerController.h"
#include "GameFramework/PlayerState.h"
#include "NetSession.h"
#include "UObject/CollectionBlock.h"

bool UPlayer::Exec(UWorld* InWorld, const TCHAR* Command, FOutputDevice& Output)
{
	const ZConstruct::Detail::FCollectionBlock Block;
	APlayerController* Controller = GetValid(PlayerController.Get());
	const UWorld* World = InWorld ? InWorld : GetWorld();
	APawn* Pawn = Controller ? Controller->GetPawnOrSpectator() : nullptr;
	UObject* const Targets[] = {Controller ? Controller->PlayerInput.Get() : nullptr, Controller, Pawn,
		World ? World->GetAuthGameMode() : nullptr, Controller ? Controller->CheatManager.Get() : nullptr,
		World ? World->GetGameState() : nullptr, Controller ? Controller->PlayerState.Get() : nullptr,
		World ? World->GetGameInstance() : nullptr};
	for (UObject* Target : Targets)
	{
		if (IsValid(Target) && Target->ProcessConsoleExec(Command, Output, Pawn))
		{
			return true;
		}
	}
	return false;
}

FString UPlayer::ConsoleCommand(const FString& Commands, bool bWriteToLog)
{
	FStringOutputDevice Output;
	Output.SetAutoEmitLineTerminator(true);
	FString Line;
	for (const TCHAR* Rest = *Commands; FParse::Line(&Rest, Line);)
	{
		if (!Line.TrimStartAndEnd().IsEmpty() && !Exec(GetWorld(), *Line.TrimStartAndEnd(), Output))
		{
			Output.Logf(TEXT("Command not recognized: %s"), *Line.TrimStartAndEnd());
		}
	}
	const FString Printed = Output.TrimEnd();
	UE_CLOG(bWriteToLog && !Printed.IsEmpty(), LogPlayer, Display, TEXT("%s"), *Printed);
	return Printed;
}

UGameInstance* ULocalPlayer::GetGameInstance() const
{
	return GetTypedOuter<UGameInstance>();
}

bool ULocalPlayer::IsPrimaryPlayer() const
{
	return GetGameInstance() && GetGameInstance()->GetFirstGamePlayer() == this;
}

void ULocalPlayer::PlayerAdded(UGameViewportClient* InViewportClient, int32 InControllerId)
{
	ViewportClient = InViewportClient;
	ControllerId = InControllerId;
	Subsystems.Initialize(this, ULocalPlayerSubsystem::StaticClass());
}

void ULocalPlayer::PlayerRemoved()
{
	Subsystems.Deinitialize();
}

void ULocalPlayer::ReceivedPlayerController(APlayerController* NewController)
{
	for (ULocalPlayerSubsystem* Subsystem : Subsystems.GetSubsystemArrayCopy<ULocalPlayerSubsystem>())
	{
		Subsystem->PlayerControllerChanged(NewController);
	}
}

FURL ULocalPlayer::MakeLoginURL(const FURL& Given) const
{
	FURL Login(&Given, *(TEXT("?") + GetGameLoginOptions()), TRAVEL_Relative);
	if (!Login.HasOption(TEXT("Name")) && !GetNickname().IsEmpty())
	{
		Login.AddOption(*(TEXT("Name=") + GetNickname()));
	}
	return Login;
}

bool ULocalPlayer::SpawnPlayActor(const FString& URL, FString& OutError, UWorld* InWorld)
{
	const FURL Login = MakeLoginURL(FURL(*URL));
	if (const UNetDriver* Driver = InWorld->GetNetDriver(); Driver && !Driver->IsServer())
	{
		Driver->Session->AddLocalPlayer(this, Login);
		return true;
	}
	return InWorld->SpawnPlayActor(this, ROLE_SimulatedProxy, Login, GetPreferredUniqueNetId(), OutError) != nullptr;
}

bool ULocalPlayer::Exec(UWorld* InWorld, const TCHAR* Command, FOutputDevice& Output)
{
	return Super::Exec(InWorld, Command, Output)
		|| (ViewportClient ? ViewportClient->Exec(InWorld, Command, Output)
						   : GEngine && GEngine->Exec(InWorld, Command, Output));
}
