#pragma once

#include "Serialization/JsonSerializer.h"
#include "UObject/Object.h"

/** Options for converting to JSON. */
enum class EJsonObjectConversionFlags : uint8
{
	None = 0,
	SkipStandardizeCase = 1, // Keys are spelled as the properties are.
	WriteTextAsComplexString = 2, // An FText keeps its namespace and key, as NSLOCTEXT(...).
};
ENUM_CLASS_FLAGS(EJsonObjectConversionFlags)

/**
 * Converts the properties of a struct or an object to plain JSON and back, for exchange with other programs:
 *   FJsonObjectConverter::UStructToJsonObjectString(Stats, Text);
 *   FJsonObjectConverter::JsonObjectStringToUStruct(Text, &Stats);
 *
 * If CheckFlags is not 0, only properties with one of those flags are converted. Those with any of SkipFlags never
 * are; when writing, a SkipFlags of 0 means transient and deprecated ones.
 *
 * Reading leaves alone what the JSON does not name, and passes over keys that name nothing; bStrictMode makes both an
 * error. A failure changes nothing. Its path and cause go to OutFailReason or, without one, to the log.
 */
class JSON_API FJsonObjectConverter
{
public:
	/** Asked first for every value. It returns null, or false, to leave the value to the converter. */
	using CustomExportCallback = TDelegate<TSharedPtr<FJsonValue>(FProperty* Property, const void* Value)>;
	using CustomImportCallback = TDelegate<bool(const TSharedPtr<FJsonValue>& Json, FProperty* Property, void* Value)>;
	using FAttributes = TMap<FString, TSharedPtr<FJsonValue>>;

	/** Writes each FDateTime as 2030-12-31T23:59:00.000Z. */
	static const CustomExportCallback ExportCallback_WriteISO8601Dates;

	/** The key for a property's name: "OwnerID" gives "ownerId". */
	static FString StandardizeCase(const FString& Name);

	/** Null on failure. */
	static TSharedPtr<FJsonValue> UPropertyToJsonValue(FProperty* Property, const void* Value, int64 CheckFlags = 0,
		int64 SkipFlags = 0, const CustomExportCallback* ExportCb = nullptr, FProperty* OuterProperty = nullptr,
		EJsonObjectConversionFlags Flags = EJsonObjectConversionFlags::None);

	static bool UStructToJsonAttributes(const UStruct* Type, const void* Struct, FAttributes& OutAttributes,
		int64 CheckFlags = 0, int64 SkipFlags = 0, const CustomExportCallback* ExportCb = nullptr,
		EJsonObjectConversionFlags Flags = EJsonObjectConversionFlags::None);

	static bool UStructToJsonObject(const UStruct* Type, const void* Struct, const TSharedRef<FJsonObject>& OutObject,
		int64 CheckFlags = 0, int64 SkipFlags = 0, const CustomExportCallback* ExportCb = nullptr,
		EJsonObjectConversionFlags Flags = EJsonObjectConversionFlags::None);

	static bool UStructToJsonObjectString(const UStruct* Type, const void* Struct, FString& OutText,
		int64 CheckFlags = 0, int64 SkipFlags = 0, int32 Indent = 0, const CustomExportCallback* ExportCb = nullptr,
		bool bPrettyPrint = true);

	/** Null on failure. Here and below, T is a reflected struct or a class of object. */
	template <class T>
	static TSharedPtr<FJsonObject> UStructToJsonObject(
		const T& Struct, int64 CheckFlags = 0, int64 SkipFlags = 0, const CustomExportCallback* ExportCb = nullptr)
	{
		const TSharedRef<FJsonObject> Object = MakeShared<FJsonObject>();
		if (UStructToJsonObject(TypeOf(Struct), &Struct, Object, CheckFlags, SkipFlags, ExportCb))
		{
			return Object;
		}
		return nullptr;
	}

	template <class T>
	static bool UStructToJsonObjectString(const T& Struct, FString& OutText, int64 CheckFlags = 0, int64 SkipFlags = 0,
		int32 Indent = 0, const CustomExportCallback* ExportCb = nullptr, bool bPrettyPrint = true)
	{
		return UStructToJsonObjectString(
			TypeOf(Struct), &Struct, OutText, CheckFlags, SkipFlags, Indent, ExportCb, bPrettyPrint);
	}

	template <class CharType, template <class> class PrintPolicy>
	static bool UStructToFormattedJsonObjectString(const UStruct* Type, const void* Struct, FString& OutText,
		int64 CheckFlags = 0, int64 SkipFlags = 0, int32 Indent = 0, const CustomExportCallback* ExportCb = nullptr)
	{
		return UStructToJsonObjectString(
			Type, Struct, OutText, CheckFlags, SkipFlags, Indent, ExportCb, PrintPolicy<CharType>::bPretty);
	}

