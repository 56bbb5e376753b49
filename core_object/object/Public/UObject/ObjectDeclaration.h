#pragma once

#include "UObject/ObjectInitializer.h"
#include "UObject/UObjectBaseUtility.h"

class FObjectPreSaveContext;
class FConfigCacheIni;
class FDataValidationContext;
class FStatus;
class UWorld;
struct FGuid;
struct FPrimaryAssetId;
struct FPropertyChangedEvent;

/** Options for UObject::Rename. Only REN_Test and REN_ForceGlobalUnique change anything here. */
enum ERenameFlags : uint32
{
	REN_None = 0,
	REN_Test = 1u << 0, // Only says whether it would work.
	REN_ForceGlobalUnique = 1u << 1, // Takes a fresh name when given none.
	REN_DoNotDirty = 1u << 2,
	REN_DontCreateRedirectors = 1u << 3,
	REN_NonTransactional = 1u << 4,
	REN_ForceNoResetLoaders = 1u << 5,
};
ENUM_CLASS_FLAGS(ERenameFlags)

/** What UObject::IsDataValid found. */
enum class EDataValidationResult : uint8
{
	Invalid,
	Valid,
	NotValidated,
};

namespace EDuplicateMode
{
/** Why an object is duplicated. Only PIE changes anything: it copies NonPIEDuplicateTransient properties too. */
enum Type
{
	Normal,
	World,
	PIE,
};
}

namespace FunctionCallspace
{
/** Where a call runs. A multicast on a server is both Local and Remote. */
enum Type
{
	Absorbed = 0,
	Remote = 1,
	Local = 2,
};
}

namespace UE
{
/** Options for UObject::LoadConfig and ReloadConfig. */
enum ELoadConfigPropagationFlags : uint32
{
	LCPF_None = 0,
	LCPF_ReadParentSections = 1u << 0, // They are always read.
	LCPF_PropagateToChildDefaultObjects = 1u << 1,
	LCPF_PropagateToInstances = 1u << 2,
	LCPF_ReloadingConfigData = 1u << 3, // What ReloadConfig does, without reading the files again.
};
}

/**
 * The base of every reflected class. Create one with NewObject; never delete it.
 *
 * Construction order: the memory is zeroed, the constructor runs, values are copied from the template, instanced
 * subobjects are made, and PostInitProperties runs.
 */
class COREUOBJECT_API UObject : public UObjectBaseUtility
{
	ZC_CLASS_MEMBERS(UObject, )
	static constexpr int32 Z_Depth = 0;

public:
	UObject() = default;
	UObject(const FObjectInitializer& /*Initializer*/) {}

	/** Runs once every property has its starting value. Also runs for the class default object. */
	virtual void PostInitProperties();

	/** Runs for a class default object only, after PostInitProperties. */
	virtual void PostCDOContruct() {}

	/** Saves or loads the properties. Override it, and call Super, to store more. */
	virtual void Serialize(FArchive& Archive);

	/** Runs before the object is saved in a graph or a package. Its parameter is in UObject/ObjectSaveContext.h. */
	virtual void PreSave(FObjectPreSaveContext SaveContext);

	/** Runs once every object of the load has its values: inners before their outer, and other packages first. */
	virtual void PostLoad();

	/** Runs PostLoad now if it is still due, for a PostLoad that depends on this object's. */
	void ConditionalPostLoad();

	/** During a load, the version that the file has, or -1 if it has none. At other times, the latest. */
	int32 GetLinkerCustomVersion(FGuid Key) const;

	/** Runs on each copy once DuplicateObject has filled them all, before its PostLoad. Override either. */
	virtual void PostDuplicate(bool /*bDuplicateForPIE*/) {}
	virtual void PostDuplicate(EDuplicateMode::Type Mode) { PostDuplicate(Mode == EDuplicateMode::PIE); }

	/** Return true to be left out of a cooked file, with all inners. */
	virtual bool IsEditorOnly() const { return false; }

	/** Metadata only: an object is loaded on every machine. */
	virtual bool NeedsLoadForClient() const { return true; }
	virtual bool NeedsLoadForServer() const { return true; }

	/** Whether it is public, not transient, and directly in a content package. */
	virtual bool IsAsset() const;

	/** What the asset manager knows it as. Not valid unless overridden. */
	virtual FPrimaryAssetId GetPrimaryAssetId() const;

	/** One line about the object, for tools. */
	virtual FString GetDesc() { return {}; }

	/** The first notice that the object is dying. Objects that die with it still exist. Call Super. */
	virtual void BeginDestroy();

