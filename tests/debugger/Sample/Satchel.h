#pragma once

#include "CoreMinimal.h"
#include "UObject/Object.h"

#include "Satchel.generated.h"

UCLASS()
class USatchel : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	FString Label;

	UPROPERTY()
	TObjectPtr<USatchel> Next;
};
