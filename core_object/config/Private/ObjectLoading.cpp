#include "ConfigHooks.h"
#include "ConfigLifetime.h"
#include "ConfigStore.h"
#include "ObjectAccess.h"
#include "ObjectSections.h"
#include "UObject/CollectionBlock.h"
#include "UObject/ObjectConfig.h"
#include "UObject/Package.h"
#include "UObject/UObjectGlobals.h"
#include "UObject/UObjectHash.h"

using namespace ZConstruct::Detail;

namespace
{
/** A property whose config names an object that could not be found. */
struct FWaitingProperty
{
	FWeakObjectPtr Object;
	FConfigScope Scope;
	const FProperty* Property;
	FValueSnapshot Meanwhile; // If the program changes the value from this, it has the last word.
	bool bInsisted;
};

/** What config remembers about objects. Game thread only. */
struct FObjectConfigState
{
	TMap<const UClass*, TMap<const FProperty*, FValueSnapshot>> ConstructedValues;
	TArray<FWaitingProperty> Waiting;
	FConfigAssetLoader Loader = nullptr; // Null until start-up has finished.
};

FObjectConfigState& GetObjectConfigState()
{
	static auto* const State = new FObjectConfigState; // An FObjectSystem may be a static too.
	return *State;
}

EConfigResolve GetUsualResolve()
{
	return GetConfigAssetLoader() ? EConfigResolve::Load : EConfigResolve::Wait;
}

bool MayComeWithLaterModule(const FString& Path)
{
	return !Path.StartsWith("/")
		|| (Path.StartsWith("/Script/") && !FindObject<UPackage>(nullptr, Path.Left(Path.Find("."))));
}

void RetryWaiting(EConfigResolve Resolve, TFunctionRef<bool(const FWaitingProperty&)> IsWanted)
{
	const FCollectionBlock Block;
	TArray<FWaitingProperty>& Waiting = GetObjectConfigState().Waiting;
	Waiting.RemoveAll([](const FWaitingProperty& Entry) { return !Entry.Object.Get(); });

	// Taken off the list first: loading an asset makes objects, which comes back here.
	const TArray<FWaitingProperty> Taken = Waiting.FilterByPredicate(IsWanted);
	Waiting.RemoveAll(IsWanted);
	for (const FWaitingProperty& Entry : Taken)
	{
		if (FValueSnapshot(*Entry.Property, Entry.Scope.Object) == Entry.Meanwhile)
		{
			LoadPropertyConfig(Entry.Scope, *Entry.Property, Entry.bInsisted ? EConfigResolve::Insist : Resolve);
		}
	}
	GConfigAwaitsInstance = Waiting.ContainsByPredicate([](const FWaitingProperty& Entry) { return !Entry.bInsisted; });
}

void LoadScope(const FConfigScope& Scope, const FProperty* OnlyProperty, bool bRenew, EConfigResolve Resolve)
{
	const FCollectionBlock Block;
	for (FProperty* Property : FObjectAccess::GetConfigProperties(Scope.Class))
	{
		if (!OnlyProperty || Property == OnlyProperty)
		{
			bRenew ? RenewPropertyConfig(Scope, *Property) : LoadPropertyConfig(Scope, *Property, Resolve);
		}
	}
}

void ReportKeysOfClass(const UClass* Class, const TCHAR* Filename = nullptr)
{
	ReportMisspeltKeys({Filename ? FString(Filename) : Class->GetConfigName(), Class->GetPathName()}, Class);
}

/** Object, and whichever of its class's other default objects and instances the flags ask for. */
TArray<UObject*> GetObjectsToLoad(UObject* Object, uint32 Flags)
{
	TArray<UObject*> Objects;
	if (Flags & (UE::LCPF_PropagateToChildDefaultObjects | UE::LCPF_PropagateToInstances))
	{
		GetObjectsOfClass(Object->GetClass(), Objects, true, RF_NoFlags);
	}
	Objects.RemoveAll(
		[&](const UObject* Other)
		{
			const bool bIsDefaults = Other->HasAnyFlags(RF_ClassDefaultObject);
			return Other == Object
				|| !(Flags & (bIsDefaults ? UE::LCPF_PropagateToChildDefaultObjects : UE::LCPF_PropagateToInstances));
		});
	Objects.Insert(Object, 0);
	return Objects;
}
}

