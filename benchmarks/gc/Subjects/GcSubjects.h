#pragma once

#include "CoreMinimal.h"
#include "UObject/Object.h"

#include "GcSubjects.generated.h"

/** 96 bytes, with four references. */
UCLASS()
class UGraphNode : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	TObjectPtr<UGraphNode> Edges[4];

	UPROPERTY()
	int64 Payload[3] = {};
};

UCLASS()
class UEmptyObject : public UObject
{
	GENERATED_BODY()
};
