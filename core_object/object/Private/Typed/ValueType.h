#pragma once

#include "UObject/CppType.h"
#include "UObject/Property.h"

namespace ZConstruct::Detail
{
/** The type of a single value, whether a property or C++ gave it, in one form so that any two can be compared. */
struct FValueType
{
	FValueType(const FProperty* InProperty);
	FValueType(const FCppType& InCpp);

	bool IsNumber() const { return Kind >= EPropertyKind::Int8 && Kind <= EPropertyKind::Double; }
	bool IsFloatingPoint() const { return Kind == EPropertyKind::Float || Kind == EPropertyKind::Double; }
	bool IsText() const { return Kind >= EPropertyKind::String && Kind <= EPropertyKind::Text; }
	bool IsPointer() const { return Kind >= EPropertyKind::Object && Kind <= EPropertyKind::Interface; }
	bool IsContainer() const { return Kind >= EPropertyKind::Array; }

	/** Whether it is a pointer whose values are classes that derive from Struct, and not instances of it. */
	bool HoldsClasses() const { return Kind == EPropertyKind::Class || Kind == EPropertyKind::SoftClass; }

	/** A container's element or key at 0, and a map's value at 1. */
	FValueType GetInner(int32 Index) const;

	/** The name of the enum, delegate or class pointed to. Only an enum's has its namespaces. */
	FString GetLeafName() const;

	/** As C++ spells it. */
	FString ToString() const;

	EPropertyKind Kind;
	ECppForm Form = ECppForm::Plain;
	EPropertyKind Storage = EPropertyKind::Byte; // An enum's integer.
	EStdContainer StdContainer = EStdContainer::Vector;
	int32 StdSize = 0;
	const UStruct* Struct = nullptr; // Or the class pointed to, which is null while no module defines it.
	const UEnum* Enum = nullptr; // Only a property knows it.

	// Exactly one of these is set.
	const FProperty* Property = nullptr;
	const FCppType* Cpp = nullptr;

private:
	void DescribePointerProperty();
};

// Each of these four compares a property's type with a C++ type, in either order.

/** Whether the bytes of every From are a valid To: the types are the same, but that To may point to a base class. */
bool IsViewableAs(const FValueType& From, const FValueType& To);

/** Whether each is viewable as the other. A raw pointer and a TObjectPtr are. */
bool HaveSameValues(const FValueType& A, const FValueType& B);

/** Whether both are one C++ type. */
bool IsSameType(const FValueType& A, const FValueType& B);

/** Whether both are the same enum, however each stores it. */
bool IsSameEnum(const FValueType& A, const FValueType& B);

/** The C++ name of a class or struct. */
FString CppNameOf(const UStruct* Type);
}
