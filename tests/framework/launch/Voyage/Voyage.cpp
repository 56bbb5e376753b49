#include "Voyage.h"

#include "Components/SceneComponent.h"
#include "EngineUtils.h"
#include "Modules/ModuleManager.h"

#include <csignal>

FString GVoyageEvents;
TFunction<void(const FString&)> GVoyageHook;

void NoteVoyage(const FString& Event)
{
	GVoyageEvents += Event + " ";
	if (GVoyageHook)
	{
		GVoyageHook(Event);
	}
}

struct FVoyageModule : IModuleInterface
{
	void StartupModule() override { NoteVoyage("Startup"); }
	void ShutdownModule() override
	{
		NoteVoyage("ShutdownModule");
		UE_CLOG(FStringView(FApp::GetProjectName()) == "Voyage", LogTemp, Display, "%s", *GVoyageEvents);
	}
};
IMPLEMENT_PRIMARY_GAME_MODULE(FVoyageModule, Voyage, "Voyage")

void UVoyageEngine::Init(IEngineLoop* Loop)
{
	NoteVoyage("Engine");
	Super::Init(Loop);
}

void UVoyageViewport::Init(UGameInstance* Instance)
{
	NoteVoyage("Viewport");
	Super::Init(Instance);
}

void UVoyagePlayer::PlayerAdded(UGameViewportClient* Viewport, int32 Id)
{
	NoteVoyage("Player");
	Super::PlayerAdded(Viewport, Id);
}

void UVoyageInstance::Init()
{
	NoteVoyage(GetWorldContext() ? "Instance" : "InstanceWithoutContext");
	Super::Init();
}

void UVoyageInstance::Shutdown()
{
	NoteVoyage("Shutdown");
	Super::Shutdown();
}

void UVoyageInstance::PreloadContentForURL(FURL /*URL*/) // NOLINT: Unreal's signature.
{
	NoteVoyage("Preload");
}

void UVoyageInstance::Raise(int32 Signal)
{
	check(std::raise(Signal) == 0);
}

AVoyageProp::AVoyageProp()
{
	PrimaryActorTick.bCanEverTick = true;
	RootComponent = CreateDefaultSubobject<USceneComponent>("Root");
}

void AVoyageProp::PostLoad()
{
	Super::PostLoad();
	NoteVoyage("Load:" + Label);
}

void AVoyageProp::PostInitializeComponents()
{
	Super::PostInitializeComponents();
	NoteVoyage("Init:" + Label);
}

void AVoyageProp::BeginPlay()
{
	Super::BeginPlay();
	NoteVoyage("Begin:" + Label);
}

void AVoyageProp::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);
	++NumTicks;
	NoteVoyage("Tick:" + Label);
}

void AVoyageProp::EndPlay(EEndPlayReason::Type Reason)
{
	NoteVoyage((Reason == EEndPlayReason::LevelTransition ? "Leave:" : "End:") + Label);
	Super::EndPlay(Reason);
}

AVoyageMode::AVoyageMode()
{
	bUseSeamlessTravel = true;
}

void AVoyageMode::InitGame(const FString& MapName, const FString& Options, FString& ErrorMessage)
{
	Super::InitGame(MapName, Options, ErrorMessage);
	NoteVoyage("InitGame");
}

void AVoyageMode::PostLogin(APlayerController* NewPlayer)
{
	Super::PostLogin(NewPlayer);
	NoteVoyage("PostLogin");
}

void AVoyageMode::GetSeamlessTravelActorList(bool bToTransition, TArray<AActor*>& ActorList)
{
	Super::GetSeamlessTravelActorList(bToTransition, ActorList);
	for (AActor* Prop : TActorRange<AVoyageProp>(GetWorld()))
	{
		if (Prop->ActorHasTag("Luggage"))
		{
			ActorList.Add(Prop);
		}
	}
}
