#include "UObject/NameLookup.h"

namespace ZConstruct::Detail
{
constinit FNameLookup::FEntry FNameLookup::NoEntry{};

void FNameLookup::Reset(int32 Count)
{
	if (Entries != &NoEntry)
	{
		delete[] Entries;
	}
	// At most half full, so that a search soon meets a gap.
	Mask = Count == 0 ? 0 : ~0u >> __builtin_clz(2 * Count - 1);
	Entries = Count == 0 ? &NoEntry : new FEntry[Mask + 1]();
}

void FNameLookup::Add(FName Name, void* Member)
{
	FEntry& Entry = Entries[IndexOf(Name.ToUnstableInt())];
	if (!Entry.Member)
	{
		Entry = {Name.ToUnstableInt(), Member};
	}
}
}
