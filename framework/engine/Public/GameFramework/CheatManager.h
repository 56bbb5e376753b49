#pragma once

#include "GameFramework/PlayerController.h"

#include "CheatManager.generated.h"

/** A player's debugging commands. Add Exec functions in a subclass, and name it as the controller's CheatClass. */
UCLASS(Blueprintable, Within = PlayerController)
class ENGINE_API UCheatManager : public UObject
{
	GENERATED_BODY()

public:
	UCheatManager(const FObjectInitializer& Initializer = FObjectInitializer::Get())
		: Super(Initializer)
	{
	}

	virtual void InitCheatManager() {}
	APlayerController* GetPlayerController() const { return GetOuterAPlayerController(); }

	/** Switches whether the player's pawn can be damaged. */
	UFUNCTION(Exec, BlueprintCallable, Category = CheatManager)
	virtual void God();

	/** Sets the world's time dilation. */
	UFUNCTION(Exec, BlueprintCallable, Category = CheatManager)
	virtual void Slomo(float NewTimeDilation);

	/** Spawns an actor of the named class in front of the player. */
	UFUNCTION(Exec)
	virtual void Summon(const FString& ClassName);

	UFUNCTION(Exec)
	virtual void DestroyAll(TSubclassOf<AActor> Class);
};
