#include "TypeTable.h"

namespace ZConstruct::Detail
{
constinit FTypeTable GTypeTable;

void FTypeTable::Insert(FBlock& Block, UField* Type)
{
	const FName Name = Type->GetFName();
	uint32 Index = GetTypeHash(Name) & Block.Mask;
	while (Block.Entries[Index].Key != 0)
	{
		Index = (Index + 1) & Block.Mask;
	}
	Block.Entries[Index].Type = Type;
	__atomic_store_n(&Block.Entries[Index].Key, Name.ToUnstableInt(), __ATOMIC_RELEASE);
}

void FTypeTable::Grow()
{
	const uint32 Size = Current ? (Current->Mask + 1) * 4 : 256;
	auto* Block = new FBlock{new FEntry[Size](), Size - 1, Current};
	NumUsed = 0;
	if (Current)
	{
		// Starting from a gap keeps types of one name in their order.
		uint32 Gap = 0;
		while (Current->Entries[Gap].Key != 0)
		{
			++Gap;
		}
		for (uint32 Step = 0; Step <= Current->Mask; ++Step)
		{
			const FEntry& Entry = Current->Entries[(Gap + Step) & Current->Mask];
			if (Entry.Key != 0 && Entry.Key != RemovedKey)
			{
				Insert(*Block, Entry.Type);
				++NumUsed;
			}
		}
	}
	__atomic_store_n(&Current, Block, __ATOMIC_RELEASE);
}

void FTypeTable::Add(UField* Type)
{
	if (!Current || NumUsed * 2 > Current->Mask)
	{
		Grow();
	}
	Insert(*Current, Type);
	++NumUsed;
}

void FTypeTable::Remove(const UField* Type)
{
	for (uint32 Index = GetTypeHash(Type->GetFName()); Current && Current->Entries[Index & Current->Mask].Key != 0;
		++Index)
	{
		FEntry& Entry = Current->Entries[Index & Current->Mask];
		if (Entry.Type == Type)
		{
			__atomic_store_n(&Entry.Key, RemovedKey, __ATOMIC_RELEASE);
		}
	}
}

void FTypeTable::Stop()
{
	while (const FBlock* Block = Current)
	{
		Current = Block->Outgrown;
		delete[] Block->Entries;
		delete Block;
	}
	NumUsed = 0;
}
}
