#pragma once

#include "UObject/Object.h"

ENGINEDATA_API DECLARE_LOG_CATEGORY_EXTERN(LogDataTable, Log, All);

/** Options for writing a table as text. */
enum class EDataTableExportFlags : uint8
{
	None = 0,
	UseJsonObjectsForStructs = 1 << 0, // In JSON, a struct is an object and not its property text.
	UseSimpleText = 1 << 1, // An FText is only what it displays, without its namespace and key.
};
ENUM_CLASS_FLAGS(EDataTableExportFlags)

/** Single cells of a table. Row is the address of a row, and the Direct forms take that of the value. */
namespace DataTableUtils
{
/** These return what is wrong with the text, or an empty string. */
ENGINEDATA_API FString AssignStringToPropertyDirect(const FString& Text, const FProperty* Property, uint8* Value);
ENGINEDATA_API FString AssignStringToProperty(const FString& Text, const FProperty* Property, uint8* Row);

ENGINEDATA_API FString GetPropertyValueAsStringDirect(
	const FProperty* Property, const uint8* Value, EDataTableExportFlags Flags = EDataTableExportFlags::None);
ENGINEDATA_API FString GetPropertyValueAsString(
	const FProperty* Property, const uint8* Row, EDataTableExportFlags Flags = EDataTableExportFlags::None);
ENGINEDATA_API FText GetPropertyValueAsText(const FProperty* Property, const uint8* Row);

/** The columns for a row struct, its parent's first. */
ENGINEDATA_API TArray<FName> GetStructPropertyNames(const UStruct* Struct);

/** Without the characters that a name should not have. */
ENGINEDATA_API FName MakeValidName(const FString& Text);

/** The title under which a property is written, and those under which it is read. */
ENGINEDATA_API FString GetPropertyExportName(
	const FProperty* Property, EDataTableExportFlags Flags = EDataTableExportFlags::None);
ENGINEDATA_API TArray<FString> GetPropertyImportNames(const FProperty* Property);

/** False for a transient or deprecated property, which is no column. */
ENGINEDATA_API bool IsSupportedTableProperty(const FProperty* Property);
}
