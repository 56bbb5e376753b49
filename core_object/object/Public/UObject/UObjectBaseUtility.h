#pragma once

#include "Containers/UnrealString.h"
#include "UObject/UObjectBase.h"

/** Questions about an object's flags, names, outers and type. Derive from UObject, not from this. */
class COREUOBJECT_API UObjectBaseUtility : public UObjectBase
{
public:
	void SetFlags(EObjectFlags Flags) { ChangeFlags(Flags & RF_AllFlags, 0); }
	void ClearFlags(EObjectFlags Flags) { ChangeFlags(0, Flags & RF_AllFlags); }
	bool HasAnyFlags(EObjectFlags Flags) const { return (GetFlags() & Flags) != 0; }
	bool HasAllFlags(EObjectFlags Flags) const { return (GetFlags() & Flags) == Flags; }
	EObjectFlags GetMaskedFlags(EObjectFlags Mask = RF_AllFlags) const { return GetFlags() & Mask; }

	/** Keeps the object, and all it refers to, from being collected. Calls do not nest. */
	void AddToRoot();
	void RemoveFromRoot();
	bool IsRooted() const { return HasInternalFlag(ZConstruct::Detail::Internal_RootSet); }

	/** Makes IsValid false and weak pointers null at once. */
	void MarkAsGarbage();
	void ClearGarbage();
	bool IsGarbage() const { return HasInternalFlag(ZConstruct::Detail::Internal_Garbage); }

	/** Their names in Unreal 4. */
	void MarkPendingKill() { MarkAsGarbage(); }
	bool IsPendingKill() const { return IsGarbage(); }
	bool IsPendingKillOrUnreachable() const { return IsGarbage() || IsUnreachable(); }

	/** Whether a collection has found the object dead and is about to free it. */
	bool IsUnreachable() const;
	bool IsNative() const { return HasAnyFlags(RF_MarkAsNative); }

	FString GetName() const { return GetFName().ToString(); }
	void GetName(FString& OutName) const { OutName = GetName(); }
	void AppendName(FString& Out) const { GetFName().AppendString(Out); }

	/** "/Game/Map.World:Level.Actor": a colon follows a top-level object, a dot any other. */
	FString GetPathName(const UObject* StopOuter = nullptr) const;
	void GetPathName(const UObject* StopOuter, FString& OutPath) const { OutPath += GetPathName(StopOuter); }

	/** The class's name, a space and the path. */
	FString GetFullName(const UObject* StopOuter = nullptr) const;

	UPackage* GetPackage() const;
	UPackage* GetOutermost() const { return GetPackage(); }
	bool IsInPackage(const UPackage* Package) const { return GetPackage() == Package; }

	/** Notes that the package differs from its file. Does nothing for a transient object. */
	bool MarkPackageDirty() const;

	/** The outer that lies directly in the package, or this object if it does. */
	UObject* GetOutermostObject() const;

	/** The nearest outer of the given class, or null. */
	UObject* GetTypedOuter(const UClass* Class) const;
	template <class T>
	T* GetTypedOuter() const
	{
		return static_cast<T*>(GetTypedOuter(T::StaticClass()));
	}

	/** Whether SomeOuter is an outer of this object, at any distance. */
	bool IsIn(const UObject* SomeOuter) const;
	bool IsInOuter(const UObject* SomeOuter) const { return IsIn(SomeOuter); }
	bool IsInA(const UClass* Class) const;

	/** Whether this object or one of its outers is a class default object or an archetype. */
	bool IsTemplate(EObjectFlags TemplateFlags = RF_ArchetypeObject | RF_ClassDefaultObject) const;
	bool IsDefaultSubobject() const { return HasAnyFlags(RF_DefaultSubObject); }

	// Both are defined in UObject/Class.h.
	inline bool IsA(const UClass* Class) const;
	template <class T>
	bool IsA() const;

	/** The address of the given interface within this object, or null if its C++ class does not inherit it. */
	void* GetInterfaceAddress(const UClass* InterfaceClass);
	void* GetNativeInterfaceAddress(const UClass* InterfaceClass) { return GetInterfaceAddress(InterfaceClass); }
};

/** The object's name, path or full name, or "None" for null. */
COREUOBJECT_API FString GetNameSafe(const UObjectBaseUtility* Object);
COREUOBJECT_API FString GetPathNameSafe(const UObjectBaseUtility* Object);
COREUOBJECT_API FString GetFullNameSafe(const UObjectBaseUtility* Object);
COREUOBJECT_API FName GetFNameSafe(const UObjectBaseUtility* Object);
