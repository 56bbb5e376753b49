#pragma once

#include "HAL/CriticalSection.h"
#include "Templates/Function.h"
#include "UObject/Class.h"

namespace ZConstruct::Detail
{
/** What only some objects need. Links are slot indices, and 0 is none. */
struct FObjectSlot
{
	UObject* Object;
	uint32 Serial; // Raised when the object is freed, which is what nulls its weak pointers.
	uint32 Hash; // Of outer and name; 0 while the object cannot be found by name.
	uint32 NextInBucket; // Or the next free slot.
	uint32 FirstInner;
	uint32 NextSibling; // A ring, in order of creation.
	uint32 PreviousSibling;
};

/**
 * Finds objects by outer and name, lists each outer's inners, and backs weak pointers. Safe from any thread.
 * The inners of the transient package are not listed, so an unnamed object there needs no slot at all.
 */
class FObjectTable
{
public:
	void Start();
	void Stop();

	/** Enters a new or renamed object under its outer, and under its name if it has one. */
	void List(UObject* Object);

	/** Undoes List. Its outer must still exist, so do this for all dying objects before freeing any. */
	void Unlist(UObject* Object);

	/** Nulls the weak pointers to an unlisted object that is about to be freed. */
	void ReleaseSlot(UObject* Object);

	/** Gives an unnamed object its class's name with a free number. */
	FName AssignName(UObject* Object);
	FName MakeUniqueName(const UObject* Outer, const UClass* Class, FName BaseName);

	/** Finds garbage too, but nothing that is unreachable. */
	UObject* Find(const UObject* Outer, FName Name);

	/** Appends the direct inners, oldest first. For the transient package, game thread only. */
	void GetInners(const UObject* Outer, TArray<UObject*>& OutInners);

	/** The first object that has a slot and satisfies Matches. */
	UObject* FindFirst(TFunctionRef<bool(UObject*)> Matches);

	uint32 EnsureSlot(const UObject* Object);

	/** For numbers that came from outside, and may be anything. */
	UObject* FindBySlot(uint32 Index, uint32 Serial) const
	{
		return Index != 0 && Index < NumSlots && Slots[Index].Serial == Serial ? Slots[Index].Object : nullptr;
	}

	/** Held by every function here, and throughout registration so that other threads never find half a type. */
	FCriticalSection Lock;

	/** Never moves, and outlives a restart of the object system, so a weak pointer is resolved without the lock. */
	FObjectSlot* Slots = nullptr;

	UPackage* TransientPackage = nullptr;

private:
	void AddToBucket(uint32 Index);
	void Hash(UObject* Object, FName Name);
	bool ListsInnersOf(const UObject* Outer) const;

	uint32* Buckets = nullptr;
	uint32 NumBuckets = 0;
	uint32 NumHashed = 0;
	uint32 MaxSlots = 0;
	uint32 NumSlots = 1;
	uint32 FirstFreeSlot = 0;
};

extern FObjectTable GObjectTable;
}
