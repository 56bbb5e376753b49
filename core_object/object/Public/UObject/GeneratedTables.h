#pragma once

#include "UObject/ObjectMacros.h"
#include "UObject/PropertyKind.h"

// The contract between zht and the runtime: generated code is constant tables of these types, and thin thunks.
// Nothing here is for users.

/** Raised whenever a table changes shape or meaning. Generated code asserts the revision it was written for. */
#define ZC_GENERATED_REVISION 1

struct FCppStructOps;

namespace ZConstruct::Detail
{
struct FContainerOps;

using FClassGetter = UClass* (*)();
using FStructGetter = UScriptStruct* (*)();
using FEnumGetter = UEnum* (*)();
using FFunctionGetter = UFunction* (*)();
using FPackageGetter = UPackage* (*)();

/** Keys and values in turn, each ended by a zero, as one literal: "Category\0" "Item\0". Null when there are none. */
using FMetaDataText = const char*;

/** A view of a constant array. */
template <class T>
struct TTableSpan
{
	constexpr TTableSpan() = default;

	template <int32 Count>
	constexpr TTableSpan(const T (&Array)[Count])
		: Data(Array)
		, Num(Count)
	{
	}

	const T* begin() const { return Data; }
	const T* end() const { return Data + Num; }

	const T* Data = nullptr;
	int32 Num = 0;
};

using ::EPropertyKind;

/**
 * What a property's kind leaves open: the enum of an Enum or a TEnumAsByte, the struct, the class of a pointer (for a
 * Class, the base of its values; for an Interface, the U class), a delegate's signature, or a std container's
 * operations.
 */
union FTypeRef
{
	// clang-format off
	constexpr FTypeRef() : Class(nullptr) {}
	constexpr FTypeRef(FClassGetter Getter) : Class(Getter) {}
	constexpr FTypeRef(FStructGetter Getter) : Struct(Getter) {}
	constexpr FTypeRef(FEnumGetter Getter) : Enum(Getter) {}
	constexpr FTypeRef(FFunctionGetter Getter) : Signature(Getter) {}
	constexpr FTypeRef(const FContainerOps* Table) : Ops(Table) {}
	// clang-format on

