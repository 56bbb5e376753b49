#include "ObjectSections.h"

#include "ConfigStore.h"
#include "Misc/Suggestion.h"
#include "ObjectAccess.h"
#include "UObject/Package.h"
#include "UObject/UObjectGlobals.h"
#include "UObject/UObjectHash.h"

namespace ZConstruct::Detail
{
FConfigScope::FConfigScope(const UObject* InObject, const UClass* InClass, const TCHAR* InFilename)
	: Object(const_cast<UObject*>(InObject))
	, Class(InClass ? InClass : InObject->GetClass())
	, Filename(InFilename)
{
	checkf(Object->IsA(Class), "%s cannot take the config of a %s", *Object->GetFullName(), *Class->GetName());
}

TArray<FConfigAddress> FConfigScope::GetAddresses(const FProperty& Property) const
{
	const auto GetFilename = [this](const UClass* Reader)
	{ return Filename.IsEmpty() ? Reader->GetConfigName() : Filename; };
	const UClass* Declarer = Property.GetOwnerClass();
	const bool bGlobal = Property.HasAnyPropertyFlags(CPF_GlobalConfig);
	const bool bPerObject =
		!bGlobal && Class->HasAnyClassFlags(CLASS_PerObjectConfig) && !Object->HasAnyFlags(RF_ClassDefaultObject);

	TArray<FConfigAddress> Addresses;
	for (const UClass* Reader = bGlobal ? Declarer : Class; Reader != Declarer->GetSuperClass();
		Reader = Reader->GetSuperClass())
	{
		if (!bOwnSectionOnly || (Reader == Object->GetClass() && Object->HasAnyFlags(RF_ClassDefaultObject)))
		{
			Addresses.Insert({GetFilename(Reader), Reader->GetPathName()}, 0);
		}
	}
	if (bPerObject)
	{
		FString Section = Object->GetName() + " " + Class->GetName();
		Object->OverridePerObjectConfigSection(Section);
		Addresses.Add({GetFilename(Class), Section});
	}
	return Addresses;
}

FConfigHistory GetPropertyHistory(const FConfigAddress& Address, const FProperty& Property)
{
	return FLockedConfig()->GetStack(Address.Filename).GetHistory(Address.Section, Property.GetName(), true);
}

// A key that is like no property passes in silence: the program may read it through GConfig.
void ReportMisspeltKeys(const FConfigAddress& Address, const UClass* Class)
{
	const TArray<FString> Keys = FLockedConfig()->GetStack(Address.Filename).GetKeys(Address.Section);
	for (const FString& Key : Keys)
	{
		const FIniEntry Sample(Key, "");
		const FProperty* Property = Class->FindPropertyByName(FName(Sample.GetName(), FNAME_Find));
		FString Cause;
		if (!Property)
		{
			TArray<FString> Names;
			for (const FProperty* Candidate : FObjectAccess::GetConfigProperties(Class))
			{
				Names.Add(Candidate->GetName());
			}
			const FString Closest = FindClosestName(Sample.GetName(), Names);
			Cause = Closest.IsEmpty() ? FString() : "is no property; did you mean " + Closest + "?";
		}
		else if (!Property->HasAnyPropertyFlags(CPF_Config))
		{
			Cause = "is not marked UPROPERTY(Config), so the line is ignored";
		}
		else if (const FString Home = Property->GetOwnerClass()->GetPathName();
			Property->HasAnyPropertyFlags(CPF_GlobalConfig) && Home != Address.Section)
		{
			Cause = "is GlobalConfig, and is read from [" + Home + "] only";
		}
		if (Cause.IsEmpty())
		{
			continue;
		}
		const FConfigHistory History = FLockedConfig()->GetStack(Address.Filename).GetHistory(Address.Section, Key);
		if (!History.IsEmpty())
		{
			ReportConfigProblem(
				FString::Printf("%s: %s.%s %s", *History.Last().GetPlace(), *Class->GetName(), *Key, *Cause));
		}
	}
}

/** What is wrong with a section `/Script/Module.Class` of a stack, if its module is loaded and something plainly is. */
static FString FindSectionSlip(const FString& Section, const FString& StackName)
{
	FString PackageName;
	FString ClassName;
	const UPackage* Package = Section.StartsWith("/Script/") && Section.Split(".", &PackageName, &ClassName)
		? FindObject<UPackage>(nullptr, PackageName)
		: nullptr;
	if (!Package)
	{
		return {};
	}
	if (const UClass* Class = FindObject<UClass>(Package, ClassName))
	{
		const bool bElsewhere = Class->HasAnyClassFlags(CLASS_Config) && Class->GetConfigName() != StackName;
		return bElsewhere ? ClassName + " reads its config from Default" + Class->GetConfigName() + ".ini" : FString();
	}
	TArray<FString> Names;
	ForEachObjectWithOuter(
		Package,
		[&](const UObject* Object)
		{
			if (const auto* Class = Cast<UClass>(Object); Class && Class->HasAnyClassFlags(CLASS_Config))
			{
				Names.Add(Class->GetName());
			}
		},
		false);
	const FString Closest = FindClosestName(ClassName, Names);
	return Closest.IsEmpty() ? FString()
							 : "there is no such class; did you mean [" + PackageName + "." + Closest + "]?";
}

/** The place, the section and the stack's name of each section that was typed in a layer. */
static TArray<TTuple<FString, FString, FString>> ListTypedSections()
{
	TArray<TTuple<FString, FString, FString>> Typed;
	const FLockedConfig Config;
	for (const FConfigStack* Stack : Config->FindStacks({}))
	{
		for (const FConfigLayer& Layer : Stack->Layers)
		{
			for (const auto& [Section, Keys] : Layer.Sections)
			{
				if (!Keys.IsEmpty() && Layer.Kind != EConfigLayer::Program && !Stack->IsPath(Stack->Name))
				{
					FIniEntry Header = Keys.begin()->Value[0];
					Header.Line = Layer.SectionLines.FindRef(Section);
					Typed.Emplace(Header.GetPlace(), Section, Stack->Name);
				}
			}
		}
	}
	return Typed;
}

void ReportMisspeltSections()
{
	for (const auto& [Place, Section, StackName] : ListTypedSections())
	{
		if (const FString Slip = FindSectionSlip(Section, StackName); !Slip.IsEmpty())
		{
			ReportConfigProblem(Place + ": [" + Section + "] is ignored: " + Slip);
		}
	}
}
}