	/** Return false to put off FinishDestroy until work that BeginDestroy started is over. */
	virtual bool IsReadyForFinishDestroy();

	/** The last call before the destructor. Call Super. */
	virtual void FinishDestroy();

	/** Runs BeginDestroy or FinishDestroy unless it has run, and says whether it did. */
	bool ConditionalBeginDestroy();
	bool ConditionalFinishDestroy();

	/** Hide this in a class that holds objects outside its properties, to report them to the collector. */
	static void AddReferencedObjects(UObject* /*Object*/, FReferenceCollector& /*Collector*/) {}

	/** Run around an edit by a tool. Unlike Unreal's, they exist in every build. */
	virtual void PreEditChange(FProperty* /*PropertyAboutToChange*/) {}
	virtual void PostEditChangeProperty(FPropertyChangedEvent& /*Event*/) {}
	virtual bool CanEditChange(const FProperty* Property) const;
	void PostEditChange();

	/** For a tool to call after it has pasted the object from text. */
	virtual void PostEditImport() {}

	/** Marks the package dirty. False, as in a game: there is no undo buffer to be saved in. */
	virtual bool Modify(bool bAlwaysMarkDirty = true);

	/** Override to check the object's values. The context is in Misc/DataValidation.h. */
	virtual EDataValidationResult IsDataValid(FDataValidationContext& /*Context*/) const
	{
		return EDataValidationResult::NotValidated;
	}

	/** The outer's world. Actors, components and the like override it. */
	virtual UWorld* GetWorld() const;

	/** Changes the name, the outer or both; null keeps either. Fails, with a logged reason, if the name is taken. */
	virtual bool Rename(const TCHAR* NewName = nullptr, UObject* NewOuter = nullptr, ERenameFlags Flags = REN_None);
	virtual void PostRename(UObject* /*OldOuter*/, const FName /*OldName*/) {}

	/**
	 * The object that this one's defaults come from: the object of the same name in its outer's archetype, else its
	 * class default object. A class default object's is its parent class's.
	 */
	UObject* GetArchetype() const;
	UObject* GetDefaultSubobjectByName(FName Name) const;
	void GetDefaultSubobjects(TArray<UObject*>& OutSubobjects) const;

	/** Makes a named part of this object. Only for this object's constructor. */
	UObject* CreateDefaultSubobject(
		FName Name, const UClass* ReturnType, const UClass* ClassToCreate, bool bIsRequired, bool bTransient);

	template <class T, class TClassToCreate = T>
	T* CreateDefaultSubobject(FName Name, bool bTransient = false)
	{
		return static_cast<T*>(
			CreateDefaultSubobject(Name, T::StaticClass(), TClassToCreate::StaticClass(), true, bTransient));
	}

	/** As CreateDefaultSubobject, but null if a subclass asked for DoNotCreateDefaultSubobject. */
	template <class T, class TClassToCreate = T>
	T* CreateOptionalDefaultSubobject(FName Name, bool bTransient = false)
	{
		return static_cast<T*>(
			CreateDefaultSubobject(Name, T::StaticClass(), TClassToCreate::StaticClass(), false, bTransient));
	}

	/** Null, since this is never the editor. */
	template <class T>
	T* CreateEditorOnlyDefaultSubobject(FName /*Name*/, bool /*bTransient*/ = false)
	{
		return nullptr;
	}

	// Config. These are defined in the config layer. A null Filename stands for the class's own stack of INI files.

	/**
	 * Applies what GConfig holds now to the Config properties, or to one. Those that it does not name stay as they are.
	 */
	void LoadConfig(UClass* ConfigClass = nullptr, const TCHAR* Filename = nullptr,
		uint32 PropagationFlags = UE::LCPF_None, FProperty* PropertyToLoad = nullptr);

	/** Reads the files again, gives the Config properties what a new run would, and calls PostReloadConfig. */
	void ReloadConfig(UClass* ConfigClass = nullptr, const TCHAR* Filename = nullptr,
		uint32 PropagationFlags = UE::LCPF_None, FProperty* PropertyToLoad = nullptr);
	virtual void PostReloadConfig(FProperty* /*PropertyThatWasLoaded*/) {}

	/** Writes the Config properties that changed, and passes them to the class defaults. SaveConfig logs a failure. */
	FStatus TrySaveConfig(
		uint64 RequiredFlags = CPF_Config, const TCHAR* Filename = nullptr, bool bAllowCopyToDefaultObject = true);
	void SaveConfig(uint64 RequiredFlags = CPF_Config, const TCHAR* Filename = nullptr,
		FConfigCacheIni* Config = nullptr, bool bAllowCopyToDefaultObject = true);

