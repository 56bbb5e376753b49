#include "Kismet/KismetStringTableLibrary.h"

#include "Internationalization/StringTableRegistry.h"

static FStringTableConstPtr FindTableOrEmpty(FName TableId)
{
	const FStringTableConstPtr Table = FStringTableRegistry::Get().FindStringTable(TableId);
	return Table ? Table : FStringTableConstPtr(FStringTable::NewStringTable());
}

bool UKismetStringTableLibrary::IsRegisteredTableId(FName TableId)
{
	return FStringTableRegistry::Get().FindStringTable(TableId).IsValid();
}

bool UKismetStringTableLibrary::IsRegisteredTableEntry(FName TableId, const FString& Key)
{
	return FindTableOrEmpty(TableId)->FindEntry(Key).IsValid();
}

FString UKismetStringTableLibrary::GetTableNamespace(FName TableId)
{
	return FindTableOrEmpty(TableId)->GetNamespace();
}

FString UKismetStringTableLibrary::GetTableEntrySourceString(FName TableId, const FString& Key)
{
	FString Source;
	FindTableOrEmpty(TableId)->GetSourceString(Key, Source);
	return Source;
}

FString UKismetStringTableLibrary::GetTableEntryMetaData(FName TableId, const FString& Key, FName MetaDataId)
{
	return FindTableOrEmpty(TableId)->GetMetaData(Key, MetaDataId);
}

TArray<FName> UKismetStringTableLibrary::GetRegisteredStringTables()
{
	TArray<FName> Ids;
	FStringTableRegistry::Get().EnumerateStringTables(
		[&](const FName& Id, const FStringTableConstRef&) { return Ids.Add(Id) >= 0; });
	return Ids;
}

TArray<FString> UKismetStringTableLibrary::GetKeysFromStringTable(FName TableId)
{
	TArray<FString> Keys;
	FindTableOrEmpty(TableId)->EnumerateSourceStrings(
		[&](const FString& Key, const FString&) { return Keys.Add(Key) >= 0; });
	return Keys;
}

TArray<FName> UKismetStringTableLibrary::GetMetaDataIdsFromStringTableEntry(FName TableId, const FString& Key)
{
	TArray<FName> Ids;
	FindTableOrEmpty(TableId)->EnumerateMetaData(Key, [&](FName Id, const FString&) { return Ids.Add(Id) >= 0; });
	return Ids;
}
