#include "Dom/JsonValue.h"

#include "Dom/EmptyJsonObject.h"

using ZConstruct::Detail::FJsonNumber;

static void LogWrongType(bool bConverted, const FJsonValue& Value, const TCHAR* Wanted)
{
	UE_CLOG(!bConverted, LogJson, Error, TEXT("Expected %s, but the JSON value is %s."), Wanted, *Value.Describe());
}

double FJsonValue::AsNumber() const
{
	double Number = 0;
	LogWrongType(TryGetNumber(Number), *this, "a number");
	return Number;
}

FString FJsonValue::AsString() const
{
	FString String;
	LogWrongType(TryGetString(String), *this, "a string");
	return String;
}

bool FJsonValue::AsBool() const
{
	bool bResult = false;
	LogWrongType(TryGetBool(bResult), *this, "true or false");
	return bResult;
}

const TArray<TSharedPtr<FJsonValue>>& FJsonValue::AsArray() const
{
	static const TArray<TSharedPtr<FJsonValue>> Empty;
	const TArray<TSharedPtr<FJsonValue>>* Array = &Empty;
	LogWrongType(TryGetArray(Array), *this, "an array");
	return *Array;
}

const TSharedPtr<FJsonObject>& FJsonValue::AsObject() const
{
	const TSharedPtr<FJsonObject>* Object = nullptr;
	LogWrongType(TryGetObject(Object), *this, "an object");
	return Object ? *Object : ZConstruct::Detail::GetEmptyJsonObject();
}

bool FJsonValue::TryGetArray(TArray<TSharedPtr<FJsonValue>>*& OutArray)
{
	if (Type == EJson::Array)
	{
		OutArray = const_cast<TArray<TSharedPtr<FJsonValue>>*>(&AsArray());
	}
	return Type == EJson::Array;
}

bool FJsonValue::TryGetObject(TSharedPtr<FJsonObject>*& OutObject)
{
	if (Type == EJson::Object)
	{
		OutObject = const_cast<TSharedPtr<FJsonObject>*>(&AsObject());
	}
	return Type == EJson::Object;
}

FString FJsonValue::Describe() const
{
	constexpr int32 MaxShown = 60;
	switch (Type)
	{
	case EJson::String:
	{
		const FString Text = AsString();
		return "the string \"" + Text.Left(MaxShown) + (Text.Len() > MaxShown ? "...\"" : "\"");
	}
	case EJson::Number: return "the number " + AsString();
	case EJson::Boolean: return AsString();
	case EJson::Array: return "an array";
	case EJson::Object: return "an object";
	default: return "null";
	}
}

TSharedPtr<FJsonValue> FJsonValue::Duplicate(const TSharedPtr<const FJsonValue>& Source)
{
	if (!Source)
	{
		return nullptr;
	}
	switch (Source->Type)
	{
	case EJson::String: return MakeShared<FJsonValueString>(Source->AsString());
	case EJson::Number:
		if (Source->PreferStringRepresentation())
		{
			return MakeShared<FJsonValueNumberString>(Source->AsString());
		}
		return MakeShared<FJsonValueNumber>(*Source->GetExactNumber());
	case EJson::Boolean: return MakeShared<FJsonValueBoolean>(Source->AsBool());
	case EJson::Array:
	{
		TArray<TSharedPtr<FJsonValue>> Elements;
		for (const TSharedPtr<FJsonValue>& Element : Source->AsArray())
		{
			Elements.Add(Duplicate(Element));
		}
		return MakeShared<FJsonValueArray>(MoveTemp(Elements));
	}
	case EJson::Object:
	{
		TSharedPtr<FJsonObject> Object;
		FJsonObject::Duplicate(Source->AsObject(), Object);
		return MakeShared<FJsonValueObject>(Object);
	}
	default: return MakeShared<FJsonValueNull>();
	}
}

static bool AreEqualJson(const TSharedPtr<FJsonValue>& Left, const TSharedPtr<FJsonValue>& Right)
{
	return Left && Right ? *Left == *Right : !Left && !Right;
}

