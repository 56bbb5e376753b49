#pragma once

#include "Shape.generated.h"

USTRUCT()
struct CONSUMERSHAPES_API FShapeSize
{
	GENERATED_BODY()

	UPROPERTY()
	int32 Width = 3;
};

UCLASS()
class CONSUMERSHAPES_API UShape : public UObject
{
	GENERATED_BODY()

public:
	/** The class object as the subclass's own library sees it. */
	virtual UClass* GetShapeClassAsSeenHere() const { return UShape::StaticClass(); }

	UPROPERTY()
	FShapeSize Size;

	// No initializer: an optimizer must not drop the zeroing that comes before the constructor.
	UPROPERTY()
	int32 Corners;
};
