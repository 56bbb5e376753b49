#pragma once

#include "Engine/LatentActionManager.h"

/** What a latent action answers in one update: whether it is over, and which functions to call. */
struct FLatentResponse
{
	explicit FLatentResponse(float InDeltaTime)
		: DeltaTime(InDeltaTime)
	{
	}

	/** The seconds of game time since the last update. */
	float ElapsedTime() const { return DeltaTime; }

	FLatentResponse& DoneIf(bool bCondition)
	{
		bRemoveAction = bCondition;
		return *this;
	}

	/** Calls the target's UFUNCTION, which takes nothing or the Linkage, once the actions have been updated. */
	FLatentResponse& TriggerLink(FName ExecutionFunction, int32 Linkage, FWeakObjectPtr CallbackTarget)
	{
		Links.Add({ExecutionFunction, Linkage, CallbackTarget});
		return *this;
	}

	FLatentResponse& TriggerLink(const FLatentActionInfo& Info)
	{
		return TriggerLink(Info.ExecutionFunction, Info.Linkage, Info.CallbackTarget.Get());
	}

	FLatentResponse& FinishAndTriggerIf(
		bool bCondition, FName ExecutionFunction, int32 Linkage, FWeakObjectPtr CallbackTarget)
	{
		DoneIf(bCondition);
		return bCondition ? TriggerLink(ExecutionFunction, Linkage, CallbackTarget) : *this;
	}

private:
	friend struct FLatentActionManager;

	struct FLink
	{
		FName Function;
		int32 Linkage;
		FWeakObjectPtr Target;
	};

	TArray<FLink> Links;
	float DeltaTime;
	bool bRemoveAction = false;
};

/** Something that takes frames. Override UpdateOperation, and give one to FLatentActionManager::AddNewAction. */
class ENGINE_API FPendingLatentAction
{
public:
	virtual ~FPendingLatentAction() = default;

	virtual void UpdateOperation(FLatentResponse& Response) { Response.DoneIf(true); }

	/** One of these runs before an action that has not finished is deleted. */
	virtual void NotifyObjectDestroyed() {}
	virtual void NotifyActionAborted() {}

	virtual FString GetDescription() const { return TEXT("Latent action"); }
};
