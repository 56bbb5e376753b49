#pragma once

#include "ObjectHeap.h"
#include "UObject/Class.h"

namespace ZConstruct::Detail
{
/**
 * Classes, structs and enums by their short names. Any thread reads it without a lock; the game thread adds a type
 * once it is linked. Types may share a name, and the one added first is found first.
 */
class FTypeTable
{
public:
	void Add(UField* Type);
	void Remove(const UField* Type);
	void Stop();

	template <class TPredicate>
	UField* Find(FName Name, TPredicate&& Matches) const
	{
		const FBlock* Block = __atomic_load_n(&Current, __ATOMIC_ACQUIRE);
		if (!Block)
		{
			return nullptr;
		}
		const uint64 Key = Name.ToUnstableInt();
		for (uint32 Index = GetTypeHash(Name);; ++Index)
		{
			const FEntry& Entry = Block->Entries[Index & Block->Mask];
			const uint64 EntryKey = __atomic_load_n(&Entry.Key, __ATOMIC_ACQUIRE);
			if (EntryKey == 0)
			{
				return nullptr;
			}
			if (EntryKey == Key && !GObjectHeap.IsUnreachable(Entry.Type) && Matches(Entry.Type))
			{
				return Entry.Type;
			}
		}
	}

private:
	static constexpr uint64 RemovedKey = ~0ull;

	struct FEntry
	{
		uint64 Key;
		UField* Type;
	};

	// An outgrown block is kept until Stop, since another thread may be reading it.
	struct FBlock
	{
		FEntry* Entries;
		uint32 Mask;
		FBlock* Outgrown;
	};

	static void Insert(FBlock& Block, UField* Type);
	void Grow();

	FBlock* Current = nullptr;
	uint32 NumUsed = 0;
};

extern FTypeTable GTypeTable;
}