namespace ZConstruct::Detail
{
constinit bool GConfigAwaitsInstance = false;

FConfigAssetLoader GetConfigAssetLoader()
{
	return GetObjectConfigState().Loader;
}

void LoadPropertyConfig(const FConfigScope& Scope, const FProperty& Property, EConfigResolve Resolve)
{
	FPropertyConfigReader Reader(
		Property, Scope.Object, Resolve == EConfigResolve::Wait ? nullptr : GetConfigAssetLoader());
	for (const FConfigAddress& Address : Scope.GetAddresses(Property))
	{
		Reader.Apply(GetPropertyHistory(Address, Property), Property.ContainerPtrToValuePtr<void>(Scope.Object));
	}
	if (Reader.IsFreeText())
	{
		for (const FIniEntry& Entry : Reader.Used)
		{
			ReportCommentInText(Entry);
		}
	}

	bool bWaits = false;
	for (const FRefusedEntry& Refused : Reader.Refused)
	{
		bWaits |= !Refused.MissingObject.IsEmpty();
		if (Refused.MissingObject.IsEmpty() || Resolve == EConfigResolve::Insist
			|| (Resolve == EConfigResolve::Load && !MayComeWithLaterModule(Refused.MissingObject)))
		{
			ReportConfigProblem(Refused.Problem);
		}
	}
	TArray<FWaitingProperty>& Waiting = GetObjectConfigState().Waiting;
	Waiting.RemoveAll([&](const FWaitingProperty& Entry)
		{ return !Entry.Object.Get() || (Entry.Scope.Object == Scope.Object && Entry.Property == &Property); });
	if (bWaits)
	{
		const bool bInsisted = Resolve == EConfigResolve::Insist;
		Waiting.Add(
			{FWeakObjectPtr(Scope.Object), Scope, &Property, FValueSnapshot(Property, Scope.Object), bInsisted});
		GConfigAwaitsInstance |= !bInsisted;
	}
}

void RestoreConstructedValue(const FConfigScope& Scope, const FProperty& Property, void* Value)
{
	const auto* Values = GetObjectConfigState().ConstructedValues.Find(Scope.Object->GetClass());
	if (const FValueSnapshot* Snapshot = Values ? Values->Find(&Property) : nullptr)
	{
		Snapshot->Restore(Property, Value, Scope.Object);
	}
}

void RenewPropertyConfig(const FConfigScope& Scope, const FProperty& Property)
{
	// A class made at run time may have overridden the value after its default object was made.
	if (Scope.Filename.IsEmpty() && Scope.Object->GetClass()->HasAnyClassFlags(CLASS_Native))
	{
		RestoreConstructedValue(Scope, Property, Property.ContainerPtrToValuePtr<void>(Scope.Object));
	}
	LoadPropertyConfig(Scope, Property, GetUsualResolve());
}

void LoadDefaultObjectConfig(UObject* Defaults)
{
	const UClass* Class = Defaults->GetClass();
	TMap<const FProperty*, FValueSnapshot> Values;
	for (const FProperty* Property : FObjectAccess::GetConfigProperties(Class))
	{
		Values.Add(Property, FValueSnapshot(*Property, Defaults));
	}
	GetObjectConfigState().ConstructedValues.Add(Class, MoveTemp(Values));

	// No asset is loaded here, where the other classes of the module may have no default objects yet.
	FConfigScope Scope(Defaults);
	Scope.bOwnSectionOnly = !Class->HasAnyClassFlags(CLASS_Native);
	LoadScope(Scope, nullptr, false, EConfigResolve::Wait);
	ReportKeysOfClass(Class);
}

void LoadPerObjectConfig(UObject* Object)
{
	FConfigScope Scope(Object);
	Scope.bOwnSectionOnly = true;
	LoadScope(Scope, nullptr, false, GetUsualResolve());
}

void ResolveConfigBeforeInstance(const UClass* Class)
{
	if (GetConfigAssetLoader())
	{
		RetryWaiting(EConfigResolve::Insist,
			[Class](const FWaitingProperty& Entry) { return !Entry.bInsisted && Class->IsChildOf(Entry.Scope.Class); });
	}
}

void StartConfig()
{
	GConfig->LoadFile();
}

void NotifyConfigOfNewTypes()
{
	RetryWaiting(GetUsualResolve(), [](const FWaitingProperty&) { return true; });
	if (GetConfigAssetLoader())
	{
		ReportMisspeltSections();
	}
}

void FinishConfigStartup(FConfigAssetLoader Loader)
{
	GetObjectConfigState().Loader = Loader;
	NotifyConfigOfNewTypes();
}

void ForgetConfigOf(const UPackage* Package)
{
	FObjectConfigState& State = GetObjectConfigState();
	State.Waiting.RemoveAll([Package](const FWaitingProperty& Entry)
		{ return !Entry.Object.Get() || Entry.Scope.Object->GetClass()->IsIn(Package); });
	TArray<UObject*> Types;
	GetObjectsWithOuter(Package, Types, false);
	for (const UObject* Type : Types)
	{
		State.ConstructedValues.Remove(Cast<UClass>(Type));
	}
}

void StopConfig()
{
	GConfig->Flush(false);
	GConfig->UnloadFile();
	FLockedConfig()->AddedLayers.Empty();
	GetObjectConfigState() = {};
	GConfigAwaitsInstance = false;
}
}

