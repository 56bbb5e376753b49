#pragma once

#include "Subsystem.generated.h"

struct FSubsystemCollectionBase;

/**
 * An object that exists once for each engine, game instance, world or local player, for as long as that does.
 * Derive from one of those four kinds; declaring the class is all it takes.
 */
UCLASS(Abstract, Transient)
class ENGINE_API USubsystem : public UObject
{
	GENERATED_BODY()

public:
	/** Asked of the class default object. */
	virtual bool ShouldCreateSubsystem(UObject* /*Outer*/) const { return true; }

	/** Call Collection.InitializeDependency for any other that must be ready first. */
	virtual void Initialize(FSubsystemCollectionBase& /*Collection*/) {}

	/** Runs in the reverse order of Initialize. */
	virtual void Deinitialize() {}
};
