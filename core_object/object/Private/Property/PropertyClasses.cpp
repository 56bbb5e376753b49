#include "UObject/UnrealType.h"

// Each kind of property, with its class.
// clang-format off
#define ZC_PROPERTY_KINDS(X) \
	X(Bool, FBoolProperty) X(Int8, FInt8Property) X(Int16, FInt16Property) X(Int32, FIntProperty) \
	X(Int64, FInt64Property) X(Byte, FByteProperty) X(UInt16, FUInt16Property) X(UInt32, FUInt32Property) \
	X(UInt64, FUInt64Property) X(Float, FFloatProperty) X(Double, FDoubleProperty) X(Enum, FEnumProperty) \
	X(String, FStrProperty) X(StdString, FStdStringProperty) X(Name, FNameProperty) X(Text, FTextProperty) \
	X(Struct, FStructProperty) X(Object, FObjectProperty) X(Class, FClassProperty) \
	X(WeakObject, FWeakObjectProperty) X(SoftObject, FSoftObjectProperty) X(SoftClass, FSoftClassProperty) \
	X(Interface, FInterfaceProperty) X(Delegate, FDelegateProperty) \
	X(MulticastDelegate, FMulticastInlineDelegateProperty) X(Array, FArrayProperty) X(Set, FSetProperty) \
	X(Map, FMapProperty) X(Optional, FOptionalProperty)
// clang-format on

#define ZC_DEFINE_FIELD_CLASS(Type) \
	constinit FFieldClass Type::Z_FieldClass(#Type, CASTCLASS_##Type, StaticClassCastFlags(), Super::StaticClass());

#define ZC_DEFINE_PROPERTY(KindName, Type) \
	ZC_DEFINE_FIELD_CLASS(Type) \
	Type::Type(FFieldVariant InOwner, FName InName, EObjectFlags) \
		: Super(ZConstruct::Detail::FPropertyInit{EPropertyKind::KindName, StaticClass(), InOwner, InName}) \
	{ \
	}

#define ZC_CREATE_PROPERTY(KindName, Type) \
	case EPropertyKind::KindName: return new Type(InOwner, InName);

constinit FFieldClass FField::Z_FieldClass("FField", CASTCLASS_FField, CASTCLASS_FField, nullptr);
ZC_DEFINE_FIELD_CLASS(FProperty)
ZC_DEFINE_FIELD_CLASS(FNumericProperty)
ZC_DEFINE_FIELD_CLASS(FObjectPropertyBase)
ZC_DEFINE_FIELD_CLASS(FMulticastDelegateProperty)
ZC_DEFINE_FIELD_CLASS(FContainerProperty)
ZC_PROPERTY_KINDS(ZC_DEFINE_PROPERTY)

FProperty* FProperty::Create(EPropertyKind InKind, FFieldVariant InOwner, FName InName)
{
	switch (InKind)
	{
		ZC_PROPERTY_KINDS(ZC_CREATE_PROPERTY)
	}
	ZConstruct::Detail::FatalError(TEXT("%d is no kind of property"), static_cast<int32>(InKind));
}
