#pragma once

#include "Document/Wire.h"
#include "Templates/UniquePtr.h"
#include "UObject/StructOnScope.h"
#include "UObject/UnrealType.h"

namespace ZConstruct::Detail::Saving
{
/** How a value is written and read. The numbers come first, in the order of their property kinds. */
enum class EValueOp : uint8
{
	Bool,
	Int8,
	Int16,
	Int32,
	Int64,
	Byte,
	UInt16,
	UInt32,
	UInt64,
	Float,
	Double,
	Enum,
	String,
	StdString,
	Name,
	Text,
	InlineJson, // An FString that holds JSON, stored as that value.
	Guid,
	AssetPath,
	OwnText, // Its property text: a field path, a struct that has that but no properties, or a kind with no other form.
	SoftPath,
	SoftObject,
	Object, // Also a class or an interface.
	WeakObject,
	Delegate,
	MulticastDelegate,
	Struct,
	Array,
	Set,
	Map,
	Optional,
};

struct FStructPlan;

/** An enum's names, without their scope. */
struct FEnumPlan
{
	const UEnum* Enum = nullptr;
	TArray<FString> Names;
	TMap<FExactText, int64> ValuesByName;
	TMap<int64, int32> WrittenNames; // Indices in the document that is being written.
};

/** What is worked out once about a property's single values. */
struct FValuePlan
{
	bool IsNumber() const { return Op >= EValueOp::Int8 && Op <= EValueOp::Double; }
	bool IsInteger() const { return Op >= EValueOp::Int8 && Op <= EValueOp::UInt64; }

	/** Whether one of its values is written as null. */
	bool CanBeNull() const { return Wire == EWireType::Any && Op != EValueOp::Text && Op != EValueOp::InlineJson; }

	/** Whether a map with such keys is written as a record. */
	bool HasTextForm() const
	{
		return IsInteger()
			|| (Op >= EValueOp::Enum && Op <= EValueOp::SoftObject && Op != EValueOp::Text
				&& Op != EValueOp::InlineJson);
	}

	template <class T>
	const T* As() const
	{
		return static_cast<const T*>(Property);
	}

	/** For a number or an enum. */
	const FNumericProperty* GetNumeric() const;

	/** For a strong or weak reference. */
	UObject* GetObject(const void* Value) const;

	/** For a soft pointer or path. */
	const FSoftObjectPath& GetSoftPath(const void* Value) const;

	EValueOp Op = EValueOp::Bool;
	EWireType Wire = EWireType::Null;
	int32 Size = 0;
	const FProperty* Property = nullptr;
	FStructPlan* Struct = nullptr;
	FEnumPlan* Enum = nullptr;
	const FValuePlan* Inner = nullptr; // The element, or a map's key.
	const FValuePlan* MapValue = nullptr;
};

struct FMemberPlan
{
	FValuePlan Value;
	int32 Offset = 0;
	int32 ArrayDim = 1;
	bool bSaved = false;
	bool bLoaded = false;

	/** Its number in the document that is being written, or 0 until it is first written. */
	uint32 Field = 0;
};

/** The properties of a class or struct, its parent's first. */
struct FStructPlan
{
	/** For a struct: what a new element of a container starts as. */
	const void* GetInitialValue();

	const UStruct* Type = nullptr;
	TArray<FMemberPlan> Members;
	const FCppStructOps* Ops = nullptr; // Null for a class.
	bool bHasSerializer = false;
	bool bIsBox = false; // An FStructBox, which also has a serializer.
	bool bIsAtomic = false;
	FStructOnScope InitialValue;
};

/** The plans of one save or load, whose archive says which properties take part. They never move. */
class FTypePlans
{
public:
	explicit FTypePlans(const FArchive& InArchive)
		: Archive(InArchive)
	{
	}

	FStructPlan& GetPlan(const UStruct* Type);

	/** For a property on its own, whatever its flags. */
	FValuePlan MakeValuePlan(const FProperty* Property);

	/** For the value in an FStructBox. */
	const FValuePlan& GetBoxedPlan(const UScriptStruct* Type);

private:
	const FValuePlan* KeepValuePlan(const FProperty* Property);
	FEnumPlan* GetEnumPlan(const UEnum* Enum);
	void PlanStructValue(FValuePlan& Plan);
	void AddMembers(FStructPlan& Plan, const UStruct* Type, bool bSaveGameOnly);

	const FArchive& Archive;
	TMap<const UStruct*, TUniquePtr<FStructPlan>> Structs;
	TMap<const UEnum*, TUniquePtr<FEnumPlan>> Enums;
	TArray<TUniquePtr<FValuePlan>> Inners;
	TMap<const UScriptStruct*, const FValuePlan*> BoxedPlans;
	TArray<TUniquePtr<FProperty>> BoxedProperties;
};

/** The text that stands for a Guid, AssetPath or OwnText value. */
FString GetStructText(const FValuePlan& Plan, const void* Value);

template <class T>
FORCEINLINE const T& ValueAs(const void* Value)
{
	return *static_cast<const T*>(Value);
}

template <class T>
FORCEINLINE T& ValueAs(void* Value)
{
	return *static_cast<T*>(Value);
}

/** Null stays null. */
FORCEINLINE const void* AddOffset(const void* Base, SIZE_T Offset)
{
	return Base ? static_cast<const uint8*>(Base) + Offset : nullptr;
}
}
