#pragma once

#include "CoreTypes.h"

/** A mutex that its owner may lock again. Hold it with FScopeLock. A global one works before main and after it. */
class CORE_API FCriticalSection
{
public:
	constexpr FCriticalSection() = default;
	UE_NONCOPYABLE(FCriticalSection)

	void Lock();
	[[nodiscard]] bool TryLock();
	void Unlock();

private:
	uint64 Native[6] = {};
	const void* Owner = nullptr;
	int32 Depth = 0;
};

/** Admits many readers or one writer, and is not recursive. Hold it with FReadScopeLock or FWriteScopeLock. */
class CORE_API FRWLock
{
public:
	constexpr FRWLock() = default;
	UE_NONCOPYABLE(FRWLock)

	void ReadLock();
	void WriteLock();
	[[nodiscard]] bool TryReadLock();
	[[nodiscard]] bool TryWriteLock();
	void ReadUnlock();
	void WriteUnlock();

private:
	uint64 Native[7] = {};
};
