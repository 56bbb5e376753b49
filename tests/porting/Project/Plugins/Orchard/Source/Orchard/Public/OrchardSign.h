#pragma once

#include "OrchardSign.generated.h"

UCLASS()
class UOrchardSign : public UObject
{
	GENERATED_BODY()

public:
	UOrchardSign();
};
