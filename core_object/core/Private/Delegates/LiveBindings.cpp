#include "LiveBindings.h"

#include "Templates/TypeHash.h"

#include <atomic>

namespace ZConstruct::Detail
{
namespace
{
/** One for each kind of binding in the program's code. A kind that finds no free entry nearby is not counted. */
struct FBindingCount
{
	std::atomic<const void*> Code;
	std::atomic<int32> Count;
};

constexpr uint32 NumBindingCounts = 1 << 14;
constexpr uint32 MaxBindingProbes = 64;
constinit FBindingCount GBindingCounts[NumBindingCounts] = {};
}

void CountBinding(const void* Code, int32 Change)
{
	for (uint32 Probe = 0; Probe < MaxBindingProbes; ++Probe)
	{
		FBindingCount& Entry = GBindingCounts[(PointerHash(Code) + Probe) % NumBindingCounts];
		const void* Holder = Entry.Code.load(std::memory_order_relaxed);
		if (Holder == Code || (!Holder && (Entry.Code.compare_exchange_strong(Holder, Code) || Holder == Code)))
		{
			Entry.Count.fetch_add(Change, std::memory_order_relaxed);
			return;
		}
	}
}

int32 CountBindingsInto(const void* Library)
{
	int32 Total = 0;
	for (const FBindingCount& Entry : GBindingCounts)
	{
		const int32 Count = Entry.Count;
		Total += Count > 0 && FindLibraryOf(Entry.Code) == Library ? Count : 0;
	}
	return Total;
}
}
