#pragma once

#include "Engine/Brush.h"

#include "Volume.generated.h"

/** A region of a world, which overlaps everything. */
UCLASS(Abstract)
class ENGINE_API AVolume : public ABrush
{
	GENERATED_BODY()

public:
	AVolume(const FObjectInitializer& Initializer = FObjectInitializer::Get());

	FBoxSphereBounds GetBounds() const { return GetBrushComponent()->Bounds; }

	/** Whether the point is inside, or within SphereRadius of it. */
	bool EncompassesPoint(FVector Point, float SphereRadius = 0, float* OutDistanceToPoint = nullptr) const;
};
