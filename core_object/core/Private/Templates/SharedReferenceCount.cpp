#include "Templates/SharedReferenceCount.h"

namespace ZConstruct::Detail
{
FSharedControl::~FSharedControl() = default;

bool FSharedControl::TryAddStrong()
{
	int32 Seen = __atomic_load_n(&NumStrong, __ATOMIC_RELAXED);
	while (Seen != 0)
	{
		if (__atomic_compare_exchange_n(&NumStrong, &Seen, Seen + 1, true, __ATOMIC_ACQUIRE, __ATOMIC_RELAXED))
		{
			return true;
		}
	}
	return false;
}

void FSharedControl::ReleaseStrong()
{
	if (__atomic_sub_fetch(&NumStrong, 1, __ATOMIC_ACQ_REL) == 0)
	{
		DestroyObject();
		ReleaseWeak();
	}
}

void FSharedControl::ReleaseWeak()
{
	if (__atomic_sub_fetch(&NumWeak, 1, __ATOMIC_ACQ_REL) == 0)
	{
		delete this;
	}
}
}
