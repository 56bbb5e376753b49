#pragma once

#include "Components/PrimitiveComponent.h"

#include "GlyphComponent.generated.h"

/** Shows as one character. Being a primitive, it has a proxy in the world's scene, which is all that Draw reads. */
UCLASS()
class UGlyphComponent : public UPrimitiveComponent
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere)
	FString Glyph = TEXT("?");

	/** Of two in one cell, the higher shows. */
	UPROPERTY(EditAnywhere)
	int32 Layer = 0;
};
