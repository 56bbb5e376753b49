#pragma once

#include "Misc/DateTime.h"
#include "Misc/Guid.h"
#include "Serialization/JsonSerializer.h"

struct FJsonSerializable;

using FJsonSerializableArray = TArray<FString>;
using FJsonSerializableArrayInt = TArray<int32>;
using FJsonSerializableArrayFloat = TArray<float>;
using FJsonSerializableKeyValueMap = TMap<FString, FString>;
using FJsonSerializableKeyValueMapInt = TMap<FString, int32>;
using FJsonSerializableKeyValueMapInt64 = TMap<FString, int64>;
using FJsonSerializableKeyValueMapFloat = TMap<FString, float>;

/**
 * Moves fields between variables and a JSON object, in either direction. A variable is a bool, a number, an enum (as
 * its number), a string, name or text, an FDateTime, an FGuid, an FJsonSerializable, or a TArray, TOptional or
 * TMap<FString, T> of those. Reading leaves it alone if its field is absent or null, or does not fit, which is logged.
 */
class JSON_API FJsonSerializerBase
{
public:
	FJsonSerializerBase(TSharedPtr<FJsonObject> Object, bool bInLoading)
		: Open{MoveTemp(Object)}
		, bLoading(bInLoading)
	{
	}

	bool IsLoading() const { return bLoading; }
	bool IsSaving() const { return !bLoading; }
	TSharedPtr<FJsonObject> GetObject() const { return Open.Last(); }

	/** Whether every field that was there did fit. */
	bool IsOk() const { return bOk; }

	/** Until EndObject, fields are in the object of that name, or with none stay in this one. */
	void StartObject(FStringView Name = {});
	void EndObject() { Open.Pop(); }

	template <class T>
	void Serialize(FStringView Name, T& Value)
	{
		const TSharedPtr<FJsonValue> Json = bLoading ? GetObject()->TryGetField(Name) : Write(Value);
		if (Json && !bLoading)
		{
			GetObject()->SetField(Name, Json);
		}
		else if (Json && !Json->IsNull() && !Read(*Json, Value))
		{
			Refuse(Name, *Json);
		}
	}
	void SerializeArray(FStringView Name, auto& Values) { Serialize(Name, Values); }
	void SerializeMap(FStringView Name, auto& Values) { Serialize(Name, Values); }

	/** All fields that are strings, numbers or booleans, as text. */
	void SerializeSimpleMap(FJsonSerializableKeyValueMap& Fields);

	/** The variable holds the field's JSON text. */
	void SerializeRawJson(FStringView Name, FString& Json);
	void SerializeUnixTime(FStringView Name, FDateTime& Time, int64 TicksPerUnit);

private:
	template <class T>
	static TSharedPtr<FJsonValue> Write(T& Value)
	{
		if constexpr (std::is_same_v<T, bool>)
		{
			return MakeShared<FJsonValueBoolean>(Value);
		}
		else if constexpr (std::is_enum_v<T>)
		{
			return MakeShared<FJsonValueNumber>(static_cast<int64>(Value));
		}
		else if constexpr (std::is_arithmetic_v<T>)
		{
			return MakeShared<FJsonValueNumber>(Value);
		}
		else if constexpr (std::is_base_of_v<FJsonSerializable, T>)
		{
			return MakeShared<FJsonValueObject>(Value.ToJsonObject());
		}
		else
		{
			return MakeShared<FJsonValueString>(Spell(Value));
		}
	}

	template <class T>
	static TSharedPtr<FJsonValue> Write(TOptional<T>& Value)
	{
		return Value.IsSet() ? Write(*Value) : nullptr;
	}

	template <class T>
	static TSharedPtr<FJsonValue> Write(TArray<T>& Values)
	{
		TArray<TSharedPtr<FJsonValue>> Elements;
		for (T& Value : Values)
		{
			Elements.Add(Write(Value));
		}
		return MakeShared<FJsonValueArray>(MoveTemp(Elements));
	}

	template <class T>
	static TSharedPtr<FJsonValue> Write(TMap<FString, T>& Values)
	{
		const TSharedRef<FJsonObject> Object = MakeShared<FJsonObject>();
		for (auto& Pair : Values)
		{
			Object->SetField(Pair.Key, Write(Pair.Value));
		}
		return MakeShared<FJsonValueObject>(Object);
	}

