// Any text as plain JSON for an object with a member of every kind. What is read must print as JSON that reads again.
#include "JsonFixtures.h"
#include "JsonObjectConverter.h"
#include "UObject/ObjectSystem.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8* Data, SIZE_T Size)
{
	static const FObjectSystem System;
	LogJson.SetVerbosity(ELogVerbosity::Fatal);

	const FStringView Text(reinterpret_cast<const TCHAR*>(Data), static_cast<int32>(Size));
	const TResult<TSharedPtr<FJsonObject>> Object = FJsonSerializer::ParseObject(Text);
	if (!Object)
	{
		return 0;
	}
	const FString Printed = FJsonSerializer::ToString(*Object);
	FJsonSerializer::ParseObject(Printed).GetStatus().Check();

	auto* Forge = NewObject<UJsonForge>();
	FText Reason;
	FString Written;
	if (FJsonObjectConverter::JsonObjectStringToUStruct(Printed, Forge, 0, 0, false, &Reason)
		&& FJsonObjectConverter::UStructToJsonObjectString(*Forge, Written))
	{
		const bool bReadsAgain = FJsonObjectConverter::JsonObjectStringToUStruct(Written, Forge, 0, 0, false, &Reason);
		checkf(bReadsAgain, "%s", *Reason.ToString());
	}
	CollectGarbage(RF_NoFlags);
	return 0;
}
