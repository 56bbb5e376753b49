#include "Engine/LevelStreaming.h"

#include "Components/SceneComponent.h"
#include "Engine/LevelStreamingDynamic.h"
#include "Engine/MapPackages.h"
#include "EngineLogs.h"
#include "Kismet/GameplayStatics.h"
#include "Misc/PackageName.h"
#include "ProfilingDebugging/BootTrace.h"
#include "Tick/LatentCallback.h"
#include "UObject/CollectionBlock.h"
#include "UObject/GarbageCollection.h"

using namespace ZConstruct::Detail;

void ULevelStreaming::SetWorldAsset(const TSoftObjectPtr<UWorld>& NewWorldAsset)
{
	bAssetChanged |= LoadedLevel && NewWorldAsset.ToSoftObjectPath() != WorldAsset.ToSoftObjectPath();
	bLoadFailed = false;
	WorldAsset = NewWorldAsset;
}

void ULevelStreaming::SetWorldAssetByPackageName(FName PackageName)
{
	const FString Name = PackageName.ToString();
	SetWorldAsset(TSoftObjectPtr<UWorld>(FSoftObjectPath(Name + TEXT(".") + FPackageName::GetShortName(Name))));
}

void ULevelStreaming::SetShouldBeLoaded(bool bInShouldBeLoaded)
{
	bShouldBeLoaded = bInShouldBeLoaded;
	bLoadFailed = false;
}

void ULevelStreaming::Load(const UWorld* World)
{
	const TResult<FString> Name = ResolveMapName(GetWorldAssetPackageName());
	const TResult<UWorld*> Map = Name ? LoadFreshWorld(*Name, World->WorldType) : Name.GetStatus();
	if (!Map)
	{
		bLoadFailed = true;
		UE_LOG(LogWorld, Error, TEXT("Cannot load a sublevel of %s: %s"), *World->GetMapName(), *Map.GetError());
		return;
	}
	LoadedLevel = CastChecked<ULevel>(Map->GetDefaultSubobjectByName(TEXT("PersistentLevel")));
	for (const AActor* Actor :
		LevelTransform.Equals(FTransform::Identity, 0) ? TArray<TObjectPtr<AActor>>() : LoadedLevel->Actors)
	{
		if (USceneComponent* Root = Actor ? Actor->GetRootComponent() : nullptr; Root && !Root->GetAttachParent())
		{
			Root->SetRelativeTransform(Root->GetRelativeTransform() * LevelTransform);
		}
	}
	OnLevelLoaded.Broadcast();
}

void ULevelStreaming::Unload()
{
	UWorld* Map = LoadedLevel->GetTypedOuter<UWorld>();
	LoadedLevel = nullptr;
	bAssetChanged = false;
	ReleaseMapName(Map);
	Map->MarkObjectsPendingKill();
	FGarbageCollector::Request();
	OnLevelUnloaded.Broadcast();
}

void ULevelStreaming::Update(UWorld* World)
{
	// Asked afresh for each step, since the one before ran the game's code.
	const auto IsWanted = [&] { return ShouldBeLoaded() && !bIsRequestingUnloadAndRemoval && !bAssetChanged; };
	if (IsLevelVisible() && !(IsWanted() && ShouldBeVisible()))
	{
		World->RemoveFromWorld(LoadedLevel);
		OnLevelHidden.Broadcast();
	}
	if (LoadedLevel && !IsLevelVisible() && !IsWanted())
	{
		Unload();
	}
	if (!LoadedLevel && !bLoadFailed && IsWanted())
	{
		Load(World);
	}
	if (LoadedLevel && !IsLevelVisible() && IsWanted() && ShouldBeVisible() && !World->bIsTearingDown)
	{
		World->AddToWorld(LoadedLevel);
		OnLevelShown.Broadcast();
	}
}

void ULevelStreaming::RunLatentActions()
{
	for (const FLatentActionInfo& Action : std::exchange(LatentActions, {}))
	{
		RunLatentCallback(Action.CallbackTarget, Action.ExecutionFunction, Action.Linkage);
	}
}

void ULevelStreamingDynamic::PostLoad()
{
	Super::PostLoad();
	SetShouldBeLoaded(bInitiallyLoaded || bInitiallyVisible);
	SetShouldBeVisible(bInitiallyVisible);
}

