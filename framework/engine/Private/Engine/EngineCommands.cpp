#include "Engine/Engine.h"
#include "Engine/GameInstance.h"
#include "GameFramework/GameModeBase.h"
#include "GameFramework/GameStateBase.h"
#include "GameFramework/WorldSettings.h"
#include "HAL/IConsoleManager.h"
#include "Misc/Exec.h"
#include "Misc/Parse.h"
#include "UObject/CollectionBlock.h"

static bool ExecTravelCommand(UEngine& Engine, UWorld* World, const TCHAR* Command, FOutputDevice& Output)
{
	if (FParse::Command(&Command, TEXT("RestartLevel")))
	{
		Engine.SetClientTravel(World, TEXT("?Restart"), TRAVEL_Relative);
		return true;
	}
	const bool bIsOpen = FParse::Command(&Command, TEXT("Open"));
	if (!bIsOpen && !FParse::Command(&Command, TEXT("ServerTravel")))
	{
		return false;
	}
	if (*Command == '\0')
	{
		Output.Log(TEXT("Name a map, as in: open /Game/Maps/Arena?Name=Ada"));
	}
	else
	{
		bIsOpen || !World ? Engine.SetClientTravel(World, Command, TRAVEL_Partial) : World->ServerTravel(Command);
	}
	return true;
}

bool UEngine::Exec(UWorld* World, const TCHAR* Command, FOutputDevice& Output)
{
	World = World ? World : GWorld;
	const TCHAR* Rest = Command;
	if (FParse::Command(&Rest, TEXT("Quit")) || FParse::Command(&Rest, TEXT("Exit")))
	{
		RequestEngineExit(TEXT("the quit command"));
	}
	else if (FParse::Command(&Rest, TEXT("GC")))
	{
		ForceGarbageCollection();
	}
	else if (World && FParse::Command(&Rest, TEXT("Slomo")))
	{
		float Dilation = 0;
		LexTryParseString(Dilation, FString(Rest).TrimEnd()) && Dilation > 0
			? void(World->GetWorldSettings()->SetTimeDilation(Dilation))
			: Output.Log(TEXT("Give a speed above 0, as in: slomo 0.5"));
	}
	else
	{
		return ExecTravelCommand(*this, World, Command, Output)
			|| CallFunctionByNameWithArguments(Command, Output, nullptr)
			|| FSelfRegisteringExec::StaticExec(World, Command, Output)
			|| IConsoleManager::Get().ProcessUserConsoleInput(Command, Output, World);
	}
	return true;
}

FString UEngine::ConsoleCommand(UWorld* World, const FString& Commands)
{
	const ZConstruct::Detail::FCollectionBlock Block;
	UGameInstance* Instance = World ? World->GetGameInstance() : nullptr;
	if (ULocalPlayer* Player = Instance ? Instance->GetFirstGamePlayer() : nullptr)
	{
		return Player->ConsoleCommand(Commands);
	}
	// A player with no controller passes commands on to the world's objects, and then to the engine.
	UObject* Outer = World ? static_cast<UObject*>(World) : this;
	return NewObject<ULocalPlayer>(Outer, NAME_None, RF_Transient)->ConsoleCommand(Commands);
}
