#pragma once

#include "Logging/LogMacros.h"
#include "UObject/Class.h"
#include "UObject/ObjectPtr.h"

COREUOBJECT_API DECLARE_LOG_CATEGORY_EXTERN(LogObject, Log, All);

/** Whether an FObjectSystem is running. */
COREUOBJECT_API bool UObjectInitialized();

/** /Engine/Transient: the outer of objects that are given no other. It is never saved. */
COREUOBJECT_API UPackage* GetTransientPackage();
COREUOBJECT_API UObject* GetTransientPackageAsObject();

/** The package of this name, made if there is none. */
COREUOBJECT_API UPackage* CreatePackage(const TCHAR* PackageName);
COREUOBJECT_API UPackage* FindPackage(UObject* Outer, const TCHAR* PackageName);

/** A name that nothing in Outer has: BaseName, or else the class's name, with a number. */
COREUOBJECT_API FName MakeUniqueObjectName(const UObject* Outer, const UClass* Class, FName BaseName = FName());

namespace ZConstruct::Detail
{
COREUOBJECT_API UObject* CreateObject(const UClass* Class, UObject* Outer, FName Name, EObjectFlags Flags,
	const UObject* Template, bool bCopyTransientsFromClassDefaults);
COREUOBJECT_API UObject* CreateTransientObject(const UClass* Class, SIZE_T Size);

/** Class, once it is known to be Base or a subclass. Ends the program otherwise. */
COREUOBJECT_API const UClass* RequireSubclass(const UClass* Class, const UClass* Base);

template <class T>
UClass* ClassOf()
{
	static_assert(
		__is_same(typename T::ThisClass, std::remove_cv_t<T>), "this class lacks UCLASS() and GENERATED_BODY()");
	return T::StaticClass();
}
}

/** Creates an unnamed T in the transient package. Game thread only, as are the other forms. */
template <class T>
T* NewObject()
{
	return static_cast<T*>(ZConstruct::Detail::CreateTransientObject(ZConstruct::Detail::ClassOf<T>(), sizeof(T)));
}

/** Creates a T in Outer. Its values start as Template's, if one is given. */
template <class T>
T* NewObject(UObject* Outer, FName Name = FName(), EObjectFlags Flags = RF_NoFlags, const UObject* Template = nullptr,
	bool bCopyTransientsFromClassDefaults = false, std::nullptr_t /*InstanceGraph*/ = nullptr)
{
	using namespace ZConstruct::Detail;
	return static_cast<T*>(CreateObject(ClassOf<T>(), Outer, Name, Flags, Template, bCopyTransientsFromClassDefaults));
}

/** Creates an object of a class chosen at run time, which must be T or a subclass. */
template <class T>
T* NewObject(UObject* Outer, const UClass* Class, FName Name = FName(), EObjectFlags Flags = RF_NoFlags,
	const UObject* Template = nullptr, bool bCopyTransientsFromClassDefaults = false,
	std::nullptr_t /*InstanceGraph*/ = nullptr)
{
	using namespace ZConstruct::Detail;
	return static_cast<T*>(CreateObject(
		RequireSubclass(Class, ClassOf<T>()), Outer, Name, Flags, Template, bCopyTransientsFromClassDefaults));
}

/** The arguments of NewObject, for StaticConstructObject_Internal. */
struct FStaticConstructObjectParameters
{
	explicit FStaticConstructObjectParameters(const UClass* InClass)
		: Class(InClass)
	{
	}

	const UClass* Class;
	UObject* Outer = nullptr;
	FName Name;
	EObjectFlags SetFlags = RF_NoFlags;
	UObject* Template = nullptr;
	bool bCopyTransientsFromClassDefaults = false;
};

inline UObject* StaticConstructObject_Internal(const FStaticConstructObjectParameters& Parameters)
{
	return NewObject<UObject>(Parameters.Outer, Parameters.Class, Parameters.Name, Parameters.SetFlags,
		Parameters.Template, Parameters.bCopyTransientsFromClassDefaults);
}

/** The class default object of T, or of its subclass Class. */
template <class T>
T* GetMutableDefault()
{
	return static_cast<T*>(T::StaticClass()->GetDefaultObject());
}

