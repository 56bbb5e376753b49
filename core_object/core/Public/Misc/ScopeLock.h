#pragma once

#include "HAL/CriticalSection.h"

/** Holds a critical section until the end of the scope: `FScopeLock Lock(&Guard);`. */
class [[nodiscard]] FScopeLock
{
public:
	explicit FScopeLock(FCriticalSection* InSection)
		: Section(InSection)
	{
		Section->Lock();
	}

	~FScopeLock() { Unlock(); }

	UE_NONCOPYABLE(FScopeLock)

	/** Lets go early. */
	void Unlock()
	{
		if (Section)
		{
			Section->Unlock();
			Section = nullptr;
		}
	}

private:
	FCriticalSection* Section;
};

/** Lets go of a critical section, which may be null, until the end of the scope. */
class [[nodiscard]] FScopeUnlock
{
public:
	explicit FScopeUnlock(FCriticalSection* InSection)
		: Section(InSection)
	{
		Section ? Section->Unlock() : void();
	}

	~FScopeUnlock() { Section ? Section->Lock() : void(); }

	UE_NONCOPYABLE(FScopeUnlock)

private:
	FCriticalSection* Section;
};

namespace UE
{
/** Holds anything that has Lock and Unlock until the end of the scope. */
template <class MutexType>
class [[nodiscard]] TScopeLock
{
public:
	explicit TScopeLock(MutexType& InMutex)
		: Mutex(&InMutex)
	{
		Mutex->Lock();
	}

	~TScopeLock() { Unlock(); }

	UE_NONCOPYABLE(TScopeLock)

	/** Lets go early. */
	void Unlock()
	{
		if (Mutex)
		{
			Mutex->Unlock();
			Mutex = nullptr;
		}
	}

private:
	MutexType* Mutex;
};
}
