#pragma once

#include "Components/BoxComponent.h"

#include "BrushComponent.generated.h"

/** The shape of a volume. It is always a box, 200 units wide until you scale it or set its extent. */
UCLASS()
class ENGINE_API UBrushComponent : public UBoxComponent
{
	GENERATED_BODY()

public:
	UBrushComponent(const FObjectInitializer& Initializer = FObjectInitializer::Get())
		: Super(Initializer)
	{
		BoxExtent = FVector(100);
	}
};
