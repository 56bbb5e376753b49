#pragma once

#include "CoreMinimal.h"
#include "Misc/Result.h"
#include "Modules/ModuleInterface.h"

/** For a module with nothing to do at start-up. */
class FDefaultModuleImpl : public IModuleInterface
{
};

/** For IMPLEMENT_PRIMARY_GAME_MODULE, if the game has nothing to do at start-up. */
class FDefaultGameModuleImpl : public FDefaultModuleImpl
{
public:
	bool IsGameModule() const override { return true; }
};

/** What FModuleManager::OnModulesChanged reports. */
enum class EModuleChangeReason : uint8
{
	ModuleLoaded,
	ModuleUnloading, // Let go of its objects. ModuleUnloaded follows, or ModuleLoaded if some remain.
	ModuleUnloaded,
};

/** Starts modules and finds their interfaces. FObjectSystem starts all that are linked. Game thread only. */
class COREUOBJECT_API FModuleManager
{
public:
	UE_NONCOPYABLE(FModuleManager)
	static FModuleManager& Get();

	/**
	 * Registers the module's types and starts it, after those it depends on. One that is not linked is looked for as
	 * a shared library. LoadModule logs the reason for a failure, and returns null.
	 */
	TResult<IModuleInterface*> TryLoadModule(FName Name);
	IModuleInterface* LoadModule(FName Name);
	IModuleInterface& LoadModuleChecked(FName Name);

	/**
	 * Shuts the module down, collects garbage, and removes its types. If some are still in use, it starts the module
	 * again, and the error names what uses them. The code stays mapped. UnloadModule logs the error.
	 */
	FStatus TryUnloadModule(FName Name);
	bool UnloadModule(FName Name);

	/** Those that are in the program or in a library that it has loaded, started or not, in order of name. */
	TArray<FName> GetLinkedModules() const;

	using FModulesChangedEvent = TMulticastDelegate<void(FName, EModuleChangeReason)>;
	FModulesChangedEvent& OnModulesChanged() { return ModulesChanged; }

	/** Loads a shared library, and every module that it brings. The library is never unmapped. */
	FStatus LoadModulesFromFile(const FString& Path);

	/** Null unless it has been started. */
	IModuleInterface* GetModule(FName Name) const;
	bool IsModuleLoaded(FName Name) const { return GetModule(Name) != nullptr; }

	template <class T>
	static T& LoadModuleChecked(FName Name)
	{
		return static_cast<T&>(Get().LoadModuleChecked(Name));
	}

	template <class T>
	static T* LoadModulePtr(FName Name)
	{
		return static_cast<T*>(Get().LoadModule(Name));
	}

	template <class T>
	static T* GetModulePtr(FName Name)
	{
		return static_cast<T*>(Get().GetModule(Name));
	}

	template <class T>
	static T& GetModuleChecked(FName Name)
	{
		T* Module = GetModulePtr<T>(Name);
		checkf(Module, "The module %s is not loaded", *Name.ToString());
		return *Module;
	}

private:
	friend class FObjectSystem;
	friend class FProject;

	struct FLoadedModule
	{
		FName Name;
		TUniquePtr<IModuleInterface> Interface;
	};

	struct FDescription
	{
		TArray<FName> Dependencies;
		FString LibraryDirectory;
	};

	FModuleManager() = default;
	void DescribeModule(FName Name, const TArray<FName>& Dependencies, const FString& LibraryDirectory);
	TArray<FName> GetDependencies(FName Name) const;
	FStatus FindOrOpenLibrary(FName Name) const;
	FStatus LoadAfterDependencies(FName Name, TArray<FString> Dependents);
	void Start(FName Name);
	void LoadLinkedModules();
	FStatus CheckCanUnload(FName Name) const;
	void ShutDown(FName Name);
	void ShutDownAll();

	TArray<FLoadedModule> Loaded;
	TMap<FName, FDescription> Descriptions;
	FModulesChangedEvent ModulesChanged;

	/** How many modules are starting or shutting down. */
	int32 NumChanging = 0;
};

namespace ZConstruct::Detail
{
/** The static object behind IMPLEMENT_MODULE. It links itself into a list, and does not allocate. */
struct COREUOBJECT_API FModuleImplRegistrar
{
	FModuleImplRegistrar(const char* InName, IModuleInterface* (*InCreate)()) noexcept;

	const char* Name;
	IModuleInterface* (*Create)();
	FModuleImplRegistrar* Next = nullptr;
};
}

/** Names a module's IModuleInterface class. Put it in one source file of the module. */
#define IMPLEMENT_MODULE(Class, Name) \
	extern "C" \
	{ \
		DLLEXPORT ::ZConstruct::Detail::FModuleImplRegistrar Z_ModuleImpl_##Name{ \
			#Name, []() -> IModuleInterface* { return new Class(); }}; \
	}
#define IMPLEMENT_GAME_MODULE(Class, Name) IMPLEMENT_MODULE(Class, Name)
#define IMPLEMENT_PRIMARY_GAME_MODULE(Class, Name, GameName) IMPLEMENT_MODULE(Class, Name)
