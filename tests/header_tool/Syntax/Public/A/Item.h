#pragma once

#include "B/Item.h"

#include "Item.generated.h"

USTRUCT()
struct FLeftItem
{
	GENERATED_BODY()

	UPROPERTY()
	FRightItem Right;
};