ULevelStreamingDynamic* ULevelStreamingDynamic::LoadLevelInstance(const UObject* WorldContextObject,
	const FString& LevelName, const FVector& Location, const FRotator& Rotation, bool& bOutSuccess)
{
	UWorld* World = WorldContextObject ? WorldContextObject->GetWorld() : nullptr;
	const TResult<FString> Name = World ? ResolveMapName(LevelName) : FStatus::Error(TEXT("there is no world"));
	bOutSuccess = Name.IsOk();
	if (!bOutSuccess)
	{
		UE_LOG(LogWorld, Error, TEXT("Cannot load an instance of %s: %s"), *LevelName, *Name.GetError());
		return nullptr;
	}
	auto* Streaming = NewObject<ULevelStreamingDynamic>(World, NAME_None, RF_Transient);
	Streaming->SetWorldAssetByPackageName(FName(*Name));
	Streaming->LevelTransform = FTransform(Rotation, Location);
	Streaming->SetShouldBeLoaded(true);
	Streaming->SetShouldBeVisible(true);
	World->AddStreamingLevel(Streaming);
	return Streaming;
}

const TArray<ULevelStreaming*>& UWorld::GetStreamingLevels() const
{
	return ObjectPtrDecay(StreamingLevels);
}

void UWorld::AddStreamingLevel(ULevelStreaming* Streaming)
{
	StreamingLevels.AddUnique(Streaming);
}

void UWorld::FlushLevelStreaming()
{
	if (StreamingLevels.IsEmpty() || bIsUpdatingStreaming)
	{
		return;
	}
	const FCollectionBlock Block;
	const FBootTraceScope Span("LoadSublevels");
	const TGuardValue<bool> Updating(bIsUpdatingStreaming, true);
	for (ULevelStreaming* Streaming : TArray<ULevelStreaming*>(GetStreamingLevels()))
	{
		if (Streaming && !bIsTearingDown)
		{
			Streaming->Update(this);
			Streaming->RunLatentActions();
		}
	}
	StreamingLevels.RemoveAll(
		[](const ULevelStreaming* It) { return !It || (It->bIsRequestingUnloadAndRemoval && !It->IsLevelLoaded()); });
}

ULevelStreaming* UGameplayStatics::GetStreamingLevel(const UObject* WorldContextObject, FName PackageName)
{
	const UWorld* World = WorldContextObject ? WorldContextObject->GetWorld() : nullptr;
	const FString Name = FPackageName::ObjectPathToPackageName(PackageName.ToString());
	const auto IsNamed = [&](const ULevelStreaming* It)
	{
		return It
			&& (It->GetWorldAssetPackageName() == Name || It->GetWorldAssetPackageName().EndsWith(TEXT("/") + Name));
	};
	ULevelStreaming* const* Found = World ? World->GetStreamingLevels().FindByPredicate(IsNamed) : nullptr;
	return Found ? *Found : nullptr;
}

static void RequestStreaming(
	const UObject* Context, FName Name, bool bLoaded, bool bVisible, const FLatentActionInfo& Action)
{
	ULevelStreaming* Streaming = UGameplayStatics::GetStreamingLevel(Context, Name);
	if (!Streaming)
	{
		UE_LOG(LogWorld, Error,
			TEXT("The world's StreamingLevels do not list %s. For any other map, use LoadLevelInstance."),
			*Name.ToString());
		return;
	}
	Streaming->SetShouldBeLoaded(bLoaded);
	Streaming->SetShouldBeVisible(bVisible);
	Streaming->AddLatentAction(Action);
}

void UGameplayStatics::LoadStreamLevel(const UObject* WorldContextObject, FName LevelName, bool bMakeVisibleAfterLoad,
	bool /*bShouldBlockOnLoad*/, const FLatentActionInfo& LatentInfo)
{
	RequestStreaming(WorldContextObject, LevelName, true, bMakeVisibleAfterLoad, LatentInfo);
}

void UGameplayStatics::UnloadStreamLevel(const UObject* WorldContextObject, FName LevelName,
	const FLatentActionInfo& LatentInfo, bool /*bShouldBlockOnUnload*/)
{
	RequestStreaming(WorldContextObject, LevelName, false, false, LatentInfo);
}

void UGameplayStatics::FlushLevelStreaming(const UObject* WorldContextObject)
{
	if (UWorld* World = WorldContextObject ? WorldContextObject->GetWorld() : nullptr)
	{
		World->FlushLevelStreaming();
	}
}
