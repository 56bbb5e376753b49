#pragma once

#include "LatentActions.h"

/** Calls back after some seconds of game time. Like a timer, it is due within a microsecond. */
class ENGINE_API FDelayAction : public FPendingLatentAction
{
public:
	FDelayAction(float Duration, const FLatentActionInfo& Info)
		: TimeRemaining(Duration)
		, ExecutionFunction(Info.ExecutionFunction)
		, OutputLink(Info.Linkage)
		, CallbackTarget(Info.CallbackTarget.Get())
	{
	}

	virtual void UpdateOperation(FLatentResponse& Response) override
	{
		TimeRemaining -= Response.ElapsedTime();
		Response.FinishAndTriggerIf(TimeRemaining <= 1e-6, ExecutionFunction, OutputLink, CallbackTarget);
	}

	virtual FString GetDescription() const override
	{
		return FString::Printf(TEXT("Delay (%.3f seconds left)"), TimeRemaining);
	}

	double TimeRemaining;
	FName ExecutionFunction;
	int32 OutputLink;
	FWeakObjectPtr CallbackTarget;
};

/** Calls back in the next frame. */
class ENGINE_API FDelayUntilNextTickAction : public FDelayAction
{
public:
	explicit FDelayUntilNextTickAction(const FLatentActionInfo& Info)
		: FDelayAction(0, Info)
	{
	}
};
