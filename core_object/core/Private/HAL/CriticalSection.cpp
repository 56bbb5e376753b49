#include "HAL/CriticalSection.h"

#include "HAL/PlatformTLS.h"
#include "Misc/AssertionMacros.h"

#include <pthread.h>

using ZConstruct::Detail::GetThreadToken;

namespace
{
/** On Linux the static initializers of both kinds of lock are all zero, and neither needs destroying. */
template <typename NativeType, SIZE_T Size>
NativeType* AsNativeLock(uint64 (&Storage)[Size])
{
	static_assert(sizeof(NativeType) <= sizeof(Storage) && alignof(NativeType) <= alignof(uint64));
	return reinterpret_cast<NativeType*>(Storage);
}

bool IsThisThread(const void* const& Owner)
{
	return __atomic_load_n(&Owner, __ATOMIC_RELAXED) == GetThreadToken();
}
}

void FCriticalSection::Lock()
{
	if (!IsThisThread(Owner))
	{
		pthread_mutex_lock(AsNativeLock<pthread_mutex_t>(Native));
		__atomic_store_n(&Owner, GetThreadToken(), __ATOMIC_RELAXED);
	}
	++Depth;
}

bool FCriticalSection::TryLock()
{
	if (!IsThisThread(Owner) && pthread_mutex_trylock(AsNativeLock<pthread_mutex_t>(Native)) != 0)
	{
		return false;
	}
	__atomic_store_n(&Owner, GetThreadToken(), __ATOMIC_RELAXED);
	++Depth;
	return true;
}

void FCriticalSection::Unlock()
{
	checkf(IsThisThread(Owner), "A critical section was unlocked by a thread that does not hold it");
	if (--Depth == 0)
	{
		__atomic_store_n(&Owner, nullptr, __ATOMIC_RELAXED);
		pthread_mutex_unlock(AsNativeLock<pthread_mutex_t>(Native));
	}
}

void FRWLock::ReadLock()
{
	verifyf(pthread_rwlock_rdlock(AsNativeLock<pthread_rwlock_t>(Native)) == 0, "An FRWLock is not recursive");
}

void FRWLock::WriteLock()
{
	verifyf(pthread_rwlock_wrlock(AsNativeLock<pthread_rwlock_t>(Native)) == 0, "An FRWLock is not recursive");
}

bool FRWLock::TryReadLock()
{
	return pthread_rwlock_tryrdlock(AsNativeLock<pthread_rwlock_t>(Native)) == 0;
}

bool FRWLock::TryWriteLock()
{
	return pthread_rwlock_trywrlock(AsNativeLock<pthread_rwlock_t>(Native)) == 0;
}

void FRWLock::ReadUnlock()
{
	pthread_rwlock_unlock(AsNativeLock<pthread_rwlock_t>(Native));
}

void FRWLock::WriteUnlock()
{
	ReadUnlock();
}
