#pragma once

#include "Engine/URL.h"
#include "Engine/World.h"

class UGameInstance;
class UGameViewportClient;

/** The world that is ticking or was loaded last. Prefer GetWorld(): a process may have several. */
extern ENGINE_API UWorld* GWorld;

/** A track on which worlds follow one another, as a game travels from map to map. The engine owns it. */
struct ENGINE_API FWorldContext
{
	UWorld* World() const { return CurrentWorld; }

	/** For a world that you made yourself. The engine ticks it from then on. */
	void SetCurrentWorld(UWorld* NewWorld);

	TEnumAsByte<EWorldType::Type> WorldType = EWorldType::Game;
	TObjectPtr<UGameInstance> OwningGameInstance;

	/** Metadata only: the editor's number for a world that it plays. */
	int32 PIEInstance = INDEX_NONE;

	/** The URL of the current map, which relative travel starts from. */
	FURL LastURL;

	/** The driver of a client that is logging in, until the server's map has loaded. */
	TObjectPtr<UNetDriver> PendingNetDriver;

private:
	friend class UEngine;
	friend class UNetDriver;

	struct FTravel
	{
		FURL URL;
		bool bSeamless = false;

		/** The client's driver, if its server asked for this map. */
		TWeakObjectPtr<UNetDriver> Follower = nullptr;
	};

	TObjectPtr<UWorld> CurrentWorld;
	TOptional<FTravel> PendingTravel;
	bool bPendingDestroy = false;
};
