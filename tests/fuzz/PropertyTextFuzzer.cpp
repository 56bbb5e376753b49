// Any text as the value of a struct with a member of every kind. What is read must export to text that reads again.
#include "PropertyFixtures.h"
#include "UObject/ObjectSystem.h"
#include "UObject/Package.h"
#include "UObject/UnrealType.h"

static UPackage* MakeNamedObjects()
{
	UPackage* Package = CreatePackage("/Game/Beach");
	NewObject<UPebble>(Package, "Pebble");
	NewObject<UCharm>(Package, "Charm");
	return Package;
}

/** Reads into a new value, and returns that value's text, or nothing with the cause in Errors. */
static FString ReadAndExport(const FString& Text, UObject* Owner, FOutputDevice& Errors)
{
	const UScriptStruct* Struct = FEverything::StaticStruct();
	FEverything Value;
	FString Exported;
	if (Struct->ImportText(*Text, &Value, Owner, PPF_None, &Errors, "Value"))
	{
		Struct->ExportText(Exported, &Value, nullptr, Owner, PPF_None, nullptr);
	}
	return Exported;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8* Data, SIZE_T Size)
{
	static const FObjectSystem System;
	static UPackage* const Package = MakeNamedObjects();

	FStringOutputDevice Errors;
	const FString Text(static_cast<int32>(Size), reinterpret_cast<const TCHAR*>(Data));
	const FString Exported = ReadAndExport(Text, Package, Errors);
	check(Exported.IsEmpty() != Errors.IsEmpty());
	if (!Exported.IsEmpty())
	{
		const bool bReadsAgain = !ReadAndExport(Exported, Package, Errors).IsEmpty();
		checkf(bReadsAgain, "%s", *Errors);
	}
	return 0;
}
