#include "DataTableUtils.h"

#include "Misc/OutputDevice.h"
#include "PropertyQueries.h"
#include "TableText.h"

DEFINE_LOG_CATEGORY(LogDataTable);

using namespace ZConstruct::Detail;

/** What a spreadsheet shows for a value, where that is not its property text: a display name, or 5.0 for 5. */
static FString RespellCell(const FString& Text, const FProperty& Property)
{
	const auto* Number = CastField<FNumericProperty>(&Property);
	const UEnum* Enum = FindEnumOf(Property);
	if (Enum && Enum->GetIndexByNameString(Text) == INDEX_NONE)
	{
		for (int32 Index = 0; Index < Enum->NumEnums(); ++Index)
		{
			if (Enum->GetDisplayNameTextByIndex(Index).ToString() == Text)
			{
				return Enum->GetNameStringByIndex(Index);
			}
		}
	}
	// 1.000 may be a thousand.
	FString Whole;
	FString Fraction;
	const bool bIsWhole = Number && Number->IsInteger() && Text.Split(".", &Whole, &Fraction) && Fraction.Len() != 3
		&& Fraction.Replace("0", "").IsEmpty();
	return bIsWhole ? Whole : Text;
}

FString DataTableUtils::AssignStringToPropertyDirect(const FString& Text, const FProperty* Property, uint8* Value)
{
	if (Property->IsA<FNameProperty>())
	{
		FNameProperty::SetPropertyValue(Value, Text.Len() < NAME_SIZE ? FName(Text) : FName());
		return Text.Len() < NAME_SIZE ? FString() : FString("this is too long for a name");
	}
	if (Property->IsA<FTextProperty>() && !FTextStringHelper::IsComplexText(*Text))
	{
		FTextProperty::SetPropertyValue(Value, FText::FromString(Text));
		return {};
	}
	const FString Spelled = RespellCell(Text, *Property);
	FStringOutputDevice Errors;
	const auto Import = [&] { return Property->ImportText_Direct(*Spelled, Value, nullptr, PPF_None, &Errors); };
	if (Import())
	{
		return {};
	}
	const FString Cause = WithoutPropertyName(Errors, *Property);
	return LoadAssetsInCell(Text, *Property) && Import() ? FString() : Cause;
}

FString DataTableUtils::AssignStringToProperty(const FString& Text, const FProperty* Property, uint8* Row)
{
	return AssignStringToPropertyDirect(Text, Property, Property->ContainerPtrToValuePtr<uint8>(Row));
}

FString DataTableUtils::GetPropertyValueAsStringDirect(
	const FProperty* Property, const uint8* Value, EDataTableExportFlags Flags)
{
	if (Property->IsA<FNameProperty>())
	{
		return FNameProperty::GetPropertyValue(Value).ToString();
	}
	if (Property->IsA<FTextProperty>() && EnumHasAnyFlags(Flags, EDataTableExportFlags::UseSimpleText))
	{
		return FTextProperty::GetPropertyValue(Value).ToString();
	}
	FString Text;
	Property->ExportTextItem_Direct(Text, Value, nullptr, nullptr, PPF_Copy);
	return Text;
}

FString DataTableUtils::GetPropertyValueAsString(
	const FProperty* Property, const uint8* Row, EDataTableExportFlags Flags)
{
	return GetPropertyValueAsStringDirect(Property, Property->ContainerPtrToValuePtr<uint8>(Row), Flags);
}

FText DataTableUtils::GetPropertyValueAsText(const FProperty* Property, const uint8* Row)
{
	return Property->IsA<FTextProperty>() ? *Property->ContainerPtrToValuePtr<FText>(Row)
										  : FText::FromString(GetPropertyValueAsString(Property, Row));
}

TArray<FName> DataTableUtils::GetStructPropertyNames(const UStruct* Struct)
{
	TArray<FName> Names;
	for (const FProperty* Column : ListTableColumns(*Struct))
	{
		Names.Add(Column->GetFName());
	}
	return Names;
}

FName DataTableUtils::MakeValidName(const FString& Text)
{
	FString Kept;
	for (const TCHAR Char : Text)
	{
		if (int32 Index = 0; !FStringView(INVALID_NAME_CHARACTERS).FindChar(Char, Index))
		{
			Kept += Char;
		}
	}
	return FName(Kept);
}

FString DataTableUtils::GetPropertyExportName(const FProperty* Property, EDataTableExportFlags)
{
	return Property->GetName();
}

TArray<FString> DataTableUtils::GetPropertyImportNames(const FProperty* Property)
{
	TArray<FString> Names{Property->GetName()};
	Names.AddUnique(Property->GetDisplayNameText().ToString());
	return Names;
}

bool DataTableUtils::IsSupportedTableProperty(const FProperty* Property)
{
	return Property && !Property->HasAnyPropertyFlags(CPF_Transient | CPF_Deprecated);
}
