#pragma once

#include "TimerHandle.generated.h"

/** Names one timer of an FTimerManager. It is never reused, so a stale handle names nothing. */
USTRUCT(BlueprintType)
struct ENGINE_API FTimerHandle
{
	GENERATED_BODY()

	/** Whether it has been set and not cleared. Ask the manager whether the timer is still active. */
	bool IsValid() const { return Handle != 0; }
	void Invalidate() { Handle = 0; }
	FString ToString() const { return LexToString(Handle); }

	bool operator==(const FTimerHandle& Other) const = default;
	friend uint32 GetTypeHash(const FTimerHandle& Timer) { return GetTypeHash(Timer.Handle); }

private:
	friend class FTimerManager;

	UPROPERTY(Transient)
	uint64 Handle = 0;
};
