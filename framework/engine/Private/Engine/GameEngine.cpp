#include "Engine/GameEngine.h"

#include "Engine/GameInstance.h"
#include "Engine/GameViewportClient.h"
#include "EngineLogs.h"
#include "GameMapsSettings.h"
#include "Misc/CommandLine.h"
#include "ProfilingDebugging/BootTrace.h"
#include "UObject/CollectionBlock.h"

void UGameEngine::Init(IEngineLoop* InEngineLoop)
{
	Super::Init(InEngineLoop);
	const ZConstruct::Detail::FCollectionBlock Block;
	{
		const FBootTraceScope Span("CreateGameInstance", GameInstanceClass.Get());
		GameInstance = NewObject<UGameInstance>(this, GameInstanceClass);
		GameInstance->CreateWorldContext();
		GameInstance->Init();
	}
	if (IsRunningDedicatedServer())
	{
		return;
	}
	{
		const FBootTraceScope Span("CreateViewportClient", GameViewportClientClass.Get());
		GameViewport = NewObject<UGameViewportClient>(this, GameViewportClientClass);
		GameViewport->Init(GameInstance);
	}
	const FBootTraceScope Span("CreateLocalPlayer", LocalPlayerClass.Get());
	if (FString Error; !GameViewport->SetupInitialLocalPlayer(Error))
	{
		UE_LOG(LogEngine, Error, TEXT("There is no first player: %s"), *Error);
	}
}

void UGameEngine::Start()
{
	GameInstance->StartGameInstance();
}

UWorld* UGameEngine::GetGameWorld() const
{
	return GameInstance ? GameInstance->GetWorld() : nullptr;
}

UEngine* UGameInstance::GetEngine() const
{
	return GEngine;
}

FWorldContext* UGameInstance::GetWorldContext() const
{
	return GEngine ? GEngine->GetWorldContextFromGameInstance(this) : nullptr;
}

FWorldContext& UGameInstance::CreateWorldContext()
{
	LocalPlayerClass = GEngine->LocalPlayerClass;
	FWorldContext& Context = GEngine->CreateNewWorldContext(EWorldType::Game);
	Context.OwningGameInstance = this;
	return Context;
}

void UGameInstance::InitializeStandalone(FName WorldName, UPackage* WorldPackage)
{
	checkf(!GetWorld() && !GetWorldContext(), "%s is initialized already", *GetName());
	const ZConstruct::Detail::FCollectionBlock Block;
	UWorld* World = UWorld::CreateWorld(EWorldType::Game, false, WorldName, WorldPackage);
	if (GEngine)
	{
		CreateWorldContext().SetCurrentWorld(World);
	}
	World->SetGameInstance(this);
	Init();
}

void UGameInstance::StartGameInstance()
{
	FWorldContext* Context = GetWorldContext();
	checkf(Context, "StartGameInstance needs a running engine, and InitializeStandalone first");
	const FString* Given =
		FCommandLine::GetArguments().FindByPredicate([](const FString& It) { return !It.StartsWith(TEXT("-")); });
	const TCHAR* const Text = Given ? **Given : TEXT("");
	const FURL Defaults(*(TEXT("?") + GetDefault<UGameMapsSettings>()->LocalMapOptions));
	const FURL URL(&Defaults, Text, FURL(Text).Map.IsEmpty() ? TRAVEL_Relative : TRAVEL_Absolute);
	if (FString Error; GEngine->Browse(*Context, URL, Error) != EBrowseReturnVal::Failure)
	{
		FWorldDelegates::OnStartGameInstance.Broadcast(this);
		OnStart();
	}
}
