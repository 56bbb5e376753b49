#pragma once

#include "Misc/ScopeLock.h"
#include "Tasks/Task.h"

namespace UE::Tasks
{
/** Runs its tasks one at a time, in the order in which they were launched, so that what they share needs no lock. */
class FPipe
{
public:
	explicit FPipe(const TCHAR* InDebugName)
		: DebugName(InDebugName)
	{
	}
	~FPipe() { WaitUntilEmpty(); }
	UE_NONCOPYABLE(FPipe)

	template <class BodyType, ZConstruct::Detail::CTaskOrTasks PrerequisitesType>
	auto Launch(const TCHAR* Name, BodyType&& Body, const PrerequisitesType& After,
		ETaskPriority Priority = ETaskPriority::Normal)
	{
		const FScopeLock Lock(&Guard);
		auto Task = Tasks::Launch(Name, Forward<BodyType>(Body), Prerequisites(After, Last), Priority);
		Last = Task;
		return Task;
	}

	template <class BodyType>
	auto Launch(const TCHAR* Name, BodyType&& Body, ETaskPriority Priority = ETaskPriority::Normal)
	{
		return Launch(Name, Forward<BodyType>(Body), FTask(), Priority);
	}

	[[nodiscard]] bool HasWork() const { return !GetLast().IsCompleted(); }

	/** False if the time ran out. */
	bool WaitUntilEmpty(FTimespan Timeout = FTimespan::MaxValue())
	{
		// A task may launch another meanwhile.
		while (HasWork() && GetLast().Wait(Timeout))
		{
		}
		return !HasWork();
	}
	[[nodiscard]] const TCHAR* GetDebugName() const { return DebugName; }

private:
	FTask GetLast() const
	{
		const FScopeLock Lock(&Guard);
		return Last;
	}

	const TCHAR* DebugName;
	mutable FCriticalSection Guard;
	FTask Last;
};
}
