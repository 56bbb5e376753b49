#pragma once

#include "Dom/JsonValue.h"

/**
 * A JSON object: named values, in the order they were added. Names ignore case, as the keys of any TMap<FString> do.
 * TryGet leaves its output alone when it fails. Get logs an error that names the field, and gives an empty value.
 */
class JSON_API FJsonObject
{
public:
	bool HasField(FStringView Name) const { return TryGetField(Name).IsValid(); }
	bool HasTypedField(FStringView Name, EJson Type) const { return TryGetField(Name, Type).IsValid(); }

	template <EJson Type>
	bool HasTypedField(FStringView Name) const
	{
		return HasTypedField(Name, Type);
	}

	/** Null if there is no such field, or it has another type. EJson::None stands for any type. */
	TSharedPtr<FJsonValue> TryGetField(FStringView Name, EJson Type = EJson::None) const;

	/** As TryGetField, but gives a JSON null in place of a null pointer. */
	TSharedPtr<FJsonValue> GetField(FStringView Name, EJson Type) const;

	template <EJson Type>
	TSharedPtr<FJsonValue> GetField(FStringView Name) const
	{
		return GetField(Name, Type);
	}

	double GetNumberField(FStringView Name) const;
	int32 GetIntegerField(FStringView Name) const;
	FString GetStringField(FStringView Name) const;
	bool GetBoolField(FStringView Name) const;
	const TArray<TSharedPtr<FJsonValue>>& GetArrayField(FStringView Name) const;
	const TSharedPtr<FJsonObject>& GetObjectField(FStringView Name) const;

	template <ZConstruct::Detail::CJsonNumber T>
	bool TryGetNumberField(FStringView Name, T& OutNumber) const
	{
		return FieldOrNull(Name).TryGetNumber(OutNumber);
	}

	bool TryGetStringField(FStringView Name, FString& OutString) const;
	bool TryGetBoolField(FStringView Name, bool& bOutBool) const;
	bool TryGetArrayField(FStringView Name, const TArray<TSharedPtr<FJsonValue>>*& OutArray) const;
	bool TryGetObjectField(FStringView Name, const TSharedPtr<FJsonObject>*& OutObject) const;
	bool TryGetStringArrayField(FStringView Name, TArray<FString>& OutStrings) const;

	/** Reads strings as enumerators through `LexTryParseString(TEnum&, const TCHAR*)`. */
	template <class TEnum>
	bool TryGetEnumArrayField(FStringView Name, TArray<TEnum>& OutValues) const
	{
		TArray<FString> Strings;
		TArray<TEnum> Parsed;
		bool bRead = TryGetStringArrayField(Name, Strings);
		for (const FString& String : Strings)
		{
			bRead = bRead && LexTryParseString(Parsed.AddDefaulted_GetRef(), *String);
		}
		if (bRead)
		{
			OutValues = MoveTemp(Parsed);
		}
		return bRead;
	}

	void SetField(FStringView Name, TSharedPtr<FJsonValue> Value);
	void SetNumberField(FStringView Name, ZConstruct::Detail::FJsonNumber Number);
	void SetStringField(FStringView Name, FString String);
	void SetBoolField(FStringView Name, bool bValue);
	void SetArrayField(FStringView Name, TArray<TSharedPtr<FJsonValue>> Array);
	void SetObjectField(FStringView Name, TSharedPtr<FJsonObject> Object);
	void RemoveField(FStringView Name);

	/** Gives Dest, which is made if it is null, a deep copy of each of Source's fields. */
	static void Duplicate(const TSharedPtr<const FJsonObject>& Source, TSharedPtr<FJsonObject>& Dest);

	TMap<FString, TSharedPtr<FJsonValue>> Values;

private:
	const FJsonValue& FieldOrNull(FStringView Name) const;
	void LogUnless(bool bRead, FStringView Name, const TCHAR* Wanted) const;
};
