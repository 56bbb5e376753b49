#include "Serialization/JsonSerializable.h"

void FJsonSerializerBase::StartObject(FStringView Name)
{
	const TSharedPtr<FJsonValue> Field = GetObject()->TryGetField(Name, EJson::Object);
	TSharedPtr<FJsonObject> Inner = Name.IsEmpty() ? GetObject() : Field ? Field->AsObject() : nullptr;
	if (!Inner)
	{
		Inner = MakeShared<FJsonObject>();
		if (IsSaving())
		{
			GetObject()->SetObjectField(Name, Inner);
		}
	}
	Open.Add(MoveTemp(Inner));
}

void FJsonSerializerBase::Refuse(FStringView Name, const FJsonValue& Json)
{
	UE_LOG(LogJson, Warning, TEXT("The field '%s' has %s, which does not fit its variable."), *FString(Name),
		*Json.Describe());
	bOk = false;
}

void FJsonSerializerBase::SerializeSimpleMap(FJsonSerializableKeyValueMap& Fields)
{
	if (IsSaving())
	{
		for (const auto& [Name, Text] : Fields)
		{
			GetObject()->SetStringField(Name, Text);
		}
		return;
	}
	for (const auto& [Name, Json] : GetObject()->Values)
	{
		if (FString Text; Json && Json->TryGetString(Text))
		{
			Fields.Add(Name, MoveTemp(Text));
		}
	}
}

void FJsonSerializerBase::SerializeRawJson(FStringView Name, FString& Json)
{
	if (IsLoading() && GetObject()->HasField(Name))
	{
		Json = FJsonSerializer::ToString(GetObject()->TryGetField(Name), false);
	}
	else if (IsSaving() && !Json.IsEmpty())
	{
		const TResult<TSharedPtr<FJsonValue>> Parsed = FJsonSerializer::Parse(Json);
		UE_CLOG(!Parsed, LogJson, Warning, TEXT("The field '%s' is no JSON, and is written as a string: %s"),
			*FString(Name), *Parsed.GetError());
		GetObject()->SetField(Name, Parsed.GetValueOr(MakeShared<FJsonValueString>(Json)));
	}
}

void FJsonSerializerBase::SerializeUnixTime(FStringView Name, FDateTime& Time, int64 TicksPerUnit)
{
	const int64 Epoch = FDateTime(1970, 1, 1).GetTicks();
	TOptional<int64> Units;
	if (IsSaving())
	{
		Units = (Time.GetTicks() - Epoch) / TicksPerUnit;
	}
	Serialize(Name, Units);
	if (IsSaving() || !Units.IsSet())
	{
		return;
	}
	if (*Units < -Epoch / TicksPerUnit || *Units > (FDateTime::MaxValue().GetTicks() - Epoch) / TicksPerUnit)
	{
		return Refuse(Name, FJsonValueNumber(*Units));
	}
	Time = FDateTime(Epoch + *Units * TicksPerUnit);
}

TSharedPtr<FJsonObject> FJsonSerializable::ToJsonObject() const
{
	const TSharedPtr<FJsonObject> Object = MakeShared<FJsonObject>();
	FJsonSerializerBase Serializer(Object, false);
	const_cast<FJsonSerializable*>(this)->Serialize(Serializer, false);
	return Object;
}

void FJsonSerializable::ToJson(ZConstruct::Detail::TJsonStreamRef<FJsonWriterBase> Writer, bool bFlatObject) const
{
	const TSharedPtr<FJsonObject> Object = ToJsonObject();
	if (!bFlatObject)
	{
		FJsonSerializer::Serialize(Object, Writer.Stream, false);
		return;
	}
	for (const auto& [Name, Json] : Object->Values)
	{
		FJsonSerializer::Serialize(Json, Name, Writer.Stream, false);
	}
}

bool FJsonSerializable::FromJson(const FString& Json)
{
	const TResult<TSharedPtr<FJsonObject>> Object = FJsonSerializer::ParseObject(Json);
	UE_CLOG(!Object, LogJson, Warning, TEXT("Cannot read JSON: %s"), *Object.GetError());
	return Object && FromJson(*Object);
}

bool FJsonSerializable::FromJson(const TSharedPtr<FJsonObject>& Object)
{
	FJsonSerializerBase Serializer(Object, true);
	if (Object)
	{
		Serialize(Serializer, false);
	}
	return Object && Serializer.IsOk();
}
