#pragma once

// Direct conversion to and from nlohmann::json and nlohmann::ordered_json. No other header of ours includes that
// library: to use this one, link nlohmann_json::nlohmann_json yourself.

#include "JsonObjectConverter.h"

#include <nlohmann/json.hpp>

namespace ZConstruct::Detail
{
template <class TJson>
void StoreNlohmannNumber(const FJsonNumber& Number, TJson& OutJson)
{
	int64 Signed = 0;
	uint64 Unsigned = 0;
	if (!Number.IsFinite())
	{
		OutJson = *Number.ToString(); // As a number, nlohmann would print it as null.
	}
	else if (Number.IsInteger() && Number.TryGet(Signed))
	{
		OutJson = Signed;
	}
	else if (Number.IsInteger() && Number.TryGet(Unsigned))
	{
		OutJson = Unsigned;
	}
	else
	{
		OutJson = Number.ToDouble();
	}
}

/** Here and below, false or null means that the values are nested too deeply. */
template <class TJson>
bool StoreNlohmann(const TSharedPtr<FJsonValue>& Value, TJson& OutJson, int32 DepthLeft)
{
	const EJson Type = Value ? Value->Type : EJson::Null;
	bool bStored = DepthLeft > 0 || (Type != EJson::Array && Type != EJson::Object);
	if (Type == EJson::Array)
	{
		OutJson = TJson::array();
		for (const TSharedPtr<FJsonValue>& Element : Value->AsArray())
		{
			bStored = bStored && StoreNlohmann(Element, OutJson.emplace_back(), DepthLeft - 1);
		}
	}
	else if (Type == EJson::Object)
	{
		OutJson = TJson::object();
		for (const auto& [Name, Field] : Value->AsObject()->Values)
		{
			bStored = bStored && StoreNlohmann(Field, OutJson[std::string(Name)], DepthLeft - 1);
		}
	}
	else if (Type == EJson::Boolean)
	{
		OutJson = Value->AsBool();
	}
	else if (Type == EJson::Number && Value->GetExactNumber().IsSet())
	{
		StoreNlohmannNumber(*Value->GetExactNumber(), OutJson);
	}
	else if (Type == EJson::Number || Type == EJson::String)
	{
		OutJson = std::string(Value->AsString());
	}
	return bStored;
}

template <class TJson>
TSharedPtr<FJsonValue> LoadNlohmannLeaf(const TJson& Json)
{
	if (Json.is_string())
	{
		return MakeShared<FJsonValueString>(FString(Json.template get_ref<const std::string&>()));
	}
	if (Json.is_boolean())
	{
		return MakeShared<FJsonValueBoolean>(Json.template get<bool>());
	}
	if (!Json.is_number())
	{
		return MakeShared<FJsonValueNull>();
	}
	return MakeShared<FJsonValueNumber>(Json.is_number_float() ? FJsonNumber(Json.template get<double>())
			: Json.is_number_unsigned()                        ? FJsonNumber(Json.template get<uint64>())
															   : FJsonNumber(Json.template get<int64>()));
}

template <class TJson>
TResult<TSharedPtr<FJsonValue>> LoadNlohmann(const TJson& Json, int32 DepthLeft)
{
	if (Json.is_binary() || Json.is_discarded())
	{
		return FStatus::Errorf("A %s value has no JSON form.", Json.type_name());
	}
	if (!Json.is_structured())
	{
		return LoadNlohmannLeaf(Json);
	}
	if (DepthLeft == 0)
	{
		return FStatus::Errorf("The values are nested more than %d deep.", MaxJsonDepth);
	}
	TArray<TSharedPtr<FJsonValue>> Elements;
	const TSharedRef<FJsonObject> Object = MakeShared<FJsonObject>();
	for (auto It = Json.begin(); It != Json.end(); ++It)
	{
		TResult<TSharedPtr<FJsonValue>> Inner = LoadNlohmann(*It, DepthLeft - 1);
		if (!Inner)
		{
			return Inner;
		}
		if (Json.is_object() && Object->HasField(It.key()))
		{
			return FStatus::Errorf("The key '%s' differs from another only in case.", It.key().c_str());
		}
		Json.is_array() ? void(Elements.Add(*Inner)) : Object->SetField(It.key(), *Inner);
	}
	if (Json.is_array())
	{
		return MakeShared<FJsonValueArray>(MoveTemp(Elements));
	}
	return MakeShared<FJsonValueObject>(Object);
}
}

/** Copies a value into OutJson, which a failure leaves alone. NaN and the infinities become strings. */
template <class TJson>
FStatus ToNlohmannJson(const TSharedPtr<FJsonValue>& Value, TJson& OutJson)
{
	TJson Json;
	if (!ZConstruct::Detail::StoreNlohmann(Value, Json, MaxJsonDepth))
	{
		return FStatus::Errorf("The values contain themselves or are nested more than %d deep.", MaxJsonDepth);
	}
	OutJson = MoveTemp(Json);
	return FStatus::Ok();
}

template <class TJson>
TResult<TSharedPtr<FJsonValue>> FromNlohmannJson(const TJson& Json)
{
	return ZConstruct::Detail::LoadNlohmann(Json, MaxJsonDepth);
}

/** Converts a reflected struct or an object as FJsonObjectConverter does. */
template <class T, class TJson>
FStatus UStructToNlohmannJson(const T& Struct, TJson& OutJson, int64 CheckFlags = 0, int64 SkipFlags = 0)
{
	const TSharedPtr<FJsonObject> Object = FJsonObjectConverter::UStructToJsonObject(Struct, CheckFlags, SkipFlags);
	return Object ? ToNlohmannJson(MakeShared<FJsonValueObject>(Object), OutJson)
				  : FStatus::Errorf("The values are nested more than %d deep.", MaxJsonDepth);
}

template <class TJson, class T>
FStatus NlohmannJsonToUStruct(
	const TJson& Json, T* OutStruct, int64 CheckFlags = 0, int64 SkipFlags = 0, bool bStrictMode = false)
{
	const TResult<TSharedPtr<FJsonValue>> Value = FromNlohmannJson(Json);
	if (!Value || !Json.is_object())
	{
		return Value ? FStatus::Errorf("Expected an object, but found %s.", *(*Value)->Describe()) : Value.GetStatus();
	}
	FText Reason;
	return FJsonObjectConverter::JsonObjectToUStruct(
			   (*Value)->AsObject().ToSharedRef(), OutStruct, CheckFlags, SkipFlags, bStrictMode, &Reason)
		? FStatus::Ok()
		: FStatus::Error(Reason.ToString());
}
