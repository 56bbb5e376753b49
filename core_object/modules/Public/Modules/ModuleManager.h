#pragma once

#include "CoreMinimal.h"
#include "Misc/Result.h"
#include "Modules/ModuleInterface.h"

/** For a module with nothing to do at start-up. */
class FDefaultModuleImpl : public IModuleInterface
{
};

/** The same, for a module of game code. */
class FDefaultGameModuleImpl : public FDefaultModuleImpl
{
public:
	bool IsGameModule() const override { return true; }
};

/** Starts modules and finds their interfaces. FObjectSystem starts all that are linked. Game thread only. */
class COREUOBJECT_API FModuleManager
{
public:
	UE_NONCOPYABLE(FModuleManager)
	static FModuleManager& Get();

	/** Registers the module's types and starts it, after those it depends on. Null, with a logged reason, on failure.
	 */
	IModuleInterface* LoadModule(FName Name);
	IModuleInterface& LoadModuleChecked(FName Name);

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

	struct FLoadedModule
	{
		FName Name;
		TUniquePtr<IModuleInterface> Interface;
	};

	FModuleManager() = default;
	void LoadLinkedModules();
	void ShutDownAll();

	TArray<FLoadedModule> Loaded;
	TArray<FName> Loading;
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
