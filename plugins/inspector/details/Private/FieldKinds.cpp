#include "Field.h"

namespace ZConstruct::Details
{
const FNumericProperty* GetNumberProperty(const FProperty* Property)
{
	const auto* Enum = CastField<FEnumProperty>(Property);
	return Enum ? Enum->GetUnderlyingProperty() : CastField<FNumericProperty>(Property);
}

double ReadNumber(const FNumericProperty* Number, const void* Value)
{
	return Number->IsFloatingPoint() ? Number->GetFloatingPointPropertyValue(Value)
		: Number->IsUnsigned()       ? static_cast<double>(Number->GetUnsignedIntPropertyValue(Value))
									 : static_cast<double>(Number->GetSignedIntPropertyValue(Value));
}

const UEnum* GetEnumOf(const FProperty* Property)
{
	if (const auto* Enum = CastField<FEnumProperty>(Property))
	{
		return Enum->GetEnum();
	}
	const auto* Number = CastField<FNumericProperty>(Property);
	return Number ? Number->GetIntPropertyEnum() : nullptr;
}

bool IsReference(const FProperty* Property)
{
	return Property->IsA<FObjectPropertyBase>() || Property->IsA<FInterfaceProperty>();
}

UObject* GetReferenced(const FProperty* Property, const void* Value)
{
	const auto* Interface = CastField<FInterfaceProperty>(Property);
	return Interface ? Interface->GetObjectPropertyValue(Value)
					 : CastFieldChecked<FObjectPropertyBase>(Property)->GetObjectPropertyValue(Value);
}

bool IsTextLike(const FProperty* Property)
{
	static const TCHAR* const CoreNames[] = {
		"Guid", "DateTime", "Timespan", "SoftObjectPath", "SoftClassPath", "TopLevelAssetPath", "FieldPath"};
	const auto* Struct = CastField<FStructProperty>(Property);
	if (!Struct)
	{
		return false;
	}
	bool bIsText = Struct->Struct->StructFlags & STRUCT_ImportTextItemNative;
	for (const TCHAR* Name : CoreNames)
	{
		bIsText |= Struct->Struct->GetName() == Name;
	}
	return bIsText;
}

bool IsVectorLike(const FProperty* Property)
{
	const auto* Struct = CastField<FStructProperty>(Property);
	int32 Count = 0;
	for (const FProperty* Member : TFieldRange<FProperty>(Struct ? Struct->Struct : nullptr))
	{
		if (!Member->IsA<FNumericProperty>() || GetEnumOf(Member) || Member->ArrayDim > 1
			|| Member->HasAnyPropertyFlags(CPF_EditConst) || Member->HasMetaData("EditCondition")
			|| Member->GetName().Len() > 5)
		{
			return false;
		}
		++Count;
	}
	return Count >= 2 && Count <= 4 && !IsTextLike(Property);
}

bool IsInstanced(const FFieldPlace& Place)
{
	return Place.Property->GetKind() == EPropertyKind::Object && Place.GetDeclaration()->HasMetaData("EditInline");
}

bool IsResizable(const FFieldPlace& Place)
{
	const auto* Array = CastField<FArrayProperty>(Place.Property);
	return Place.Property->IsA<FContainerProperty>() && !Place.bIsStaticArray && !(Array && Array->IsFixedSize())
		&& !Place.GetDeclaration()->HasAnyPropertyFlags(CPF_EditFixedSize);
}

bool IsBitmask(const FFieldPlace& Place)
{
	const FNumericProperty* Number = GetNumberProperty(Place.Property);
	const UEnum* Enum = GetEnumOf(Place.Property);
	return Number && Number->IsInteger()
		&& (Place.GetDeclaration()->HasMetaData("Bitmask") || (Enum && Enum->HasAnyEnumFlags(EEnumFlags::Flags)));
}
}
