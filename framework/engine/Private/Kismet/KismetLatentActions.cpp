// The latent actions of UKismetSystemLibrary.

#include "Kismet/KismetSystemLibrary.h"

#include "DelayAction.h"
#include "Kismet/KismetMathLibrary.h"
#include "Kismet/WorldContextObject.h"

using ZConstruct::Detail::RequireWorldOf;

namespace
{
/** Does its work in the next frame, and then calls back. */
class FNextFrameAction : public FDelayUntilNextTickAction
{
public:
	FNextFrameAction(const FLatentActionInfo& Info, TFunction<void()> InWork)
		: FDelayUntilNextTickAction(Info)
		, Work(MoveTemp(InWork))
	{
	}

	void UpdateOperation(FLatentResponse& Response) override
	{
		Work();
		FDelayUntilNextTickAction::UpdateOperation(Response);
	}

private:
	TFunction<void()> Work;
};

class FMoveComponentAction : public FPendingLatentAction
{
public:
	FMoveComponentAction(USceneComponent* InComponent, const FLatentActionInfo& Info)
		: Component(InComponent)
		, Clock(0, Info)
		, HomeLocation(InComponent->GetRelativeLocation())
		, HomeRotation(InComponent->GetRelativeRotation())
	{
	}

	void HeadFor(const FVector& Location, const FRotator& Rotation, float Seconds)
	{
		if (Component.IsValid())
		{
			FromLocation = Component->GetRelativeLocation();
			FromRotation = Component->GetRelativeRotation();
			ToLocation = Location;
			ToRotation = Rotation;
			Clock.TimeRemaining = Duration = Seconds;
			bStopped = false;
		}
	}

	void Return(float Seconds) { HeadFor(HomeLocation, HomeRotation, Seconds); }

	void UpdateOperation(FLatentResponse& Response) override
	{
		const bool bMoves = !bStopped && Component.IsValid();
		Clock.TimeRemaining = bMoves ? Clock.TimeRemaining : 0;
		Clock.UpdateOperation(Response);
		if (bMoves)
		{
			const float Alpha = Clock.TimeRemaining > 1e-6 ? static_cast<float>(1 - Clock.TimeRemaining / Duration) : 1;
			Component->SetRelativeLocationAndRotation(UKismetMathLibrary::VEase(FromLocation, ToLocation, Alpha, Curve),
				UKismetMathLibrary::REase(FromRotation, ToRotation, Alpha, bShortestPath, Curve));
		}
	}

	FString GetDescription() const override { return TEXT("Move ") + GetNameSafe(Component.Get()); }

	EEasingFunc::Type Curve = EEasingFunc::Linear;
	bool bShortestPath = false;
	bool bStopped = false;

private:
	TWeakObjectPtr<USceneComponent> Component;
	FDelayAction Clock;
	double Duration = 0;
	FVector HomeLocation;
	FRotator HomeRotation;
	FVector FromLocation;
	FRotator FromRotation;
	FVector ToLocation;
	FRotator ToRotation;
};

template <class T>
T* FindLatentAction(UWorld* World, const FLatentActionInfo& Info)
{
	return World->GetLatentActionManager().FindExistingAction<T>(Info.CallbackTarget, Info.UUID);
}

template <class T>
T* AddLatentAction(UWorld* World, const FLatentActionInfo& Info, T* Action)
{
	World->GetLatentActionManager().AddNewAction(Info.CallbackTarget, Info.UUID, Action);
	return Action;
}
}

void UKismetSystemLibrary::Delay(const UObject* WorldContextObject, float Duration, const FLatentActionInfo& LatentInfo)
{
	if (UWorld* World = RequireWorldOf(WorldContextObject, TEXT("Delay"));
		World && !FindLatentAction<FDelayAction>(World, LatentInfo))
	{
		AddLatentAction(World, LatentInfo, new FDelayAction(Duration, LatentInfo));
	}
}

void UKismetSystemLibrary::DelayUntilNextTick(const UObject* WorldContextObject, const FLatentActionInfo& LatentInfo)
{
	Delay(WorldContextObject, 0, LatentInfo);
}

void UKismetSystemLibrary::RetriggerableDelay(
	const UObject* WorldContextObject, float Duration, const FLatentActionInfo& LatentInfo)
{
	if (UWorld* World = RequireWorldOf(WorldContextObject, TEXT("RetriggerableDelay")))
	{
		Delay(World, Duration, LatentInfo);
		FindLatentAction<FDelayAction>(World, LatentInfo)->TimeRemaining = Duration;
	}
}

void UKismetSystemLibrary::MoveComponentTo(USceneComponent* Component, FVector Location, FRotator Rotation,
	bool bEaseOut, bool bEaseIn, float OverTime, bool bForceShortestRotationPath,
	TEnumAsByte<EMoveComponentAction::Type> MoveAction, const FLatentActionInfo& LatentInfo)
{
	UWorld* World = RequireWorldOf(Component, TEXT("MoveComponentTo"));
	FMoveComponentAction* Action = World ? FindLatentAction<FMoveComponentAction>(World, LatentInfo) : nullptr;
	if (World && MoveAction == EMoveComponentAction::Move)
	{
		Action = Action ? Action : AddLatentAction(World, LatentInfo, new FMoveComponentAction(Component, LatentInfo));
		const EEasingFunc::Type Curves[2][2] = {
			{EEasingFunc::Linear, EEasingFunc::EaseOut}, {EEasingFunc::EaseIn, EEasingFunc::EaseInOut}};
		Action->Curve = Curves[bEaseIn][bEaseOut];
		Action->bShortestPath = bForceShortestRotationPath;
		Action->HeadFor(Location, Rotation, OverTime);
	}
	else if (Action && MoveAction == EMoveComponentAction::Return)
	{
		Action->Return(OverTime);
	}
	else if (Action)
	{
		Action->bStopped = true;
	}
}

void UKismetSystemLibrary::LoadAsset(const UObject* WorldContextObject, const TSoftObjectPtr<UObject>& Asset,
	FOnAssetLoaded OnLoaded, const FLatentActionInfo& LatentInfo)
{
	if (UWorld* World = RequireWorldOf(WorldContextObject, TEXT("LoadAsset")))
	{
		AddLatentAction(World, LatentInfo,
			new FNextFrameAction(LatentInfo, [=] { OnLoaded.ExecuteIfBound(Asset.LoadSynchronous()); }));
	}
}

void UKismetSystemLibrary::LoadAssetClass(const UObject* WorldContextObject, const TSoftClassPtr<UObject>& Class,
	FOnAssetClassLoaded OnLoaded, const FLatentActionInfo& LatentInfo)
{
	if (UWorld* World = RequireWorldOf(WorldContextObject, TEXT("LoadAssetClass")))
	{
		AddLatentAction(World, LatentInfo,
			new FNextFrameAction(LatentInfo, [=] { OnLoaded.ExecuteIfBound(Class.LoadSynchronous()); }));
	}
}