	template <class T>
	static bool Read(const FJsonValue& Json, T& Value)
	{
		if constexpr (std::is_same_v<T, bool>)
		{
			return Json.TryGetBool(Value);
		}
		else if constexpr (std::is_enum_v<T>)
		{
			auto Number = static_cast<std::underlying_type_t<T>>(Value);
			const bool bRead = Json.TryGetNumber(Number);
			Value = static_cast<T>(Number);
			return bRead;
		}
		else if constexpr (std::is_arithmetic_v<T>)
		{
			return Json.TryGetNumber(Value);
		}
		else if constexpr (std::is_base_of_v<FJsonSerializable, T>)
		{
			return Json.Type == EJson::Object && Value.FromJson(Json.AsObject());
		}
		else
		{
			FString Text;
			return Json.TryGetString(Text) && Unspell(Text, Value);
		}
	}

	template <class T>
	static bool Read(const FJsonValue& Json, TOptional<T>& Value)
	{
		T Held{};
		return Read(Json, Held) && (Value = MoveTemp(Held), true);
	}

	template <class T>
	static bool Read(const FJsonValue& Json, TArray<T>& Values)
	{
		TArray<T> Held;
		bool bRead = Json.Type == EJson::Array;
		for (int32 Index = 0; bRead && Index < Json.AsArray().Num(); ++Index)
		{
			bRead = Json.AsArray()[Index] && Read(*Json.AsArray()[Index], Held.AddDefaulted_GetRef());
		}
		return bRead && (Values = MoveTemp(Held), true);
	}

	template <class T>
	static bool Read(const FJsonValue& Json, TMap<FString, T>& Values)
	{
		if (Json.Type != EJson::Object)
		{
			return false;
		}
		TMap<FString, T> Held;
		for (const auto& Pair : Json.AsObject()->Values)
		{
			if (!Pair.Value || !Read(*Pair.Value, Held.FindOrAdd(Pair.Key)))
			{
				return false;
			}
		}
		Values = MoveTemp(Held);
		return true;
	}

	static FString Spell(const FString& Value) { return Value; }
	static FString Spell(const FDateTime& Value) { return Value.ToIso8601(); }
	static FString Spell(const auto& Value) { return Value.ToString(); }
	static bool Unspell(const FString& Text, FString& Value) { return Value = Text, true; }
	static bool Unspell(const FString& Text, FName& Value) { return Value = FName(Text), true; }
	static bool Unspell(const FString& Text, FText& Value) { return Value = FText::FromString(Text), true; }
	static bool Unspell(const FString& Text, FGuid& Value) { return FGuid::Parse(Text, Value); }
	static bool Unspell(const FString& Text, FDateTime& Value) { return FDateTime::ParseIso8601(Text, Value); }

	void Refuse(FStringView Name, const FJsonValue& Json);

	TArray<TSharedPtr<FJsonObject>> Open;
	bool bLoading;
	bool bOk = true;
};

/** The base of a plain C++ type that lists its JSON fields with the macros in Serialization/JsonSerializerMacros.h. */
struct JSON_API FJsonSerializable
{
	FJsonSerializable() = default;
	FJsonSerializable(const FJsonSerializable&) = default;
	FJsonSerializable& operator=(const FJsonSerializable&) = default;
	virtual ~FJsonSerializable() = default;

	virtual void Serialize(FJsonSerializerBase& Serializer, bool bFlatObject) = 0;

	TSharedPtr<FJsonObject> ToJsonObject() const;
	FString ToJson(bool bPrettyPrint = true) const { return FJsonSerializer::ToString(ToJsonObject(), bPrettyPrint); }

	/** With bFlatObject, the fields go into the object that the writer has open. */
	void ToJson(ZConstruct::Detail::TJsonStreamRef<FJsonWriterBase> Writer, bool bFlatObject) const;

	/** False, with the cause in the log, if the text is no object or a field does not fit. */
	virtual bool FromJson(const FString& Json);
	virtual bool FromJson(const TSharedPtr<FJsonObject>& Object);
	bool FromJsonStringView(FStringView Json) { return FromJson(FString(Json)); }
};
