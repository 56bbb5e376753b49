#include "LiveBindings.h"
#include "ModuleImplementations.h"
#include "ModuleLog.h"
#include "ModuleRegistry.h"
#include "Modules/ModuleManager.h"
#include "ObjectAccess.h"
#include "UObject/CollectionBlock.h"
#include "UObject/UObjectGlobals.h"

using namespace ZConstruct::Detail;

FStatus FModuleManager::CheckCanUnload(FName Name) const
{
	IModuleInterface* Interface = GetModule(Name);
	if (!Interface)
	{
		return FStatus::Error("it is not loaded");
	}
	if (!Interface->SupportsDynamicReloading())
	{
		return FStatus::Error("its SupportsDynamicReloading returns false");
	}
	if (NumChanging > 0 || GCollectionBlockDepth > 0 || IsGarbageCollecting())
	{
		return FStatus::Error("this is a callback, in which objects may be in use. Unload it between frames");
	}

	// A module's types register on first use, so they may be there though it has not started.
	TArray<FString> Dependents;
	for (const FName Other : GetLinkedModules())
	{
		const FModuleTable* Types = FindCollectedModule(Other);
		if ((IsModuleLoaded(Other) || (Types && *Types->Slot)) && GetDependencies(Other).Contains(Name))
		{
			Dependents.Add(Other.ToString());
		}
	}
	return Dependents.IsEmpty() ? FStatus::Ok()
								: FStatus::Error("these modules depend on it: " + FString::Join(Dependents, ", "));
}

static const void* LibraryOfModule(FName Name)
{
	const void* Types = FindCollectedModule(Name);
	return FindLibraryOf(Types ? Types : FindImplementation(Name));
}

// Only a module with a library to itself can be told from the code around it.
static FStatus CheckNoCallbacksInto(FName Name, const TArray<FName>& LinkedModules)
{
	const void* Library = LibraryOfModule(Name);
	const auto SharesLibrary = [&](FName Other) { return Other != Name && LibraryOfModule(Other) == Library; };
	const int32 Count = Library && !LinkedModules.ContainsByPredicate(SharesLibrary) ? CountBindingsInto(Library) : 0;
	return Count == 0
		? FStatus::Ok()
		: FStatus::Errorf("delegates or timers are still bound to its code (%d). Remove them in ShutdownModule", Count);
}

FStatus FModuleManager::TryUnloadModule(FName Name)
{
	RequireObjectSystem("Unloading a module", *Name.ToString());
	FStatus Status = CheckCanUnload(Name);
	if (Status)
	{
		const TGuardValue<int32> Changing(NumChanging, NumChanging + 1);
		const auto IsThis = [Name](const FLoadedModule& Module) { return Module.Name == Name; };
		const int32 Place = Loaded.IndexOfByPredicate(IsThis);
		ModulesChanged.Broadcast(Name, EModuleChangeReason::ModuleUnloading);
		ShutDown(Name);

		const FModuleTable* Types = FindCollectedModule(Name);
		Status = Types ? UnregisterModule(*Types) : FStatus::Ok();
		// After its objects have gone, and taken their own bindings with them.
		Status = Status ? CheckNoCallbacksInto(Name, GetLinkedModules()) : Status;
		if (Status)
		{
			ModulesChanged.Broadcast(Name, EModuleChangeReason::ModuleUnloaded);
		}
		else
		{
			// Back to its old place, since a later module may count on it in ShutdownModule.
			Start(Name);
			const int32 NewPlace = Loaded.IndexOfByPredicate(IsThis);
			FLoadedModule Module = MoveTemp(Loaded[NewPlace]);
			Loaded.RemoveAt(NewPlace);
			Loaded.Insert(MoveTemp(Module), Place);
		}
	}
	return Status.WithContext("Cannot unload the module " + Name.ToString());
}

bool FModuleManager::UnloadModule(FName Name)
{
	const FStatus Status = TryUnloadModule(Name);
	UE_CLOG(!Status, LogModuleManager, Error, TEXT("%s"), *Status.GetError());
	return Status.IsOk();
}

void FModuleManager::ShutDown(FName Name)
{
	GetModule(Name)->ShutdownModule();
	Loaded.RemoveAll([Name](const FLoadedModule& Module) { return Module.Name == Name; });
}

void FModuleManager::ShutDownAll()
{
	const TGuardValue<int32> Changing(NumChanging, NumChanging + 1);
	while (!Loaded.IsEmpty())
	{
		ShutDown(Loaded.Last().Name);
	}
	Descriptions.Empty();
}
