#include "Modules/ModuleManager.h"

#include "HAL/PlatformProcess.h"
#include "ModuleRegistry.h"
#include "ObjectAccess.h"
#include "UObject/TypeRegistration.h"

using namespace ZConstruct::Detail;

DEFINE_LOG_CATEGORY_STATIC(LogModuleManager, Log, All);

static constinit FModuleImplRegistrar* GLastImplementation = nullptr;

FModuleImplRegistrar::FModuleImplRegistrar(const char* InName, IModuleInterface* (*InCreate)()) noexcept
	: Name(InName)
	, Create(InCreate)
	, Next(GLastImplementation)
{
	GLastImplementation = this;
}

static const FModuleImplRegistrar* FindImplementation(FName Name)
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

IModuleInterface* FModuleManager::LoadModule(FName Name)
{
	RequireObjectSystem("Loading a module", *Name.ToString());
	if (IModuleInterface* Existing = GetModule(Name))
	{
		return Existing;
	}
	const FModuleTable* Types = FindCollectedModule(Name);
	const FModuleImplRegistrar* Implementation = FindImplementation(Name);
	if (!Types && !Implementation)
	{
		UE_LOG(LogModuleManager, Error, TEXT("No module named %s is linked or loaded."), *Name.ToString());
		return nullptr;
	}

	Loading.Push(Name);
	for (const FName Dependency : Types ? Types->Dependencies : TTableSpan<const char*>())
	{
		if (!Loading.Contains(Dependency) && (FindCollectedModule(Dependency) || FindImplementation(Dependency)))
		{
			LoadModule(Dependency);
		}
	}
	Loading.Pop();
	if (IModuleInterface* StartedMeanwhile = GetModule(Name))
	{
		return StartedMeanwhile;
	}

	ProcessNewlyLoadedUObjects(Name);
	IModuleInterface* Interface = Implementation ? Implementation->Create() : new FDefaultModuleImpl();
	const int32 Index = Loaded.Add({Name, TUniquePtr<IModuleInterface>(Interface)});
	Interface->StartupModule();

	// It goes after those that its StartupModule loaded, so that they outlast it.
	FLoadedModule Module = MoveTemp(Loaded[Index]);
	Loaded.RemoveAt(Index);
	Loaded.Add(MoveTemp(Module));
	return Interface;
}

IModuleInterface& FModuleManager::LoadModuleChecked(FName Name)
{
	IModuleInterface* Module = LoadModule(Name);
	checkf(Module, "The module %s could not be loaded", *Name.ToString());
	return *Module;
}

FStatus FModuleManager::LoadModulesFromFile(const FString& Path)
{
	RequireObjectSystem("Loading a module", *Path);
	FString Error;
	if (!FPlatformProcess::GetDllHandle(*Path, &Error))
	{
		return FStatus::Error(FString::Printf(TEXT("Cannot load %s: %s"), *Path, *Error));
	}
	LoadLinkedModules();
	return {};
}

void FModuleManager::LoadLinkedModules()
{
	ProcessNewlyLoadedUObjects();
	TArray<FName> Names;
	for (const FModuleTable* Module : GetCollectedModules())
	{
		Names.Add(Module->Name);
	}
	for (const FModuleImplRegistrar* It = GLastImplementation; It; It = It->Next)
	{
		Names.AddUnique(It->Name);
	}
	Names.Sort(FNameLexicalLess());
	for (const FName Name : Names)
	{
		LoadModule(Name);
	}
}

void FModuleManager::ShutDownAll()
{
	while (!Loaded.IsEmpty())
	{
		const FName Name = Loaded.Last().Name;
		Loaded.Last().Interface->ShutdownModule();
		Loaded.RemoveAll([Name](const FLoadedModule& Module) { return Module.Name == Name; });
	}
}
