#include "UObject/UnrealType.h"

#include "PropertyKindTable.h"

#define ZC_KIND_VALUE(KindName, Type, CppName) static_cast<int32>(EPropertyKind::KindName),

static constexpr bool IsKindTableInOrder()
{
	int32 Expected = 0;
	for (const int32 Kind : {ZC_PROPERTY_KINDS(ZC_KIND_VALUE)})
	{
		if (Kind != Expected++)
		{
			return false;
		}
	}
	return true;
}
static_assert(IsKindTableInOrder(), "ZC_PROPERTY_KINDS must list every EPropertyKind, in the same order");

#define ZC_DEFINE_FIELD_CLASS(Type) \
	constinit FFieldClass Type::Z_FieldClass(#Type, CASTCLASS_##Type, StaticClassCastFlags(), Super::StaticClass());

#define ZC_DEFINE_PROPERTY(KindName, Type, CppName) \
	ZC_DEFINE_FIELD_CLASS(Type) \
	Type::Type(FFieldVariant InOwner, FName InName, EObjectFlags) \
		: Super(ZConstruct::Detail::FPropertyInit{EPropertyKind::KindName, StaticClass(), InOwner, InName}) \
	{ \
	}

#define ZC_CREATE_PROPERTY(KindName, Type, CppName) \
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
