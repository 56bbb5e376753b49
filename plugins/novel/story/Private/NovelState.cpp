// A saved game comes from any reader, so it goes through the converter, which makes neither objects nor names.

#include "Novel/NovelState.h"

#include "JsonObjectConverter.h"

FString FNovelState::ToJson() const
{
	FString Json;
	FJsonObjectConverter::UStructToJsonObjectString(*this, Json);
	return Json;
}

TResult<FNovelState> FNovelState::FromJson(const FString& Json)
{
	const TResult<TSharedPtr<FJsonObject>> Parsed = FJsonSerializer::ParseObject(Json);
	if (!Parsed)
	{
		return Parsed.GetStatus().WithContext("The saved game is damaged");
	}
	FNovelState State;
	if (int32 Version = 0; (*Parsed)->TryGetNumberField("formatVersion", Version) && Version > State.FormatVersion)
	{
		return FStatus::Errorf("The saved game has format %d, from a newer player.", Version);
	}
	FText Cause;
	if (!FJsonObjectConverter::JsonObjectToUStruct((*Parsed).ToSharedRef(), &State, 0, 0, true, &Cause))
	{
		return FStatus::Error("The saved game is damaged: " + Cause.ToString());
	}
	return State;
}
