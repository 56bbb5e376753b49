#pragma once

#include "CoreTypes.h"

/** The class of a property as a value to switch on, from FProperty::GetKind. */
enum class EPropertyKind : uint8
{
	Bool, // Also a one-bit field.
	Int8,
	Int16,
	Int32,
	Int64,
	Byte, // uint8 or TEnumAsByte.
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
	Struct,
	Object, // A raw pointer or TObjectPtr.
	Class, // TSubclassOf, UClass* or TObjectPtr<UClass>.
	WeakObject,
	SoftObject,
	SoftClass,
	Interface, // TScriptInterface.
	Delegate,
	MulticastDelegate,
	Array, // This and those below are ours or the standard library's.
	Set,
	Map,
	Optional,
};
