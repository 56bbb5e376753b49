#pragma once

#include "LatentActionManager.generated.h"

/** Whom to tell when something that takes frames has finished: a UFUNCTION with no parameters, or with one int32. */
USTRUCT()
struct ENGINE_API FLatentActionInfo
{
	GENERATED_BODY()

	FLatentActionInfo() = default;
	FLatentActionInfo(int32 InLinkage, int32 InUUID, const TCHAR* InFunctionName, UObject* InCallbackTarget)
		: Linkage(InLinkage)
		, UUID(InUUID)
		, ExecutionFunction(InFunctionName)
		, CallbackTarget(InCallbackTarget)
	{
	}

	/** Passed to the function. */
	UPROPERTY()
	int32 Linkage = INDEX_NONE;

	/** Metadata only: every request is answered. */
	UPROPERTY()
	int32 UUID = INDEX_NONE;

	UPROPERTY()
	FName ExecutionFunction;

	UPROPERTY()
	TObjectPtr<UObject> CallbackTarget;
};
