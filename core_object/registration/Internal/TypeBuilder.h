#pragma once

#include "UObject/Class.h"
#include "UObject/GeneratedTables.h"

namespace ZConstruct::Detail
{
/** The types made since the last Link phase. */
struct FNewTypes
{
	TArray<UClass*> Classes;
	TArray<UScriptStruct*> Structs;
	TArray<UEnum*> Enums;
	TArray<UFunction*> Delegates;
};

/** Turns generated tables into type objects. */
struct FTypeBuilder
{
	/** Makes a type object without asking its class for defaults, which it may not have yet. */
	template <class T>
	static T* NewType(UObject* Outer, FName Name)
	{
		const auto Construct = [](const FObjectInitializer& Initializer)
		{ ::new (static_cast<void*>(Initializer.GetObj())) T; };
		return static_cast<T*>(NewType(T::Z_Class, sizeof(T), Construct, Outer, Name));
	}

	// The phases for one type, in order. Link and the rest are the type's own.
	static void Register(UClass* Class, const FClassTable& Table);
	static void Construct(UClass* Class, const FClassTable& Table);
	static void Construct(UScriptStruct* Struct, const FStructTable& Table);
	static void Construct(UEnum* Enum, const FEnumTable& Table);
	static void Construct(UFunction* Function, const FFunctionTable& Table);
	static void Bind(UClass* Class);

	static const FFunctionTable& GetTable(const UFunction& Function) { return *Function.Table; }
	static bool IsConstructed(const UClass* Class) { return Class->bConstructed; }

	/** Has a generated file's pointer to a type, and nulls it again when the object system stops. */
	template <class T>
	static T* Publish(T** Slot, T* Type)
	{
		RememberSlot(reinterpret_cast<void**>(Slot));
		return *Slot = Type;
	}
	static void ClearSlots();

	/** Forgets the slots of a package and its types, and returns them. */
	static TArray<void**> TakeSlotsOf(const UPackage* Package);

	static FNewTypes& GetNewTypes();

private:
	static UObject* NewType(
		UClass* Class, SIZE_T Size, UClass::ClassConstructorType Construct, UObject* Outer, FName Name);
	static void RememberSlot(void** Slot);
};

/** Makes the classes UClass and UPackage and the others that no type can be made without. */
void Bootstrap();
extern const FModuleTable GIntrinsicModule;
}
