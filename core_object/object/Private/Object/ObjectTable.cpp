#include "ObjectTable.h"

#include "DebuggerAnchor.h"
#include "HAL/UnrealMemory.h"
#include "HAL/VirtualMemory.h"
#include "Math/UnrealMathUtility.h"
#include "Misc/ScopeLock.h"
#include "ObjectAccess.h"
#include "ObjectHeap.h"
#include "UObject/Package.h"

namespace ZConstruct::Detail
{
constinit FObjectTable GObjectTable;

ZC_DEBUGGER_ANCHOR const void* const Z_DebugSlots = static_cast<const void*>(&GObjectTable.Slots);

static uint32 HashOuterAndName(const UObject* Outer, FName Name)
{
	const uint64 Mixed = (Name.ToUnstableInt() * 0x9E3779B97F4A7C15ull) ^ reinterpret_cast<UPTRINT>(Outer);
	return static_cast<uint32>(((Mixed ^ Mixed >> 29) * 0xBF58476D1CE4E5B9ull) >> 32) | 1u << 31;
}

void FObjectTable::Start()
{
	const FScopeLock Guard(&Lock);
	for (uint32 Count = 1u << 28; !Slots; Count /= 2)
	{
		if (Count < 1u << 16)
		{
			FatalError("Cannot reserve address space for the object table. Raise the limit (ulimit -v).");
		}
		MaxSlots = Count;
		Slots = static_cast<FObjectSlot*>(FVirtualMemory::Reserve(Count * sizeof(FObjectSlot)));
	}
	NumBuckets = 1024;
	Buckets = static_cast<uint32*>(FMemory::MallocZeroed(NumBuckets * sizeof(uint32)));
}

void FObjectTable::Stop()
{
	const FScopeLock Guard(&Lock);
	check(NumHashed == 0);
	FMemory::Free(Buckets);
	Buckets = nullptr;
	NumBuckets = 0;
	TransientPackage = nullptr;
}

uint32 FObjectTable::EnsureSlot(const UObject* Object)
{
	if (const uint32 Existing = FObjectAccess::GetSlotIndex(Object))
	{
		return Existing;
	}
	const FScopeLock Guard(&Lock);
	uint32 Index = FObjectAccess::GetSlotIndex(Object);
	if (Index != 0)
	{
		return Index;
	}
	if (FirstFreeSlot != 0)
	{
		Index = FirstFreeSlot;
		FirstFreeSlot = Slots[Index].NextInBucket;
	}
	else
	{
		checkf(NumSlots < MaxSlots, "More than %u objects have a name, an outer or a weak pointer", MaxSlots);
		Index = NumSlots++;
		if (constexpr uint32 Step = 1u << 16; Index % Step == 1)
		{
			FVirtualMemory::KeepInCoreFiles(Slots, FMath::Min(Index + Step, MaxSlots) * sizeof(FObjectSlot));
		}
		Slots[Index].Serial = 1;
	}
	Slots[Index].Object = const_cast<UObject*>(Object);
	FObjectAccess::SetSlotIndex(Object, Index);
	return Index;
}

void FObjectTable::ReleaseSlot(UObject* Object)
{
	const uint32 Index = FObjectAccess::GetSlotIndex(Object);
	if (Index == 0)
	{
		return;
	}
	const FScopeLock Guard(&Lock);
	FObjectSlot& Slot = Slots[Index];
	Slot.Object = nullptr;
	Slot.FirstInner = 0;
	FObjectAccess::SetSlotIndex(Object, 0);
	// A slot whose serial numbers have run out is retired.
	if (__atomic_add_fetch(&Slot.Serial, 1, __ATOMIC_RELEASE) != 0)
	{
		Slot.NextInBucket = FirstFreeSlot;
		FirstFreeSlot = Index;
	}
}

void FObjectTable::AddToBucket(uint32 Index)
{
	uint32& Head = Buckets[Slots[Index].Hash & (NumBuckets - 1)];
	Slots[Index].NextInBucket = Head;
	Head = Index;
}

void FObjectTable::Hash(UObject* Object, FName Name)
{
	if (++NumHashed > NumBuckets)
	{
		NumBuckets *= 4;
		FMemory::Free(Buckets);
		Buckets = static_cast<uint32*>(FMemory::MallocZeroed(NumBuckets * sizeof(uint32)));
		for (uint32 Index = 1; Index < NumSlots; ++Index)
		{
			if (Slots[Index].Hash != 0)
			{
				AddToBucket(Index);
			}
		}
	}
	const uint32 Index = EnsureSlot(Object);
	Slots[Index].Hash = HashOuterAndName(Object->GetOuter(), Name);
	AddToBucket(Index);
}

bool FObjectTable::ListsInnersOf(const UObject* Outer) const
{
	return Outer && Outer != TransientPackage;
}

void FObjectTable::List(UObject* Object)
{
	const FScopeLock Guard(&Lock);
	if (const FName Name = FObjectAccess::GetNameIfAny(Object); !Name.IsNone())
	{
		Hash(Object, Name);
	}
	if (ListsInnersOf(Object->GetOuter()))
	{
		const uint32 Index = EnsureSlot(Object);
		uint32& First = Slots[EnsureSlot(Object->GetOuter())].FirstInner;
		if (First == 0)
		{
			First = Slots[Index].PreviousSibling = Index;
		}
		const uint32 Last = Slots[First].PreviousSibling;
		Slots[Index].NextSibling = First;
		Slots[Index].PreviousSibling = Last;
		Slots[Last].NextSibling = Slots[First].PreviousSibling = Index;
	}
}

void FObjectTable::Unlist(UObject* Object)
{
	const uint32 Index = FObjectAccess::GetSlotIndex(Object);
	if (Index == 0)
	{
		return;
	}
	const FScopeLock Guard(&Lock);
	FObjectSlot& Slot = Slots[Index];
	if (Slot.Hash != 0)
	{
		uint32* Link = &Buckets[Slot.Hash & (NumBuckets - 1)];
		while (*Link != Index)
		{
			Link = &Slots[*Link].NextInBucket;
		}
		*Link = Slot.NextInBucket;
		Slot.Hash = 0;
		--NumHashed;
	}
	if (Slot.NextSibling != 0)
	{
		uint32& First = Slots[FObjectAccess::GetSlotIndex(Object->GetOuter())].FirstInner;
		if (First == Index)
		{
			First = Slot.NextSibling == Index ? 0 : Slot.NextSibling;
		}
		Slots[Slot.PreviousSibling].NextSibling = Slot.NextSibling;
		Slots[Slot.NextSibling].PreviousSibling = Slot.PreviousSibling;
		Slot.NextSibling = Slot.PreviousSibling = 0;
	}
}

FName FObjectTable::MakeUniqueName(const UObject* Outer, const UClass* Class, FName BaseName)
{
	const FScopeLock Guard(&Lock);
	FName Name = BaseName.IsNone() ? Class->GetFName() : BaseName;
	// A class named Door_2 must not lose its own suffix to the counter.
	if (Name.GetNumber() != NAME_NO_NUMBER_INTERNAL && BaseName.IsNone())
	{
		Name = FName(Name.ToString() + TEXT("_0"));
	}
	do
	{
		Name.SetNumber(FObjectAccess::TakeNameNumber(Class));
	} while (Find(Outer, Name));
	return Name;
}

FName FObjectTable::AssignName(UObject* Object)
{
	const FScopeLock Guard(&Lock);
	FName Name = FObjectAccess::GetNameIfAny(Object);
	if (Name.IsNone())
	{
		Name = MakeUniqueName(Object->GetOuter(), Object->GetClass(), FName());
		EnsureSlot(Object);
		FObjectAccess::SetNameIsGenerated(Object, true);
		FObjectAccess::SetName(Object, Name);
		if (!Object->HasAnyFlags(RF_BeginDestroyed))
		{
			Hash(Object, Name);
		}
	}
	return Name;
}

UObject* FObjectTable::Find(const UObject* Outer, FName Name)
{
	const FScopeLock Guard(&Lock);
	if (NumBuckets == 0)
	{
		return nullptr;
	}
	const uint32 Wanted = HashOuterAndName(Outer, Name);
	for (uint32 Index = Buckets[Wanted & (NumBuckets - 1)]; Index != 0; Index = Slots[Index].NextInBucket)
	{
		UObject* Object = Slots[Index].Object;
		if (Slots[Index].Hash == Wanted && Object->GetOuter() == Outer && Object->GetFName() == Name
			&& !GObjectHeap.IsUnreachable(Object))
		{
			return Object;
		}
	}
	return nullptr;
}

void FObjectTable::GetInners(const UObject* Outer, TArray<UObject*>& OutInners)
{
	const auto Add = [&](UObject* Object)
	{
		if (!GObjectHeap.IsUnreachable(Object) && Object->GetOuter() == Outer
			&& !Object->HasAnyFlags(RF_BeginDestroyed))
		{
			OutInners.Add(Object);
		}
	};
	if (!ListsInnersOf(Outer))
	{
		RequireGameThread("Listing the objects of the transient package");
		GObjectHeap.ForEachObject(Add);
		return;
	}

	const FScopeLock Guard(&Lock);
	const uint32 First = Slots[FObjectAccess::GetSlotIndex(Outer)].FirstInner;
	for (uint32 Index = First; Index != 0; Index = Slots[Index].NextSibling == First ? 0 : Slots[Index].NextSibling)
	{
		Add(Slots[Index].Object);
	}
}

UObject* FObjectTable::FindFirst(TFunctionRef<bool(UObject*)> Matches)
{
	const FScopeLock Guard(&Lock);
	for (uint32 Index = 1; Index < NumSlots; ++Index)
	{
		UObject* Object = Slots[Index].Object;
		if (Slots[Index].Hash != 0 && !GObjectHeap.IsUnreachable(Object) && Matches(Object))
		{
			return Object;
		}
	}
	return nullptr;
}
}
