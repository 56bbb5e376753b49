#pragma once

#include "Containers/UnrealString.h"
#include "Templates/Function.h"

/** Metadata only: every thread has the system's ordinary priority. */
enum EThreadPriority
{
	TPri_Normal,
	TPri_AboveNormal,
	TPri_BelowNormal,
	TPri_Highest,
	TPri_Lowest,
	TPri_SlightlyBelowNormal,
	TPri_TimeCritical
};

/** Work with a thread of its own, which calls Init and then, if that succeeded, Run and Exit. */
class FRunnable
{
public:
	virtual ~FRunnable() = default;

	virtual bool Init() { return true; }
	virtual uint32 Run() = 0;

	/** Called on another thread, to ask Run to return. */
	virtual void Stop() {}
	virtual void Exit() {}
};

/** The thread of an FRunnable, which must outlive it. Deleting it stops the runnable and waits for it. */
class CORE_API FRunnableThread
{
public:
	/** Returns once Init has run. Null, with the reason in the log, if the system refuses. The affinity is ignored. */
	static FRunnableThread* Create(FRunnable* Runnable, const TCHAR* Name, uint32 StackSize = 0,
		EThreadPriority Priority = TPri_Normal, uint64 AffinityMask = ~0ULL);
	~FRunnableThread();
	UE_NONCOPYABLE(FRunnableThread)

	/** Calls the runnable's Stop. */
	bool Kill(bool bShouldWait = true);
	void WaitForCompletion();

	[[nodiscard]] uint32 GetThreadID() const { return ThreadId; }
	[[nodiscard]] const FString& GetThreadName() const { return ThreadName; }
	[[nodiscard]] EThreadPriority GetThreadPriority() const { return ThreadPriority; }
	void SetThreadPriority(EThreadPriority Priority) { ThreadPriority = Priority; }

private:
	FRunnableThread() = default;

	FRunnable* Work = nullptr; // Null once the thread has been joined.
	UPTRINT Native = 0;
	uint32 ThreadId = 0;
	FString ThreadName;
	EThreadPriority ThreadPriority = TPri_Normal;
};

/** Runs a function on a thread of its own. It is joined when it is destroyed, if not before. */
class CORE_API FThread
{
public:
	FThread() = default;
	FThread(const TCHAR* Name, TUniqueFunction<void()> Function, uint32 StackSize = 0,
		EThreadPriority Priority = TPri_Normal);
	FThread(FThread&& Other) noexcept { *this = MoveTemp(Other); }
	FThread& operator=(FThread&& Other) noexcept;
	~FThread() { Join(); }

	[[nodiscard]] bool IsJoinable() const { return Thread != nullptr; }
	void Join();
	[[nodiscard]] uint32 GetThreadId() const { return Thread ? Thread->GetThreadID() : ~0u; }

private:
	FRunnable* Runnable = nullptr;
	FRunnableThread* Thread = nullptr;
};
