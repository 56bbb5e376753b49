#pragma once

#include "ConfigLifetime.h"
#include "ConfigStack.h"
#include "UObject/UnrealType.h"

// Between the lines of one key and the value of one property.
namespace ZConstruct::Detail
{
/** A line that gave no value. */
struct FRefusedEntry
{
	FLayeredEntry Entry;
	FString Problem;
	FString MissingObject; // The path that was not found, if that is the cause.
};

/** Reads histories into a property's value. A bad line counts as if it were not there. */
class FPropertyConfigReader
{
public:
	FPropertyConfigReader(const FProperty& InProperty, UObject* InOwner, FConfigAssetLoader InLoader)
		: Property(InProperty)
		, Owner(InOwner)
		, Loader(InLoader)
	{
	}

	/** Value is the property's complete value. It keeps whatever the history does not speak of. */
	void Apply(const FConfigHistory& History, void* Value);

	/** Whether a trailing `; remark` would be part of the value. */
	[[nodiscard]] bool IsFreeText() const;

	/** The lines that the value now comes from. */
	TArray<FLayeredEntry> Used;
	TArray<FRefusedEntry> Refused;

private:
	void ApplyWhole(const FConfigHistory& History, void* Value);
	void ApplyElements(TMap<int32, FConfigHistory> ByIndex, void* Value);
	FStatus ReadLine(const FIniEntry& Entry, void* Value);
	FStatus ReadElement(const FIniEntry& Entry, void* Value);
	FStatus AppendElement(const FString& Text, void* List);
	FStatus AppendList(const FString& Text, void* List);
	FStatus Import(const FProperty& Target, const FString& Text, void* Value);
	[[nodiscard]] FString GetText(const FIniEntry& Entry) const;
	bool Accept(const FLayeredEntry& Entry, const FStatus& Status);

	const FProperty& Property;
	UObject* Owner;
	FConfigAssetLoader Loader; // If null, only objects in memory are found.
	FString MissingObject;
};

/** The lines that give a property exactly this complete value, whatever lies below them. */
TArray<FIniEntry> MakePropertyEntries(const FProperty& Property, const void* Value, UObject* Owner);

/** A complete value as text, which unlike a copy holds no pointer that the collector cannot see. */
class FValueSnapshot
{
public:
	FValueSnapshot(const FProperty& Property, const UObject* Object);
	void Restore(const FProperty& Property, void* Value, UObject* Owner) const;
	bool operator==(const FValueSnapshot& Other) const { return Text.Equals(Other.Text); }

private:
	FString Text;
};
}
