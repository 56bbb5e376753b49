#include "ConfigStore.h"
#include "Misc/Paths.h"
#include "ObjectAccess.h"
#include "ObjectSections.h"
#include "UObject/CollectionBlock.h"
#include "UObject/UObjectHash.h"

using namespace ZConstruct::Detail;

namespace
{
/** Works out and writes the edits that make one kind of layer give an object its present values. */
class FObjectConfigSaver
{
public:
	FObjectConfigSaver(const UObject* Object, const TCHAR* Filename, EConfigLayer InTarget)
		: Scope(Object, nullptr, Filename)
		, Target(FConfigStack::IsPath(Scope.Filename) ? EConfigLayer::Saved : InTarget)
		, bOnlyDifferences(InTarget != EConfigLayer::Default && !FConfigStack::IsPath(Scope.Filename))
	{
	}

	FStatus Save(TFunctionRef<bool(const FProperty&)> IsWanted, bool bUpdateDefaults)
	{
		RequireGameThread("Saving an object's config");
		const FCollectionBlock Block;
		TMap<FString, TArray<const FProperty*>> ByStack; // A GlobalConfig property may belong to another.
		for (const FProperty* Property : TFieldRange<FProperty>(Scope.Class))
		{
			if (Property->HasAnyPropertyFlags(CPF_Config) && IsWanted(*Property))
			{
				ByStack.FindOrAdd(Scope.GetAddresses(*Property).Last().Filename).Add(Property);
			}
		}
		for (const auto& [Filename, InStack] : ByStack)
		{
			if (FStatus Status = SaveToStack(Filename, InStack, bUpdateDefaults); !Status)
			{
				return Status;
			}
		}
		return FStatus::Ok();
	}

private:
	/** What a new run would make of a property, if it saw only some of the lines in the object's own section. */
	struct FOutcome
	{
		bool bMatches = false;
		TArray<FLayeredEntry> Used;
		TArray<FRefusedEntry> Refused;
	};

	[[nodiscard]] FOutcome Predict(const FProperty& Property, TFunctionRef<bool(EConfigLayer)> IsSeen) const
	{
		const FScopedPropertyValue Value(&Property);
		RestoreConstructedValue(Scope, Property, Value.Get());
		FPropertyConfigReader Reader(Property, Scope.Object, GetConfigAssetLoader());
		const TArray<FConfigAddress> Addresses = Scope.GetAddresses(Property);
		for (const FConfigAddress& Address : Addresses)
		{
			// A parent's section counts as far as the files go: the command line will not be there next time.
			const bool bOwn = &Address == &Addresses.Last();
			FConfigHistory History = GetPropertyHistory(Address, Property);
			History.RemoveAll([&](const FLayeredEntry& Entry)
				{ return !IsSeen(Entry.Layer) && (bOwn || Entry.Layer > EConfigLayer::Saved); });
			Reader.Apply(History, Value.Get());
		}
		// As text, since only what the text holds can be saved.
		const auto Spell = [&](const void* Complete)
		{ return FString::JoinBy(MakePropertyEntries(Property, Complete, Scope.Object), "\n", &FIniEntry::ToString); };
		return {Spell(Value.Get()).Equals(Spell(GetValue(Property))), Reader.Used, Reader.Refused};
	}

	[[nodiscard]] const void* GetValue(const FProperty& Property) const
	{
		return Property.ContainerPtrToValuePtr<void>(Scope.Object);
	}

	[[nodiscard]] bool NeedsEdit(const FProperty& Property) const
	{
		const FOutcome Now = Predict(Property, [](EConfigLayer) { return true; });
		const auto IsFromCommandLine = [](const FLayeredEntry& Entry)
		{ return Entry.Layer == EConfigLayer::CommandLine; };
		if (Now.bMatches && (bOnlyDifferences || Now.Used.ContainsByPredicate(IsFromCommandLine)))
		{
			return false;
		}
		const FOutcome Written = Predict(Property, [this](EConfigLayer Layer) { return Layer <= Target; });
		return bOnlyDifferences || !Written.bMatches || (Written.Used.IsEmpty() && Written.Refused.IsEmpty());
	}

	[[nodiscard]] FIniEdit MakeEdit(const FProperty& Property) const
	{
		FIniEdit Edit{Scope.GetAddresses(Property).Last().Section, Property.GetName(), {}, true, {}};
		if (!bOnlyDifferences || !Predict(Property, [this](EConfigLayer Layer) { return Layer < Target; }).bMatches)
		{
			Edit.Entries = MakePropertyEntries(Property, GetValue(Property), Scope.Object);
		}
		for (const FRefusedEntry& Refused : Predict(Property, [](EConfigLayer) { return true; }).Refused)
		{
			Edit.ValuesToKeep.Add(Refused.Entry.Value);
		}
		return Edit;
	}

