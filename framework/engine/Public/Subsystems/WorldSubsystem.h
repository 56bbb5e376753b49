#pragma once

#include "Engine/EngineTypes.h"
#include "Subsystems/SubsystemCollection.h"
#include "Tickable.h"

#include "WorldSubsystem.generated.h"

/** A subsystem that lives as long as a world. Get it with World->GetSubsystem<T>(). */
UCLASS(Abstract)
class ENGINE_API UWorldSubsystem : public USubsystem
{
	GENERATED_BODY()

public:
	virtual UWorld* GetWorld() const override;
	UWorld& GetWorldRef() const { return *GetWorld(); }
	virtual bool ShouldCreateSubsystem(UObject* Outer) const override;

	/** Runs once all of the world's subsystems are initialized. */
	virtual void PostInitialize() {}

	/** Runs once the placed actors' components are registered. */
	virtual void OnWorldComponentsUpdated(UWorld& /*World*/) {}

	/** Runs before the game mode starts play, and so before any actor's BeginPlay. */
	virtual void OnWorldBeginPlay(UWorld& /*World*/) {}

protected:
	virtual bool DoesSupportWorldType(const EWorldType::Type WorldType) const;
};

/** A world subsystem that ticks with its world. Call Super in Initialize and Deinitialize. */
UCLASS(Abstract)
class ENGINE_API UTickableWorldSubsystem : public UWorldSubsystem, public FTickableGameObject
{
	GENERATED_BODY()

public:
	virtual void Initialize(FSubsystemCollectionBase& /*Collection*/) override { bInitialized = true; }
	virtual void Deinitialize() override { bInitialized = false; }
	bool IsInitialized() const { return bInitialized; }

	virtual void Tick(float /*DeltaTime*/) override {}
	virtual bool IsAllowedToTick() const override { return bInitialized; }
	virtual UWorld* GetTickableGameObjectWorld() const override { return GetWorld(); }

private:
	bool bInitialized = false;
};
