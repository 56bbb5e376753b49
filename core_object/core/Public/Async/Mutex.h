#pragma once

#include "Misc/ScopeLock.h"

/** Takes a critical section until the end of the scope, if nobody else has it. */
class [[nodiscard]] FScopeTryLock
{
public:
	explicit FScopeTryLock(FCriticalSection* InSection)
		: Held(InSection->TryLock() ? InSection : nullptr)
	{
	}
	~FScopeTryLock() { Held ? Held->Unlock() : void(); }
	UE_NONCOPYABLE(FScopeTryLock)

	[[nodiscard]] bool IsLocked() const { return Held != nullptr; }

private:
	FCriticalSection* Held;
};

namespace UE
{
/** A mutex that its owner may not lock again. */
class FMutex
{
public:
	void Lock() { Native.WriteLock(); }
	[[nodiscard]] bool TryLock() { return Native.TryWriteLock(); }
	void Unlock() { Native.WriteUnlock(); }

private:
	FRWLock Native;
};

using FSpinLock = FMutex;
using FRecursiveMutex = FCriticalSection;

/** Holds a mutex until the end of the scope: `UE::TUniqueLock Lock(Mutex);`. */
template <class MutexType>
class [[nodiscard]] TUniqueLock : TScopeLock<MutexType>
{
public:
	explicit TUniqueLock(MutexType& InMutex)
		: TScopeLock<MutexType>(InMutex)
	{
	}
};
}
