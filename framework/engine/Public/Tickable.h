#pragma once

#include "CoreMinimal.h"
#include "Engine/TickFunction.h"

class UWorld;

/** Return one from GetTickableTickType to say when an FTickableGameObject ticks. */
enum class ETickableTickType : uint8
{
	Conditional, // Ask IsTickable each frame.
	Always,
	Never,
	NewObject, // Ask GetTickableTickType before the next tick.
};

/**
 * Inherit this to be ticked without being an actor. One that names a world ticks with that world, after its timers;
 * any other ticks once a frame after all worlds. A class default object never ticks. Game thread only.
 */
class ENGINE_API FTickableGameObject
{
public:
	explicit FTickableGameObject(ETickableTickType StartingTickType = ETickableTickType::NewObject);
	FTickableGameObject(const FTickableGameObject& Other);
	FTickableGameObject& operator=(const FTickableGameObject& /*Other*/) { return *this; } // NOLINT: nothing to copy.
	virtual ~FTickableGameObject();

	virtual void Tick(float DeltaTime) = 0;
	virtual TStatId GetStatId() const { return {}; }
	virtual ETickableTickType GetTickableTickType() const { return ETickableTickType::Conditional; }
	virtual bool IsTickable() const { return true; }
	virtual bool IsAllowedToTick() const { return true; }
	virtual bool IsTickableWhenPaused() const { return false; }
	virtual bool IsTickableInEditor() const { return false; }
	virtual UWorld* GetTickableGameObjectWorld() const { return nullptr; }

	void SetTickableTickType(ETickableTickType NewTickType) { TickableType = NewTickType; }

	/** Ticks those that belong to World, or to no world if it is null. */
	static void TickObjects(UWorld* World, ELevelTick TickType, bool bIsPaused, float DeltaSeconds);

private:
	static void Compact();

	ETickableTickType TickableType;
	int32 TickableIndex;
};