void UObject::LoadConfig(UClass* ConfigClass, const TCHAR* Filename, uint32 PropagationFlags, FProperty* PropertyToLoad)
{
	RequireGameThread("Loading an object's config");
	const FCollectionBlock Block;
	const bool bReloading = PropagationFlags & UE::LCPF_ReloadingConfigData;
	for (UObject* Object : GetObjectsToLoad(this, PropagationFlags))
	{
		const FConfigScope Scope(Object, Object == this ? ConfigClass : nullptr, Filename);
		LoadScope(Scope, PropertyToLoad, bReloading, GetUsualResolve());
		if (bReloading)
		{
			Object->PostReloadConfig(PropertyToLoad);
		}
	}
	ReportKeysOfClass(ConfigClass ? ConfigClass : GetClass(), Filename);
}

void UObject::ReloadConfig(
	UClass* ConfigClass, const TCHAR* Filename, uint32 PropagationFlags, FProperty* PropertyToLoad)
{
	GConfig->LoadFile(Filename);
	LoadConfig(ConfigClass, Filename, PropagationFlags | UE::LCPF_ReloadingConfigData, PropertyToLoad);
}

TArray<FIniEntry> FindConfigEntries(const UObject* Object, FName PropertyName)
{
	RequireGameThread("Asking where config comes from");
	const FProperty* Property = Object->GetClass()->FindPropertyByName(PropertyName);
	if (!Property || !Property->HasAnyPropertyFlags(CPF_Config))
	{
		return {};
	}
	const FCollectionBlock Block;
	const FConfigScope Scope(Object);
	const FScopedPropertyValue Value(Property);
	RestoreConstructedValue(Scope, *Property, Value.Get());
	FPropertyConfigReader Reader(*Property, Scope.Object, GetConfigAssetLoader());
	for (const FConfigAddress& Address : Scope.GetAddresses(*Property))
	{
		Reader.Apply(GetPropertyHistory(Address, *Property), Value.Get());
	}
	TArray<FIniEntry> Entries;
	for (const FIniEntry& Entry : Reader.Used)
	{
		Entries.Add(Entry);
	}
	return Entries;
}

int32 ResolveConfigReferences()
{
	RequireObjectSystem("Resolving config references", "ResolveConfigReferences");
	RetryWaiting(EConfigResolve::Insist, [](const FWaitingProperty&) { return true; });
	return GetObjectConfigState().Waiting.Num();
}
