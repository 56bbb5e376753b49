#pragma once

#include "Engine/LevelScriptActor.h"
#include "GlyphComponent.h"

#include "RushField.generated.h"

UCLASS()
class ACoin : public AActor
{
	GENERATED_BODY()

public:
	ACoin();
};

/** A map's script: it lays out the coins, and says which map comes next. */
UCLASS()
class ARushField : public ALevelScriptActor
{
	GENERATED_BODY()

public:
	static ARushField* Of(const UObject* Context);

	/** A cell is one unit. X runs along a row and Y down the rows. */
	FIntPoint GetSize() const { return {Rows.IsEmpty() ? 0 : Rows[0].Len(), Rows.Num()}; }
	ACoin* FindNearestCoin(const FVector& From) const;

	virtual void PostInitializeComponents() override;

	/** A dollar sign is a coin. */
	UPROPERTY(EditAnywhere)
	TArray<FString> Rows;

	/** None after the last map. */
	UPROPERTY(EditAnywhere)
	FName NextMap;
};
