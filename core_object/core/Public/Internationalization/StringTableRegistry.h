#pragma once

#include "Internationalization/StringTableCore.h"
#include "Misc/Paths.h"

namespace ZConstruct::Detail
{
/** The framework gives the function that loads a UStringTable by its path. */
CORE_API void SetStringTableLoader(void (*Load)(FName TableId));

/** Loads the asset first if need be, when called on the game thread. */
CORE_API FStringTableConstPtr FindOrLoadStringTable(FName TableId);
}

/** The string tables that texts can refer to, by ID. Any thread may use it, also before main. */
class CORE_API FStringTableRegistry
{
public:
	static FStringTableRegistry& Get();

	/** Replaces a table with the same ID. */
	void RegisterStringTable(FName TableId, const FStringTableRef& Table);
	void UnregisterStringTable(FName TableId);

	[[nodiscard]] FStringTablePtr FindMutableStringTable(FName TableId) const;
	[[nodiscard]] FStringTableConstPtr FindStringTable(FName TableId) const { return FindMutableStringTable(TableId); }
	[[nodiscard]] UStringTable* FindStringTableAsset(FName TableId) const;

	/** Goes on until the visitor returns false. */
	void EnumerateStringTables(TFunctionRef<bool(const FName&, const FStringTableConstRef&)> Visit) const;

	bool FindTableIdAndKey(const FText& Text, FName& OutTableId, FString& OutKey) const
	{
		return FTextInspector::GetTableIdAndKey(Text, OutTableId, OutKey);
	}

	/** Warns, once for each table and key. */
	void LogMissingStringTableEntry(FName TableId, const FTextKey& Key);

	/** The work of the macros below. */
	void Internal_NewLocTable(FName TableId, const FTextKey& Namespace);
	void Internal_LocTableFromFile(FName TableId, const FTextKey& Namespace, const FString& Path, const FString& Root);
	void Internal_SetLocTableEntry(FName TableId, const FTextKey& Key, const FString& Source);
	void Internal_SetLocTableEntryMetaData(FName TableId, const FTextKey& Key, FName Id, const FString& Value);

private:
	FStringTableRegistry() = default;

	[[nodiscard]] FStringTablePtr FindTableToEdit(FName TableId) const;

	mutable FCriticalSection Guard;
	TMap<FName, FStringTablePtr> Tables;
	TSet<FTextId> ReportedMissing;
};

#define LOCTABLE_NEW(TableId, Namespace) FStringTableRegistry::Get().Internal_NewLocTable(TableId, Namespace)
#define LOCTABLE_SETSTRING(TableId, Key, Source) \
	FStringTableRegistry::Get().Internal_SetLocTableEntry(TableId, Key, Source)
#define LOCTABLE_SETMETA(TableId, Key, Id, Value) \
	FStringTableRegistry::Get().Internal_SetLocTableEntryMetaData(TableId, Key, Id, Value)

/** A relative path starts at the project's Content directory. */
#define LOCTABLE_FROMFILE_GAME(TableId, Namespace, Path) \
	FStringTableRegistry::Get().Internal_LocTableFromFile(TableId, Namespace, Path, FPaths::ProjectContentDir())
