#include "Internationalization/StringTableRegistry.h"

#include "CoreGlobals.h"
#include "Internationalization/TextData.h"
#include "Misc/ScopeLock.h"
#include "Misc/Suggestion.h"

using namespace ZConstruct::Detail;

namespace
{
void (*LoadStringTableAsset)(FName) = nullptr;
}

void ZConstruct::Detail::SetStringTableLoader(void (*Load)(FName))
{
	LoadStringTableAsset = Load;
}

FStringTableConstPtr ZConstruct::Detail::FindOrLoadStringTable(FName TableId)
{
	const FStringTableRegistry& Registry = FStringTableRegistry::Get();
	if (IsInGameThread() && LoadStringTableAsset && !Registry.FindStringTable(TableId)
		&& TableId.ToString().StartsWith("/"))
	{
		LoadStringTableAsset(TableId);
	}
	return Registry.FindStringTable(TableId);
}

FStringTableRegistry& FStringTableRegistry::Get()
{
	static auto& Instance = *new FStringTableRegistry;
	return Instance;
}

void FStringTableRegistry::RegisterStringTable(FName TableId, const FStringTableRef& Table)
{
	checkf(!TableId.IsNone(), "A string table needs an ID");
	const FScopeLock Lock(&Guard);
	Tables.Add(TableId, Table);
	AdvanceTextRevision();
}

void FStringTableRegistry::UnregisterStringTable(FName TableId)
{
	const FScopeLock Lock(&Guard);
	Tables.Remove(TableId);
	AdvanceTextRevision();
}

FStringTablePtr FStringTableRegistry::FindMutableStringTable(FName TableId) const
{
	const FScopeLock Lock(&Guard);
	return Tables.FindRef(TableId);
}

UStringTable* FStringTableRegistry::FindStringTableAsset(FName TableId) const
{
	const FStringTableConstPtr Table = FindStringTable(TableId);
	return Table ? Table->GetOwnerAsset() : nullptr;
}

void FStringTableRegistry::EnumerateStringTables(
	TFunctionRef<bool(const FName&, const FStringTableConstRef&)> Visit) const
{
	Guard.Lock();
	const TMap<FName, FStringTablePtr> Snapshot = Tables;
	Guard.Unlock();
	for (const auto& [Id, Table] : Snapshot)
	{
		if (!Visit(Id, Table.ToSharedRef()))
		{
			break;
		}
	}
}

void FStringTableRegistry::LogMissingStringTableEntry(FName TableId, const FTextKey& Key)
{
	bool bReported = false;
	Guard.Lock();
	ReportedMissing.Add(FTextId(TableId.ToString(), Key), &bReported);
	Guard.Unlock();
	if (bReported)
	{
		return;
	}
	const FStringTableConstPtr Table = FindStringTable(TableId);
	if (!Table)
	{
		UE_LOG(LogLocalization, Warning, "There is no string table '%s' to give the text '%s'", *TableId.ToString(),
			Key.GetChars());
		return;
	}
	TArray<FString> Keys;
	Table->EnumerateSourceStrings([&](const FString& Known, const FString&) { return Keys.Add(Known) >= 0; });
	const FString Closest = FindClosestName(Key, Keys);
	UE_LOG(LogLocalization, Warning, "The string table '%s' has no key '%s'%s", *TableId.ToString(), Key.GetChars(),
		Closest.IsEmpty() ? "" : *("; did you mean '" + Closest + "'?"));
}

void FStringTableRegistry::Internal_NewLocTable(FName TableId, const FTextKey& Namespace)
{
	const FStringTableRef Table = FStringTable::NewStringTable();
	Table->SetNamespace(Namespace);
	RegisterStringTable(TableId, Table);
}

void FStringTableRegistry::Internal_LocTableFromFile(
	FName TableId, const FTextKey& Namespace, const FString& Path, const FString& Root)
{
	const FStringTableRef Table = FStringTable::NewStringTable();
	Table->SetNamespace(Namespace);
	if (Table->ImportStrings(FPaths::ConvertRelativePathToFull(Root, Path)))
	{
		RegisterStringTable(TableId, Table);
	}
}

FStringTablePtr FStringTableRegistry::FindTableToEdit(FName TableId) const
{
	FStringTablePtr Table = FindMutableStringTable(TableId);
	checkf(Table, "There is no string table '%s': make it first, with LOCTABLE_NEW", *TableId.ToString());
	return Table;
}

void FStringTableRegistry::Internal_SetLocTableEntry(FName TableId, const FTextKey& Key, const FString& Source)
{
	FindTableToEdit(TableId)->SetSourceString(Key, Source);
}

void FStringTableRegistry::Internal_SetLocTableEntryMetaData(
	FName TableId, const FTextKey& Key, FName Id, const FString& Value)
{
	FindTableToEdit(TableId)->SetMetaData(Key, Id, Value);
}
