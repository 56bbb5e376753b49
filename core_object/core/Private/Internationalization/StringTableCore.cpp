#include "Internationalization/StringTableCore.h"

#include "Internationalization/TextData.h"
#include "Misc/ScopeLock.h"

using ZConstruct::Detail::AdvanceTextRevision;

const FString& FStringTableEntry::GetPlaceholderSourceString()
{
	static const auto& Placeholder = *new FString("<MISSING STRING TABLE ENTRY>");
	return Placeholder;
}

FString FStringTable::GetNamespace() const
{
	const FScopeLock Lock(&Guard);
	return Namespace;
}

void FStringTable::SetNamespace(const FTextKey& InNamespace)
{
	const FScopeLock Lock(&Guard);
	Namespace = InNamespace.ToString();
	AdvanceTextRevision();
}

bool FStringTable::GetSourceString(const FTextKey& Key, FString& OutSource) const
{
	const FStringTableEntryConstPtr Entry = FindEntry(Key);
	OutSource = Entry ? Entry->GetSourceString() : OutSource;
	return Entry.IsValid();
}

void FStringTable::SetSourceString(const FTextKey& Key, const FString& Source)
{
	checkf(!Key.IsEmpty(), "The string table entry '%s' needs a key", *Source);
	const FScopeLock Lock(&Guard);
	Entries.Add(Key, MakeShared<FStringTableEntry>(Source));
	AdvanceTextRevision();
}

void FStringTable::RemoveSourceString(const FTextKey& Key)
{
	const FScopeLock Lock(&Guard);
	Entries.Remove(Key);
	MetaData.Remove(Key);
	AdvanceTextRevision();
}

void FStringTable::ClearSourceStrings(int32 Slack)
{
	const FScopeLock Lock(&Guard);
	Entries.Empty(Slack);
	MetaData.Empty();
	AdvanceTextRevision();
}

void FStringTable::EnumerateSourceStrings(TFunctionRef<bool(const FString&, const FString&)> Visit) const
{
	EnumerateKeysAndSourceStrings(
		[&](const FTextKey& Key, const FString& Source) { return Visit(Key.ToString(), Source); });
}

void FStringTable::EnumerateKeysAndSourceStrings(TFunctionRef<bool(const FTextKey&, const FString&)> Visit) const
{
	Guard.Lock();
	const TMap<FTextKey, FStringTableEntryConstPtr> Snapshot = Entries;
	Guard.Unlock();
	for (const auto& [Key, Entry] : Snapshot)
	{
		if (!Visit(Key, Entry->GetSourceString()))
		{
			break;
		}
	}
}

FStringTableEntryConstPtr FStringTable::FindEntry(const FTextKey& Key) const
{
	const FScopeLock Lock(&Guard);
	return Entries.FindRef(Key);
}

bool FStringTable::FindKey(const FStringTableEntryConstRef& Entry, FString& OutKey) const
{
	const FScopeLock Lock(&Guard);
	const FTextKey* Key = Entries.FindKey(Entry);
	OutKey = Key ? Key->ToString() : OutKey;
	return Key != nullptr;
}

FString FStringTable::GetMetaData(const FTextKey& Key, FName Id) const
{
	const FScopeLock Lock(&Guard);
	return MetaData.FindRef(Key).FindRef(Id);
}

void FStringTable::SetMetaData(const FTextKey& Key, FName Id, const FString& Value)
{
	const FScopeLock Lock(&Guard);
	MetaData.FindOrAdd(Key).Add(Id, Value);
}

void FStringTable::RemoveMetaData(const FTextKey& Key, FName Id)
{
	const FScopeLock Lock(&Guard);
	if (TMap<FName, FString>* Notes = MetaData.Find(Key))
	{
		Notes->Remove(Id);
	}
}

void FStringTable::EnumerateMetaData(const FTextKey& Key, TFunctionRef<bool(FName, const FString&)> Visit) const
{
	Guard.Lock();
	const TMap<FName, FString> Snapshot = MetaData.FindRef(Key);
	Guard.Unlock();
	for (const auto& [Id, Value] : Snapshot)
	{
		if (!Visit(Id, Value))
		{
			break;
		}
	}
}

void FStringTable::ClearMetaData(const FTextKey& Key)
{
	const FScopeLock Lock(&Guard);
	MetaData.Remove(Key);
}

void FStringTable::ClearMetaData()
{
	const FScopeLock Lock(&Guard);
	MetaData.Empty();
}
