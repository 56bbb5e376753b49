#pragma once

#include "Doorbell.generated.h"

UCLASS()
class UDoorbell : public UObject
{
	GENERATED_BODY()
};
