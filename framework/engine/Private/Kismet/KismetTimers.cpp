// The timers of UKismetSystemLibrary.

#include "Kismet/KismetSystemLibrary.h"

#include "Kismet/WorldContextObject.h"

using ZConstruct::Detail::RequireWorldOf;
using ZConstruct::Detail::WorldOf;

FTimerHandle UKismetSystemLibrary::K2_SetTimer(UObject* Object, const FString& FunctionName, float Time, bool bLooping,
	bool bMaxOncePerFrame, float InitialStartDelay, float InitialStartDelayVariance)
{
	const UFunction* Function = Object ? Object->FindFunction(FName(FunctionName)) : nullptr;
	if (!Function || Function->NumParms != 0)
	{
		UE_LOG(LogWorld, Warning, TEXT("Cannot set a timer: %s has no UFUNCTION %s without parameters."),
			*GetPathNameSafe(Object), *FunctionName);
		return {};
	}
	FTimerDynamicDelegate Delegate;
	Delegate.BindUFunction(Object, Function->GetFName());
	return K2_SetTimerDelegate(
		Delegate, Time, bLooping, bMaxOncePerFrame, InitialStartDelay, InitialStartDelayVariance);
}

FTimerHandle UKismetSystemLibrary::K2_SetTimerDelegate(FTimerDynamicDelegate Delegate, float Time, bool bLooping,
	bool bMaxOncePerFrame, float InitialStartDelay, float InitialStartDelayVariance)
{
	const UWorld* World = RequireWorldOf(Delegate.GetUObject(), TEXT("SetTimer"));
	if (!World)
	{
		return {};
	}
	const float FirstDelay =
		Time + InitialStartDelay + FMath::FRandRange(-InitialStartDelayVariance, InitialStartDelayVariance);
	FTimerHandle Handle = World->GetTimerManager().K2_FindDynamicTimerHandle(Delegate);
	World->GetTimerManager().SetTimer(
		Handle, Delegate, Time, {bLooping, bMaxOncePerFrame, FMath::Max(FirstDelay, 0.0f)});
	return Handle;
}

FTimerHandle UKismetSystemLibrary::FindTimer(const UObject* Object, const FString& FunctionName)
{
	FTimerDynamicDelegate Delegate;
	Delegate.FScriptDelegate::BindUFunction(Object, FName(FunctionName));
	return WorldOf(Object) ? WorldOf(Object)->GetTimerManager().K2_FindDynamicTimerHandle(Delegate) : FTimerHandle();
}

void UKismetSystemLibrary::K2_ClearTimerHandle(const UObject* WorldContextObject, FTimerHandle Handle)
{
	if (const UWorld* World = WorldOf(WorldContextObject))
	{
		World->GetTimerManager().ClearTimer(Handle);
	}
}

void UKismetSystemLibrary::K2_PauseTimerHandle(const UObject* WorldContextObject, FTimerHandle Handle)
{
	if (const UWorld* World = WorldOf(WorldContextObject))
	{
		World->GetTimerManager().PauseTimer(Handle);
	}
}

void UKismetSystemLibrary::K2_UnPauseTimerHandle(const UObject* WorldContextObject, FTimerHandle Handle)
{
	if (const UWorld* World = WorldOf(WorldContextObject))
	{
		World->GetTimerManager().UnPauseTimer(Handle);
	}
}

bool UKismetSystemLibrary::K2_IsTimerActiveHandle(const UObject* WorldContextObject, FTimerHandle Handle)
{
	return WorldOf(WorldContextObject) && WorldOf(WorldContextObject)->GetTimerManager().IsTimerActive(Handle);
}

bool UKismetSystemLibrary::K2_IsTimerPausedHandle(const UObject* WorldContextObject, FTimerHandle Handle)
{
	return WorldOf(WorldContextObject) && WorldOf(WorldContextObject)->GetTimerManager().IsTimerPaused(Handle);
}

bool UKismetSystemLibrary::K2_TimerExistsHandle(const UObject* WorldContextObject, FTimerHandle Handle)
{
	return WorldOf(WorldContextObject) && WorldOf(WorldContextObject)->GetTimerManager().TimerExists(Handle);
}

float UKismetSystemLibrary::K2_GetTimerElapsedTimeHandle(const UObject* WorldContextObject, FTimerHandle Handle)
{
	return K2_TimerExistsHandle(WorldContextObject, Handle)
		? WorldOf(WorldContextObject)->GetTimerManager().GetTimerElapsed(Handle)
		: 0;
}

float UKismetSystemLibrary::K2_GetTimerRemainingTimeHandle(const UObject* WorldContextObject, FTimerHandle Handle)
{
	return K2_TimerExistsHandle(WorldContextObject, Handle)
		? WorldOf(WorldContextObject)->GetTimerManager().GetTimerRemaining(Handle)
		: 0;
}
