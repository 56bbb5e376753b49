#include "UObject/WeakObjectPtr.h"

#include "ObjectHeap.h"
#include "ObjectTable.h"

using namespace ZConstruct::Detail;

FWeakObjectPtr::FWeakObjectPtr(const UObject* Object)
{
	if (Object)
	{
		SlotIndex = GObjectTable.EnsureSlot(Object);
		Serial = GObjectTable.Slots[SlotIndex].Serial;
	}
}

UObject* FWeakObjectPtr::GetEvenIfUnreachable() const
{
	if (Serial == 0)
	{
		return nullptr;
	}
	const FObjectSlot& Slot = GObjectTable.Slots[SlotIndex];
	return __atomic_load_n(&Slot.Serial, __ATOMIC_ACQUIRE) == Serial ? Slot.Object : nullptr;
}

UObject* FWeakObjectPtr::Get(bool bEvenIfGarbage) const
{
	UObject* Object = GetEvenIfUnreachable();
	return Object && !GObjectHeap.IsUnreachable(Object) && (bEvenIfGarbage || !Object->IsGarbage()) ? Object : nullptr;
}
