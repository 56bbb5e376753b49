#pragma once

#include "CoreMinimal.h"
#include "Misc/ConfigCacheIni.h"

namespace ZConstruct::Detail
{
/** The kinds of layer, from lowest to highest. */
enum class EConfigLayer : uint8
{
	Added,
	Default,
	Platform,
	User,
	Saved, // Also the only file of a stack that is named by a path.
	CommandLine,
	Program, // What the Set functions changed, until it is flushed.
};

/** An entry, and the kind of layer that it is in. */
struct FLayeredEntry : FIniEntry
{
	EConfigLayer Layer = EConfigLayer::Program;
};

/** Every line about one key, from the lowest layer to the highest. */
using FConfigHistory = TArray<FLayeredEntry>;

/** The entries of one source, by section and key. */
struct FConfigLayer
{
	void Add(FStringView Section, const FIniEntry& Entry);
	void Fill(const FIniDocument& Document);

	/** Leaves it empty if the file is absent, or is unreadable, which it reports. */
	void ReadFile();

	EConfigLayer Kind = EConfigLayer::Added;
	FString Path; // Empty if it is not a file.
	TMap<FString, TMap<FString, TArray<FIniEntry>>> Sections;
	TMap<FString, int32> SectionLines;
};

/** A directory of layers, or built-in text for the stack Name. */
struct FAddedConfigLayer
{
	FString Directory;
	FString Name;
	TSharedPtr<FIniDocument> Document;
};

/** The layers that one config name stands for. */
class FConfigStack
{
public:
	explicit FConfigStack(FStringView InName)
		: Name(InName)
	{
	}

	static bool IsPath(FStringView Filename);

	/** Reads every layer. What the program changed stays. */
	void Load(TConstArrayView<FAddedConfigLayer> Added);

	/** With bWithElements, the lines of Key[0], Key[1] and so on stand among those of Key. */
	[[nodiscard]] FConfigHistory GetHistory(FStringView Section, FStringView Key, bool bWithElements = false) const;
	[[nodiscard]] TArray<FString> GetSectionNames() const;
	[[nodiscard]] TArray<FString> GetKeys(FStringView Section) const;

	/** The last layer of a kind that the stack has. */
	FConfigLayer& GetLayer(EConfigLayer Kind);

	/** Replaces a key's lines in the program's layer. */
	void Change(FStringView Section, FStringView Key, TArray<FIniEntry> Entries);

	/** Drops what the command line and the program said about a key, now that it has been saved. */
	void ForgetOverrides(const FIniEdit& Saved);

	FString Name;
	TArray<FConfigLayer> Layers;
	TMap<FString, TUniquePtr<FConfigSection>> SectionCopies;

private:
	void AddFile(EConfigLayer Kind, const FString& Path);
	void AddDirectory(const FString& Directory, EConfigLayer DefaultKind, EConfigLayer PlatformKind);
	void AddCommandLine();
};

/** What the operators of a history leave. */
struct FConfigValues
{
	/** They point into the history. */
	TArray<const FLayeredEntry*> Entries;

	/** The last line that emptied or replaced the list, or removed from it, if any did. */
	const FLayeredEntry* LastDrop = nullptr;
};

/** Applies the operators of the lines that IsGood accepts. bFreeText says whether a trailing comment is part of a
 * value. */
FConfigValues ApplyOperators(
	const FConfigHistory& History, bool bFreeText, TFunctionRef<bool(const FLayeredEntry&)> IsGood);
FConfigValues ApplyOperators(const FConfigHistory& History);

/** The lines that make a key hold exactly these values, whatever lies below. */
TArray<FIniEntry> MakeListEntries(FStringView Key, TConstArrayView<FString> Values);
}
