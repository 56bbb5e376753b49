#include "Kismet/KismetSystemLibrary.h"

#include "Engine/Engine.h"
#include "GameFramework/PlayerController.h"
#include "Kismet/WorldContextObject.h"
#include "Misc/CommandLine.h"
#include "Misc/Paths.h"
#include "UObject/GarbageCollection.h"
#include "UObject/PropertyAccess.h"

using ZConstruct::Detail::WorldOf;

DEFINE_LOG_CATEGORY_STATIC(LogBlueprintUserMessages, Log, All);

void UKismetSystemLibrary::CollectGarbage()
{
	FGarbageCollector::Request();
}

#define SET_BY_NAME(Kind, Type) \
	void UKismetSystemLibrary::Set##Kind##PropertyByName(UObject* Object, FName Property, Type Value) \
	{ \
		const FStatus Status = SetPropertyValue(Object, Property.ToString(), Value); \
		UE_CLOG(!Status, LogObject, Warning, TEXT("Set" #Kind "PropertyByName: %s"), *Status.GetError()); \
	}

SET_BY_NAME(Int, int32)
SET_BY_NAME(Int64, int64)
SET_BY_NAME(Byte, uint8)
SET_BY_NAME(Double, double)
SET_BY_NAME(Bool, bool)
SET_BY_NAME(Object, UObject*)
SET_BY_NAME(String, const FString&)
SET_BY_NAME(Name, FName)
SET_BY_NAME(Text, const FText&)
SET_BY_NAME(Vector, const FVector&)
SET_BY_NAME(Rotator, const FRotator&)
SET_BY_NAME(Transform, const FTransform&)
SET_BY_NAME(LinearColor, const FLinearColor&)

#undef SET_BY_NAME

bool UKismetSystemLibrary::IsServer(const UObject* WorldContextObject)
{
	return WorldOf(WorldContextObject) && !WorldOf(WorldContextObject)->IsNetMode(NM_Client);
}

bool UKismetSystemLibrary::IsDedicatedServer(const UObject* WorldContextObject)
{
	return WorldOf(WorldContextObject) ? WorldOf(WorldContextObject)->IsNetMode(NM_DedicatedServer)
									   : IsRunningDedicatedServer();
}

bool UKismetSystemLibrary::IsStandalone(const UObject* WorldContextObject)
{
	return WorldOf(WorldContextObject) && WorldOf(WorldContextObject)->IsNetMode(NM_Standalone);
}

double UKismetSystemLibrary::GetGameTimeInSeconds(const UObject* WorldContextObject)
{
	return WorldOf(WorldContextObject) ? WorldOf(WorldContextObject)->GetTimeSeconds() : 0;
}

int64 UKismetSystemLibrary::GetFrameCount()
{
	return static_cast<int64>(GFrameCounter);
}

FString UKismetSystemLibrary::GetGameName()
{
	return FApp::GetProjectName();
}

FString UKismetSystemLibrary::GetCommandLine()
{
	return FCommandLine::Get();
}

FString UKismetSystemLibrary::GetProjectDirectory()
{
	return FPaths::ProjectDir();
}

FString UKismetSystemLibrary::GetProjectContentDirectory()
{
	return FPaths::ProjectContentDir();
}

FString UKismetSystemLibrary::GetProjectSavedDirectory()
{
	return FPaths::ProjectSavedDir();
}

void UKismetSystemLibrary::PrintString(const UObject* WorldContextObject, const FString& InString, bool bPrintToScreen,
	bool bPrintToLog, FLinearColor /*TextColor*/, float /*Duration*/, FName /*Key*/)
{
	const FString Source = WorldContextObject ? TEXT("[") + WorldContextObject->GetName() + TEXT("] ") : FString();
	UE_CLOG(bPrintToScreen || bPrintToLog, LogBlueprintUserMessages, Display, TEXT("%s%s"), *Source, *InString);
}

void UKismetSystemLibrary::PrintWarning(const FString& Text)
{
	UE_LOG(LogBlueprintUserMessages, Warning, TEXT("%s"), *Text);
}

void UKismetSystemLibrary::ExecuteConsoleCommand(
	const UObject* WorldContextObject, const FString& Command, APlayerController* Player)
{
	UWorld* World = WorldOf(WorldContextObject);
	if (Player = Player || !World ? Player : World->GetFirstPlayerController(); Player && Player->Player)
	{
		Player->ConsoleCommand(Command);
	}
	else if (GEngine)
	{
		GEngine->ConsoleCommand(World, Command);
	}
	else
	{
		UE_LOG(LogEngine, Warning, TEXT("There is no player or engine to run \"%s\"."), *Command);
	}
}

void UKismetSystemLibrary::QuitGame(const UObject*, APlayerController*, TEnumAsByte<EQuitPreference::Type>, bool)
{
	RequestEngineExit(TEXT("QuitGame"));
}

void UKismetSystemLibrary::GetActorBounds(const AActor* Actor, FVector& Origin, FVector& BoxExtent)
{
	(Actor ? Actor->GetComponentsBoundingBox(true) : FBox()).GetCenterAndExtents(Origin, BoxExtent);
}

void UKismetSystemLibrary::GetComponentBounds(
	const USceneComponent* Component, FVector& Origin, FVector& BoxExtent, float& SphereRadius)
{
	const FBoxSphereBounds Bounds = Component ? Component->Bounds : FBoxSphereBounds();
	Origin = Bounds.Origin;
	BoxExtent = Bounds.BoxExtent;
	SphereRadius = static_cast<float>(Bounds.SphereRadius);
}
