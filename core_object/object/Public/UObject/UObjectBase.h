#pragma once

#include "UObject/NameTypes.h"
#include "UObject/ObjectMacros.h"

namespace ZConstruct::Detail
{
struct FObjectAccess;

/** Whether an object starts at this address, which may be anything. */
COREUOBJECT_API bool IsObjectAddress(const void* Address);

/** Kept in the object's flag word, above the EObjectFlags. */
enum EInternalFlags : uint32
{
	Internal_Garbage = 1u << 31,
	Internal_RootSet = 1u << 30,
};
}

/**
 * What every object carries: its class, outer, name and flags. Derive from UObject, and create with NewObject.
 * An object that was given no name has none, and no entry in any table, until something asks for it.
 */
class COREUOBJECT_API UObjectBase
{
public:
	UE_NONCOPYABLE(UObjectBase)
	virtual ~UObjectBase() = default;

	UClass* GetClass() const { return ClassPrivate; }
	UObject* GetOuter() const { return OuterPrivate; }
	FName GetFName() const
	{
		const auto Name = __builtin_bit_cast(FName, __atomic_load_n(&NameBits, __ATOMIC_ACQUIRE));
		return LIKELY(!Name.IsNone()) ? Name : AssignName();
	}
	EObjectFlags GetFlags() const { return static_cast<EObjectFlags>(LoadFlags() & RF_AllFlags); }

	/** Distinct among the objects that exist now. A later object may get the same number. */
	uint32 GetUniqueID() const;

	/** Whether this is the address of an object that has not been freed. Reads only the heap's own tables. */
	bool IsValidLowLevel() const { return ZConstruct::Detail::IsObjectAddress(this); }
	bool IsValidLowLevelFast(bool /*bRecursive*/ = true) const { return IsValidLowLevel(); }

	// The collector owns every object's memory.
	static void* operator new(SIZE_T) = delete;
	static void* operator new[](SIZE_T) = delete;

protected:
	UObjectBase();

	bool HasInternalFlag(ZConstruct::Detail::EInternalFlags Flag) const { return (LoadFlags() & Flag) != 0; }

private:
	friend class UObjectBaseUtility;
	friend struct ZConstruct::Detail::FObjectAccess;

	FName AssignName() const;

	// Only the game thread changes flags, but any thread may read them.
	uint32 LoadFlags() const { return __atomic_load_n(&FlagWord, __ATOMIC_ACQUIRE); }
	void ChangeFlags(uint32 ToSet, uint32 ToClear)
	{
		__atomic_store_n(&FlagWord, (LoadFlags() | ToSet) & ~ToClear, __ATOMIC_RELEASE);
	}

	UClass* ClassPrivate;
	UObject* OuterPrivate;
	mutable uint64 NameBits; // An FName, which whoever first asks for it may assign.
	uint32 FlagWord;
	mutable uint32 SlotIndex; // 0 until the object has a name, an outer, an inner or a weak pointer to it.
};
