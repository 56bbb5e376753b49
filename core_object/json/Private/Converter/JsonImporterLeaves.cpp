#include "Converter/JsonImporter.h"

#include "Misc/OutputDevice.h"

namespace ZConstruct::Detail
{
static bool ReadJsonTime(const FString& Text, FDateTime& OutTime)
{
	if (Text == "min" || Text == "max" || Text == "now")
	{
		OutTime = Text == "min" ? FDateTime::MinValue() : Text == "max" ? FDateTime::MaxValue() : FDateTime::UtcNow();
		return true;
	}
	return FDateTime::ParseIso8601(Text, OutTime);
}

static bool IsHexColor(FStringView Text)
{
	Text.RemovePrefix(Text.StartsWith('#') ? 1 : 0);
	return (Text.Len() == 3 || Text.Len() == 6 || Text.Len() == 8)
		&& std::string_view(Text).find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos;
}

/** The strings that only JSON has for a struct. False if Text is none of them. */
static bool ReadJsonOnlyText(const FString& Text, const UScriptStruct* Struct, void* Value)
{
	if (Struct == StaticStruct<FColor>() && IsHexColor(Text))
	{
		*static_cast<FColor*>(Value) = FColor::FromHex(Text);
		return true;
	}
	if (Struct == StaticStruct<FLinearColor>() && IsHexColor(Text))
	{
		*static_cast<FLinearColor*>(Value) = FLinearColor(FColor::FromHex(Text));
		return true;
	}
	return Struct == StaticStruct<FDateTime>() && ReadJsonTime(Text, *static_cast<FDateTime*>(Value));
}

bool FJsonImporter::ReadLeaf(const FJsonValue& Json, const FProperty& Property, void* Value)
{
	const EPropertyKind Kind = Property.GetKind();
	if (const auto* Bool = CastField<FBoolProperty>(&Property))
	{
		bool bValue = false;
		const bool bRead = Json.TryGetBool(bValue);
		Bool->SetPropertyValue(Value, bValue);
		return bRead || FailExpecting("true or false", Json);
	}
	if (const UEnum* Enum = FindEnumOf(Property))
	{
		return Json.Type == EJson::String || Json.Type == EJson::Number
			? ReadPropertyText(Json.AsString(), Property, Value)
			: FailExpecting("an enumerator of " + Enum->GetName(), Json);
	}
	if (const auto* Number = CastField<FNumericProperty>(&Property))
	{
		return ReadNumber(Json, *Number, Value);
	}
	if (Kind >= EPropertyKind::String && Kind <= EPropertyKind::Text)
	{
		return ReadString(Json, Property, Value);
	}
	if (const auto* Struct = CastField<FStructProperty>(&Property))
	{
		if (Json.Type != EJson::String)
		{
			return FailExpecting(IsOneWordStruct(*Struct->Struct) ? "a string" : "an object", Json);
		}
		return ReadJsonOnlyText(Json.AsString(), Struct->Struct, Value)
			|| ReadPropertyText(Json.AsString(), Property, Value);
	}

	// What is left refers to objects.
	if (Json.IsNull())
	{
		Property.ClearValue(Value);
		return true;
	}
	return Json.Type == EJson::String ? ReadPropertyText(Json.AsString(), Property, Value)
									  : FailExpecting("a path or null", Json);
}

bool FJsonImporter::ReadNumber(const FJsonValue& Json, const FNumericProperty& Property, void* Value)
{
	const TOptional<FJsonNumber> Number = Json.GetExactNumber();
	if (!Number.IsSet())
	{
		return FailExpecting("a number", Json);
	}
	if (Property.IsInteger() && !Number->IsWhole())
	{
		return FailExpecting("a whole number", Json);
	}

	bool bFits = false;
	if (Property.GetKind() == EPropertyKind::Float)
	{
		bFits = Number->TryGet(*static_cast<float*>(Value));
	}
	else if (Property.GetKind() == EPropertyKind::Double)
	{
		bFits = Number->TryGet(*static_cast<double*>(Value));
	}
	else if (Property.GetKind() == EPropertyKind::UInt64)
	{
		bFits = Number->TryGet(*static_cast<uint64*>(Value));
	}
	else if (int64 Integer = 0; Number->TryGet(Integer) && Property.CanHoldValue(Integer))
	{
		Property.SetIntPropertyValue(Value, Integer);
		bFits = true;
	}
	return bFits || Failure.Set(Number->ToString() + " is out of range for " + Property.GetCPPType());
}

bool FJsonImporter::ReadString(const FJsonValue& Json, const FProperty& Property, void* Value)
{
	if (Property.IsA<FTextProperty>() && Json.Type == EJson::Object)
	{
		return FJsonObjectConverter::GetTextFromObject(Json.AsObject().ToSharedRef(), *static_cast<FText*>(Value))
			|| Failure.Set("a text that is given for each culture needs one for \"en\"");
	}
	FString String;
	if (!Json.TryGetString(String))
	{
		return FailExpecting("a string", Json);
	}
	switch (Property.GetKind())
	{
	case EPropertyKind::String: *static_cast<FString*>(Value) = MoveTemp(String); return true;
	case EPropertyKind::StdString: *static_cast<std::string*>(Value) = std::string_view(String); return true;
	case EPropertyKind::Name:
		if (String.Len() >= NAME_SIZE)
		{
			return Failure.Set(FString::Printf("a name may be at most %d bytes long", NAME_SIZE - 1));
		}
		*static_cast<FName*>(Value) = FName(String);
		return true;
	default:
		const TCHAR* End = FTextStringHelper::IsComplexText(*String)
			? FTextStringHelper::ReadFromBuffer(*String, *static_cast<FText*>(Value))
			: nullptr;
		if (!End || *End)
		{
			*static_cast<FText*>(Value) = FText::FromString(MoveTemp(String));
		}
		return true;
	}
}

bool FJsonImporter::ReadPropertyText(const FString& Text, const FProperty& Property, void* Value)
{
	if (FCString::Strlen(*Text) != Text.Len())
	{
		return Failure.Set("the string has a null character");
	}
	FStringOutputDevice Errors;
	if (Property.ImportText_Direct(*Text, Value, Owner, PPF_None, &Errors))
	{
		return true;
	}
	// The message starts with the property's name, which the path has already.
	FString Cause = Errors.TrimEnd();
	Cause.Split(": ", nullptr, &Cause);
	return Failure.Set(Cause);
}
}
