#pragma once

#include "Engine/EngineTypes.h"
#include "Net/SubObjectList.h"

#include "Level.generated.h"

class AActor;
class ALevelScriptActor;
class AWorldSettings;

/** The actors of one map. Each has the level as its outer. A world shows its own level, and any streamed into it. */
UCLASS()
class ENGINE_API ULevel : public UObject
{
	GENERATED_BODY()

public:
	virtual UWorld* GetWorld() const override { return OwningWorld; }
	virtual void PreSave(FObjectPreSaveContext SaveContext) override;
	virtual void PostLoad() override;

	bool IsPersistentLevel() const;
	AWorldSettings* GetWorldSettings() const { return WorldSettings; }
	ALevelScriptActor* GetLevelScriptActor() const { return LevelScriptActor; }

	/**
	 * Null where an actor has been destroyed. Prefer TActorIterator. A map need not list its actors: any inside the
	 * level are added, after the listed ones, when it is saved, loaded or joins a world.
	 */
	UPROPERTY()
	TArray<TObjectPtr<AActor>> Actors;

	/** The world that it is shown in, which for a sublevel is not its outer. */
	UPROPERTY(Transient)
	TObjectPtr<UWorld> OwningWorld;

	/** Set while its actors end play because it is streamed out. */
	bool bIsBeingRemoved = false;

private:
	friend class AActor;
	friend class UWorld;
	friend struct ZConstruct::Detail::FNetAccess;

	/** The steps that a new actor catches up on. */
	enum class EStage : uint8
	{
		Loaded,
		Initializing,
		Playing,
	};

	void GatherActors();
	void JoinWorld(UWorld* World);
	void ListStartupObjects();
	void YieldAuthority();
	void AddActor(AActor* Actor);
	void RemoveActor(AActor* Actor);
	void CompactActors();

	/** Also visits those added meanwhile. */
	void ForEachActor(TFunctionRef<void(AActor*)> Visit);

	EStage Stage = EStage::Loaded;
	int32 NumRemoved = 0;

	/** The map's actors and added components, in an order that every machine shares. Their names may differ. */
	TArray<TWeakObjectPtr<UObject>> StartupObjects;

	UPROPERTY(Transient)
	TObjectPtr<AWorldSettings> WorldSettings;

	UPROPERTY(Transient)
	TObjectPtr<ALevelScriptActor> LevelScriptActor;
};
