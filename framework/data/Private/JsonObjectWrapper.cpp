#include "JsonObjectWrapper.h"

#include "Misc/OutputDevice.h"
#include "Serialization/JsonSerializer.h"
#include "String/QuotedString.h"
#include "UObject/PropertyPortFlags.h"

bool FJsonObjectWrapper::JsonObjectToString(FString& OutText) const
{
	OutText = FJsonSerializer::ToString(JsonObject, false);
	return !OutText.IsEmpty();
}

FStatus FJsonObjectWrapper::Read(const FString& Text)
{
	const TResult<TSharedPtr<FJsonObject>> Parsed = FJsonSerializer::ParseObject(Text.IsEmpty() ? "{}" : *Text);
	if (Parsed)
	{
		JsonObject = *Parsed;
		AgreedString = JsonString = Text;
	}
	return Parsed.GetStatus();
}

bool FJsonObjectWrapper::JsonObjectFromString(const FString& Text)
{
	const FStatus Status = Read(Text);
	UE_CLOG(!Status, LogJson, Warning, TEXT("An FJsonObjectWrapper cannot hold this text: %s"), *Status.GetError());
	return Status.IsOk();
}

FString FJsonObjectWrapper::GetCurrentText() const
{
	if (!JsonString.IsEmpty() && !JsonString.Equals(AgreedString))
	{
		return JsonString;
	}
	return JsonObject ? FJsonSerializer::ToString(JsonObject, false) : FString("{}");
}

bool FJsonObjectWrapper::Identical(const FJsonObjectWrapper* Other, uint32) const
{
	return Other && GetCurrentText().Equals(Other->GetCurrentText());
}

bool FJsonObjectWrapper::ExportTextItem(
	FString& Out, const FJsonObjectWrapper&, UObject*, int32 PortFlags, UObject*) const
{
	if (PortFlags & PPF_Delimited)
	{
		ZConstruct::Detail::AppendQuotedString(Out, GetCurrentText());
	}
	else
	{
		Out += GetCurrentText();
	}
	return true;
}

bool FJsonObjectWrapper::ImportTextItem(const TCHAR*& Buffer, int32 PortFlags, UObject*, FOutputDevice* Errors)
{
	FStringView Rest = FStringView(Buffer).TrimStart();
	FString Text;
	FStatus Status;
	if (ZConstruct::Detail::TakeQuotedString(Rest, Text))
	{
		Status = Read(Text);
	}
	else if (PortFlags & PPF_Delimited)
	{
		Status = FStatus::Error("expected JSON in quotes");
	}
	else
	{
		Status = Read(FString(Rest));
		Rest.RemovePrefix(Rest.Len());
	}
	if (!Status && Errors)
	{
		Errors->Log(ELogVerbosity::Warning, Status.GetError());
	}
	Buffer = Status ? Rest.GetData() : Buffer;
	return Status.IsOk();
}

bool FJsonObjectWrapper::Serialize(FArchive& Archive)
{
	if (Archive.IsSaving())
	{
		const FString Text = GetCurrentText();
		if (!JsonString.Equals(AgreedString) && Text.Equals(JsonString))
		{
			JsonObjectFromString(Text);
		}
		else
		{
			AgreedString = JsonString = Text;
		}
	}
	return false; // JsonString is stored as a property.
}

void FJsonObjectWrapper::PostSerialize(const FArchive& Archive)
{
	if (Archive.IsLoading())
	{
		JsonObjectFromString(JsonString);
	}
}
