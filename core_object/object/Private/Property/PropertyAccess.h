#pragma once

#include "PropertyKindTable.h"
#include "UObject/UnrealType.h"

namespace ZConstruct::Detail
{
/** The parts of a property that only building and linking may touch. */
struct FPropertyAccess
{
	static void SetExtras(FProperty& Property, const FPropertyExtras* Extras) { Property.Extras = Extras; }
	static void SetOps(FContainerProperty& Property, const FContainerOps* Ops) { Property.Ops = Ops; }
	static void SetMetaDataText(FProperty& Property, FMetaDataText Text) { Property.SetMetaDataText(Text); }
	static bool IsLinked(const FProperty& Property) { return Property.bLinked; }
	static EPropertyObjectReferenceType GetReferences(const FProperty& Property) { return Property.References; }
};

/** Property as the class that its kind says it has. */
template <class T>
const T& PropertyAs(const FProperty& Property)
{
	return static_cast<const T&>(Property);
}

/** The address of one of several adjacent single values. */
inline void* SingleValueAt(const FProperty& Property, const void* Values, int32 Index)
{
	return static_cast<uint8*>(const_cast<void*>(Values)) + SIZE_T(Index) * Property.ElementSize;
}

/** Property if it is a one-bit field, or null. */
inline const FBoolProperty* AsBitField(const FProperty& Property)
{
	const FBoolProperty* Bool = CastField<FBoolProperty>(&Property);
	return Bool && !Bool->IsNativeBool() ? Bool : nullptr;
}

/** As GetValue_InContainer, but a one-bit field's value comes as its bit, which is how the property reads it. */
inline void GetValueAsStored(const FProperty& Property, const void* Container, void* OutValue)
{
	Property.GetValue_InContainer(Container, OutValue);
	if (const FBoolProperty* BitField = AsBitField(Property); BitField && *static_cast<bool*>(OutValue))
	{
		*static_cast<uint8*>(OutValue) = BitField->GetFieldMask();
	}
}

/** Calls Visit with the value of a numeric property as its own C++ type. */
template <class TVisit>
auto VisitNumber(const FProperty& Property, const void* ConstValue, TVisit Visit)
{
	void* Value = const_cast<void*>(ConstValue);
	return WithNumberType(Property.GetKind(), [&]<class T>(T) { return Visit(*static_cast<T*>(Value)); });
}
}