	/** Write every Config property, or one, to the project's Default file or to another. A failure is logged. */
	bool TryUpdateDefaultConfigFile(const FString& SpecificFileLocation = FString(), bool bWarnIfFail = true);
	bool UpdateSinglePropertyInConfigFile(const FProperty* Property, const FString& Path);
	void UpdateDefaultConfigFile(const FString& SpecificFileLocation = FString())
	{
		TryUpdateDefaultConfigFile(SpecificFileLocation);
	}
	FString GetDefaultConfigFilename() const;

	/** Both write what changed to the project's User file, since there is no layer in the user's home. */
	void UpdateProjectUserConfigFile();
	void UpdateGlobalUserConfigFile() { UpdateProjectUserConfigFile(); }

	/** Lets an object of a PerObjectConfig class choose another section than "<its name> <its class's name>". */
	virtual void OverridePerObjectConfigSection(FString& /*SectionName*/) {}

	// Networking

	/** Gives Replicated properties their conditions, with the macros of Net/UnrealNetwork.h. Call Super. */
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& /*OutLifetimeProps*/) const {}

	/** Whether a reference to it can be sent. Return true from a class that replicates as a subobject. */
	virtual bool IsSupportedForNetworking() const { return IsFullNameStableForNetworking(); }

	/** Whether every machine makes it by itself, under the same name. The second also asks that of its outers. */
	virtual bool IsNameStableForNetworking() const;
	virtual bool IsFullNameStableForNetworking() const;

	/** On a client these run before values arrive, after they have, and after the RepNotify functions. */
	virtual void PreNetReceive() {}
	virtual void PostNetReceive() {}
	virtual void PostRepNotifies() {}
	virtual void PreDestroyFromReplication() {}

	/** ProcessEvent asks where a Server, Client or NetMulticast function runs, and has the second send it. */
	virtual int32 GetFunctionCallspace(UFunction* /*Function*/, FFrame* /*Stack*/) { return FunctionCallspace::Local; }
	virtual bool CallRemoteFunction(
		UFunction* /*Function*/, void* /*Parameters*/, FOutParmRec* /*OutParameters*/, FFrame* /*Stack*/)
	{
		return false;
	}

	UFunction* FindFunction(FName Name) const;
	UFunction* FindFunctionChecked(FName Name) const;

	/** Calls Function. Parameters points to a struct of its parameters in order, then its return value. */
	virtual void ProcessEvent(UFunction* Function, void* Parameters);

	/**
	 * Runs a console command such as "Give Sword 2", and says whether it names one of this object's Exec functions. Bad
	 * arguments are reported to Output. A first parameter that can hold Executor receives it.
	 */
	bool CallFunctionByNameWithArguments(
		const TCHAR* Command, FOutputDevice& Output, UObject* Executor, bool bForceCallWithNonExec = false);

	/** What the console calls. Override it to pass commands on to other objects. */
	virtual bool ProcessConsoleExec(const TCHAR* Command, FOutputDevice& Output, UObject* Executor)
	{
		return CallFunctionByNameWithArguments(Command, Output, Executor);
	}

	/** How BindUFunction calls. Defined in UObject/DynamicDelegate.h. Users call by name with CallFunction. */
	template <class TReturn, class... TArguments>
	TReturn Z_InvokeByName(FName Name, TArguments&&... Arguments);

	/** Whether the class implements an interface, named by its U class. */
	template <class TInterfaceClass>
	bool Implements() const
	{
		return ImplementsInterface(TInterfaceClass::StaticClass());
	}

private:
	bool ImplementsInterface(const UClass* InterfaceClass) const;
};

/** Whether an object that has not been freed is at this address, which is never read. */
inline bool IsPossiblyAllocatedUObjectPointer(const UObject* Pointer)
{
	return ZConstruct::Detail::IsObjectAddress(Pointer);
}

/** Whether Object is neither null nor marked as garbage. */
inline bool IsValid(const UObject* Object)
{
	return Object && !Object->IsGarbage();
}

/** As IsValid, for a pointer that must not be null. */
inline bool IsValidChecked(const UObject* Object)
{
	checkf(Object, "IsValidChecked was given null. Use IsValid for a pointer that may be null");
	return !Object->IsGarbage();
}

/** Object if it is valid, else null. */
template <class T>
T* GetValid(T* Object)
{
	return IsValid(Object) ? Object : nullptr;
}