	static bool JsonValueToUProperty(const TSharedPtr<FJsonValue>& Json, FProperty* Property, void* OutValue,
		int64 CheckFlags = 0, int64 SkipFlags = 0, bool bStrictMode = false, FText* OutFailReason = nullptr,
		const CustomImportCallback* ImportCb = nullptr);

	static bool JsonAttributesToUStruct(const FAttributes& Attributes, const UStruct* Type, void* OutStruct,
		int64 CheckFlags = 0, int64 SkipFlags = 0, bool bStrictMode = false, FText* OutFailReason = nullptr,
		const CustomImportCallback* ImportCb = nullptr);

	static bool JsonObjectToUStruct(const TSharedRef<FJsonObject>& Object, const UStruct* Type, void* OutStruct,
		int64 CheckFlags = 0, int64 SkipFlags = 0, bool bStrictMode = false, FText* OutFailReason = nullptr,
		const CustomImportCallback* ImportCb = nullptr);

	template <class T>
		requires(!std::is_base_of_v<UStruct, T>)
	static bool JsonObjectToUStruct(const TSharedRef<FJsonObject>& Object, T* OutStruct, int64 CheckFlags = 0,
		int64 SkipFlags = 0, bool bStrictMode = false, FText* OutFailReason = nullptr,
		const CustomImportCallback* ImportCb = nullptr)
	{
		return JsonObjectToUStruct(
			Object, TypeOf(*OutStruct), OutStruct, CheckFlags, SkipFlags, bStrictMode, OutFailReason, ImportCb);
	}

	template <class T>
	static bool JsonObjectStringToUStruct(FStringView Text, T* OutStruct, int64 CheckFlags = 0, int64 SkipFlags = 0,
		bool bStrictMode = false, FText* OutFailReason = nullptr, const CustomImportCallback* ImportCb = nullptr)
	{
		const TSharedPtr<FJsonValue> Json = Parse(Text, EJson::Object, OutFailReason);
		return Json
			&& JsonObjectToUStruct(
				Json->AsObject().ToSharedRef(), OutStruct, CheckFlags, SkipFlags, bStrictMode, OutFailReason, ImportCb);
	}

	/** Replaces the contents of OutArray. */
	template <class T>
	static bool JsonArrayToUStruct(const TArray<TSharedPtr<FJsonValue>>& Elements, TArray<T>* OutArray,
		int64 CheckFlags = 0, int64 SkipFlags = 0, bool bStrictMode = false, FText* OutFailReason = nullptr,
		const CustomImportCallback* ImportCb = nullptr)
	{
		TArray<T> Structs;
		Structs.SetNum(Elements.Num());
		if (!ImportArray(Elements, StaticStruct<T>(), Structs.GetData(), CheckFlags, SkipFlags, bStrictMode,
				OutFailReason, ImportCb))
		{
			return false;
		}
		*OutArray = MoveTemp(Structs);
		return true;
	}

	template <class T>
	static bool JsonArrayStringToUStruct(FStringView Text, TArray<T>* OutArray, int64 CheckFlags = 0,
		int64 SkipFlags = 0, bool bStrictMode = false, FText* OutFailReason = nullptr,
		const CustomImportCallback* ImportCb = nullptr)
	{
		const TSharedPtr<FJsonValue> Json = Parse(Text, EJson::Array, OutFailReason);
		return Json
			&& JsonArrayToUStruct(
				Json->AsArray(), OutArray, CheckFlags, SkipFlags, bStrictMode, OutFailReason, ImportCb);
	}

	/**
	 * Reads a text that is given for each culture, as {"en": "Sword", "fr": "Épée"}, in the current language or else
	 * English.
	 */
	static bool GetTextFromObject(const TSharedRef<FJsonObject>& Object, FText& OutText);

	/**
	 * The strings, numbers and booleans of an object, and its texts for each culture, as arguments for FText::Format.
	 */
	static FFormatNamedArguments ParseTextArgumentsFromJson(const TSharedPtr<const FJsonObject>& Object);

private:
	template <class T>
	static const UStruct* TypeOf([[maybe_unused]] const T& Struct)
	{
		if constexpr (std::is_base_of_v<UObject, T>)
		{
			return Struct.GetClass();
		}
		else
		{
			return StaticStruct<T>();
		}
	}

	static TSharedPtr<FJsonValue> Parse(FStringView Text, EJson Wanted, FText* OutFailReason);
	static bool ImportArray(const TArray<TSharedPtr<FJsonValue>>& Elements, const UScriptStruct* Type, void* OutStructs,
		int64 CheckFlags, int64 SkipFlags, bool bStrictMode, FText* OutFailReason,
		const CustomImportCallback* ImportCb);
};
