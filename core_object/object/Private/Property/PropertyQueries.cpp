#include "PropertyQueries.h"

#include "Property/PropertyAccess.h"

namespace ZConstruct::Detail
{
TArray<FProperty*> ListPropertiesBaseFirst(const UStruct& Type)
{
	TArray<FProperty*> Properties;
	if (const UStruct* Parent = Type.GetSuperStruct())
	{
		Properties = ListPropertiesBaseFirst(*Parent);
	}
	for (FField* Field = Type.ChildProperties; Field; Field = Field->Next)
	{
		Properties.Add(static_cast<FProperty*>(Field));
	}
	return Properties;
}

const UEnum* FindEnumOf(const FProperty& Property)
{
	if (const auto* Enum = CastField<FEnumProperty>(&Property))
	{
		return Enum->GetEnum();
	}
	const auto* Number = CastField<FNumericProperty>(&Property);
	return Number ? Number->GetIntPropertyEnum() : nullptr;
}

const FPropertyClassRef* FindNamedClass(const FProperty& Property)
{
	switch (Property.GetKind())
	{
	case EPropertyKind::Object:
	case EPropertyKind::WeakObject:
	case EPropertyKind::SoftObject: return &PropertyAs<FObjectPropertyBase>(Property).PropertyClass;
	case EPropertyKind::Class: return &PropertyAs<FClassProperty>(Property).MetaClass;
	case EPropertyKind::SoftClass: return &PropertyAs<FSoftClassProperty>(Property).MetaClass;
	case EPropertyKind::Interface: return &PropertyAs<FInterfaceProperty>(Property).InterfaceClass;
	default: return nullptr;
	}
}
}
