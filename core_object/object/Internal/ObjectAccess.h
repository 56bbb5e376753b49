#pragma once

#include "Containers/Set.h"
#include "CoreGlobals.h"
#include "UObject/Class.h"
#include "UObject/ObjectPtr.h"

namespace ZConstruct::Detail
{
/** The runtime's way to the private state of objects and classes. */
struct FObjectAccess
{
	// Any thread may cause a name to be generated, so this cannot be one of the flags. It rides with the slot's index.
	static constexpr uint32 GeneratedNameBit = 1u << 31;

	static FName GetNameIfAny(const UObjectBase* Object)
	{
		return __builtin_bit_cast(FName, __atomic_load_n(&Object->NameBits, __ATOMIC_ACQUIRE));
	}
	static void SetName(UObjectBase* Object, FName Name)
	{
		__atomic_store_n(&Object->NameBits, __builtin_bit_cast(uint64, Name), __ATOMIC_RELEASE);
	}
	static uint32 GetSlotIndex(const UObjectBase* Object)
	{
		return __atomic_load_n(&Object->SlotIndex, __ATOMIC_ACQUIRE) & ~GeneratedNameBit;
	}
	static void SetSlotIndex(const UObjectBase* Object, uint32 Index)
	{
		__atomic_store_n(&Object->SlotIndex, Index, __ATOMIC_RELEASE);
	}

	/** None unless someone chose the name. The number in a generated one depends on who asked first. */
	static FName GetChosenName(const UObjectBase* Object)
	{
		const FName Name = GetNameIfAny(Object);
		return __atomic_load_n(&Object->SlotIndex, __ATOMIC_ACQUIRE) & GeneratedNameBit ? FName() : Name;
	}

	/** For an object that has a slot, under the object table's lock. Call it before SetName. */
	static void SetNameIsGenerated(const UObjectBase* Object, bool bGenerated)
	{
		SetSlotIndex(Object, GetSlotIndex(Object) | (bGenerated ? GeneratedNameBit : 0));
	}

	static void SetClass(UObjectBase* Object, UClass* Class) { WriteBarrier(Object->ClassPrivate = Class); }
	static void SetOuter(UObjectBase* Object, UObject* Outer) { WriteBarrier(Object->OuterPrivate = Outer); }

	static int32 TakeNameNumber(const UClass* Class)
	{
		Class->NextNameNumber = Class->NextNameNumber % INT32_MAX + 1;
		return Class->NextNameNumber;
	}
	static const char* GetCppName(const UClass* Class) { return Class->CppName; }
	static bool& HasDefaultSubobjects(UClass* Class) { return Class->bHasDefaultSubobjects; }
	static const TArray<FProperty*>& GetConfigProperties(const UClass* Class) { return Class->ConfigProperties; }
	static const TArray<FProperty*>& GetRuntimeProperties(const UClass* Class) { return Class->RuntimeProperties; }
	static FTokenStream*& TokenStream(UClass* Class) { return Class->TokenStream; }

	/** What a constructor is run with. Class may be null while the first classes are being made. */
	struct FConstruction
	{
		UClass* Class = nullptr;
		UObject* Outer = nullptr;
		FName Name;
		EObjectFlags Flags = RF_NoFlags;
		UObject* Archetype = nullptr;
	};

	/** Runs Constructor in Cell. It checks nothing, copies nothing and does not call PostInitProperties. */
	static UObject* RunConstructor(
		void* Cell, UClass::ClassConstructorType Constructor, const FConstruction& What) noexcept;
};

enum class EObjectSystemState : uint8
{
	Stopped,
	Running,
	Marking, // Objects may not be created in this state or the next.
	RunningDestructors,
};
extern EObjectSystemState GObjectSystemState;

/** That of the innermost constructor that is running, or null. */
const FObjectInitializer* FindInnermostInitializer();

/** The objects that AddToRoot was called on. */
TSet<UObject*>& GetRootSet();

/** Ends the program if the collector has given Object up. Fate is what was about to happen, as in "rooted". */
void RequireReachable(const UObjectBase* Object, const char* Fate);

[[noreturn]] void CalledOffGameThread(const char* Action);

inline void RequireGameThread(const char* Action)
{
	if (UNLIKELY(!IsInGameThread()))
	{
		CalledOffGameThread(Action);
	}
}

/** Ends the program unless an FObjectSystem is running and this is its thread. */
void RequireObjectSystem(const char* Action, const char* Subject);
}
