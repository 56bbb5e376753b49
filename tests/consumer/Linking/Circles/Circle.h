#pragma once

#include "Shape.h"

#include "Circle.generated.h"

UCLASS()
class UCircle : public UShape
{
	GENERATED_BODY()

public:
	UClass* GetShapeClassAsSeenHere() const override { return UShape::StaticClass(); }

	UPROPERTY()
	FShapeSize Hole;
};
