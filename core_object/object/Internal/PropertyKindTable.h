#pragma once

#include "UObject/Property.h"

/** Each EPropertyKind with its class, and its C++ type or template if it has a fixed one. See docs/extending.md. */
// clang-format off
#define ZC_PROPERTY_KINDS(X) \
	X(Bool, FBoolProperty, "bool") \
	X(Int8, FInt8Property, "int8") \
	X(Int16, FInt16Property, "int16") \
	X(Int32, FIntProperty, "int32") \
	X(Int64, FInt64Property, "int64") \
	X(Byte, FByteProperty, "uint8") \
	X(UInt16, FUInt16Property, "uint16") \
	X(UInt32, FUInt32Property, "uint32") \
	X(UInt64, FUInt64Property, "uint64") \
	X(Float, FFloatProperty, "float") \
	X(Double, FDoubleProperty, "double") \
	X(Enum, FEnumProperty, "") \
	X(String, FStrProperty, "FString") \
	X(StdString, FStdStringProperty, "std::string") \
	X(Name, FNameProperty, "FName") \
	X(Text, FTextProperty, "FText") \
	X(Struct, FStructProperty, "") \
	X(Object, FObjectProperty, "TObjectPtr") \
	X(Class, FClassProperty, "TSubclassOf") \
	X(WeakObject, FWeakObjectProperty, "TWeakObjectPtr") \
	X(SoftObject, FSoftObjectProperty, "TSoftObjectPtr") \
	X(SoftClass, FSoftClassProperty, "TSoftClassPtr") \
	X(Interface, FInterfaceProperty, "TScriptInterface") \
	X(Delegate, FDelegateProperty, "") \
	X(MulticastDelegate, FMulticastInlineDelegateProperty, "") \
	X(Array, FArrayProperty, "TArray") \
	X(Set, FSetProperty, "TSet") \
	X(Map, FMapProperty, "TMap") \
	X(Optional, FOptionalProperty, "TOptional")
// clang-format on

namespace ZConstruct::Detail
{
#define ZC_KIND_CPP_NAME(Kind, Class, CppName) CppName,
inline constexpr const TCHAR* KindCppNames[] = {ZC_PROPERTY_KINDS(ZC_KIND_CPP_NAME)};
#undef ZC_KIND_CPP_NAME

/** "int32" or "TArray". Empty for an enum, a struct or a delegate. */
constexpr const TCHAR* CppNameOfKind(EPropertyKind Kind)
{
	return KindCppNames[static_cast<uint8>(Kind)];
}

/** Calls Visit with a zero of the C++ type of a number's kind. */
template <class TVisit>
auto WithNumberType(EPropertyKind Kind, TVisit Visit)
{
	// clang-format off
	switch (Kind) // NOLINTBEGIN(bugprone-branch-clone)
	{
	case EPropertyKind::Int8: return Visit(int8());
	case EPropertyKind::Int16: return Visit(int16());
	case EPropertyKind::Int32: return Visit(int32());
	case EPropertyKind::Int64: return Visit(int64());
	case EPropertyKind::Byte: return Visit(uint8());
	case EPropertyKind::UInt16: return Visit(uint16());
	case EPropertyKind::UInt32: return Visit(uint32());
	case EPropertyKind::UInt64: return Visit(uint64());
	case EPropertyKind::Float: return Visit(float());
	default: return Visit(double());
	} // NOLINTEND(bugprone-branch-clone)
	// clang-format on
}
}
