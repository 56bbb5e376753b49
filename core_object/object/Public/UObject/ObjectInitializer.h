#pragma once

#include "Containers/Array.h"
#include "UObject/NameTypes.h"
#include "UObject/ObjectMacros.h"

namespace ZConstruct::Detail
{
struct FObjectAccess;
}

/**
 * Describes the object whose constructor is running. A constructor may take one, to change the subobjects that its
 * parent makes:
 *   UKnight::UKnight(const FObjectInitializer& Initializer)
 *       : Super(Initializer.SetDefaultSubobjectClass<UHeavyArmor>(TEXT("Armor"))) {}
 */
class COREUOBJECT_API FObjectInitializer
{
public:
	UE_NONCOPYABLE(FObjectInitializer)

	/** The innermost object under construction. Ends the program if there is none. */
	static FObjectInitializer& Get();

	UObject* GetObj() const { return Object; }
	UClass* GetClass() const { return Class; }
	UObject* GetArchetype() const { return Archetype; }

	UObject* CreateDefaultSubobject(UObject* SubobjectOuter, FName SubobjectName, const UClass* ReturnType,
		const UClass* ClassToCreate, bool bIsRequired = true, bool bTransient = false) const;

	template <class T, class TClassToCreate = T>
	T* CreateDefaultSubobject(UObject* SubobjectOuter, FName SubobjectName, bool bTransient = false) const
	{
		return static_cast<T*>(CreateDefaultSubobject(
			SubobjectOuter, SubobjectName, T::StaticClass(), TClassToCreate::StaticClass(), true, bTransient));
	}

	template <class T, class TClassToCreate = T>
	T* CreateOptionalDefaultSubobject(UObject* SubobjectOuter, FName SubobjectName, bool bTransient = false) const
	{
		return static_cast<T*>(CreateDefaultSubobject(
			SubobjectOuter, SubobjectName, T::StaticClass(), TClassToCreate::StaticClass(), false, bTransient));
	}

	/** Has a parent's constructor make the named subobject as another class. The most derived class's choice wins. */
	const FObjectInitializer& SetDefaultSubobjectClass(FName SubobjectName, const UClass* SubobjectClass) const;

	template <class T>
	const FObjectInitializer& SetDefaultSubobjectClass(FName SubobjectName) const
	{
		return SetDefaultSubobjectClass(SubobjectName, T::StaticClass());
	}

	/** Has a parent's CreateOptionalDefaultSubobject return null. A required subobject is still made. */
	const FObjectInitializer& DoNotCreateDefaultSubobject(FName SubobjectName) const
	{
		return SetDefaultSubobjectClass(SubobjectName, nullptr);
	}

private:
	friend class UObjectBase;
	friend struct ZConstruct::Detail::FObjectAccess;

	struct FOverride
	{
		FName Name;
		const UClass* Class;
	};

	FObjectInitializer() = default;
	const FOverride* FindOverride(FName SubobjectName) const;

	UObject* Object;
	UClass* Class;
	UObject* Outer;
	UObject* Archetype;
	FName Name;
	EObjectFlags Flags;
	FObjectInitializer* Enclosing;
	mutable TArray<FOverride> Overrides;
};
