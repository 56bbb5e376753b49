#pragma once

#include "CoreGlobals.h"
#include "HAL/ConsoleObjects.h"
#include "Templates/Function.h"

using FConsoleObjectVisitor = TDelegate<void(const TCHAR* Name, IConsoleObject*)>;
using FConsoleVariableSinkHandle = FDelegateHandle;

/**
 * The console's variables and commands, by names that ignore case. The engine's Exec and -ExecCmds reach them. It owns
 * what it registers. A name that is registered twice is logged, and finds the newer object.
 */
class CORE_API IConsoleManager
{
public:
	/** Usable before main and after it. */
	static IConsoleManager& Get();

	IConsoleVariable* RegisterConsoleVariable(
		const TCHAR* Name, bool bDefault, const TCHAR* Help, uint32 Flags = ECVF_Default);
	IConsoleVariable* RegisterConsoleVariable(
		const TCHAR* Name, int32 Default, const TCHAR* Help, uint32 Flags = ECVF_Default);
	IConsoleVariable* RegisterConsoleVariable(
		const TCHAR* Name, float Default, const TCHAR* Help, uint32 Flags = ECVF_Default);
	IConsoleVariable* RegisterConsoleVariable(
		const TCHAR* Name, const FString& Default, const TCHAR* Help, uint32 Flags = ECVF_Default);
	IConsoleVariable* RegisterConsoleVariable(
		const TCHAR* Name, const TCHAR* Default, const TCHAR* Help, uint32 Flags = ECVF_Default)
	{
		return RegisterConsoleVariable(Name, FString(Default), Help, Flags);
	}

	/** The value lives in a variable of yours, which must outlast the registration. */
	IConsoleVariable* RegisterConsoleVariableRef(
		const TCHAR* Name, bool& bValue, const TCHAR* Help, uint32 Flags = ECVF_Default);
	IConsoleVariable* RegisterConsoleVariableRef(
		const TCHAR* Name, int32& Value, const TCHAR* Help, uint32 Flags = ECVF_Default);
	IConsoleVariable* RegisterConsoleVariableRef(
		const TCHAR* Name, float& Value, const TCHAR* Help, uint32 Flags = ECVF_Default);
	IConsoleVariable* RegisterConsoleVariableRef(
		const TCHAR* Name, FString& Value, const TCHAR* Help, uint32 Flags = ECVF_Default);

	/** Takes any of the FConsoleCommand delegates. */
	template <class... Params>
	IConsoleCommand* RegisterConsoleCommand(
		const TCHAR* Name, const TCHAR* Help, const TDelegate<void(Params...)>& Command, uint32 Flags = ECVF_Default)
	{
		return AddCommand(Name, Help, Flags,
			[Command]([[maybe_unused]] const FCall& Call) { return Command.ExecuteIfBound(Params(Call)...); });
	}

	/** Only lists the name and its help, for a command that an Exec function handles. */
	IConsoleCommand* RegisterConsoleCommand(const TCHAR* Name, const TCHAR* Help, uint32 Flags = ECVF_Default)
	{
		return RegisterConsoleCommand(Name, Help, FConsoleCommandDelegate(), Flags);
	}

	/** Destroys the object. With bKeepState, a variable that has been set has that value when it is next registered. */
	void UnregisterConsoleObject(IConsoleObject* Object, bool bKeepState = true);
	void UnregisterConsoleObject(const TCHAR* Name, bool bKeepState = true)
	{
		UnregisterConsoleObject(FindConsoleObject(Name), bKeepState);
	}

	// Each gives null, or an empty string, if there is none.
	[[nodiscard]] IConsoleObject* FindConsoleObject(const TCHAR* Name, bool bTrackFrequentCalls = true) const;
	[[nodiscard]] IConsoleVariable* FindConsoleVariable(const TCHAR* Name, bool bTrackFrequentCalls = true) const;
	[[nodiscard]] TConsoleVariableData<bool>* FindTConsoleVariableDataBool(const TCHAR* Name) const;
	[[nodiscard]] TConsoleVariableData<int32>* FindTConsoleVariableDataInt(const TCHAR* Name) const;
	[[nodiscard]] TConsoleVariableData<float>* FindTConsoleVariableDataFloat(const TCHAR* Name) const;
	[[nodiscard]] FString FindConsoleObjectName(const IConsoleObject* Object) const;
	[[nodiscard]] bool IsNameRegistered(const TCHAR* Name) const { return FindConsoleObject(Name) != nullptr; }

	/** In order of name. */
	void ForEachConsoleObjectThatStartsWith(const FConsoleObjectVisitor& Visitor, const TCHAR* Prefix = TEXT("")) const;
	void ForEachConsoleObjectThatContains(const FConsoleObjectVisitor& Visitor, const TCHAR* Part) const;

	/**
	 * Runs "Command A B", "Variable Value", "Variable" to print it, or "Name ?" for help. False if the name is unknown.
	 */
	bool ProcessUserConsoleInput(const TCHAR* Input, FOutputDevice& Output, UWorld* World);

	/** Sets a variable now, or when it is registered. Origin, such as a file and line, starts any complaint. */
	void SetVariableWhenRegistered(
		const FString& Name, const FString& Value, EConsoleVariableFlags SetBy, const FString& Origin);

	/** Sinks are called, at the start of a frame, if any variable has been set since they last were. */
	FConsoleVariableSinkHandle RegisterConsoleVariableSink_Handle(const FConsoleCommandDelegate& Sink);
	void UnregisterConsoleVariableSink_Handle(FConsoleVariableSinkHandle Handle);
	void CallAllConsoleVariableSinks();

private:
	/** Converts to each parameter that a command may have. */
	struct FCall
	{
		operator const TArray<FString>&() const { return Arguments; }
		operator UWorld*() const { return World; }
		operator FOutputDevice&() const { return Output; }

