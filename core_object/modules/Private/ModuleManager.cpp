#include "Modules/ModuleManager.h"

#include "HAL/PlatformProcess.h"
#include "Misc/Paths.h"
#include "Misc/Suggestion.h"
#include "ModuleImplementations.h"
#include "ModuleLog.h"
#include "ModuleRegistry.h"
#include "ObjectAccess.h"
#include "ProfilingDebugging/BootTrace.h"
#include "UObject/TypeRegistration.h"

using namespace ZConstruct::Detail;

DEFINE_LOG_CATEGORY(LogModuleManager);

static constinit FModuleImplRegistrar* GLastImplementation = nullptr;

FModuleImplRegistrar::FModuleImplRegistrar(const char* InName, IModuleInterface* (*InCreate)()) noexcept
	: Name(InName)
	, Create(InCreate)
	, Next(GLastImplementation)
{
	GLastImplementation = this;
}

const FModuleImplRegistrar* ZConstruct::Detail::FindImplementation(FName Name)
{
	const FModuleImplRegistrar* It = GLastImplementation;
	while (It && Name != It->Name)
	{
		It = It->Next;
	}
	return It;
}

FModuleManager& FModuleManager::Get()
{
	static auto* const Manager = new FModuleManager();
	return *Manager;
}

IModuleInterface* FModuleManager::GetModule(FName Name) const
{
	const FLoadedModule* Module = Loaded.FindByPredicate([Name](const FLoadedModule& It) { return It.Name == Name; });
	return Module ? Module->Interface.Get() : nullptr;
}

static bool IsModuleLinked(FName Name)
{
	return FindCollectedModule(Name) || FindImplementation(Name);
}

/** As their symbols spell them. */
static TArray<FString> GetLinkedModuleNames()
{
	TArray<FString> Names;
	for (const FModuleTable* Module : GetCollectedModules())
	{
		Names.Add(Module->Name);
	}
	for (const FModuleImplRegistrar* It = GLastImplementation; It; It = It->Next)
	{
		Names.AddUnique(It->Name);
	}
	Names.Sort();
	return Names;
}

TArray<FName> FModuleManager::GetLinkedModules() const
{
	TArray<FName> Names;
	for (const FString& Name : GetLinkedModuleNames())
	{
		Names.Emplace(Name);
	}
	return Names;
}

void FModuleManager::DescribeModule(FName Name, const TArray<FName>& Dependencies, const FString& LibraryDirectory)
{
	Descriptions.Add(Name, FDescription{Dependencies, LibraryDirectory});
}

TArray<FName> FModuleManager::GetDependencies(FName Name) const
{
	TArray<FName> Dependencies = Descriptions.FindRef(Name).Dependencies;
	const FModuleTable* Types = FindCollectedModule(Name);
	for (const FName Dependency : Types ? Types->Dependencies : TTableSpan<const char*>())
	{
		// The build lists every module whose headers it could see.
		if (Dependency != Name && IsModuleLinked(Dependency))
		{
			Dependencies.AddUnique(Dependency);
		}
	}
	return Dependencies;
}

FStatus FModuleManager::FindOrOpenLibrary(FName Name) const
{
	if (IsModuleLinked(Name))
	{
		return {};
	}
	const FString File =
		FPlatformProcess::GetModulePrefix() + Name.ToString() + "." + FPlatformProcess::GetModuleExtension();
	TArray<FString> Paths{FPlatformProcess::BaseDir() + File};
	if (const FDescription* Description = Descriptions.Find(Name))
	{
		Paths.Add(Description->LibraryDirectory / File);
	}
	if (const FString* Path = Paths.FindByPredicate([](const FString& It) { return FPaths::FileExists(It); }))
	{
		const FBootTraceScope Span("OpenLibrary", File);
		const TResult<void*> Library = FPlatformProcess::TryGetDllHandle(**Path);
		const FString Error = Library ? *Path + " holds no module of that name" : Library.GetError();
		return IsModuleLinked(Name) ? FStatus::Ok()
									: FStatus::Errorf("the module %s cannot be loaded: %s", *Name.ToString(), *Error);
	}
	const FString Meant = FindClosestName(Name.ToString(), GetLinkedModuleNames());
	return FStatus::Error("the module " + Name.ToString() + " is missing: it is not linked, and there is no "
		+ FString::Join(Paths, " or ") + (Meant.IsEmpty() ? FString() : ". Did you mean " + Meant + "?"));
}

