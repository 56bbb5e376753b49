#pragma once

#include "CoreTypes.h"

namespace ZConstruct::Detail
{
/** When a piece of the collector's work must end. */
class FDeadline
{
public:
	static FDeadline Never() { return {}; }
	static FDeadline In(double Seconds);

	bool IsNever() const { return !bIsSet; }
	bool HasPassed() const { return bIsSet && GetSecondsLeft() <= 0; }
	double GetSecondsLeft() const;

	/** How many objects to handle between two looks at the clock, if there is a deadline. */
	int32 GetQuantum() const { return Budget <= 0 ? 1 : 256; }
	bool IsHalfSpent() const { return bIsSet && GetSecondsLeft() < Budget / 2; }

private:
	double End = 0;
	double Budget = 0;
	bool bIsSet = false;
};

/** The collector's side of FGCScopeGuard: while it is held, no other thread has a guard. It nests. */
class FCollectionLock
{
public:
	UE_NONCOPYABLE(FCollectionLock)

	/** Waits for the guards to go, admitting no new ones meanwhile, and gives up at the deadline. */
	explicit FCollectionLock(const FDeadline& Deadline);
	~FCollectionLock();

	bool IsHeld() const { return bIsHeld; }

private:
	bool bIsHeld = true;
};
}
