#pragma once

#include "Engine/Engine.h"

#include "GameEngine.generated.h"

/** The engine of a game: it starts with one game instance, a viewport client and a local player. */
UCLASS()
class ENGINE_API UGameEngine : public UEngine
{
	GENERATED_BODY()

public:
	virtual void Init(IEngineLoop* InEngineLoop) override;
	virtual void Start() override;

	/** The current world of the game instance. */
	UWorld* GetGameWorld() const;

	UPROPERTY(Transient)
	TObjectPtr<UGameInstance> GameInstance;
};
