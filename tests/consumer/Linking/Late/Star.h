#pragma once

#include "Shape.h"

#include "Star.generated.h"

UCLASS()
class UStar : public UShape
{
	GENERATED_BODY()

public:
	UStar();

	UClass* GetShapeClassAsSeenHere() const override { return UShape::StaticClass(); }

	UPROPERTY()
	FString Origin = TEXT("loaded");
};
