#pragma once

#include "PropertyConfig.h"

// Which sections speak for an object, and reading them into it.
namespace ZConstruct::Detail
{
/** A section of a stack. */
struct FConfigAddress
{
	FString Filename;
	FString Section;
};

/** Where an object's config is looked for. */
struct FConfigScope
{
	explicit FConfigScope(const UObject* InObject, const UClass* InClass = nullptr, const TCHAR* InFilename = nullptr);

	/** The sections that may set a property, weakest first. It is saved to the last. */
	[[nodiscard]] TArray<FConfigAddress> GetAddresses(const FProperty& Property) const;

	UObject* Object;
	const UClass* Class;
	FString Filename; // If empty, each class's own stack.
	bool bOwnSectionOnly = false; // For an object that was copied from one that has read the other sections.
};

[[nodiscard]] FConfigHistory GetPropertyHistory(const FConfigAddress& Address, const FProperty& Property);

/** Null until start-up has finished. */
[[nodiscard]] FConfigAssetLoader GetConfigAssetLoader();

/** How hard to try for an object that a value names, and when to complain. */
enum class EConfigResolve : uint8
{
	Wait, // Loads nothing and reports nothing.
	Load, // Loads assets. Reports what is missing, unless it is in a module that may yet load.
	Insist, // Loads assets, and reports all that is missing.
};

/** Gives a property of the scope's object its config, and reports bad lines. One that names a missing object waits. */
void LoadPropertyConfig(const FConfigScope& Scope, const FProperty& Property, EConfigResolve Resolve);

/** Sets Value to what a property of the class was before config reached it. */
void RestoreConstructedValue(const FConfigScope& Scope, const FProperty& Property, void* Value);

/** Gives a property what it would have in a new run. */
void RenewPropertyConfig(const FConfigScope& Scope, const FProperty& Property);

/** Report keys and sections that look like slips of the pen, and so would silently do nothing. */
void ReportMisspeltKeys(const FConfigAddress& Address, const UClass* Class);
void ReportMisspeltSections();
}
