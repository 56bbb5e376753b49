#pragma once

#include "Dom/JsonObject.h"

/**
 * A JSON value for an answer, built in one expression. Copies share what they hold.
 *   FWebJson::Object({{"name", Name}, {"scores", FWebJson::Array({3, 5})}})
 */
class DLLEXPORT FWebJson
{
public:
	struct FMember;

	/** Null. */
	FWebJson();
	FWebJson(const TCHAR* Text);
	FWebJson(const FString& Text);
	FWebJson(FName Name);
	FWebJson(bool bValue);
	FWebJson(int32 Number);
	FWebJson(int64 Number);
	FWebJson(double Number);
	FWebJson(const TArray<FString>& Texts);
	FWebJson(const TSharedPtr<FJsonValue>& InValue);
	FWebJson(const TSharedPtr<FJsonObject>& InObject);
	FWebJson(const void* NotABoolean) = delete;

	static FWebJson Object(std::initializer_list<FMember> Members);
	static FWebJson Object();
	static FWebJson Array(std::initializer_list<FWebJson> Elements = {});

	/** The first is for an object, and the second for an array. */
	FWebJson& Set(FStringView Name, const FWebJson& Member);
	FWebJson& Add(const FWebJson& Element);

	const TSharedPtr<FJsonValue>& Get() const { return Value; }

private:
	TSharedPtr<FJsonValue> Value;
};

struct FWebJson::FMember
{
	const TCHAR* Name;
	FWebJson Value;
};
