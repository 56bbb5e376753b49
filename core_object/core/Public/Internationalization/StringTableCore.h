#pragma once

#include "HAL/CriticalSection.h"
#include "Internationalization/StringTableCoreFwd.h"
#include "Internationalization/Text.h"
#include "Misc/Result.h"
#include "Templates/Function.h"

class FArchive;

/** A source string as it was when it was found. Setting its key again makes a new entry. */
class FStringTableEntry
{
public:
	explicit FStringTableEntry(FString InSource)
		: Source(MoveTemp(InSource))
	{
	}

	[[nodiscard]] const FString& GetSourceString() const { return Source; }

	/** What a text displays when its table or key does not exist. */
	static CORE_API const FString& GetPlaceholderSourceString();

private:
	FString Source;
};

/** Source strings by key, for LOCTABLE to refer to. They are translated under its namespace. Any thread may use it. */
class CORE_API FStringTable : public TSharedFromThis<FStringTable>
{
public:
	static FStringTableRef NewStringTable() { return MakeShared<FStringTable>(); }

	[[nodiscard]] UStringTable* GetOwnerAsset() const { return static_cast<UStringTable*>(OwnerAsset); }
	void SetOwnerAsset(UStringTable* Asset) { OwnerAsset = Asset; }
	[[nodiscard]] bool IsLoaded() const { return true; }

	[[nodiscard]] FString GetNamespace() const;
	void SetNamespace(const FTextKey& InNamespace);

	bool GetSourceString(const FTextKey& Key, FString& OutSource) const;
	void SetSourceString(const FTextKey& Key, const FString& Source);
	void RemoveSourceString(const FTextKey& Key);
	void ClearSourceStrings(int32 Slack = 0);

	/** The enumerations go on until the visitor returns false. It may change the table. */
	void EnumerateSourceStrings(TFunctionRef<bool(const FString& Key, const FString& Source)> Visit) const;
	void EnumerateKeysAndSourceStrings(TFunctionRef<bool(const FTextKey& Key, const FString& Source)> Visit) const;

	[[nodiscard]] FStringTableEntryConstPtr FindEntry(const FTextKey& Key) const;
	bool FindKey(const FStringTableEntryConstRef& Entry, FString& OutKey) const;

	/** Notes on an entry, such as a comment for translators. Empty if there is none. */
	[[nodiscard]] FString GetMetaData(const FTextKey& Key, FName Id) const;
	void SetMetaData(const FTextKey& Key, FName Id, const FString& Value);
	void RemoveMetaData(const FTextKey& Key, FName Id);
	void EnumerateMetaData(const FTextKey& Key, TFunctionRef<bool(FName Id, const FString& Value)> Visit) const;
	void ClearMetaData(const FTextKey& Key);
	void ClearMetaData();

	/**
	 * CSV with the columns Key and SourceString, and one more for each kind of metadata. Importing replaces every
	 * entry. An error names the file and line, and changes nothing.
	 */
	FStatus ImportCsv(FStringView Csv, FStringView SourceName = "<text>");
	[[nodiscard]] FString ExportCsv() const;

	/** The same for files, with the error in the log. */
	bool ImportStrings(const FString& Filename);
	bool ExportStrings(const FString& Filename) const;

private:
	mutable FCriticalSection Guard;

	/** The asset clears it as it dies. Untyped, so that zht does not warn the classes that hold a table. */
	void* OwnerAsset = nullptr;
	FString Namespace;
	TMap<FTextKey, FStringTableEntryConstPtr> Entries;
	TMap<FTextKey, TMap<FName, FString>> MetaData;
};