static bool AreEqualJson(const TArray<TSharedPtr<FJsonValue>>& Left, const TArray<TSharedPtr<FJsonValue>>& Right)
{
	bool bEqual = Left.Num() == Right.Num();
	for (int32 Index = 0; bEqual && Index < Left.Num(); ++Index)
	{
		bEqual = AreEqualJson(Left[Index], Right[Index]);
	}
	return bEqual;
}

static bool AreEqualJson(const FJsonObject& Left, const FJsonObject& Right)
{
	for (const auto& [Name, Value] : Left.Values)
	{
		const TSharedPtr<FJsonValue>* Other = Right.Values.Find(Name);
		if (!Other || !AreEqualJson(Value, *Other))
		{
			return false;
		}
	}
	return Left.Values.Num() == Right.Values.Num();
}

bool FJsonValue::CompareEqual(const FJsonValue& Left, const FJsonValue& Right)
{
	if (Left.Type != Right.Type)
	{
		return false;
	}
	switch (Left.Type)
	{
	case EJson::String: return Left.AsString().Equals(Right.AsString());
	case EJson::Number:
	case EJson::Boolean: return Left.GetExactNumber() == Right.GetExactNumber();
	case EJson::Array: return AreEqualJson(Left.AsArray(), Right.AsArray());
	case EJson::Object: return AreEqualJson(*Left.AsObject(), *Right.AsObject());
	default: return true;
	}
}

FJsonValueString::FJsonValueString(FString InValue)
	: FJsonValue(EJson::String)
	, Value(MoveTemp(InValue))
{
}

bool FJsonValueString::TryGetString(FString& OutString) const
{
	OutString = Value;
	return true;
}

bool FJsonValueString::TryGetBool(bool& bOutBool) const
{
	return LexTryParseString(bOutBool, Value);
}

TOptional<FJsonNumber> FJsonValueString::GetExactNumber() const
{
	return FJsonNumber::Parse(Value);
}

FJsonValueNumber::FJsonValueNumber(FJsonNumber InValue)
	: FJsonValue(EJson::Number)
	, Value(InValue)
{
}

bool FJsonValueNumber::TryGetString(FString& OutString) const
{
	OutString = Value.ToString();
	return true;
}

bool FJsonValueNumber::TryGetBool(bool& bOutBool) const
{
	bOutBool = Value.ToDouble() != 0;
	return true;
}

FJsonValueNumberString::FJsonValueNumberString(FString InValue)
	: FJsonValueString(MoveTemp(InValue))
{
	Type = EJson::Number;
}

FJsonValueBoolean::FJsonValueBoolean(bool bInValue)
	: FJsonValue(EJson::Boolean)
	, bValue(bInValue)
{
}

bool FJsonValueBoolean::TryGetString(FString& OutString) const
{
	OutString = LexToString(bValue);
	return true;
}

bool FJsonValueBoolean::TryGetBool(bool& bOutBool) const
{
	bOutBool = bValue;
	return true;
}

TOptional<FJsonNumber> FJsonValueBoolean::GetExactNumber() const
{
	return FJsonNumber(bValue ? 1 : 0);
}

FJsonValueArray::FJsonValueArray(TArray<TSharedPtr<FJsonValue>> InValue)
	: FJsonValue(EJson::Array)
	, Value(MoveTemp(InValue))
{
}

bool FJsonValueArray::TryGetArray(const TArray<TSharedPtr<FJsonValue>>*& OutArray) const
{
	OutArray = &Value;
	return true;
}

FJsonValueObject::FJsonValueObject(TSharedPtr<FJsonObject> InValue)
	: FJsonValue(InValue ? EJson::Object : EJson::Null)
	, Value(MoveTemp(InValue))
{
}

bool FJsonValueObject::TryGetObject(const TSharedPtr<FJsonObject>*& OutObject) const
{
	if (Value)
	{
		OutObject = &Value;
	}
	return Value.IsValid();
}

FJsonValueNull::FJsonValueNull()
	: FJsonValue(EJson::Null)
{
}
