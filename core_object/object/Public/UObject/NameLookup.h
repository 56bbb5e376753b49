#pragma once

#include "UObject/NameTypes.h"

namespace ZConstruct::Detail
{
/** A fixed table from names to a type's members, filled when the type is linked. */
class COREUOBJECT_API FNameLookup
{
public:
	UE_NONCOPYABLE(FNameLookup)
	FNameLookup() = default;
	~FNameLookup() { Reset(0); }

	/** Empties the table and makes room for Count names. */
	void Reset(int32 Count);

	/** Does nothing if the name is there already. */
	void Add(FName Name, void* Member);

	void* Find(FName Name) const { return Entries[IndexOf(Name.ToUnstableInt())].Member; }

private:
	struct FEntry
	{
		uint64 Key;
		void* Member;
	};

	/** Where the key is, or the gap where it would go. */
	uint32 IndexOf(uint64 Key) const
	{
		uint32 Index = static_cast<uint32>((Key * 0x9E3779B97F4A7C15ull) >> 40) & Mask;
		while (Entries[Index].Key != Key && Entries[Index].Member)
		{
			Index = (Index + 1) & Mask;
		}
		return Index;
	}

	static FEntry NoEntry;
	FEntry* Entries = &NoEntry;
	uint32 Mask = 0;
};
}
