#pragma once

#include "ObjectFixture.h"
#include "Probes.h"
#include "TestFramework.h"

/** A world that has begun play, and nothing noted yet. */
struct FPlayingWorld : FObjectFixture
{
	FPlayingWorld()
	{
		World->BeginPlay();
		GEvents.Reset();
	}

	~FPlayingWorld()
	{
		GOnEvent = nullptr;
		World->DestroyWorld();
	}

	template <class T>
	T* Spawn(const TCHAR* Name)
	{
		FActorSpawnParameters Parameters;
		Parameters.Name = Name;
		return World->SpawnActor<T>(Parameters);
	}

	/** What was noted during one frame. */
	FString Frame(float Seconds = 0.1f)
	{
		GEvents.Reset();
		World->Tick(LEVELTICK_All, Seconds);
		return GEvents.TrimEnd();
	}

	static FString TakeEvents() { return std::exchange(GEvents, {}).TrimEnd(); }

	UWorld* World = UWorld::CreateWorld(EWorldType::Game);
};
