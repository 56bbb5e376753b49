#pragma once

#include "Engine/GameInstance.h"
#include "GameFramework/SaveGame.h"

#include "RushInstance.generated.h"

/** What is kept from one run of the game to the next. */
UCLASS()
class URushSave : public USaveGame
{
	GENERATED_BODY()

public:
	UPROPERTY()
	int32 BestTotal = 0;

	UPROPERTY()
	int32 GamesPlayed = 0;
};

/** What is kept from one map to the next. Each machine has its own. */
UCLASS()
class URushInstance : public UGameInstance
{
	GENERATED_BODY()

public:
	virtual void Init() override;

	/** Saves the record of this machine's player, and ends the program. */
	void FinishGame();

	int32 Total = 0;
	bool bAutoplay = false;

private:
	void SaveRecord() const;
};
