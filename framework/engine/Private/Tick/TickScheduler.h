#pragma once

#include "Engine/TickFunction.h"

namespace ZConstruct::Detail
{
/**
 * A world's tick functions, as one flat list for each group. A function may register, unregister or change any
 * function, itself included, while it runs. One registered during a frame still ticks in that frame.
 */
class FTickScheduler
{
public:
	UE_NONCOPYABLE(FTickScheduler)
	FTickScheduler() = default;
	~FTickScheduler();

	void Add(FTickFunction& Function);
	void Remove(FTickFunction& Function);

	/** Call after changing anything that decides how a registered function is run. */
	void Refresh(FTickFunction& Function);

	void BeginFrame(float InDeltaTime, ELevelTick InTickType);

	/** Runs the groups up to and including Last that have not run in this frame. */
	void RunThrough(ETickingGroup Last);

private:
	struct FEntry
	{
		/** Null if the function has been removed or is disabled, so that it costs no cache miss. */
		FTickFunction* Active;

		/** Set when there is nothing to check: no interval, no prerequisite, no dependent. */
		AActor* DirectTarget;
	};

	struct FGroup
	{
		TArray<FEntry> Entries;
		TArray<FTickFunction*> Functions; // Beside Entries. Null where one has been removed.
		int32 NumRemoved = 0;
		int32 NumReached = 0; // In this frame.
	};

	void NoteIfReached(FTickFunction& Function) const;
	void Compact(FGroup& Group);
	bool RunRestOf(FGroup& Group);
	void RunAfterPrerequisites(FTickFunction& Function);
	FTickFunction* FindPendingPrerequisite(FTickFunction& Function);
	void RunIfDue(FTickFunction& Function);

	FGroup Groups[TG_MAX];

	/** Those that wait for a prerequisite in a later group. */
	TArray<FTickFunction*> Waiting;

	/** The chain of functions whose prerequisites are being run. A removed one is nulled here, as in Waiting. */
	TArray<FTickFunction*> Chain;

	uint32 Frame = 0;
	int32 CurrentGroup = TG_MAX;
	float DeltaTime = 0;
	ELevelTick TickType = LEVELTICK_All;
};
}
