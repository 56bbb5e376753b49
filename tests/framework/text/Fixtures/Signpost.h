#pragma once

#include "Misc/DataValidation.h"

#include "Signpost.generated.h"

UCLASS()
class USignpost : public UObject
{
	GENERATED_BODY()

public:
	EDataValidationResult IsDataValid(FDataValidationContext& Context) const override;

	UPROPERTY()
	TArray<FText> Lines;
};
