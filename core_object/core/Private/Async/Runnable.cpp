#include "HAL/Runnable.h"

#include "Async/Waiting.h"
#include "HAL/Event.h"
#include "HAL/PlatformTLS.h"
#include "Logging/LogMacros.h"

#include <algorithm>
#include <utility>

#include <pthread.h>

FRunnableThread* FRunnableThread::Create(
	FRunnable* Runnable, const TCHAR* Name, uint32 StackSize, EThreadPriority Priority, uint64 /*AffinityMask*/)
{
	checkf(Runnable, "The thread '%s' is given no runnable", Name);
	struct FStart
	{
		FRunnableThread* Thread;
		FEventRef Initialized;
	} Start{new FRunnableThread, FEventRef()};
	Start.Thread->Work = Runnable;
	Start.Thread->ThreadName = Name;
	Start.Thread->ThreadPriority = Priority;

	const auto Main = [](void* Argument) -> void*
	{
		FStart& Started = *static_cast<FStart*>(Argument);
		FRunnable* Own = Started.Thread->Work;
		Started.Thread->ThreadId = FPlatformTLS::GetCurrentThreadId();
		pthread_setname_np(pthread_self(), *Started.Thread->ThreadName.Left(15)); // The system's limit.
		const bool bMayRun = Own->Init();
		Started.Initialized->Trigger();
		if (bMayRun)
		{
			Own->Run();
			Own->Exit();
		}
		return nullptr;
	};

	// A stack is never smaller than the default: sizes that suit an optimized build overflow in others.
	pthread_attr_t Attributes;
	pthread_attr_init(&Attributes);
	SIZE_T DefaultSize = 0;
	pthread_attr_getstacksize(&Attributes, &DefaultSize);
	pthread_attr_setstacksize(&Attributes, std::max<SIZE_T>(StackSize, DefaultSize));
	pthread_t Handle{};
	const int Error = pthread_create(&Handle, &Attributes, Main, &Start);
	pthread_attr_destroy(&Attributes);
	if (Error != 0)
	{
		UE_LOG(LogCore, Error, "Cannot start the thread '%s': %s", Name, std::strerror(Error));
		Start.Thread->Work = nullptr;
		delete Start.Thread;
		return nullptr;
	}
	Start.Initialized->Wait();
	Start.Thread->Native = Handle;
	return Start.Thread;
}

FRunnableThread::~FRunnableThread()
{
	Kill();
}

bool FRunnableThread::Kill(bool bShouldWait)
{
	Work ? Work->Stop() : void();
	bShouldWait ? WaitForCompletion() : void();
	return true;
}

void FRunnableThread::WaitForCompletion()
{
	if (Work)
	{
		checkf(ThreadId != FPlatformTLS::GetCurrentThreadId(), "The thread '%s' waits for itself", *ThreadName);
		const ZConstruct::Detail::FBlockedScope Blocked;
		pthread_join(Native, nullptr);
		Work = nullptr;
	}
}

namespace
{
struct FFunctionRunnable : FRunnable
{
	uint32 Run() override
	{
		Function();
		return 0;
	}

	TUniqueFunction<void()> Function;
};
}

FThread::FThread(const TCHAR* Name, TUniqueFunction<void()> Function, uint32 StackSize, EThreadPriority Priority)
{
	auto* Work = new FFunctionRunnable;
	Work->Function = MoveTemp(Function);
	Runnable = Work;
	Thread = FRunnableThread::Create(Runnable, Name, StackSize, Priority);
	checkf(Thread, "The system refused the thread '%s'", Name);
}

FThread& FThread::operator=(FThread&& Other) noexcept
{
	if (this != &Other)
	{
		Join();
		Runnable = std::exchange(Other.Runnable, nullptr);
		Thread = std::exchange(Other.Thread, nullptr);
	}
	return *this;
}

void FThread::Join()
{
	delete std::exchange(Thread, nullptr);
	delete std::exchange(Runnable, nullptr);
}
