// The ways to ask for another map. LoadMap.cpp does the work.

#include "Engine/Engine.h"
#include "Engine/GameInstance.h"
#include "Engine/MapPackages.h"
#include "EngineLogs.h"
#include "GameFramework/GameMode.h"
#include "GameFramework/PlayerController.h"
#include "GameMapsSettings.h"
#include "Kismet/GameplayStatics.h"
#include "Misc/Paths.h"
#include "ProfilingDebugging/BootTrace.h"
#include "UObject/CollectionBlock.h"

void UEngine::BroadcastTravelFailure(UWorld* World, ETravelFailure::Type Type, const FURL& URL, const FString& Cause)
{
	const ZConstruct::Detail::FCollectionBlock Block;
	const FString Destination = URL.Valid ? TEXT(" to ") + URL.ToString() : FString();
	UE_LOG(LogEngine, Error, TEXT("Cannot travel%s: %s"), *Destination, *Cause);
	TravelFailureEvent.Broadcast(World, Type, Cause);
}

/** Gives the URL its map's full name. */
static FStatus ResolveDestination(FURL& URL)
{
	if (!URL.Valid)
	{
		return FStatus::Error(URL.Error);
	}
	if (!URL.IsLocalInternal())
	{
		const FString Extension = FPaths::GetExtension(URL.Host);
		return Extension == TEXT("json") || Extension == TEXT("zasset") || Extension == TEXT("umap")
			? FStatus::Errorf(
				  TEXT("'%s' reads as a server's address. A map is named as /Game/Maps/Arena or Arena, with "
					   "no extension"),
				  *URL.Host)
			: FStatus::Ok();
	}
	const bool bIsDefault = URL.Map.IsEmpty();
	URL.Map = bIsDefault ? UGameMapsSettings::GetGameDefaultMap() : URL.Map;
	const TResult<FString> Map =
		ZConstruct::Detail::ResolveMapName(URL.Map.IsEmpty() ? TEXT("/Engine/Maps/Entry") : URL.Map);
	URL.Map = Map.GetValueOr(URL.Map);
	return bIsDefault ? Map.GetStatus().WithContext(TEXT("GameDefaultMap in the Engine config")) : Map.GetStatus();
}

EBrowseReturnVal::Type UEngine::Travel(FWorldContext& Context, FURL URL, bool bSeamless, FString& Error)
{
	const FBootTraceScope Span("Browse", URL.ToString());
	FStatus Status = ResolveDestination(URL);
	if (Status && IsInCallback())
	{
		Context.PendingTravel = FWorldContext::FTravel{MoveTemp(URL), bSeamless};
		return EBrowseReturnVal::Pending;
	}
	if (Status)
	{
		CancelPending(Context);
		const TGuardValue<bool> Changing(bChangingWorld, true);
		Status = URL.IsLocalInternal() ? LoadMap(Context, URL, bSeamless) : Connect(Context, URL);
	}
	if (!Status)
	{
		Error = Status.GetError();
		const bool bNamesMap = URL.Valid && URL.IsLocalInternal();
		BroadcastTravelFailure(
			Context.World(), bNamesMap ? ETravelFailure::LoadMapFailure : ETravelFailure::InvalidURL, URL, Error);
	}
	return !Status              ? EBrowseReturnVal::Failure
		: URL.IsLocalInternal() ? EBrowseReturnVal::Success
								: EBrowseReturnVal::Pending;
}

EBrowseReturnVal::Type UEngine::Browse(FWorldContext& Context, FURL URL, FString& Error)
{
	return Travel(Context, MoveTemp(URL), false, Error);
}

bool UEngine::SetClientTravel(UWorld* World, const TCHAR* URL, ETravelType TravelType, bool bSeamless)
{
	// In seamless travel the old world ends after its context has moved on.
	FWorldContext* Context = GetWorldContextFromWorld(World);
	Context = Context || !World ? Context : GetWorldContextFromGameInstance(World->GetGameInstance());
	if (!Context)
	{
		UE_LOG(LogEngine, Error, TEXT("Cannot travel to %s: the world %s has no world context."), URL,
			*GetNameSafe(World));
		return false;
	}
	FURL Base = Context->LastURL;
	if (!FURL(URL).Map.IsEmpty())
	{
		Base.Portal.Reset();
	}
	FURL Destination(&Base, URL, TravelType);
	Destination.RemoveOption(TEXT("Restart"));

	// The block is what puts it off.
	const ZConstruct::Detail::FCollectionBlock Block;
	FString Error;
	return Travel(*Context, MoveTemp(Destination), bSeamless, Error) == EBrowseReturnVal::Pending;
}

static bool RequestTravel(UWorld* World, const FString& URL, ETravelType TravelType, bool bSeamless)
{
	UE_CLOG(!GEngine, LogEngine, Error, TEXT("Cannot travel to %s: no engine is running."), *URL);
	return GEngine && GEngine->SetClientTravel(World, *URL, TravelType, bSeamless);
}

bool UWorld::ServerTravel(const FString& InURL, bool bAbsolute, bool /*bShouldSkipGameNotify*/)
{
	const AGameModeBase* GameMode = GetAuthGameMode();
	if (IsNetMode(NM_Client))
	{
		UE_LOG(LogEngine, Error, TEXT("Cannot travel to %s: ServerTravel is for the server to call."), *InURL);
		return false;
	}
	FURL Destination(*InURL);
	const bool bAddsListen = bAbsolute && NetDriver && Destination.Valid;
	Destination.AddOption(TEXT("listen"));
	return RequestTravel(this, bAddsListen ? Destination.ToString() : InURL,
		bAbsolute ? TRAVEL_Absolute : TRAVEL_Relative, GameMode && GameMode->bUseSeamlessTravel);
}

void APlayerController::ClientTravel(const FString& URL, ETravelType TravelType, bool bSeamless)
{
	ClientTravelInternal(URL, static_cast<uint8>(TravelType), bSeamless);
}

void APlayerController::ClientTravelInternal_Implementation(const FString& URL, uint8 Type, bool bSeamless)
{
	const auto TravelType = static_cast<ETravelType>(FMath::Min<uint8>(Type, TRAVEL_Relative));
	RequestTravel(GetWorld(), URL, TravelType, bSeamless);
}

void AGameMode::RestartGame()
{
	if (GetMatchState() != ::MatchState::LeavingMap)
	{
		GetWorld()->ServerTravel(TEXT("?Restart"));
	}
}

void UGameplayStatics::OpenLevel(
	const UObject* WorldContextObject, FName LevelName, bool bAbsolute, const FString& Options)
{
	RequestTravel(WorldContextObject ? WorldContextObject->GetWorld() : nullptr,
		LevelName.ToString() + TEXT("?") + Options, bAbsolute ? TRAVEL_Absolute : TRAVEL_Relative, false);
}

void UGameplayStatics::OpenLevelBySoftObjectPtr(
	const UObject* WorldContextObject, const TSoftObjectPtr<UWorld>& Level, bool bAbsolute, const FString& Options)
{
	OpenLevel(WorldContextObject, FName(Level.ToSoftObjectPath().GetLongPackageName()), bAbsolute, Options);
}