FStatus FModuleManager::LoadAfterDependencies(FName Name, TArray<FString> Dependents)
{
	if (IsModuleLoaded(Name))
	{
		return {};
	}
	const FString Text = Name.ToString();
	if (Dependents.Contains(Text))
	{
		return FStatus::Error(
			"the module " + Text + " depends on itself: " + FString::Join(Dependents, " -> ") + " -> " + Text);
	}
	if (const FStatus Status = FindOrOpenLibrary(Name); !Status)
	{
		return Dependents.IsEmpty() ? Status : Status.WithContext(Dependents.Last() + " needs " + Text);
	}
	Dependents.Add(Text);
	for (const FName Dependency : GetDependencies(Name))
	{
		if (FStatus Status = LoadAfterDependencies(Dependency, Dependents); !Status)
		{
			return Status;
		}
	}
	// A dependency's StartupModule may have asked for it.
	if (!IsModuleLoaded(Name))
	{
		Start(Name);
	}
	return {};
}

void FModuleManager::Start(FName Name)
{
	const FBootTraceScope Span("Module", Name.ToString());
	const TGuardValue<int32> Changing(NumChanging, NumChanging + 1);
	ProcessNewlyLoadedUObjects(Name);
	if (IsModuleLoaded(Name))
	{
		return; // The constructor of one of its default objects asked for it.
	}
	const FModuleImplRegistrar* Implementation = FindImplementation(Name);
	IModuleInterface* Interface = Implementation ? Implementation->Create() : new FDefaultModuleImpl();
	const int32 Index = Loaded.Add({Name, TUniquePtr<IModuleInterface>(Interface)});
	if (Implementation)
	{
		const FBootTraceScope StartupSpan("StartupModule", Implementation->Name);
		Interface->StartupModule();
	}

	// It goes after those that its StartupModule loaded, so that they outlast it.
	FLoadedModule Module = MoveTemp(Loaded[Index]);
	Loaded.RemoveAt(Index);
	Loaded.Add(MoveTemp(Module));
	ModulesChanged.Broadcast(Name, EModuleChangeReason::ModuleLoaded);
}

TResult<IModuleInterface*> FModuleManager::TryLoadModule(FName Name)
{
	RequireObjectSystem("Loading a module", *Name.ToString());
	const FStatus Status = LoadAfterDependencies(Name, {});
	return Status ? TResult<IModuleInterface*>(GetModule(Name)) : Status;
}

IModuleInterface* FModuleManager::LoadModule(FName Name)
{
	const TResult<IModuleInterface*> Module = TryLoadModule(Name);
	UE_CLOG(!Module, LogModuleManager, Error, TEXT("%s"), *Module.GetError());
	return Module.GetValueOr(nullptr);
}

IModuleInterface& FModuleManager::LoadModuleChecked(FName Name)
{
	return *TryLoadModule(Name).GetValue();
}

FStatus FModuleManager::LoadModulesFromFile(const FString& Path)
{
	RequireObjectSystem("Loading a module", *Path);
	const TResult<void*> Library = FPlatformProcess::TryGetDllHandle(*Path);
	if (!Library)
	{
		return Library.GetStatus().WithContext("Cannot load " + Path);
	}
	// By their symbols, since a library that was loaded before does not announce its modules again.
	FStatus Status;
	for (const FString& Name : GetLinkedModuleNames())
	{
		const auto Has = [&](const TCHAR* Prefix)
		{ return FPlatformProcess::GetDllExport(*Library, *(Prefix + Name)); };
		Status = Status && (Has("Z_Module_") || Has("Z_ModuleImpl_")) ? LoadAfterDependencies(FName(Name), {}) : Status;
	}
	return Status;
}

void FModuleManager::LoadLinkedModules()
{
	ProcessNewlyLoadedUObjects();
	for (const FName Name : GetLinkedModules())
	{
		LoadModule(Name);
	}
}
