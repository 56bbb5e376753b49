#pragma once

#include "UObject/Enum.h"
#include "UObject/Function.h"
#include "UObject/ScriptStruct.h"

namespace ZConstruct::Detail
{
class FTokenStream;
}

/** One interface that a class implements. */
struct FImplementedInterface
{
	UClass* Class = nullptr;

	/** Finds the interface within an object. Null if the C++ class does not inherit it. */
	void* (*Cast)(UObject* Object) = nullptr;
};

/** One Replicated property of a class. A static array has one record. */
struct FRepRecord
{
	FProperty* Property = nullptr;
};

/** Whether UClass::FindFunctionByName also looks in the class's parents. */
namespace EIncludeSuperFlag
{
enum Type
{
	ExcludeSuper,
	IncludeSuper
};
}

/** Describes a UCLASS or UINTERFACE. Get it from T::StaticClass(), Object->GetClass() or FindFirstObject<UClass>. */
class COREUOBJECT_API UClass : public UStruct
{
	ZC_CLASS_BODY(UClass, UStruct, )

public:
	using ClassConstructorType = void (*)(const FObjectInitializer&);
	using ClassAddReferencedObjectsType = void (*)(UObject*, FReferenceCollector&);

	~UClass() override;

	UClass* GetSuperClass() const { return static_cast<UClass*>(GetSuperStruct()); }
	const TCHAR* GetPrefixCPP() const override;
	FTopLevelAssetPath GetClassPathName() const { return GetStructPathName(); }
	UClass* GetAuthoritativeClass() const { return const_cast<UClass*>(this); }

	EClassFlags GetClassFlags() const { return ClassFlags; }
	bool HasAnyClassFlags(EClassFlags Flags) const { return (ClassFlags & Flags) != 0; }
	bool HasAllClassFlags(EClassFlags Flags) const { return (ClassFlags & Flags) == Flags; }

	/** Whether this class or a parent implements the interface. */
	bool ImplementsInterface(const UClass* Interface) const;

	/** The class default object. Null for a class with pure virtual functions, which cannot have one. */
	UObject* GetDefaultObject(bool bCreateIfNeeded = true) const
	{
		return LIKELY(ClassDefaultObject) || !bCreateIfNeeded ? ClassDefaultObject : CreateDefaultObject();
	}

	template <class T>
	T* GetDefaultObject() const
	{
		check(IsChildOf(T::StaticClass()));
		return static_cast<T*>(GetDefaultObject());
	}

	/** The stack of INI files that its Config properties come from, such as "Game". */
	FString GetConfigName() const { return ClassConfigName.IsNone() ? FString("Engine") : ClassConfigName.ToString(); }

	FName GetDefaultObjectName() const;
	UObject* GetDefaultSubobjectByName(FName Name) const;
	void GetDefaultObjectSubobjects(TArray<UObject*>& OutSubobjects) const;

	/** A function of this class, its parents or its interfaces, or null. */
	UFunction* FindFunctionByName(FName Name, EIncludeSuperFlag::Type Include = EIncludeSuperFlag::IncludeSuper) const;

	/** The names of the functions that this class itself declares. */
	void GenerateFunctionList(TArray<FName>& OutNames) const;

	bool HasProperty(const FProperty* Property) const;

	/** The nearest class that both derive from. */
	static UClass* FindCommonBase(UClass* A, UClass* B);
	static UClass* FindCommonBase(const TArray<UClass*>& Classes);

	/** A type by its path or its short name, or null. */
	template <class T>
	static T* TryFindTypeSlow(const FString& PathOrName)
	{
		return static_cast<T*>(TryFindTypeSlow(T::StaticClass(), PathOrName));
	}
	static UField* TryFindTypeSlow(const UClass* TypeClass, const FString& PathOrName);

	/** Null until GetDefaultObject has made it. */
	mutable UObject* ClassDefaultObject = nullptr;

	EClassFlags ClassFlags = CLASS_None;

	/** The class that an instance's outer must be. */
	UClass* ClassWithin = nullptr;
	FName ClassConfigName;
	ClassConstructorType ClassConstructor = nullptr;

	/** Null if neither this class nor a parent has its own. */
	ClassAddReferencedObjectsType ClassAddReferencedObjects = nullptr;

	/** Those that this class adds to its parent's. */
	TArray<FImplementedInterface> Interfaces;

	/** The Replicated properties in order, the parent's first. UObject/CoreNet.h gives their conditions. */
	TArray<FRepRecord> ClassReps;

protected:
	void Link() override;

private:
	friend struct ZConstruct::Detail::FObjectAccess;
	friend struct ZConstruct::Detail::FTypeBuilder;

	UObject* CreateDefaultObject() const;

	const ZConstruct::Detail::FClassTable* Table = nullptr; // Both are null for a class made at run time.
	const char* CppName = nullptr;
	mutable int32 NextNameNumber = 0;
	bool bConstructed = false;
	bool bHasDefaultSubobjects = false;

	TArray<FProperty*> ConfigProperties;
	TArray<FProperty*> RuntimeProperties; // Those that no C++ constructor or destructor handles.
	ZConstruct::Detail::FNameLookup FunctionLookup;
	ZConstruct::Detail::FTokenStream* TokenStream = nullptr; // The collector's; it frees it too.
};

inline bool UObjectBaseUtility::IsA(const UClass* Class) const
{
	return GetClass()->IsChildOf(Class);
}

template <class T>
FORCEINLINE bool UObjectBaseUtility::IsA() const
{
	static_assert(
		__is_same(typename T::ThisClass, std::remove_cv_t<T>), "this class lacks UCLASS() and GENERATED_BODY()");
	if constexpr (T::Z_Depth < UStruct::NumInlineBases)
	{
		return GetClass()->InlineBases[T::Z_Depth] == T::Z_Class;
	}
	else
	{
		return GetClass()->IsChildOf(T::Z_Class);
	}
}

template <class T>
UClass* StaticClass()
{
	return T::StaticClass();
}
