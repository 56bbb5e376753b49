#pragma once

#include "Engine/World.h"
#include "Kismet/BlueprintFunctionLibrary.h"
#include "TimerManager.h"

#include "KismetSystemLibrary.generated.h"

/** What UKismetSystemLibrary::MoveComponentTo does. Stop and Return act on the move with the same UUID. */
UENUM()
namespace EMoveComponentAction
{
enum Type : int
{
	Move,
	Stop,
	Return,
};
}

/** Metadata only: nothing is drawn. */
UENUM(BlueprintType)
namespace EDrawDebugTrace
{
enum Type : int
{
	None,
	ForOneFrame,
	ForDuration,
	Persistent,
};
}

/** Metadata only: QuitGame always quits. */
UENUM(BlueprintType)
namespace EQuitPreference
{
enum Type : int
{
	Quit,
	Background,
};
}

DECLARE_DYNAMIC_DELEGATE_OneParam(FOnAssetLoaded, UObject*, Loaded);
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnAssetClassLoaded, TSubclassOf<UObject>, Loaded);

/** Everyday functions by the names that Blueprints use. Those that need a world warn, or answer zero, without one. */
UCLASS()
class ENGINE_API UKismetSystemLibrary : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	using FOnAssetLoaded = ::FOnAssetLoaded;
	using FOnAssetClassLoaded = ::FOnAssetClassLoaded;

	// Objects

	static bool IsValid(const UObject* Object) { return ::IsValid(Object); }
	static bool IsValidClass(const UClass* Class) { return ::IsValid(Class); }
	static FString GetObjectName(const UObject* Object) { return GetNameSafe(Object); }
	static FString GetPathName(const UObject* Object) { return GetPathNameSafe(Object); }
	static FString GetDisplayName(const UObject* Object) { return Object ? Object->GetName() : FString(); }
	static FString GetClassDisplayName(const UClass* Class) { return GetDisplayName(Class); }
	static UObject* GetOuterObject(const UObject* Object) { return Object ? Object->GetOuter() : nullptr; }
	static bool DoesImplementInterface(const UObject* Object, TSubclassOf<UInterface> Interface)
	{
		return Object && DoesClassImplementInterface(Object->GetClass(), Interface);
	}
	static bool DoesClassImplementInterface(const UClass* Class, TSubclassOf<UInterface> Interface)
	{
		return Class && Class->ImplementsInterface(Interface);
	}

	/** Collects at the end of the frame. */
	static void CollectGarbage();

	// Each converts as SetPropertyValue does, and warns if there is no property that can take the value.
	static void SetIntPropertyByName(UObject* Object, FName Property, int32 Value);
	static void SetInt64PropertyByName(UObject* Object, FName Property, int64 Value);
	static void SetBytePropertyByName(UObject* Object, FName Property, uint8 Value);
	static void SetDoublePropertyByName(UObject* Object, FName Property, double Value);
	static void SetBoolPropertyByName(UObject* Object, FName Property, bool Value);
	static void SetObjectPropertyByName(UObject* Object, FName Property, UObject* Value);
	static void SetStringPropertyByName(UObject* Object, FName Property, const FString& Value);
	static void SetNamePropertyByName(UObject* Object, FName Property, FName Value);
	static void SetTextPropertyByName(UObject* Object, FName Property, const FText& Value);
	static void SetVectorPropertyByName(UObject* Object, FName Property, const FVector& Value);
	static void SetRotatorPropertyByName(UObject* Object, FName Property, const FRotator& Value);
	static void SetTransformPropertyByName(UObject* Object, FName Property, const FTransform& Value);
	static void SetLinearColorPropertyByName(UObject* Object, FName Property, const FLinearColor& Value);

	// The program and its world

	static bool IsServer(const UObject* WorldContextObject);
	static bool IsDedicatedServer(const UObject* WorldContextObject);
	static bool IsStandalone(const UObject* WorldContextObject);
	static double GetGameTimeInSeconds(const UObject* WorldContextObject);
	static int64 GetFrameCount();
	static FString GetGameName();
	static FString GetCommandLine();
	static FString GetProjectDirectory();
	static FString GetProjectContentDirectory();
	static FString GetProjectSavedDirectory();
	static bool ParseParam(const FString& Text, const FString& Param) { return FParse::Param(*Text, *Param); }
	static bool ParseParamValue(const FString& Text, const FString& Param, FString& OutValue)
	{
		return FParse::Value(*Text, *Param, OutValue);
	}

	/** There is no screen, so text for either place is logged, in LogBlueprintUserMessages. */
	UFUNCTION(BlueprintCallable, Category = Development, meta = (WorldContext = WorldContextObject))
	static void PrintString(const UObject* WorldContextObject, const FString& InString = TEXT("Hello"),
		bool bPrintToScreen = true, bool bPrintToLog = true, FLinearColor TextColor = FLinearColor(0, 0.66f, 1),
		float Duration = 2, FName Key = NAME_None);
	static void PrintText(const UObject* WorldContextObject, const FText& Text, bool bPrintToScreen = true,
		bool bPrintToLog = true, FLinearColor TextColor = FLinearColor(0, 0.66f, 1), float Duration = 2,
		FName Key = NAME_None)
	{
		PrintString(WorldContextObject, Text.ToString(), bPrintToScreen, bPrintToLog, TextColor, Duration, Key);
	}
	static void PrintWarning(const FString& Text);
	static void LogString(const FString& Text, bool bPrintToLog = true)
	{
		PrintString(nullptr, Text, false, bPrintToLog);
	}

	static void ExecuteConsoleCommand(
		const UObject* WorldContextObject, const FString& Command, APlayerController* Player = nullptr);
	static void QuitGame(const UObject* WorldContextObject, APlayerController* Player,
		TEnumAsByte<EQuitPreference::Type> Preference, bool bIgnorePlatformRestrictions);

	static void GetActorBounds(const AActor* Actor, FVector& Origin, FVector& BoxExtent);
	static void GetComponentBounds(
		const USceneComponent* Component, FVector& Origin, FVector& BoxExtent, float& SphereRadius);

	// Latent actions. While the target has one with the same UUID, asking again does nothing unless stated.

	UFUNCTION(BlueprintCallable, Category = FlowControl,
		meta = (Latent, LatentInfo = LatentInfo, WorldContext = WorldContextObject))
	static void Delay(const UObject* WorldContextObject, float Duration, const FLatentActionInfo& LatentInfo);
	static void DelayUntilNextTick(const UObject* WorldContextObject, const FLatentActionInfo& LatentInfo);

	/** Asking again starts the wait afresh. */
	static void RetriggerableDelay(
		const UObject* WorldContextObject, float Duration, const FLatentActionInfo& LatentInfo);

	/** Moves to a relative location and rotation over some seconds. Asking again heads for the new target. */
	static void MoveComponentTo(USceneComponent* Component, FVector Location, FRotator Rotation, bool bEaseOut,
		bool bEaseIn, float OverTime, bool bForceShortestRotationPath,
		TEnumAsByte<EMoveComponentAction::Type> MoveAction, const FLatentActionInfo& LatentInfo);

	/** Every request is served, in the next frame. OnLoaded gets null if loading fails. */
	static void LoadAsset(const UObject* WorldContextObject, const TSoftObjectPtr<UObject>& Asset,
		FOnAssetLoaded OnLoaded, const FLatentActionInfo& LatentInfo);
	static void LoadAssetClass(const UObject* WorldContextObject, const TSoftClassPtr<UObject>& Class,
		FOnAssetClassLoaded OnLoaded, const FLatentActionInfo& LatentInfo);

	// Soft references

	static UObject* LoadAsset_Blocking(const TSoftObjectPtr<UObject>& Asset) { return Asset.LoadSynchronous(); }
	static UClass* LoadClassAsset_Blocking(const TSoftClassPtr<UObject>& Class) { return Class.LoadSynchronous(); }
	static FSoftObjectPath MakeSoftObjectPath(const FString& Path) { return Path; }
	static FSoftClassPath MakeSoftClassPath(const FString& Path) { return Path; }
	static FSoftObjectPath GetSoftObjectPath(const UObject* Object) { return Object; }
	static FSoftClassPath GetSoftClassPath(const UClass* Class) { return Class; }
	static bool IsValidSoftObjectReference(const TSoftObjectPtr<UObject>& Asset) { return !Asset.IsNull(); }
	static bool IsValidSoftClassReference(const TSoftClassPtr<UObject>& Class) { return !Class.IsNull(); }
	static FString Conv_SoftObjectReferenceToString(const TSoftObjectPtr<UObject>& Asset) { return Asset.ToString(); }
	static FString Conv_SoftClassReferenceToString(const TSoftClassPtr<UObject>& Class) { return Class.ToString(); }
	static UObject* Conv_SoftObjectReferenceToObject(const TSoftObjectPtr<UObject>& Asset) { return Asset.Get(); }
	static TSubclassOf<UObject> Conv_SoftClassReferenceToClass(const TSoftClassPtr<UObject>& Class)
	{
		return Class.Get();
	}
	static TSoftObjectPtr<UObject> Conv_SoftObjPathToSoftObjRef(const FSoftObjectPath& Path)
	{
		return TSoftObjectPtr<UObject>(Path);
	}
	static TSoftClassPtr<UObject> Conv_SoftClassPathToSoftClassRef(const FSoftClassPath& Path)
	{
		return TSoftClassPtr<UObject>(Path);
	}
	static FPrimaryAssetId GetPrimaryAssetIdFromObject(const UObject* Object)
	{
		return Object ? Object->GetPrimaryAssetId() : FPrimaryAssetId();
	}

	// Timers that call a UFUNCTION with no parameters. An object has one for each function, so setting it again
	// restarts it.

	/** The first call comes after Time and the start delay, give or take the variance. */
	static FTimerHandle K2_SetTimer(UObject* Object, const FString& FunctionName, float Time, bool bLooping,
		bool bMaxOncePerFrame = false, float InitialStartDelay = 0, float InitialStartDelayVariance = 0);
	static FTimerHandle K2_SetTimerDelegate(FTimerDynamicDelegate Delegate, float Time, bool bLooping,
		bool bMaxOncePerFrame = false, float InitialStartDelay = 0, float InitialStartDelayVariance = 0);
	static void K2_ClearTimer(UObject* Object, const FString& FunctionName)
	{
		K2_ClearTimerHandle(Object, FindTimer(Object, FunctionName));
	}
	static void K2_PauseTimer(UObject* Object, const FString& FunctionName)
	{
		K2_PauseTimerHandle(Object, FindTimer(Object, FunctionName));
	}
	static void K2_UnPauseTimer(UObject* Object, const FString& FunctionName)
	{
		K2_UnPauseTimerHandle(Object, FindTimer(Object, FunctionName));
	}
	static bool K2_IsTimerActive(UObject* Object, const FString& FunctionName)
	{
		return K2_IsTimerActiveHandle(Object, FindTimer(Object, FunctionName));
	}
	static bool K2_IsTimerPaused(UObject* Object, const FString& FunctionName)
	{
		return K2_IsTimerPausedHandle(Object, FindTimer(Object, FunctionName));
	}
	static bool K2_TimerExists(UObject* Object, const FString& FunctionName)
	{
		return K2_TimerExistsHandle(Object, FindTimer(Object, FunctionName));
	}
	static float K2_GetTimerElapsedTime(UObject* Object, const FString& FunctionName)
	{
		return K2_GetTimerElapsedTimeHandle(Object, FindTimer(Object, FunctionName));
	}
	static float K2_GetTimerRemainingTime(UObject* Object, const FString& FunctionName)
	{
		return K2_GetTimerRemainingTimeHandle(Object, FindTimer(Object, FunctionName));
	}

	static void K2_ClearTimerHandle(const UObject* WorldContextObject, FTimerHandle Handle);
	static void K2_PauseTimerHandle(const UObject* WorldContextObject, FTimerHandle Handle);
	static void K2_UnPauseTimerHandle(const UObject* WorldContextObject, FTimerHandle Handle);
	static bool K2_IsTimerActiveHandle(const UObject* WorldContextObject, FTimerHandle Handle);
	static bool K2_IsTimerPausedHandle(const UObject* WorldContextObject, FTimerHandle Handle);
	static bool K2_TimerExistsHandle(const UObject* WorldContextObject, FTimerHandle Handle);
	static float K2_GetTimerElapsedTimeHandle(const UObject* WorldContextObject, FTimerHandle Handle);
	static float K2_GetTimerRemainingTimeHandle(const UObject* WorldContextObject, FTimerHandle Handle);
	static void K2_ClearAndInvalidateTimerHandle(const UObject* WorldContextObject, FTimerHandle& Handle)
	{
		K2_ClearTimerHandle(WorldContextObject, std::exchange(Handle, {}));
	}
	static bool K2_IsValidTimerHandle(FTimerHandle Handle) { return Handle.IsValid(); }

	// Collision. There are LineTraceSingle and LineTraceMulti, each also ForObjects and ByProfile, and the same for a
	// sphere, a box and a capsule. With bIgnoreSelf they leave out the actor that the context is or belongs to.

