#pragma once

#include "CoreMinimal.h"
#include "Misc/Result.h"
#include "Serialization/JsonTypes.h"

namespace ZConstruct::Detail
{
/** A JSON value that knows its place in its file, which FJsonValue does not. */
struct FDescriptorValue
{
	static TResult<FDescriptorValue> ReadFile(FStringView Path);

	EJsonNotation Kind = EJsonNotation::Null;
	FString Key;
	FString Text;
	FString Place;
	TArray<FDescriptorValue> Children;
};

/** Reads the fields of one object. A field that is absent or null leaves its output alone; the first error is kept. */
class FDescriptorFields
{
public:
	UE_NONCOPYABLE(FDescriptorFields)
	FDescriptorFields(const FDescriptorValue& InObject, FStatus& InStatus);

	/** Warns of each key that was not asked for and looks like a misspelling of one that was. */
	~FDescriptorFields();

	const FDescriptorValue* Find(const TCHAR* Key);
	TConstArrayView<FDescriptorValue> GetList(const TCHAR* Key);
	void Get(const TCHAR* Key, FString& OutValue);
	void Get(const TCHAR* Key, bool& bOutValue);
	void Get(const TCHAR* Key, TArray<FString>& OutValues);

	/** The index of its value among Choices. */
	int32 GetChoice(const TCHAR* Key, TConstArrayView<const TCHAR*> Choices, int32 Default);

	/** The required field "Name". */
	FString GetName(FString& OutPlace);
	void Fail(const FDescriptorValue& Value, const FString& Cause);

private:
	const FDescriptorValue& Object;
	FStatus& Status;
	TArray<FString> KnownKeys;
};
}
