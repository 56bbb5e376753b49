#pragma once

#include "LatentActionManager.generated.h"

class FPendingLatentAction;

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

	/** Tells one target's actions apart, so that a second Delay with the same number is ignored. */
	UPROPERTY()
	int32 UUID = INDEX_NONE;

	UPROPERTY()
	FName ExecutionFunction;

	UPROPERTY()
	TObjectPtr<UObject> CallbackTarget;
};

/**
 * Runs what takes several frames, for objects that it does not keep alive. Get it from a world or a game instance; the
 * world updates it once a frame, before timers, unless paused. The actions are in LatentActions.h.
 */
struct ENGINE_API FLatentActionManager
{
	UE_NONCOPYABLE(FLatentActionManager)
	FLatentActionManager() = default;

	/** Takes over an action made with new. One that is added during a frame is first updated in the next. */
	void AddNewAction(UObject* Object, int32 UUID, FPendingLatentAction* Action);

	/** The object's first action with this number that is a T, or null. */
	template <class T>
	T* FindExistingAction(const UObject* Object, int32 UUID) const
	{
		return FindExistingActionWithPredicate<T>(Object, UUID, [](T*) { return true; });
	}

	template <class T, class TPredicate>
	T* FindExistingActionWithPredicate(const UObject* Object, int32 UUID, const TPredicate& Predicate) const
	{
		for (FPendingLatentAction* Action : FindActions(Object, UUID))
		{
			if (T* Typed = dynamic_cast<T*>(Action); Typed && Predicate(Typed))
			{
				return Typed;
			}
		}
		return nullptr;
	}

	/** Aborts them, so that none calls back. An action may do this from its own update. */
	void RemoveActionsForObject(TWeakObjectPtr<UObject> Object);
	int32 GetNumActionsForObject(TWeakObjectPtr<UObject> Object) const;
	FString GetDescription(const UObject* Object, int32 UUID) const;

	/** Opens a frame, which ProcessLatentActions with null ends. No action is updated twice within it. */
	void BeginFrame() { bInFrame = true; }

	/** Updates one object's actions, or with null everyone's, and then calls back for those that ask. */
	void ProcessLatentActions(UObject* Object, float DeltaTime);

private:
	struct FEntry;
	using FEntries = TArray<TSharedRef<FEntry>>;

	TArray<FPendingLatentAction*> FindActions(const UObject* Object, int32 UUID) const;
	void Remove(const TSharedRef<FEntry>& Entry);

	TMap<FObjectKey, FEntries> EntriesByObject;
	bool bInFrame = false;
};
