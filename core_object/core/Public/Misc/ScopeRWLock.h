#pragma once

#include "HAL/CriticalSection.h"

/** Whether an FRWScopeLock shares its lock with other readers, or has it alone. */
enum FRWScopeLockType
{
	SLT_ReadOnly,
	SLT_Write
};

/** Holds a lock, for reading or for writing, until the end of the scope. */
class [[nodiscard]] FRWScopeLock
{
public:
	FRWScopeLock(FRWLock& InLock, FRWScopeLockType InType)
		: Lock(InLock)
		, Type(InType)
	{
		Type == SLT_Write ? Lock.WriteLock() : Lock.ReadLock();
	}

	~FRWScopeLock() { Type == SLT_Write ? Lock.WriteUnlock() : Lock.ReadUnlock(); }

	UE_NONCOPYABLE(FRWScopeLock)

private:
	FRWLock& Lock;
	FRWScopeLockType Type;
};

/** Shares a lock with other readers until the end of the scope. */
class [[nodiscard]] FReadScopeLock : FRWScopeLock
{
public:
	explicit FReadScopeLock(FRWLock& InLock)
		: FRWScopeLock(InLock, SLT_ReadOnly)
	{
	}
};

/** Has a lock to itself until the end of the scope. */
class [[nodiscard]] FWriteScopeLock : FRWScopeLock
{
public:
	explicit FWriteScopeLock(FRWLock& InLock)
		: FRWScopeLock(InLock, SLT_Write)
	{
	}
};
