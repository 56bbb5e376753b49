#include "UObject/NameTable.h"

#include "HAL/PlatformProcess.h"
#include "HAL/UnrealMemory.h"

#include <new>

namespace ZConstruct::Detail
{
namespace
{
/** Adding a name takes less time than a mutex would, and threads rarely do it at once. */
class FSpinScope
{
public:
	explicit FSpinScope(std::atomic<bool>& bInLocked)
		: bLocked(bInLocked)
	{
		while (bLocked.exchange(true, std::memory_order_acquire))
		{
			FPlatformProcess::Sleep(0.0f);
		}
	}

	~FSpinScope() { bLocked.store(false, std::memory_order_release); }

	UE_NONCOPYABLE(FSpinScope)

private:
	std::atomic<bool>& bLocked;
};
}

uint64 FNameTable::FindOrAdd(FStringView Text)
{
	const uint32 Hash = HashTextIgnoringCase(Text);
	for (;;)
	{
		const FSlots* Table = Current.load(std::memory_order_acquire);
		std::atomic<uint32>* Slot = nullptr;
		const uint64 Key = Probe(*Table, Text, Hash, Slot);
		if (Key != MissingKey && (Key & MaxSpelling || GetEntry(GetId(Key)).HasSpelling(Text) || Text.IsEmpty()))
		{
			return Key;
		}

		const FSpinScope Lock(bLocked);
		if (Key != MissingKey)
		{
			return AddSpelling(GetId(Key), Text);
		}
		if (NumSlotsUsed >= Current.load(std::memory_order_relaxed)->Mask / 2)
		{
			Grow();
		}
		// Another thread that added this text meanwhile would have taken the same slot, unless the table has grown.
		if (Table == Current.load(std::memory_order_relaxed) && Slot->load(std::memory_order_relaxed) == 0)
		{
			const uint32 Id = AddEntry(Text, Hash);
			Slot->store(MakeSlot(Id, Hash), std::memory_order_release);
			++NumSlotsUsed;
			return MakeKey(Id, 0);
		}
	}
}

FStringView FNameTable::GetText(uint64 Key) const
{
	const FEntry* Entry = &GetEntry(GetId(Key));
	for (uint32 Spelling = Key & MaxSpelling; Spelling > 0; --Spelling)
	{
		Entry = &GetEntry(Entry->NextSpelling.load(std::memory_order_acquire));
	}
	return Entry->GetView();
}

bool FNameTable::IsInRange(uint64 Key) const
{
	const uint32 Id = GetId(Key);
	return Id == 0 || (Id >= UnitsPerBlock && Id < NextId.load(std::memory_order_relaxed));
}

uint64 FNameTable::FindSpelling(uint32 Id, FStringView Text) const
{
	if (GetEntry(Id).GetView() != Text)
	{
		return Text.IsEmpty() ? 0 : MissingKey;
	}
	uint32 Next = GetEntry(Id).NextSpelling.load(std::memory_order_acquire);
	for (uint32 Spelling = 1; Next != 0; ++Spelling)
	{
		const FEntry& Entry = GetEntry(Next);
		if (Entry.HasSpelling(Text))
		{
			return MakeKey(Id, Spelling);
		}
		Next = Entry.NextSpelling.load(std::memory_order_acquire);
	}
	return MakeKey(Id, 0);
}

uint64 FNameTable::AddSpelling(uint32 Id, FStringView Text)
{
	FEntry* Entry = &GetEntry(Id);
	for (uint32 Spelling = 0; Spelling <= MaxSpelling; ++Spelling)
	{
		if (Entry->HasSpelling(Text))
		{
			return MakeKey(Id, Spelling);
		}
		if (Spelling < MaxSpelling && Entry->NextSpelling.load(std::memory_order_relaxed) == 0)
		{
			Entry->NextSpelling.store(AddEntry(Text, Entry->Hash), std::memory_order_release);
		}
		Entry = &GetEntry(Entry->NextSpelling.load(std::memory_order_relaxed));
	}
	return MakeKey(Id, 0);
}

FORCEINLINE uint32 FNameTable::AddEntry(FStringView Text, uint32 Hash)
{
	const auto Units = static_cast<uint32>((sizeof(FEntry) + Text.Len() + UnitSize) / UnitSize);
	uint32 Id = NextId.load(std::memory_order_relaxed);
	if (Id % UnitsPerBlock == 0 || Id % UnitsPerBlock + Units > UnitsPerBlock)
	{
		const uint32 Block = (Id + UnitsPerBlock - 1) / UnitsPerBlock;
		if (Block == MaxBlocks)
		{
			// A log device might make a name while it reports this.
			bLocked.store(false, std::memory_order_release);
			FatalError("The name table is full, with %u names. Names are never freed: keep passing text in an FString.",
				NumSlotsUsed);
		}
		Blocks[Block] = FMemory::Malloc(static_cast<SIZE_T>(Units > UnitsPerBlock ? Units : UnitsPerBlock) * UnitSize);
		Id = Block * UnitsPerBlock;
	}
	// A text longer than a block has a larger one to itself.
	NextId.store(Id + (Units > UnitsPerBlock ? UnitsPerBlock : Units), std::memory_order_relaxed);

	auto* Copy = const_cast<TCHAR*>((new (&GetEntry(Id)) FEntry{0, Hash, Text.Len()})->GetText());
	std::memcpy(Copy, Text.GetData(), Text.Len());
	Copy[Text.Len()] = '\0';
	return Id;
}

void FNameTable::Grow()
{
	// Small tables grow faster, since start-up pays for every rehash on the way.
	const FSlots* Old = Current.load(std::memory_order_relaxed);
	const uint32 OldSize = Old->Mask + 1;
	const uint32 Size = OldSize == 1 ? 4096 : OldSize * (OldSize < 65536 ? 4 : 2);
	const auto* Table = new FSlots{Size - 1, new std::atomic<uint32>[Size](), Old};

	// Gathering a batch without branching avoids a misprediction at every other slot.
	constexpr uint32 BatchSize = 256;
	uint32 Ids[BatchSize];
	for (uint32 Start = 0; Start + BatchSize <= OldSize; Start += BatchSize)
	{
		uint32 Count = 0;
		for (uint32 Index = Start; Index < Start + BatchSize; ++Index)
		{
			Ids[Count] = Old->Slots[Index].load(std::memory_order_relaxed) & IdMask;
			Count += Ids[Count] != 0;
		}
		for (const uint32* Id = Ids; Id != Ids + Count; ++Id)
		{
			__builtin_prefetch(&GetEntry(*Id));
		}
		for (const uint32* Id = Ids; Id != Ids + Count; ++Id)
		{
			const uint32 Hash = GetEntry(*Id).Hash;
			uint32 Index = Hash;
			while (Table->Slots[Index & Table->Mask].load(std::memory_order_relaxed) != 0)
			{
				++Index;
			}
			Table->Slots[Index & Table->Mask].store(MakeSlot(*Id, Hash), std::memory_order_relaxed);
		}
	}
	Current.store(Table, std::memory_order_release);
}
}