template <class T>
T* GetMutableDefault(const UClass* Class)
{
	return static_cast<T*>(ZConstruct::Detail::RequireSubclass(Class, T::StaticClass())->GetDefaultObject());
}

template <class T>
const T* GetDefault()
{
	return GetMutableDefault<T>();
}

template <class T>
const T* GetDefault(const UClass* Class)
{
	return GetMutableDefault<T>(Class);
}

/** Options for FindFirstObject. */
enum class EFindFirstObjectOptions : uint8
{
	None = 0,
	ExactClass = 1,
	NativeFirst = 2, // Always so: compiled-in types are registered first.
	EnsureIfAmbiguous = 4,
};
ENUM_CLASS_FLAGS(EFindFirstObjectOptions)

/** Options for FindObject and its kin, which also take a bool for ExactClass. */
enum class EFindObjectFlags : uint8
{
	None = 0,
	ExactClass = 1,
};
ENUM_CLASS_FLAGS(EFindObjectFlags)

namespace ZConstruct::Detail
{
struct FExactClass
{
	constexpr FExactClass(bool bInExact)
		: bExact(bInExact)
	{
	}
	constexpr FExactClass(EFindObjectFlags Flags)
		: bExact(Flags == EFindObjectFlags::ExactClass)
	{
	}
	constexpr operator bool() const { return bExact; }

	bool bExact;
};

/** An aligned address that no object has. */
inline UObject* AnyPackage()
{
	return reinterpret_cast<UObject*>(UPTRINT(16));
}
}

/** As the outer for FindObject or LoadObject, makes it search as FindFirstObject does. */
#define ANY_PACKAGE (::ZConstruct::Detail::AnyPackage())

// Finding is safe from any thread. A null Class matches every object.
COREUOBJECT_API UObject* StaticFindObject(
	const UClass* Class, const UObject* Outer, FStringView Path, ZConstruct::Detail::FExactClass bExactClass = false);
COREUOBJECT_API UObject* StaticFindObjectChecked(
	const UClass* Class, const UObject* Outer, FStringView Path, ZConstruct::Detail::FExactClass bExactClass = false);
COREUOBJECT_API UObject* StaticFindObjectFast(
	const UClass* Class, const UObject* Outer, FName Name, ZConstruct::Detail::FExactClass bExactClass = false);
COREUOBJECT_API UObject* StaticFindFirstObject(
	const UClass* Class, FStringView Name, EFindFirstObjectOptions Options = EFindFirstObjectOptions::None);

/** The T at Path, which is relative to Outer unless it starts with a slash. Class'/Path' is accepted too. */
template <class T>
T* FindObject(const UObject* Outer, FStringView Path, ZConstruct::Detail::FExactClass bExactClass = false)
{
	return static_cast<T*>(StaticFindObject(T::StaticClass(), Outer, Path, bExactClass));
}

/** As FindObject, but ends the program if there is none. */
template <class T>
T* FindObjectChecked(const UObject* Outer, FStringView Path, ZConstruct::Detail::FExactClass bExactClass = false)
{
	return static_cast<T*>(StaticFindObjectChecked(T::StaticClass(), Outer, Path, bExactClass));
}

/** The same as FindObject, which is safe during saving and collection too. */
template <class T>
T* FindObjectSafe(const UObject* Outer, FStringView Path, ZConstruct::Detail::FExactClass bExactClass = false)
{
	return FindObject<T>(Outer, Path, bExactClass);
}

/** The T of this name directly in Outer. */
template <class T>
T* FindObjectFast(const UObject* Outer, FName Name, ZConstruct::Detail::FExactClass bExactClass = false)
{
	return static_cast<T*>(StaticFindObjectFast(T::StaticClass(), Outer, Name, bExactClass));
}

/**
 * A T of this name in any outer. For a class, struct or enum it is one table look-up, and "Sword", "USword" and
 * "/Script/Inventory.Sword" all work. For other objects it visits them all.
 */
template <class T>
T* FindFirstObject(FStringView Name, EFindFirstObjectOptions Options = EFindFirstObjectOptions::None)
{
	return static_cast<T*>(StaticFindFirstObject(T::StaticClass(), Name, Options));
}

