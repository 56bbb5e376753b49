#include "Purger.h"

#include "HAL/PlatformProcess.h"
#include "ObjectDestruction.h"
#include "TokenStreams.h"
#include "TypeTable.h"
#include "UObject/Object.h"

namespace ZConstruct::Detail
{
FPurger::FPurger()
	: NumWords(GObjectHeap.GetNumWords())
{
	GObjectHeap.SetMarksAreFinal(true);
}

template <class TVisitor>
FORCEINLINE bool FPurger::VisitUnreachable(const FDeadline& Deadline, TVisitor&& Visit)
{
	// A user's BeginDestroy or destructor may be slow, so the clock is read more often than in marking.
	const int32 Quantum = Deadline.IsNever() ? INT32_MAX : (Deadline.GetQuantum() + 3) / 4;
	for (int32 Left = Quantum; Cursor < NumWords * 64;)
	{
		const SIZE_T Word = Cursor / 64;
		uint64 Bits = GObjectHeap.LiveBits[Word] & ~GObjectHeap.MarkBits[Word] & ~0ull << (Cursor % 64);
		if (Bits == 0)
		{
			Cursor = (Word + 1) * 64;
			continue;
		}
		if (UNLIKELY(Left == 0))
		{
			if (Deadline.HasPassed())
			{
				return false;
			}
			Left = Quantum;
		}
		UObject* Batch[64];
		int32 Count = 0;
		for (const FObjectHeap::FCellFinder Page = GObjectHeap.GetCellFinder(Word); Bits != 0 && Count < Left;
			Bits &= Bits - 1)
		{
			Batch[Count++] = Page.CellAt(Word * 64 + __builtin_ctzll(Bits));
		}
		Left -= Count;
		Cursor = Word * 64 + (Bits == 0 ? 64 : __builtin_ctzll(Bits));
		for (UObject* Object : TConstArrayView<UObject*>(Batch, Count))
		{
			__builtin_prefetch(reinterpret_cast<const uint8*>(Object) + 4096, 1);
			__builtin_prefetch(reinterpret_cast<const uint8*>(Object) + 4096 + 64, 1);
			Visit(Object);
		}
	}
	Cursor = 0;
	return true;
}

/** Whether a virtual call of Function on Object would run other code than UObject's, by the Itanium C++ ABI. */
static bool Overrides(const UObject* Object, auto Function)
{
	UPTRINT Offset = 0;
	FMemory::Memcpy(&Offset, &Function, sizeof(Offset));
	const auto Resolve = [Offset](const UObject* Receiver)
	{ return (*reinterpret_cast<const void* const* const*>(Receiver))[Offset / sizeof(void*)]; };
	return Resolve(Object) != Resolve(GetDefault<UObject>());
}

static bool OverridesDestroySteps(const UObject* Object)
{
	return Overrides(Object, &UObject::BeginDestroy) || Overrides(Object, &UObject::IsReadyForFinishDestroy)
		|| Overrides(Object, &UObject::FinishDestroy);
}

bool FPurger::BeginDestroyAll(const FDeadline& Deadline)
{
	const UClass* LastClass = nullptr;
	int64* Count = nullptr;
	bool bIsType = false;
	bool bHasSteps = true;
	const auto Begin = [&](UObject* Object)
	{
		if (UNLIKELY(Object->GetClass() != LastClass))
		{
			LastClass = Object->GetClass();
			Count = &NumByClass.FindOrAdd(LastClass->GetFName());
			bIsType = Object->IsA<UField>();
			bHasSteps = OverridesDestroySteps(Object);
			bNeedOnlyDestructors &= !bIsType && FObjectAccess::GetRuntimeProperties(LastClass).IsEmpty();
		}
		++*Count;
		if (UNLIKELY(bIsType))
		{
			GTypeTable.Remove(Types.Add_GetRef(static_cast<UField*>(Object)));
		}
		// Most objects have nothing to do in any step. If none has, the second pass is not needed.
		if (!bHasSteps && FObjectAccess::GetSlotIndex(Object) == 0)
		{
			Object->SetFlags(RF_BeginDestroyed | RF_FinishDestroyed);
			return;
		}
		bAskedAllToFinish = false;
		RouteBeginDestroy(Object);
	};
	return VisitUnreachable(Deadline, Begin);
}

static FORCEINLINE bool TryFinishDestroy(UObject* Object)
{
	if (!Object->HasAnyFlags(RF_FinishDestroyed) && !Object->IsReadyForFinishDestroy())
	{
		return false;
	}
	RouteFinishDestroy(Object);
	return true;
}

bool FPurger::FinishDestroyAll(const FDeadline& Deadline)
{
	const auto Ask = [this](UObject* Object)
	{
		if (UNLIKELY(!TryFinishDestroy(Object)))
		{
			Stragglers.Add(Object);
		}
	};
	bAskedAllToFinish = bAskedAllToFinish || VisitUnreachable(Deadline, Ask);
	return bAskedAllToFinish && WaitForStragglers(Deadline);
}

bool FPurger::WaitForStragglers(const FDeadline& Deadline)
{
	constexpr double Patience = 10;
	for (FDeadline Warning = FDeadline::In(Patience);; FPlatformProcess::Sleep(0.0001F))
	{
		Stragglers.RemoveAll(TryFinishDestroy);
		// They may be waiting for the next frame, so a slice does not wait for them.
		if (Stragglers.IsEmpty() || !Deadline.IsNever())
		{
			return Stragglers.IsEmpty();
		}
		if (Warning.HasPassed())
		{
			UE_LOG(LogObject, Warning, TEXT("The collector is still waiting for IsReadyForFinishDestroy of %s."),
				*Stragglers[0]->GetFullName());
			Warning = FDeadline::In(Patience);
		}
	}
}

bool FPurger::FreeAll(const FDeadline& Deadline)
{
	const FCollectionLock Lock(Deadline);
	const TGuardValue State(GObjectSystemState, EObjectSystemState::RunningDestructors);
	const auto FreeUnlessType = [](UObject* Object) { Object->IsA<UField>() ? void() : FreeObject(Object); };
	const auto FreePlain = [](UObject* Object) { DestructAndFree(Object); };
	if (!Lock.IsHeld()
		|| !(bNeedOnlyDestructors ? VisitUnreachable(Deadline, FreePlain) : VisitUnreachable(Deadline, FreeUnlessType)))
	{
		return false;
	}
	if (!Types.IsEmpty())
	{
		FreeTokenStreamsOfUnreachableTypes();
	}
	for (UField* Type : Types)
	{
		DestructAndFree(Type);
	}
	GObjectHeap.ReclaimPages();
	GObjectHeap.SetMarksAreFinal(false);
	return true;
}

bool FPurger::Advance(const FDeadline& Deadline)
{
	// The first two passes take no lock: BeginDestroy is where an object waits for its threads, which may need a guard.
	if (Pass == EPass::BeginDestroy && BeginDestroyAll(Deadline))
	{
		Pass = EPass::FinishDestroy;
	}
	if (Pass == EPass::FinishDestroy && FinishDestroyAll(Deadline))
	{
		Pass = EPass::Free;
	}
	return Pass == EPass::Free && FreeAll(Deadline);
}
}
