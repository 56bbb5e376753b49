#include "Serialization/JsonSerializer.h"

namespace
{
/** Builds the value whose first part has just been read. Null on a fault. The reader limits the depth. */
TSharedPtr<FJsonValue> ReadJsonValue(FJsonReaderBase& Reader, EJsonNotation Notation, FJsonSerializer::EFlags Flags);

TSharedPtr<FJsonValue> ReadJsonArray(FJsonReaderBase& Reader, FJsonSerializer::EFlags Flags)
{
	TArray<TSharedPtr<FJsonValue>> Elements;
	for (EJsonNotation Notation{}; Reader.ReadNext(Notation);)
	{
		if (Notation == EJsonNotation::ArrayEnd)
		{
			return MakeShared<FJsonValueArray>(MoveTemp(Elements));
		}
		Elements.Add(ReadJsonValue(Reader, Notation, Flags));
	}
	return nullptr;
}

TSharedPtr<FJsonValue> ReadJsonObject(FJsonReaderBase& Reader, FJsonSerializer::EFlags Flags)
{
	const TSharedRef<FJsonObject> Object = MakeShared<FJsonObject>();
	for (EJsonNotation Notation{}; Reader.ReadNext(Notation);)
	{
		if (Notation == EJsonNotation::ObjectEnd)
		{
			return MakeShared<FJsonValueObject>(Object);
		}
		const FString& Name = Reader.GetIdentifier();
		UE_CLOG(Notation != EJsonNotation::Error && Object->HasField(Name), LogJson, Warning,
			TEXT("line %u: the field '%s' is repeated (names ignore case), and the last one counts."),
			Reader.GetLineNumber(), *Name);
		Object->SetField(Name, ReadJsonValue(Reader, Notation, Flags));
	}
	return nullptr;
}

TSharedPtr<FJsonValue> ReadJsonValue(FJsonReaderBase& Reader, EJsonNotation Notation, FJsonSerializer::EFlags Flags)
{
	switch (Notation)
	{
	case EJsonNotation::ObjectStart: return ReadJsonObject(Reader, Flags);
	case EJsonNotation::ArrayStart: return ReadJsonArray(Reader, Flags);
	case EJsonNotation::Boolean: return MakeShared<FJsonValueBoolean>(Reader.GetValueAsBoolean());
	case EJsonNotation::String: return MakeShared<FJsonValueString>(Reader.GetValueAsString());
	case EJsonNotation::Number:
		if (Flags == FJsonSerializer::EFlags::StoreNumbersAsStrings)
		{
			return MakeShared<FJsonValueNumberString>(Reader.GetValueAsNumberString());
		}
		return MakeShared<FJsonValueNumber>(Reader.GetValueAsExactNumber());
	case EJsonNotation::Null: return MakeShared<FJsonValueNull>();
	default: return nullptr;
	}
}

TSharedPtr<FJsonValue> ReadJsonDocument(FJsonReaderBase& Reader, EJson Wanted, FJsonSerializer::EFlags Flags)
{
	EJsonNotation Notation{};
	TSharedPtr<FJsonValue> Value = Reader.ReadNext(Notation) ? ReadJsonValue(Reader, Notation, Flags) : nullptr;
	if (Reader.GetErrorMessage().IsEmpty())
	{
		if (!Value || (Wanted != EJson::None && Value->Type != Wanted))
		{
			Reader.SetErrorMessage(FString::Printf("expected %s, but found %s",
				Wanted == EJson::None        ? "a value"
					: Wanted == EJson::Array ? "an array"
											 : "an object",
				Value ? *Value->Describe() : "nothing more"));
		}
		Reader.ReadNext(Notation); // Meets whatever follows the value.
	}
	return Reader.GetErrorMessage().IsEmpty() ? Value : nullptr;
}

bool IsShallowJson(const TSharedPtr<FJsonValue>& Value, int32 DepthLeft)
{
	if (!Value || (Value->Type != EJson::Array && Value->Type != EJson::Object))
	{
		return true;
	}
	bool bShallow = DepthLeft > 0;
	if (Value->Type == EJson::Array)
	{
		for (const TSharedPtr<FJsonValue>& Element : Value->AsArray())
		{
			bShallow = bShallow && IsShallowJson(Element, DepthLeft - 1);
		}
		return bShallow;
	}
	for (const auto& Field : Value->AsObject()->Values)
	{
		bShallow = bShallow && IsShallowJson(Field.Value, DepthLeft - 1);
	}
	return bShallow;
}

void WriteJsonNumber(const FJsonValue& Value, FJsonWriterBase& Writer)
{
	if (!Value.PreferStringRepresentation())
	{
		Writer.WriteNumber(*Value.GetExactNumber());
		return;
	}
	const FString Digits = Value.AsString();
	FJsonReaderBase Reader(Digits);
	EJsonNotation Notation{};
	if (Reader.ReadNext(Notation) && Notation == EJsonNotation::Number && Reader.GetValueAsNumberString() == Digits)
	{
		Writer.WriteRawJSONValue(Digits);
	}
	else
	{
		Writer.WriteValue(Digits);
	}
}

void WriteJsonValue(const TSharedPtr<FJsonValue>& Value, FJsonWriterBase& Writer)
{
	switch (Value ? Value->Type : EJson::Null)
	{
	case EJson::String: Writer.WriteValue(Value->AsString()); break;
	case EJson::Number: WriteJsonNumber(*Value, Writer); break;
	case EJson::Boolean: Writer.WriteValue(Value->AsBool()); break;
	case EJson::Array:
		Writer.WriteArrayStart();
		for (const TSharedPtr<FJsonValue>& Element : Value->AsArray())
		{
			WriteJsonValue(Element, Writer);
		}
		Writer.WriteArrayEnd();
		break;
	case EJson::Object:
		Writer.WriteObjectStart();
		for (const auto& [Name, Field] : Value->AsObject()->Values)
		{
			Writer.WriteIdentifierPrefix(Name);
			WriteJsonValue(Field, Writer);
		}
		Writer.WriteObjectEnd();
		break;
	default: Writer.WriteNull();
	}
}
}

