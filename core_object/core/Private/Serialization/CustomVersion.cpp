#include "Serialization/CustomVersion.h"

#include "Misc/ScopeLock.h"
#include "Serialization/Archive.h"

#include <algorithm>

namespace
{
struct FVersionRegistry
{
	FCriticalSection Guard;
	FCustomVersionArray Versions; // A key appears once for each registration.
};

FVersionRegistry& GetVersionRegistry()
{
	static auto* const Registry = new FVersionRegistry; // Outlives the registrations of every library.
	return *Registry;
}

/** Where the key is, or where it belongs. */
int32 FindVersionPosition(const FCustomVersionArray& Versions, FGuid Key)
{
	return static_cast<int32>(std::lower_bound(Versions.GetData(), Versions.GetData() + Versions.Num(), Key,
								  [](const FCustomVersion& Entry, FGuid Sought) { return Entry.Key < Sought; })
		- Versions.GetData());
}
}

const FCustomVersion* FCustomVersionContainer::GetVersion(FGuid Key) const
{
	const int32 Index = FindVersionPosition(Versions, Key);
	return Index < Versions.Num() && Versions[Index].Key == Key ? &Versions[Index] : nullptr;
}

FName FCustomVersionContainer::GetFriendlyName(FGuid Key) const
{
	const FCustomVersion* Found = GetVersion(Key);
	return Found ? Found->FriendlyName : FName();
}

void FCustomVersionContainer::SetVersion(FGuid Key, int32 Version, FName FriendlyName)
{
	const int32 Index = FindVersionPosition(Versions, Key);
	if (!GetVersion(Key))
	{
		Versions.Insert(FCustomVersion(), Index);
	}
	Versions[Index] = {Key, Version, FriendlyName};
}

void FCustomVersionContainer::Serialize(FArchive& Archive)
{
	int32 Count = Versions.Num();
	Archive.SerializeCount(Count, sizeof(FGuid) + sizeof(int32));
	if (Archive.IsLoading())
	{
		Versions.Reset();
	}
	for (int32 Index = 0; Index < Count && !Archive.IsError(); ++Index)
	{
		FCustomVersion Entry = Archive.IsLoading() ? FCustomVersion() : Versions[Index];
		Archive << Entry.Key << Entry.Version;
		if (Archive.IsLoading() && !Archive.IsError())
		{
			if (Index > 0 && Entry.Key <= Versions.Last().Key)
			{
				Archive.SetError("the custom versions are out of order");
				return;
			}
			Entry.FriendlyName = FCurrentCustomVersions::Get(Entry.Key).Get(Entry).FriendlyName;
			Versions.Add(Entry);
		}
	}
}

FCustomVersionContainer FCurrentCustomVersions::GetAll()
{
	const FScopeLock Lock(&GetVersionRegistry().Guard);
	FCustomVersionContainer All;
	for (const FCustomVersion& Entry : GetVersionRegistry().Versions)
	{
		All.SetVersion(Entry.Key, Entry.Version, Entry.FriendlyName);
	}
	return All;
}

TOptional<FCustomVersion> FCurrentCustomVersions::Get(const FGuid& Key)
{
	const FScopeLock Lock(&GetVersionRegistry().Guard);
	const FCustomVersionArray& Versions = GetVersionRegistry().Versions;
	const int32 Index = FindVersionPosition(Versions, Key);
	return Index < Versions.Num() && Versions[Index].Key == Key ? Versions[Index] : TOptional<FCustomVersion>();
}

FCustomVersionRegistration::FCustomVersionRegistration(FGuid InKey, int32 Version, const TCHAR* FriendlyName)
	: Key(InKey)
{
	const TOptional<FCustomVersion> Earlier = FCurrentCustomVersions::Get(Key);
	checkf(!Earlier || Earlier->Version == Version, "The custom versions '%s' and '%s' share the key %s", FriendlyName,
		*Earlier->FriendlyName.ToString(), *Key.ToString());

	const FScopeLock Lock(&GetVersionRegistry().Guard);
	FCustomVersionArray& Versions = GetVersionRegistry().Versions;
	Versions.Insert(FCustomVersion(Key, Version, FriendlyName), FindVersionPosition(Versions, Key));
}

FCustomVersionRegistration::~FCustomVersionRegistration()
{
	const FScopeLock Lock(&GetVersionRegistry().Guard);
	FCustomVersionArray& Versions = GetVersionRegistry().Versions;
	Versions.RemoveAt(FindVersionPosition(Versions, Key));
}