	FClassGetter Class; // The _NoRegister form, since classes may refer to each other.
	FStructGetter Struct;
	FEnumGetter Enum;
	FFunctionGetter Signature;
	const FContainerOps* Ops; // &TContainerOps<std::vector<int32>>::Table
};

/** The parts that few properties have. */
struct FPropertyExtras
{
	/** Sets a one-bit field. Running it on zeroed memory shows the field's byte and mask; Offset is unused. */
	void (*SetBit)(void* Container) = nullptr;
	/** In place of Type, the C++ name of a class that no known module defines. It is resolved when first needed. */
	const char* ClassName = nullptr;
	const char* RepNotify = nullptr;
	void (*Getter)(const void* Container, void* OutValue) = nullptr;
	void (*Setter)(void* Container, const void* Value) = nullptr;
};

/**
 * One property or parameter, or one inner type of the row before it. An inner row has no name, offset or metadata,
 * and only flags that describe its own type: CPF_TObjectPtr, CPF_UObjectWrapper and the instancing flags.
 * An Enum is followed by the row of its integer, an Array, Set or Optional by that of its element, and a Map by its
 * key, with any inner rows, and then its value. A Bool is a one-bit field if Extras has SetBit.
 */
struct FPropertyTable
{
	const char* Name = nullptr;
	EPropertyKind Kind = EPropertyKind::Bool;
	uint32 Offset = 0;
	uint32 ArrayDim = 1;
	uint64 Flags = CPF_None;
	FTypeRef Type = {};
	const FPropertyExtras* Extras = nullptr;
	FMetaDataText MetaData = nullptr;
};

/** A function's frame is a plain struct of its parameters in order, held by value, then ReturnValue. */
struct FFunctionTable
{
	const char* Name = nullptr;
	uint32 Flags = FUNC_None;
	TTableSpan<FPropertyTable> Parameters = {};
	/** Null for an implementable event and a delegate signature. An event's or RPC's calls _Implementation. */
	FNativeFuncPtr Thunk = nullptr;
	/** For WithValidation: calls _Validate with the frame's arguments. */
	bool (*Validate)(UObject* Context, void* Frame) = nullptr;
	/** Assigns the default arguments in a constructed frame. Each has CPP_Default_<parameter> in MetaData too. */
	void (*SetDefaults)(void* Frame) = nullptr;
	FMetaDataText MetaData = nullptr;
};

struct FDelegateTable
{
	UFunction** Slot;
	FPackageGetter Package;
	FFunctionTable Signature; // Named <delegate without its F>__DelegateSignature.
};

struct FInterfaceTable
{
	FClassGetter Class; // The _NoRegister form.
	void* (*Cast)(UObject* Object);
};

struct FClassTable
{
	UClass** Slot;
	const char* Name; // "Sword"
	const char* CppName; // "game::USword"
	FPackageGetter Package;
	FClassGetter Super = nullptr; // The _NoRegister form.
	uint32 Size = 0;
	uint32 Alignment = 0;
	uint32 Flags = CLASS_None; // The class's own. The runtime adds CLASS_Native and the parent's CLASS_Inherit flags,
	uint32 ClearedFlags = CLASS_None; // except these, for specifiers such as NonTransient and Placeable.
	const char* ConfigName = nullptr; // Null inherits.
	FClassGetter Within = nullptr; // Null inherits.
	void (*Construct)(const FObjectInitializer& Initializer) = nullptr; // Null if it has pure virtual functions.
	void (*AddReferencedObjects)(UObject* Object, FReferenceCollector& Collector) = nullptr;
	TTableSpan<FPropertyTable> Properties = {};
	TTableSpan<FFunctionTable> Functions = {};
	TTableSpan<FInterfaceTable> Interfaces = {}; // Those that it inherits directly, and their parent interfaces.
	FMetaDataText MetaData = nullptr;
};

struct FStructTable
{
	UScriptStruct** Slot;
	const char* Name; // "ItemStats"
	const char* CppName;
	FPackageGetter Package;
	FStructGetter Super = nullptr;
	uint32 Flags = STRUCT_NoFlags; // From specifiers. The runtime adds those that Ops implies.
	const FCppStructOps* Ops = nullptr; // &TStructOps<FItemStats>::Table
	TTableSpan<FPropertyTable> Properties = {};
	FMetaDataText MetaData = nullptr;
};

enum class EEnumForm : uint8
{
	Regular,
	Namespaced, // namespace EFoo { enum Type {...}; }
	EnumClass,
};

struct FEnumeratorTable
{
	const char* Name; // "Rare"
	int64 Value; // An unsigned 64-bit value keeps its bits.
	FMetaDataText MetaData = nullptr;
};

struct FEnumTable
{
	UEnum** Slot;
	const char* Name; // "ERarity"
	const char* CppName; // Fully qualified, "game::ERarity" or "EFoo::Type". StaticEnum<T> finds the table by it.
	FPackageGetter Package;
	EEnumForm Form = EEnumForm::EnumClass;
	EEnumFlags Flags = EEnumFlags::None;
	TTableSpan<FEnumeratorTable> Values = {}; // The runtime adds the _MAX entry.
	FMetaDataText MetaData = nullptr;
};

struct FClassEntry
{
	FClassGetter Register; // Z_Construct_UClass_X_NoRegister
	FClassGetter Construct; // Z_Construct_UClass_X
};

/** Lists a module's Z_Construct functions, in any order, so the file that defines it needs no user header. */
struct FModuleTable
{
	UPackage** Slot;
	const char* Name; // "Inventory"
	uint32 Revision = 0;
	uint32 Checksum = 0; // Of the names of the module's types.
	TTableSpan<const char*> Dependencies = {};
	TTableSpan<FClassEntry> Classes = {};
	TTableSpan<FStructGetter> Structs = {};
	TTableSpan<FEnumGetter> Enums = {};
	TTableSpan<FFunctionGetter> Delegates = {};
};

/** The Collect phase: one static object for each module links itself into a list. It does not allocate. */
struct COREUOBJECT_API FModuleRegistrar
{
	explicit FModuleRegistrar(const FModuleTable& InTable) noexcept;

	const FModuleTable& Table;
	FModuleRegistrar* Next = nullptr;
};

// The bodies of the Z_Construct functions. Each builds its type once and returns it from then on.
COREUOBJECT_API UPackage* ConstructPackage(const FModuleTable& Table);
COREUOBJECT_API UClass* ConstructClass(const FClassTable& Table);
COREUOBJECT_API UFunction* ConstructFunction(const FClassTable& Table, int32 Index);
COREUOBJECT_API UEnum* ConstructEnum(const FEnumTable& Table);
COREUOBJECT_API UFunction* ConstructDelegate(const FDelegateTable& Table);

/** The body of an event, an RPC or an Execute_ function: runs the version of Declared that Object's class has. */
COREUOBJECT_API void CallEvent(const UObject* Object, const UFunction* Declared, void* Frame);

/** The body of an interface's event, which must be called through Execute_<name>. Ends the program and says so. */
[[noreturn]] COREUOBJECT_API void InterfaceEventCalledDirectly(const char* Interface, const char* Function);
}