		const TArray<FString>& Arguments;
		UWorld* World;
		FOutputDevice& Output;
	};

	IConsoleManager() = default;
	IConsoleCommand* AddCommand(const TCHAR* Name, const TCHAR* Help, uint32 Flags, TFunction<bool(const FCall&)> Run);
};

/** The base of the classes that keep something registered for as long as they live, mostly at namespace scope. */
class FAutoConsoleObject
{
public:
	UE_NONCOPYABLE(FAutoConsoleObject)

	[[nodiscard]] IConsoleVariable* AsVariable() const { return Object->AsVariable(); }

protected:
	explicit FAutoConsoleObject(IConsoleObject* InObject)
		: Object(InObject)
	{
	}
	~FAutoConsoleObject() { IConsoleManager::Get().UnregisterConsoleObject(Object); }

private:
	IConsoleObject* Object;
};

/** Registers a variable of its default's type for as long as it exists. Read it with `->GetInt()` and its kin. */
class FAutoConsoleVariable : public FAutoConsoleObject
{
public:
	FAutoConsoleVariable(const TCHAR* Name, const auto& Default, const TCHAR* Help, uint32 Flags = ECVF_Default)
		: FAutoConsoleVariable(Name, Default, Help, FConsoleVariableDelegate(), Flags)
	{
	}
	FAutoConsoleVariable(const TCHAR* Name, const auto& Default, const TCHAR* Help,
		const FConsoleVariableDelegate& OnChanged, uint32 Flags = ECVF_Default)
		: FAutoConsoleVariable(IConsoleManager::Get().RegisterConsoleVariable(Name, Default, Help, Flags), OnChanged)
	{
	}

	IConsoleVariable& operator*() const { return *AsVariable(); }
	IConsoleVariable* operator->() const { return AsVariable(); }

protected:
	FAutoConsoleVariable(IConsoleVariable* Variable, const FConsoleVariableDelegate& OnChanged)
		: FAutoConsoleObject(Variable)
	{
		Variable->SetOnChangedCallback(OnChanged);
	}
};

/** `static float GDrag = 1; static FAutoConsoleVariableRef CVarDrag(TEXT("game.Drag"), GDrag, TEXT("Help"));` */
class FAutoConsoleVariableRef : public FAutoConsoleVariable
{
public:
	FAutoConsoleVariableRef(const TCHAR* Name, auto& Value, const TCHAR* Help, uint32 Flags = ECVF_Default)
		: FAutoConsoleVariableRef(Name, Value, Help, FConsoleVariableDelegate(), Flags)
	{
	}
	FAutoConsoleVariableRef(const TCHAR* Name, auto& Value, const TCHAR* Help,
		const FConsoleVariableDelegate& OnChanged, uint32 Flags = ECVF_Default)
		: FAutoConsoleVariable(IConsoleManager::Get().RegisterConsoleVariableRef(Name, Value, Help, Flags), OnChanged)
	{
	}
};

/**
 * `static TAutoConsoleVariable<int32> CVarLives(TEXT("game.Lives"), 3, TEXT("Help"));` T is bool, int32, float or
 * FString.
 */
template <class T>
class TAutoConsoleVariable : public FAutoConsoleVariable
{
public:
	template <class... OptionTypes>
	TAutoConsoleVariable(
		const TCHAR* Name, const T& Default, const TCHAR* Help, const OptionTypes&... OnChangedAndFlags)
		: FAutoConsoleVariable(Name, Default, Help, OnChangedAndFlags...)
	{
	}

	[[nodiscard]] T GetValueOnAnyThread(bool /*bForceGameThread*/ = false) const
	{
		T Value{};
		AsVariable()->GetValue(Value);
		return Value;
	}
	[[nodiscard]] T GetValueOnGameThread() const { return GetValueOnAnyThread(); }
};

/** Registers a command for as long as it exists. Make it a static, and give it a delegate to run. */
class FAutoConsoleCommand : FAutoConsoleObject
{
public:
	template <class... Params>
	FAutoConsoleCommand(
		const TCHAR* Name, const TCHAR* Help, const TDelegate<void(Params...)>& Command, uint32 Flags = ECVF_Default)
		: FAutoConsoleObject(IConsoleManager::Get().RegisterConsoleCommand(Name, Help, Command, Flags))
	{
	}
};

using FAutoConsoleCommandWithWorld = FAutoConsoleCommand;
using FAutoConsoleCommandWithWorldAndArgs = FAutoConsoleCommand;
using FAutoConsoleCommandWithOutputDevice = FAutoConsoleCommand;
using FAutoConsoleCommandWithArgsAndOutputDevice = FAutoConsoleCommand;
using FAutoConsoleCommandWithWorldArgsAndOutputDevice = FAutoConsoleCommand;

/** While it exists, its delegate is called by IConsoleManager::CallAllConsoleVariableSinks after a change. */
class FAutoConsoleVariableSink
{
public:
	explicit FAutoConsoleVariableSink(const FConsoleCommandDelegate& Sink)
		: Handle(IConsoleManager::Get().RegisterConsoleVariableSink_Handle(Sink))
	{
	}
	~FAutoConsoleVariableSink() { IConsoleManager::Get().UnregisterConsoleVariableSink_Handle(Handle); }
	UE_NONCOPYABLE(FAutoConsoleVariableSink)

private:
	FConsoleVariableSinkHandle Handle;
};