#define ZC_TRACE(Name, Filter, Result, ...) \
	static bool Name(const UObject* WorldContextObject, const FVector& Start, const FVector& End, \
		__VA_ARGS__ __VA_OPT__(, ) Filter, bool bTraceComplex, const TArray<AActor*>& ActorsToIgnore, \
		EDrawDebugTrace::Type DrawDebugType, Result, bool bIgnoreSelf, FLinearColor TraceColor = FLinearColor::Red, \
		FLinearColor TraceHitColor = FLinearColor::Green, float DrawTime = 5);
#define ZC_TRACES(Name, Result, ...) \
	ZC_TRACE(Name, ETraceTypeQuery TraceChannel, Result, __VA_ARGS__) \
	ZC_TRACE(Name##ForObjects, const FObjectTypes& ObjectTypes, Result, __VA_ARGS__) \
	ZC_TRACE(Name##ByProfile, FName ProfileName, Result, __VA_ARGS__)

	using FObjectTypes = TArray<TEnumAsByte<EObjectTypeQuery>>;

	// clang-format off
	ZC_TRACES(LineTraceSingle, FHitResult& OutHit,)
	ZC_TRACES(LineTraceMulti, TArray<FHitResult>& OutHits,)
	ZC_TRACES(SphereTraceSingle, FHitResult& OutHit, float Radius)
	ZC_TRACES(SphereTraceMulti, TArray<FHitResult>& OutHits, float Radius)
	ZC_TRACES(BoxTraceSingle, FHitResult& OutHit, const FVector& HalfSize, const FRotator& Orientation)
	ZC_TRACES(BoxTraceMulti, TArray<FHitResult>& OutHits, const FVector& HalfSize, const FRotator& Orientation)
	ZC_TRACES(CapsuleTraceSingle, FHitResult& OutHit, float Radius, float HalfHeight)
	ZC_TRACES(CapsuleTraceMulti, TArray<FHitResult>& OutHits, float Radius, float HalfHeight)
	// clang-format on

#undef ZC_TRACES
#undef ZC_TRACE

	/** These say whether they found anything. No object types means all, and a null filter any class. */
	static bool SphereOverlapActors(const UObject* WorldContextObject, const FVector& Position, float Radius,
		const FObjectTypes& ObjectTypes, UClass* ClassFilter, const TArray<AActor*>& ActorsToIgnore,
		TArray<AActor*>& OutActors);
	static bool SphereOverlapComponents(const UObject* WorldContextObject, const FVector& Position, float Radius,
		const FObjectTypes& ObjectTypes, UClass* ClassFilter, const TArray<AActor*>& ActorsToIgnore,
		TArray<UPrimitiveComponent*>& OutComponents);
	static bool BoxOverlapActors(const UObject* WorldContextObject, const FVector& Position, const FVector& Extent,
		const FObjectTypes& ObjectTypes, UClass* ClassFilter, const TArray<AActor*>& ActorsToIgnore,
		TArray<AActor*>& OutActors);
	static bool BoxOverlapComponents(const UObject* WorldContextObject, const FVector& Position, const FVector& Extent,
		const FObjectTypes& ObjectTypes, UClass* ClassFilter, const TArray<AActor*>& ActorsToIgnore,
		TArray<UPrimitiveComponent*>& OutComponents);
	static bool CapsuleOverlapActors(const UObject* WorldContextObject, const FVector& Position, float Radius,
		float HalfHeight, const FObjectTypes& ObjectTypes, UClass* ClassFilter, const TArray<AActor*>& ActorsToIgnore,
		TArray<AActor*>& OutActors);
	static bool CapsuleOverlapComponents(const UObject* WorldContextObject, const FVector& Position, float Radius,
		float HalfHeight, const FObjectTypes& ObjectTypes, UClass* ClassFilter, const TArray<AActor*>& ActorsToIgnore,
		TArray<UPrimitiveComponent*>& OutComponents);
	static bool ComponentOverlapActors(UPrimitiveComponent* Component, const FTransform& Transform,
		const FObjectTypes& ObjectTypes, UClass* ClassFilter, const TArray<AActor*>& ActorsToIgnore,
		TArray<AActor*>& OutActors);
	static bool ComponentOverlapComponents(UPrimitiveComponent* Component, const FTransform& Transform,
		const FObjectTypes& ObjectTypes, UClass* ClassFilter, const TArray<AActor*>& ActorsToIgnore,
		TArray<UPrimitiveComponent*>& OutComponents);

private:
	static FTimerHandle FindTimer(const UObject* Object, const FString& FunctionName);
};
