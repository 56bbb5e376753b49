#pragma once

#include "GameFramework/DamageType.h"
#include "GameFramework/Info.h"

#include "WorldSettings.generated.h"

class AGameModeBase;
class APlayerState;

/** A map's settings. Each level has one, made if the map has none; the persistent level's counts. */
UCLASS(Config = Game)
class ENGINE_API AWorldSettings : public AInfo
{
	GENERATED_BODY()

public:
	AWorldSettings(const FObjectInitializer& Initializer = FObjectInitializer::Get());

	/** Returns the value after clamping. */
	virtual float SetTimeDilation(float NewTimeDilation);
	virtual float GetEffectiveTimeDilation() const { return TimeDilation; }

	/** Begins play for every actor, level by level. */
	virtual void NotifyBeginPlay();
	virtual void PostNetReceive() override;

	/** The world is paused while this is not null. */
	APlayerState* GetPauserPlayerState() const;
	void SetPauserPlayerState(APlayerState* PlayerState);

	/** The game mode for this map, unless the URL names another. If null, config's. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = GameMode)
	TSubclassOf<AGameModeBase> DefaultGameMode;

	const UDamageType& GetKillZDamageType() const;

	/** A character or projectile below KillZ has fallen out of the world. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = World)
	bool bEnableWorldBoundsChecks = true;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = World)
	float KillZ = -1048575;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = World)
	TSubclassOf<UDamageType> KillZDamageType;

	/** Whether GlobalGravityZ counts, instead of the project's gravity. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Physics)
	bool bGlobalGravitySet = false;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Physics)
	float GlobalGravityZ = 0;

	/** How fast game time runs. */
	UPROPERTY(Transient, Replicated)
	float TimeDilation = 1;

	UPROPERTY(Config, EditAnywhere, Category = Tick)
	float MinGlobalTimeDilation = 0.0001f;

	UPROPERTY(Config, EditAnywhere, Category = Tick)
	float MaxGlobalTimeDilation = 20;

private:
	UPROPERTY(Transient, Replicated)
	TObjectPtr<APlayerState> PauserPlayerState;
};