bool FJsonSerializer::Deserialize(FReaderRef Reader, TSharedPtr<FJsonValue>& OutValue, EFlags Flags)
{
	const TSharedPtr<FJsonValue> Value = ReadJsonDocument(Reader.Stream, EJson::None, Flags);
	OutValue = Value ? Value : OutValue;
	return Value.IsValid();
}

bool FJsonSerializer::Deserialize(FReaderRef Reader, TSharedPtr<FJsonObject>& OutObject, EFlags Flags)
{
	const TSharedPtr<FJsonValue> Value = ReadJsonDocument(Reader.Stream, EJson::Object, Flags);
	OutObject = Value ? Value->AsObject() : OutObject;
	return Value.IsValid();
}

bool FJsonSerializer::Deserialize(FReaderRef Reader, TArray<TSharedPtr<FJsonValue>>& OutArray, EFlags Flags)
{
	const TSharedPtr<FJsonValue> Value = ReadJsonDocument(Reader.Stream, EJson::Array, Flags);
	OutArray = Value ? Value->AsArray() : OutArray;
	return Value.IsValid();
}

bool FJsonSerializer::Serialize(const TSharedPtr<FJsonObject>& Object, FWriterRef Writer, bool bCloseWriter)
{
	return Object && Serialize(MakeShared<FJsonValueObject>(Object), {}, Writer, bCloseWriter);
}

bool FJsonSerializer::Serialize(const TArray<TSharedPtr<FJsonValue>>& Array, FWriterRef Writer, bool bCloseWriter)
{
	return Serialize(MakeShared<FJsonValueArray>(Array), {}, Writer, bCloseWriter);
}

bool FJsonSerializer::Serialize(
	const TSharedPtr<FJsonValue>& Value, FStringView Identifier, FWriterRef Writer, bool bCloseWriter)
{
	if (!Value)
	{
		return false;
	}
	if (!IsShallowJson(Value, MaxJsonDepth))
	{
		UE_LOG(
			LogJson, Error, TEXT("Cannot write JSON that contains itself or nests more than %d deep."), MaxJsonDepth);
		return false;
	}
	if (!Identifier.IsEmpty())
	{
		Writer.Stream.WriteIdentifierPrefix(Identifier);
	}
	WriteJsonValue(Value, Writer.Stream);
	return !bCloseWriter || Writer.Stream.Close();
}

template <class T>
static TResult<TSharedPtr<T>> ParseJsonAs(FStringView Text)
{
	FJsonReaderBase Reader(Text);
	if (TSharedPtr<T> Result; FJsonSerializer::Deserialize(Reader, Result))
	{
		return Result;
	}
	return FStatus::Error(Reader.GetErrorMessage());
}

TResult<TSharedPtr<FJsonValue>> FJsonSerializer::Parse(FStringView Text)
{
	return ParseJsonAs<FJsonValue>(Text);
}

TResult<TSharedPtr<FJsonObject>> FJsonSerializer::ParseObject(FStringView Text)
{
	return ParseJsonAs<FJsonObject>(Text);
}

FString FJsonSerializer::ToString(const TSharedPtr<FJsonValue>& Value, bool bPretty)
{
	FString Text;
	FJsonWriterBase Writer(&Text, bPretty);
	Serialize(Value, {}, Writer);
	return Text;
}

FString FJsonSerializer::ToString(const TSharedPtr<FJsonObject>& Object, bool bPretty)
{
	return Object ? ToString(MakeShared<FJsonValueObject>(Object), bPretty) : FString();
}
