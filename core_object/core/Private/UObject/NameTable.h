#pragma once

#include "Containers/TextWords.h"

#include <atomic>

namespace ZConstruct::Detail
{
/**
 * The text of every name, stored once for each spelling and never freed.
 *
 * Readers take no lock. An entry is complete before a slot or another entry points to it, entries never move, and an
 * outgrown slot array stays allocated for whoever is still probing it. The table needs no constructor or destructor to
 * run, so names work in static initializers.
 */
class FNameTable
{
public:
	/** A key is an entry's id above the index of a spelling. None is 0. */
	static constexpr int32 SpellingBits = 8;
	static constexpr int32 IdBits = 25;
	static constexpr uint64 MissingKey = ~0ull;

	/** A known text in a new spelling yields its first spelling. */
	[[nodiscard]] FORCEINLINE uint64 Find(FStringView Text) const
	{
		std::atomic<uint32>* LastSlot = nullptr;
		return Probe(*Current.load(std::memory_order_acquire), Text, HashTextIgnoringCase(Text), LastSlot);
	}

	uint64 FindOrAdd(FStringView Text);

	void Prefetch(FStringView Text) const
	{
		const FSlots& Table = *Current.load(std::memory_order_acquire);
		__builtin_prefetch(&Table.Slots[HashTextIgnoringCase(Text) & Table.Mask]);
	}

	[[nodiscard]] FStringView GetText(uint64 Key) const;
	[[nodiscard]] bool IsInRange(uint64 Key) const;
	[[nodiscard]] constexpr const void* GetBlocks() const { return Blocks; }

private:
	/** The text and its terminator follow it in memory. */
	struct FEntry
	{
		std::atomic<uint32> NextSpelling;
		uint32 Hash;
		int32 Length;

		[[nodiscard]] const TCHAR* GetText() const { return reinterpret_cast<const TCHAR*>(this) + sizeof(FEntry); }
		[[nodiscard]] FStringView GetView() const { return {GetText(), Length}; }

		[[nodiscard]] FORCEINLINE bool HasSpelling(FStringView Text) const
		{
			return Length == Text.Len() && HasSameBytes(GetText(), Text.GetData(), Text.Len());
		}
	};

	/** Open addressing. A slot is 0, or an id beneath the top bits of its hash. */
	struct FSlots
	{
		uint32 Mask;
		std::atomic<uint32>* Slots;
		const FSlots* Outgrown;
	};

	struct FNoneEntry
	{
		FEntry Entry{0, 0, 4};
		TCHAR Text[5] = "None";
	};

	// An id is a block's index above an offset in that block, counted in units.
	static constexpr int32 OffsetBits = 13;
	static constexpr uint32 UnitSize = 8;
	static constexpr uint32 UnitsPerBlock = 1u << OffsetBits;
	static constexpr uint32 MaxBlocks = 1u << (IdBits - OffsetBits);
	static constexpr uint32 IdMask = (1u << IdBits) - 1;
	static constexpr uint32 MaxSpelling = (1u << SpellingBits) - 1;

	static uint32 GetId(uint64 Key) { return (Key >> SpellingBits) & IdMask; }
	static uint32 MakeSlot(uint32 Id, uint32 Hash) { return (Hash & ~IdMask) | Id; }
	static uint64 MakeKey(uint32 Id, uint32 Spelling) { return static_cast<uint64>(Id) << SpellingBits | Spelling; }

	[[nodiscard]] FORCEINLINE FEntry& GetEntry(uint32 Id) const
	{
		return *reinterpret_cast<FEntry*>(
			static_cast<uint8*>(Blocks[Id >> OffsetBits]) + Id % UnitsPerBlock * UnitSize);
	}

	/** As Find. If the text is missing, OutLastSlot is the free slot where it belongs. */
	[[nodiscard]] FORCEINLINE uint64 Probe(
		const FSlots& Table, FStringView Text, uint32 Hash, std::atomic<uint32>*& OutLastSlot) const
	{
		for (uint32 Index = Hash;; ++Index)
		{
			OutLastSlot = &Table.Slots[Index & Table.Mask];
			const uint32 Slot = OutLastSlot->load(std::memory_order_acquire);
			if (Slot == 0)
			{
				// None has no slot, so that an empty table is all it takes to start.
				return Text.Len() == 0 || Text.Len() == None.Entry.Length ? FindSpelling(0, Text) : MissingKey;
			}
			if ((Slot ^ Hash) <= IdMask)
			{
				const uint32 Id = Slot & IdMask;
				if (LIKELY(GetEntry(Id).HasSpelling(Text)))
				{
					return MakeKey(Id, 0);
				}
				if (const uint64 Key = FindSpelling(Id, Text); Key != MissingKey)
				{
					return Key;
				}
			}
		}
	}

	/** MissingKey unless the entry has the text in some case. */
	[[nodiscard]] uint64 FindSpelling(uint32 Id, FStringView Text) const;

	// These need the lock.
	uint64 AddSpelling(uint32 Id, FStringView Text);
	uint32 AddEntry(FStringView Text, uint32 Hash);
	void Grow();

	std::atomic<uint32> NoSlot = 0;
	FSlots NoSlots{0, &NoSlot, nullptr};
	std::atomic<const FSlots*> Current = &NoSlots;
	FNoneEntry None;

	std::atomic<bool> bLocked = false;
	uint32 NumSlotsUsed = 0;
	std::atomic<uint32> NextId = UnitsPerBlock;
	void* Blocks[MaxBlocks] = {&None};
};
}
