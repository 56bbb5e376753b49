#pragma once

#include "Dom/JsonObject.h"
#include "Misc/Result.h"

#include "JsonObjectWrapper.generated.h"

/**
 * A JSON object as a property, for data with no fixed form. FJsonObjectConverter puts the object itself in its place.
 * Copies share the object, as copies of a TSharedPtr do.
 */
USTRUCT(BlueprintType, meta = (InlineJson))
struct ENGINEDATA_API FJsonObjectWrapper
{
	GENERATED_BODY()

	/** The text that was last read or saved. Setting it by hand replaces JsonObject at the next save. */
	UPROPERTY(EditAnywhere, Category = Json)
	FString JsonString;

	TSharedPtr<FJsonObject> JsonObject = MakeShared<FJsonObject>();

	/** Whether the object has a field. */
	explicit operator bool() const noexcept { return JsonObject && !JsonObject->Values.IsEmpty(); }

	bool JsonObjectToString(FString& OutText) const;

	/** A failure is logged, and changes nothing. */
	bool JsonObjectFromString(const FString& Text);

	bool Identical(const FJsonObjectWrapper* Other, uint32 PortFlags) const;
	bool ExportTextItem(
		FString& Out, const FJsonObjectWrapper& Default, UObject* Parent, int32 PortFlags, UObject* Root) const;
	bool ImportTextItem(const TCHAR*& Buffer, int32 PortFlags, UObject* Parent, FOutputDevice* Errors);
	bool Serialize(FArchive& Archive);
	void PostSerialize(const FArchive& Archive);

private:
	FStatus Read(const FString& Text);
	FString GetCurrentText() const;

	/** What JsonString was when it last agreed with JsonObject. */
	FString AgreedString;
};

template <>
struct TStructOpsTypeTraits<FJsonObjectWrapper> : TStructOpsTypeTraitsBase2<FJsonObjectWrapper>
{
	enum
	{
		WithIdentical = true,
		WithExportTextItem = true,
		WithImportTextItem = true,
		WithSerializer = true,
		WithPostSerialize = true,
	};
};
