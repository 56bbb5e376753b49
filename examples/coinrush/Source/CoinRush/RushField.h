#pragma once

#include "Engine/LevelScriptActor.h"
#include "GlyphComponent.h"

#include "RushField.generated.h"

/** The width of a cell, in the world's units. X runs along a row and Y down the rows. */
inline constexpr float CellSize = 100;

UCLASS()
class ACoin : public AActor
{
	GENERATED_BODY()

public:
	ACoin();
};

/** A map's script: it lays out the floor, the walls and the coins, and says which map comes next. */
UCLASS()
class ARushField : public ALevelScriptActor
{
	GENERATED_BODY()

public:
	static ARushField* Of(const UObject* Context);

	/** In cells. */
	FIntPoint GetSize() const { return {Rows.IsEmpty() ? 0 : Rows[0].Len(), Rows.Num()}; }
	ACoin* FindNearestCoin(const FVector& From) const;

	virtual void PostInitializeComponents() override;

	/** A dollar sign is a coin. */
	UPROPERTY(EditAnywhere)
	TArray<FString> Rows;

	/** None after the last map. */
	UPROPERTY(EditAnywhere)
	FName NextMap;

private:
	void SpawnFloorAndWalls();
	void SpawnCoins();
};
