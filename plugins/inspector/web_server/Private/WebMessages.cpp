#include "WebMessages.h"

#include "Serialization/JsonSerializer.h"

TResult<int32> FWebRequest::GetCount(const FString& Name, int32 Default, int32 Max) const
{
	const FString Text = GetParameter(Name);
	int64 Count = Default;
	if (!Text.IsEmpty() && (!LexTryParseString(Count, Text) || Count < 0))
	{
		return FStatus::Errorf("%s: expected a whole number from 0, found \"%s\"", *Name, *Text);
	}
	return static_cast<int32>(FMath::Min<int64>(Count, Max));
}

FString FWebRequest::GetField(FStringView Name) const
{
	FString Text;
	Json->TryGetStringField(Name, Text);
	return Text;
}

FWebResponse::FWebResponse(const FWebJson& Json, int32 InStatus)
	: Status(InStatus)
	, ContentType("application/json")
{
	const FString Text = FJsonSerializer::ToString(Json.Get(), false);
	Body.Append(reinterpret_cast<const uint8*>(*Text), Text.Len());
}

FWebResponse::FWebResponse(const FStatus& Outcome)
	: FWebResponse(Outcome ? FWebResponse(FWebJson::Object()) : Error(400, Outcome.GetError()))
{
}

FWebResponse::FWebResponse(TArray<uint8> InBody, FString InContentType)
	: ContentType(MoveTemp(InContentType))
	, Body(MoveTemp(InBody))
{
}

FWebResponse FWebResponse::Error(int32 Status, const FString& Message)
{
	return {FWebJson::Object({{"error", Message}}), Status};
}
