#include "Internationalization/StringTable.h"

#include "Internationalization/StringTableRegistry.h"

void UStringTable::PostInitProperties()
{
	Super::PostInitProperties();
	if (HasAnyFlags(RF_ClassDefaultObject))
	{
		ZConstruct::Detail::SetStringTableLoader(
			[](FName TableId)
			{
				// The ID may be the package's name alone, or one that was redirected.
				if (const auto* Asset = LoadObject<UStringTable>(nullptr, TableId.ToString(), nullptr, LOAD_NoWarn))
				{
					FStringTableRegistry::Get().RegisterStringTable(TableId, Asset->Table);
				}
			});
		return;
	}
	Table->SetOwnerAsset(this);
	Table->SetNamespace(GetName());
	Register();
}

void UStringTable::Serialize(FArchive& Archive)
{
	if (Archive.IsSaving())
	{
		Namespace = Table->GetNamespace();
		Entries.Reset();
		Table->EnumerateSourceStrings(
			[this](const FString& Key, const FString& Source)
			{
				TMap<FName, FString>& Notes = Entries.Add_GetRef({Key, Source, {}}).MetaData;
				Table->EnumerateMetaData(Key,
					[&](FName Name, const FString& Value)
					{
						Notes.Add(Name, Value);
						return true;
					});
				return true;
			});
	}
	Super::Serialize(Archive);
}

void UStringTable::PostLoad()
{
	Super::PostLoad();
	Table->SetNamespace(Namespace.IsEmpty() ? GetName() : Namespace);
	Table->ClearSourceStrings(Entries.Num());
	for (const FSavedStringTableEntry& Entry : Entries)
	{
		if (Entry.Key.IsEmpty() || Table->FindEntry(Entry.Key))
		{
			UE_LOG(LogLocalization, Error, "%s: '%s' is left out, since its key '%s' is empty or used before",
				*GetPathName(), *Entry.SourceString, *Entry.Key);
			continue;
		}
		Table->SetSourceString(Entry.Key, Entry.SourceString);
		for (const auto& [Name, Value] : Entry.MetaData)
		{
			Table->SetMetaData(Entry.Key, Name, Value);
		}
	}
	Register();
}

void UStringTable::PostRename(UObject* OldOuter, FName OldName)
{
	Super::PostRename(OldOuter, OldName);
	Unregister();
	Register();
}

void UStringTable::BeginDestroy()
{
	if (HasAnyFlags(RF_ClassDefaultObject))
	{
		ZConstruct::Detail::SetStringTableLoader(nullptr);
	}
	Unregister();
	Table->SetOwnerAsset(nullptr);
	Super::BeginDestroy();
}

void UStringTable::Register()
{
	Id = FName(GetPathName());
	FStringTableRegistry::Get().RegisterStringTable(Id, Table);
}

void UStringTable::Unregister()
{
	FStringTableRegistry::Get().EnumerateStringTables(
		[this](const FName& TableId, const FStringTableConstRef& Registered)
		{
			if (&*Registered == &*Table)
			{
				FStringTableRegistry::Get().UnregisterStringTable(TableId);
			}
			return true;
		});
}
