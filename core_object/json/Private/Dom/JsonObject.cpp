#include "Dom/JsonObject.h"

#include "Dom/EmptyJsonObject.h"

TSharedPtr<FJsonValue> FJsonObject::TryGetField(FStringView Name, EJson Type) const
{
	const TSharedPtr<FJsonValue>* Field = Values.FindByHash(GetTypeHash(Name), Name);
	return Field && *Field && (Type == EJson::None || (*Field)->Type == Type) ? *Field : nullptr;
}

const FJsonValue& FJsonObject::FieldOrNull(FStringView Name) const
{
	static const FJsonValueNull Null;
	const FJsonValue* Field = TryGetField(Name).Get();
	return Field ? *Field : Null;
}

void FJsonObject::LogUnless(bool bRead, FStringView Name, const TCHAR* Wanted) const
{
	UE_CLOG(!bRead, LogJson, Error, TEXT("The JSON field '%s' should be %s, but is %s."), *FString(Name), Wanted,
		HasField(Name) ? *FieldOrNull(Name).Describe() : "missing");
}

TSharedPtr<FJsonValue> FJsonObject::GetField(FStringView Name, EJson Type) const
{
	static constexpr const TCHAR* TypeNames[] = {
		"present", "null", "a string", "a number", "true or false", "an array", "an object"};
	if (TSharedPtr<FJsonValue> Field = TryGetField(Name, Type))
	{
		return Field;
	}
	LogUnless(false, Name, TypeNames[static_cast<int32>(Type)]);
	return MakeShared<FJsonValueNull>();
}

double FJsonObject::GetNumberField(FStringView Name) const
{
	double Number = 0;
	LogUnless(TryGetNumberField(Name, Number), Name, "a number");
	return Number;
}

int32 FJsonObject::GetIntegerField(FStringView Name) const
{
	double Number = 0;
	const bool bFits = TryGetNumberField(Name, Number) && Number > INT32_MIN - 1.0 && Number < INT32_MAX + 1.0;
	LogUnless(bFits, Name, "a 32-bit integer");
	return bFits ? static_cast<int32>(Number) : 0;
}

FString FJsonObject::GetStringField(FStringView Name) const
{
	FString String;
	LogUnless(TryGetStringField(Name, String), Name, "a string");
	return String;
}

bool FJsonObject::GetBoolField(FStringView Name) const
{
	bool bValue = false;
	LogUnless(TryGetBoolField(Name, bValue), Name, "true or false");
	return bValue;
}

const TArray<TSharedPtr<FJsonValue>>& FJsonObject::GetArrayField(FStringView Name) const
{
	static const TArray<TSharedPtr<FJsonValue>> Empty;
	const TArray<TSharedPtr<FJsonValue>>* Array = &Empty;
	LogUnless(TryGetArrayField(Name, Array), Name, "an array");
	return *Array;
}

const TSharedPtr<FJsonObject>& FJsonObject::GetObjectField(FStringView Name) const
{
	const TSharedPtr<FJsonObject>* Object = nullptr;
	LogUnless(TryGetObjectField(Name, Object), Name, "an object");
	return Object ? *Object : ZConstruct::Detail::GetEmptyJsonObject();
}

bool FJsonObject::TryGetStringField(FStringView Name, FString& OutString) const
{
	return FieldOrNull(Name).TryGetString(OutString);
}

bool FJsonObject::TryGetBoolField(FStringView Name, bool& bOutBool) const
{
	return FieldOrNull(Name).TryGetBool(bOutBool);
}

bool FJsonObject::TryGetArrayField(FStringView Name, const TArray<TSharedPtr<FJsonValue>>*& OutArray) const
{
	return FieldOrNull(Name).TryGetArray(OutArray);
}

bool FJsonObject::TryGetObjectField(FStringView Name, const TSharedPtr<FJsonObject>*& OutObject) const
{
	return FieldOrNull(Name).TryGetObject(OutObject);
}

bool FJsonObject::TryGetStringArrayField(FStringView Name, TArray<FString>& OutStrings) const
{
	const TArray<TSharedPtr<FJsonValue>>* Elements = nullptr;
	if (!TryGetArrayField(Name, Elements))
	{
		return false;
	}
	TArray<FString> Strings;
	for (const TSharedPtr<FJsonValue>& Element : *Elements)
	{
		if (!Element || !Element->TryGetString(Strings.AddDefaulted_GetRef()))
		{
			return false;
		}
	}
	OutStrings = MoveTemp(Strings);
	return true;
}

void FJsonObject::SetField(FStringView Name, TSharedPtr<FJsonValue> Value)
{
	Values.Add(FString(Name), MoveTemp(Value));
}

void FJsonObject::SetNumberField(FStringView Name, ZConstruct::Detail::FJsonNumber Number)
{
	SetField(Name, MakeShared<FJsonValueNumber>(Number));
}

void FJsonObject::SetStringField(FStringView Name, FString String)
{
	SetField(Name, MakeShared<FJsonValueString>(MoveTemp(String)));
}

void FJsonObject::SetBoolField(FStringView Name, bool bValue)
{
	SetField(Name, MakeShared<FJsonValueBoolean>(bValue));
}

void FJsonObject::SetArrayField(FStringView Name, TArray<TSharedPtr<FJsonValue>> Array)
{
	SetField(Name, MakeShared<FJsonValueArray>(MoveTemp(Array)));
}

void FJsonObject::SetObjectField(FStringView Name, TSharedPtr<FJsonObject> Object)
{
	SetField(Name, MakeShared<FJsonValueObject>(MoveTemp(Object)));
}

void FJsonObject::RemoveField(FStringView Name)
{
	Values.RemoveByHash(GetTypeHash(Name), Name);
}

void FJsonObject::Duplicate(const TSharedPtr<const FJsonObject>& Source, TSharedPtr<FJsonObject>& Dest)
{
	if (!Source)
	{
		return;
	}
	if (!Dest)
	{
		Dest = MakeShared<FJsonObject>();
	}
	for (const auto& [Name, Value] : Source->Values)
	{
		Dest->SetField(Name, FJsonValue::Duplicate(Value));
	}
}
