#include "Engine/Engine.h"

#include "Engine/AssetManager.h"
#include "Engine/GameEngine.h"
#include "Engine/GameInstance.h"
#include "Engine/GameViewportClient.h"
#include "Engine/LoadQueue.h"
#include "Engine/NetDriver.h"
#include "EngineLogs.h"
#include "GameMapsSettings.h"
#include "Modules/ModuleManager.h"
#include "Tickable.h"
#include "UObject/CollectionBlock.h"
#include "UObject/GarbageCollection.h"
#include "UObject/LoadPackage.h"
#include "UObject/ObjectConfig.h"

using ZConstruct::Detail::FCollectionBlock;

DEFINE_LOG_CATEGORY(LogEngine);

UEngine* GEngine = nullptr;
UWorld* GWorld = nullptr;

/** Leaves OutClass alone after an earlier error. An empty path means Base. */
template <class T>
static void LoadClassFromConfig(
	const UObject* Settings, FName Key, const FSoftClassPath& Path, TSubclassOf<T>& OutClass, FStatus& Status)
{
	if (!Status)
	{
		return;
	}
	const TResult<UClass*> Class = Path.IsNull() ? T::StaticClass() : TryLoadClass(Path.ToString(), T::StaticClass());
	if (Class && !Class->HasAnyClassFlags(CLASS_Abstract))
	{
		OutClass = *Class;
		return;
	}
	const TArray<FIniEntry> Lines = FindConfigEntries(Settings, Key);
	Status = FStatus::Error(Class ? Class->GetPathName() + TEXT(" is abstract") : Class.GetError())
				 .WithContext((Lines.IsEmpty() ? FString() : Lines[0].GetPlace() + TEXT(": ")) + Key.ToString());
}

TResult<UEngine*> UEngine::Create()
{
	const FCollectionBlock Block;
	FStatus Status;
	TSubclassOf<UEngine> Class;
	LoadClassFromConfig(GetDefault<UEngine>(), "GameEngine", GetDefault<UEngine>()->GameEngine, Class, Status);
	if (!Status)
	{
		return Status;
	}
	UEngine* Engine = NewObject<UEngine>(GetTransientPackage(), Class);
	const auto* Maps = GetDefault<UGameMapsSettings>();
	LoadClassFromConfig(Maps, "GameInstanceClass", Maps->GameInstanceClass, Engine->GameInstanceClass, Status);
	LoadClassFromConfig(Engine, "GameViewportClientClassName", Engine->GameViewportClientClassName,
		Engine->GameViewportClientClass, Status);
	LoadClassFromConfig(Engine, "LocalPlayerClassName", Engine->LocalPlayerClassName, Engine->LocalPlayerClass, Status);
	return Status ? TResult<UEngine*>(Engine) : Status;
}

void UEngine::AddReferencedObjects(UObject* This, FReferenceCollector& Collector)
{
	Super::AddReferencedObjects(This, Collector);
	for (FWorldContext& Context : static_cast<UEngine*>(This)->WorldContexts)
	{
		Collector.AddReferencedObject(Context.CurrentWorld);
		Collector.AddReferencedObject(Context.OwningGameInstance);
		Collector.AddReferencedObject(Context.PendingNetDriver);
	}
	if (This == GEngine)
	{
		Collector.AddReferencedObject(GWorld);
	}
}

void UEngine::Init(IEngineLoop* /*InEngineLoop*/)
{
	ModulesChangedHandle = FModuleManager::Get().OnModulesChanged().AddWeakLambda(this,
		[this](FName Module, EModuleChangeReason Reason)
		{
			if (Reason == EModuleChangeReason::ModuleLoaded)
			{
				Subsystems.AddNewSubsystems();
			}
			else if (Reason == EModuleChangeReason::ModuleUnloading)
			{
				Subsystems.RemoveSubsystemsOfModule(Module);
			}
		});
	if (!AssetManagerClassName.IsNull())
	{
		UAssetManager::Get();
	}
	Subsystems.Initialize(this, UEngineSubsystem::StaticClass());
}

void UEngine::PreExit()
{
	FModuleManager::Get().OnModulesChanged().Remove(ModulesChangedHandle);
	while (!WorldContexts.IsEmpty())
	{
		EndWorldContext(WorldContexts.Last());
	}
	Subsystems.Deinitialize();
}

bool UEngine::IsInCallback() const
{
	return bChangingWorld || ZConstruct::Detail::GCollectionBlockDepth > 0 || IsGarbageCollecting();
}

void UEngine::Tick(float DeltaSeconds, bool /*bIdleMode*/)
{
	checkf(!IsInCallback(), "The engine is ticked from inside one of its callbacks");
	RunPendingRequests();
	ZConstruct::Detail::RunQueuedLoads();
	TickWorlds(DeltaSeconds);
	FTickableGameObject::TickObjects(nullptr, LEVELTICK_All, false, DeltaSeconds);

	TimeSinceCollection += DeltaSeconds;
	if (TimeBetweenPurgingPendingKillObjects > 0 && TimeSinceCollection >= TimeBetweenPurgingPendingKillObjects)
	{
		TimeSinceCollection = 0;
		FGarbageCollector::Request();
	}
	FGarbageCollector::SafePoint();
}

// Contexts may be added meanwhile, but are removed only here and outside callbacks.
void UEngine::RunPendingRequests()
{
	for (int32 Index = 0; Index < WorldContexts.Num(); ++Index)
	{
		FWorldContext& Context = WorldContexts[Index];
		if (Context.bPendingDestroy)
		{
			EndWorldContext(Context);
			--Index;
		}
		else if (Context.PendingTravel.IsSet())
		{
			const FWorldContext::FTravel Request = *Context.PendingTravel;
			Context.PendingTravel.Reset();
			FString Error;
			if (Request.Follower.IsExplicitlyNull())
			{
				Travel(Context, Request.URL, Request.bSeamless, Error);
			}
			else if (UNetDriver* Driver = Request.Follower.Get())
			{
				Driver->LoadServerMap(Context, Request.URL, Request.bSeamless);
			}
		}
	}
}

void UEngine::TickWorlds(float DeltaSeconds)
{
	const FCollectionBlock Block;
	UWorld* const Before = GWorld;
	for (int32 Index = 0; Index < WorldContexts.Num(); ++Index)
	{
		const FWorldContext& Context = WorldContexts[Index];
		GWorld = Context.World();
		if (UNetDriver* Pending = Context.PendingNetDriver)
		{
			Pending->TickDispatch(DeltaSeconds);
			Pending->TickFlush();
		}
		if (UGameViewportClient* Viewport =
				Context.OwningGameInstance ? Context.OwningGameInstance->GetGameViewportClient() : nullptr)
		{
			Viewport->Tick(DeltaSeconds);
		}
		if (UWorld* World = Context.World(); World && World->IsInitialized() && World->ShouldTick())
		{
			World->Tick(LEVELTICK_All, DeltaSeconds);
		}
	}
	GWorld = GetWorldContextFromWorld(Before) ? Before : GWorld;
}

void UEngine::ForceGarbageCollection(bool /*bFullPurge*/) const
{
	FGarbageCollector::Request();
}

void UEngine::AddOnScreenDebugMessage(int64 /*Key*/, float /*Seconds*/, FColor /*Color*/, const FString& Message,
	bool /*bNewerOnTop*/, const FVector2D& /*TextScale*/) const
{
	UE_CLOG(GAreScreenMessagesEnabled, LogEngine, Display, TEXT("%s"), *Message);
}
