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
