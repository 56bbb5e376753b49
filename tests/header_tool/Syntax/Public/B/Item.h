#pragma once

// Its GENERATED_BODY is on the same line as that of A/Item.h.

#include "Item.generated.h"

USTRUCT()
struct FRightItem
{
	GENERATED_BODY()

	UPROPERTY()
	int32 Size = 3;
};