	FStatus SaveToStack(const FString& Filename, TArray<const FProperty*> Properties, bool bUpdateDefaults) const
	{
		if (FStatus Status = GConfig->TryFlush(Filename); !Status)
		{
			return Status;
		}
		Properties.RemoveAll([this](const FProperty* Property) { return !NeedsEdit(*Property); });
		TArray<FIniEdit> Edits;
		for (const FProperty* Property : Properties)
		{
			Edits.Add(MakeEdit(*Property));
		}
		if (FStatus Status = FLockedConfig()->Write(Filename, Target, Edits); !Status)
		{
			return Status;
		}
		for (const FProperty* Property : Properties)
		{
			ReportIfOverridden(*Property);
			if (bUpdateDefaults && Scope.Filename.IsEmpty())
			{
				UpdateDefaultObjects(*Property);
			}
		}
		return FStatus::Ok();
	}

	void ReportIfOverridden(const FProperty& Property) const
	{
		const FOutcome Now = Predict(Property, [](EConfigLayer) { return true; });
		if (!Now.bMatches && !Now.Used.IsEmpty() && Now.Used.Last().Layer > Target)
		{
			ReportConfigProblem(
				FString::Printf("%s: this line overrides the value of %s that was saved to a lower layer",
					*Now.Used.Last().GetPlace(), *Property.GetName()));
		}
	}

	/** So that objects made from now on have what a new run would give them. */
	void UpdateDefaultObjects(const FProperty& Property) const
	{
		const bool bGlobal = Property.HasAnyPropertyFlags(CPF_GlobalConfig);
		UClass* Root = bGlobal ? Property.GetOwnerClass() : Scope.Object->GetClass();
		if (Scope.GetAddresses(Property).Last().Section != Root->GetPathName())
		{
			return;
		}
		TArray<UClass*> Classes;
		GetDerivedClasses(Root, Classes);
		Classes.Add(Root);
		for (const UClass* Class : Classes)
		{
			const UObject* Defaults = Class->GetDefaultObject(false);
			if (Defaults && Defaults != Scope.Object && (Class == Root || Class->HasAnyClassFlags(CLASS_Native)))
			{
				RenewPropertyConfig(FConfigScope(Defaults), Property);
			}
		}
	}

	FConfigScope Scope;
	EConfigLayer Target;
	bool bOnlyDifferences;
};

/** Saves to the Default layer if Path is empty or is that layer's file, and otherwise to the file at Path. */
bool UpdateConfigFile(const UObject* Object, const FString& Path, TFunctionRef<bool(const FProperty&)> IsWanted)
{
	const bool bIsDefault = Path.IsEmpty() || FPaths::IsSamePath(Path, Object->GetDefaultConfigFilename());
	return LogConfigFailure(
		FObjectConfigSaver(Object, bIsDefault ? nullptr : *Path, EConfigLayer::Default).Save(IsWanted, true));
}
}

FStatus UObject::TrySaveConfig(uint64 RequiredFlags, const TCHAR* Filename, bool bAllowCopyToDefaultObject)
{
	EConfigLayer Target = EConfigLayer::Saved;
	if (GetClass()->HasAnyClassFlags(CLASS_DefaultConfig | CLASS_ProjectUserConfig))
	{
		Target = GetClass()->HasAnyClassFlags(CLASS_ProjectUserConfig) ? EConfigLayer::User : EConfigLayer::Default;
	}
	const bool bUsual = !Filename || GetClass()->GetConfigName() == Filename
		|| (Target == EConfigLayer::Default && FPaths::IsSamePath(Filename, GetDefaultConfigFilename()));
	return FObjectConfigSaver(this, bUsual ? nullptr : Filename, Target)
		.Save([&](const FProperty& Property) { return Property.HasAllPropertyFlags(RequiredFlags); },
			bAllowCopyToDefaultObject);
}

void UObject::SaveConfig(uint64 RequiredFlags, const TCHAR* Filename, FConfigCacheIni*, bool bAllowCopyToDefaultObject)
{
	LogConfigFailure(TrySaveConfig(RequiredFlags, Filename, bAllowCopyToDefaultObject));
}

bool UObject::TryUpdateDefaultConfigFile(const FString& SpecificFileLocation, bool)
{
	return UpdateConfigFile(this, SpecificFileLocation, [](const FProperty&) { return true; });
}

bool UObject::UpdateSinglePropertyInConfigFile(const FProperty* Property, const FString& Path)
{
	return UpdateConfigFile(this, Path, [Property](const FProperty& Candidate) { return &Candidate == Property; });
}

FString UObject::GetDefaultConfigFilename() const
{
	return FLockedConfig()->GetStack(GetClass()->GetConfigName()).GetLayer(EConfigLayer::Default).Path;
}

void UObject::UpdateProjectUserConfigFile()
{
	LogConfigFailure(
		FObjectConfigSaver(this, nullptr, EConfigLayer::User).Save([](const FProperty&) { return true; }, true));
}
