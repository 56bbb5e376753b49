#pragma once

#include "Engine/Engine.h"

#include "EditorEngine.generated.h"

/**
 * The engine that -Editor runs. It opens a map without beginning play, saves it, and plays a duplicate of it.
 * Call its functions between frames. A failure changes nothing.
 */
UCLASS(Transient)
class GAMEINSPECTOR_API UEditorEngine : public UEngine
{
	GENERATED_BODY()

public:
	virtual void Start() override;
	virtual void Tick(float DeltaSeconds, bool bIdleMode) override;

	/** Its components are registered, and nothing in it initializes, begins play or ticks. */
	UWorld* GetEditorWorld() const;

	/** Null unless it is playing. It follows the game from map to map. */
	UWorld* GetPlayWorld() const;

	/** The package that the edited world is saved as. Empty for a new map. */
	FString GetMapPath() const;

	/** Reads a map from its file, in place of the edited world and its changes. /Engine/Maps/Entry makes a new one. */
	FStatus OpenMap(const FString& Name);

	/** With a path such as /Game/Maps/Arena, the map takes that name. It never replaces another map's file. */
	FStatus SaveMap(const FString& Path = {});

	/** Plays a duplicate of the edited world, with a game instance of its own. If the game quits, play stops. */
	FStatus StartPlay();
	void StopPlay();

	/** Turns a request to exit, unless a signal made it, into the end of play. Each frame does this. */
	void StopPlayIfGameQuit();

	/** Before play starts, with true, and after it has stopped. */
	TMulticastDelegate<void(bool)> OnPlayChanged;

	/** Whoever changes the edited world sets this. Opening and saving clear it. */
	bool bHasUnsavedChanges = false;

protected:
	virtual FStatus LoadMap(FWorldContext& Context, const FURL& URL, bool bSeamless) override;

private:
	FStatus CheckIsNotPlaying() const;

	/** Moves a world's package out of the way of its map's next load. */
	static void GiveUpMapName(UPackage* Package);

	FWorldContext* EditorContext = nullptr;

	/** From the command line, for the game mode of each play. */
	FURL PlayURL;

	UPROPERTY(Transient)
	TObjectPtr<UGameInstance> PlayInstance;
};
