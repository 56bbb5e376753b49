#pragma once

#include "Serialization/JsonSerializable.h"

// In an FJsonSerializable:
//   BEGIN_JSON_SERIALIZER
//       JSON_SERIALIZE("name", Name);
//       JSON_SERIALIZE_ARRAY_SERIALIZABLE("items", Items, FItem);
//   END_JSON_SERIALIZER

#define BEGIN_JSON_SERIALIZER \
	void Serialize(FJsonSerializerBase& Serializer, [[maybe_unused]] bool bFlatObject) override \
	{
#define END_JSON_SERIALIZER }

#define JSON_SERIALIZE(Name, Value) Serializer.Serialize(Name, Value);
#define JSON_SERIALIZE_OPTIONAL(Name, Value) JSON_SERIALIZE(Name, Value)
#define JSON_SERIALIZE_ARRAY(Name, Values) JSON_SERIALIZE(Name, Values)
#define JSON_SERIALIZE_MAP(Name, Values) JSON_SERIALIZE(Name, Values)
#define JSON_SERIALIZE_MAP_SAFE(Name, Values) JSON_SERIALIZE(Name, Values)
#define JSON_SERIALIZE_OBJECT_SERIALIZABLE(Name, Value) JSON_SERIALIZE(Name, Value)
#define JSON_SERIALIZE_OPTIONAL_OBJECT_SERIALIZABLE(Name, Value) JSON_SERIALIZE(Name, Value)
#define JSON_SERIALIZE_ARRAY_SERIALIZABLE(Name, Values, Type) JSON_SERIALIZE(Name, Values)
#define JSON_SERIALIZE_OPTIONAL_ARRAY_SERIALIZABLE(Name, Values, Type) JSON_SERIALIZE(Name, Values)
#define JSON_SERIALIZE_MAP_SERIALIZABLE(Name, Values, Type) JSON_SERIALIZE(Name, Values)
#define JSON_SERIALIZE_SIMPLECOPY(Fields) Serializer.SerializeSimpleMap(Fields);
#define JSON_SERIALIZE_RAW_JSON_STRING(Name, Json) Serializer.SerializeRawJson(Name, Json);
#define JSON_SERIALIZE_DATETIME_UNIX_TIMESTAMP(Name, Time) \
	Serializer.SerializeUnixTime(Name, Time, ETimespan::TicksPerSecond);
#define JSON_SERIALIZE_DATETIME_UNIX_TIMESTAMP_MILLISECONDS(Name, Time) \
	Serializer.SerializeUnixTime(Name, Time, ETimespan::TicksPerMillisecond);

/** The fields of another FJsonSerializable, beside this one's. */
#define JSON_SERIALIZE_SERIALIZABLE(Name, Value) (Value).Serialize(Serializer, false);
#define JSON_SERIALIZE_MEMBERS_OF(Value) (Value).Serialize(Serializer, true);

/** The variable takes Default if the field is absent. */
#define JSON_SERIALIZE_WITHDEFAULT(Name, Value, Default) \
	Value = Serializer.IsLoading() ? decltype(Value)(Default) : Value; \
	JSON_SERIALIZE(Name, Value)

/** As text, through the enum's own LexToString and LexFromString. */
#define JSON_SERIALIZE_ENUM(Name, Value) \
	{ \
		FString Z_Text = LexToString(Value); \
		Serializer.Serialize(Name, Z_Text); \
		if (Serializer.IsLoading()) \
		{ \
			LexFromString(Value, *Z_Text); \
		} \
	}