template <class T>
T* FindFirstObjectSafe(FStringView Name, EFindFirstObjectOptions Options = EFindFirstObjectOptions::None)
{
	return FindFirstObject<T>(Name, Options);
}

/** Options for the functions below. Both keep a failure out of the log. */
enum ELoadFlags : uint32
{
	LOAD_None = 0,
	LOAD_NoWarn = 1u << 0,
	LOAD_Quiet = 1u << 1,
};

// Loading is for the game thread. A failure gives null and logs the cause; UObject/LoadPackage.h returns it instead.

/** Loads a package by its name or its file's path. With Outer, the contents go into that package instead. */
COREUOBJECT_API UPackage* LoadPackage(UPackage* Outer, const TCHAR* NameOrFilename, uint32 LoadFlags = LOAD_None);

/** Filename, if given, is read in place of the file that the package's name leads to. */
COREUOBJECT_API UObject* StaticLoadObject(const UClass* Class, UObject* Outer, FStringView Path,
	const TCHAR* Filename = nullptr, uint32 LoadFlags = LOAD_None);
COREUOBJECT_API UClass* StaticLoadClass(const UClass* Base, UObject* Outer, FStringView Path,
	const TCHAR* Filename = nullptr, uint32 LoadFlags = LOAD_None);

/** As FindObject, but loads the object's package if it is not in memory. */
template <class T>
T* LoadObject(UObject* Outer, FStringView Path, const TCHAR* Filename = nullptr, uint32 LoadFlags = LOAD_None)
{
	return static_cast<T*>(StaticLoadObject(T::StaticClass(), Outer, Path, Filename, LoadFlags));
}

/** The class at Path, if it is T or derives from it. */
template <class T>
UClass* LoadClass(UObject* Outer, FStringView Path, const TCHAR* Filename = nullptr, uint32 LoadFlags = LOAD_None)
{
	return StaticLoadClass(T::StaticClass(), Outer, Path, Filename, LoadFlags);
}

/** The keep flags of a program that is no editor: none. */
#define GARBAGE_COLLECTION_KEEPFLAGS RF_NoFlags

/**
 * Frees every object that no root leads to and that has none of KeepFlags. Local variables are not roots.
 * Without bPerformFullPurge it only marks, and IncrementalPurgeGarbage does the freeing.
 * During construction, loading or a reflected call it is put off to the next safe point: see FGarbageCollector.
 */
COREUOBJECT_API void CollectGarbage(EObjectFlags KeepFlags, bool bPerformFullPurge = true);

/** As CollectGarbage, but does nothing and returns false where that would wait for an FGCScopeGuard or be put off. */
COREUOBJECT_API bool TryCollectGarbage(EObjectFlags KeepFlags, bool bPerformFullPurge = true);

/** Goes on destroying what a collection has found unreachable, for about TimeLimit seconds or to the end. */
COREUOBJECT_API void IncrementalPurgeGarbage(bool bUseTimeLimit, double TimeLimit = 0.002);
COREUOBJECT_API bool IsIncrementalPurgePending();

/** Whether the game thread is inside the collector. Any thread may ask. */
COREUOBJECT_API bool IsGarbageCollecting();

/** DuplicateObject with options, which UObject/ObjectDuplication.h explains. */
COREUOBJECT_API UObject* StaticDuplicateObject(const UObject* Source, UObject* DestOuter, FName DestName = FName(),
	EObjectFlags FlagMask = RF_AllFlags, UClass* DestClass = nullptr,
	EDuplicateMode::Type Mode = EDuplicateMode::Normal);

/**
 * Copies Source and all its inners into Outer, or into the transient package. References among them lead to the copies,
 * and others stay as they are. Transient and DuplicateTransient properties keep their defaults. Null gives null.
 */
template <class T>
T* DuplicateObject(const T* Source, UObject* Outer, FName Name = FName())
{
	return static_cast<T*>(StaticDuplicateObject(Source, Outer, Name));
}

template <class T>
T* DuplicateObject(const TObjectPtr<T>& Source, UObject* Outer, FName Name = FName())
{
	return DuplicateObject<T>(Source.Get(), Outer, Name);
}
