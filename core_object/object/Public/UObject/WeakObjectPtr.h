#pragma once

#include "CoreTypes.h"
#include "UObject/ObjectFwd.h"

template <class T>
struct TObjectPtr;

/**
 * Remembers an object without keeping it alive. Prefer the typed TWeakObjectPtr.
 * A reused slot gets a new serial number, so a stale handle never finds a stranger.
 */
class COREUOBJECT_API FWeakObjectPtr
{
public:
	constexpr FWeakObjectPtr() = default;
	FWeakObjectPtr(const UObject* Object);

	template <class T>
	FWeakObjectPtr(const TObjectPtr<T>& Object)
		: FWeakObjectPtr(Object.Get())
	{
	}

	/** Null once the object is garbage or unreachable. */
	[[nodiscard]] UObject* Get(bool bEvenIfGarbage = false) const;
	[[nodiscard]] UObject* GetEvenIfUnreachable() const;

	bool IsValid(bool bEvenIfGarbage = false) const { return Get(bEvenIfGarbage) != nullptr; }

	/** Whether it pointed to an object that is gone, as opposed to never having been set. */
	bool IsStale(bool bIncludingGarbage = true) const { return Serial != 0 && !Get(!bIncludingGarbage); }
	bool IsExplicitlyNull() const { return Serial == 0; }
	void Reset() { *this = FWeakObjectPtr(); }

	bool HasSameIndexAndSerialNumber(const FWeakObjectPtr& Other) const
	{
		return SlotIndex == Other.SlotIndex && Serial == Other.Serial;
	}

	/** As in Unreal, any two that give null are equal. The hash stays the same after the object dies. */
	bool operator==(const FWeakObjectPtr& Other) const
	{
		return HasSameIndexAndSerialNumber(Other) || (!IsValid() && !Other.IsValid());
	}

	friend uint32 GetTypeHash(const FWeakObjectPtr& Weak) { return Weak.SlotIndex * 0x9E3779B1u ^ Weak.Serial; }

private:
	uint32 SlotIndex = 0;
	uint32 Serial = 0; // Never issued as 0, so zeroed memory is a null handle.
};
