#pragma once

#include "Containers/UnrealString.h"
#include "Delegates/Delegate.h"
#include "Misc/OutputDevice.h"

// Part of HAL/IConsoleManager.h: what it registers.

class IConsoleCommand;
class IConsoleVariable;
class UWorld;

/** Options for registering a variable or command, and the ECVF_SetBy source to pass when setting one. */
enum EConsoleVariableFlags : uint32
{
	ECVF_Default = 0,
	ECVF_ReadOnly = 1 << 0, // The console cannot set it. Code and config can.

	// Metadata only.
	ECVF_Cheat = 1 << 1,
	ECVF_RenderThreadSafe = 1 << 2,
	ECVF_Scalability = 1 << 3,
	ECVF_ScalabilityGroup = 1 << 4,
	ECVF_Preview = 1 << 5,
	ECVF_FlagMask = 0xFFFF,

	// Who set the value. A variable ignores a source that comes before the one that last set it.
	ECVF_SetByConstructor = 0,
	ECVF_SetByScalability = 1 << 24,
	ECVF_SetByGameSetting = 2 << 24,
	ECVF_SetByProjectSetting = 3 << 24,
	ECVF_SetBySystemSettingsIni = 4 << 24,
	ECVF_SetByDeviceProfile = 5 << 24,
	ECVF_SetByGameOverride = 6 << 24,
	ECVF_SetByConsoleVariablesIni = 7 << 24,
	ECVF_SetByHotfix = 8 << 24,
	ECVF_SetByCommandline = 9 << 24,
	ECVF_SetByCode = 10 << 24,
	ECVF_SetByConsole = 11 << 24,
	ECVF_SetByMask = 0xFF000000
};

using FConsoleVariableDelegate = TDelegate<void(IConsoleVariable*)>;
using FConsoleVariableMulticastDelegate = TMulticastDelegate<void(IConsoleVariable*)>;
using FConsoleCommandDelegate = TDelegate<void()>;
using FConsoleCommandWithArgsDelegate = TDelegate<void(const TArray<FString>&)>;
using FConsoleCommandWithWorldDelegate = TDelegate<void(UWorld*)>;
using FConsoleCommandWithOutputDeviceDelegate = TDelegate<void(FOutputDevice&)>;
using FConsoleCommandWithWorldAndArgsDelegate = TDelegate<void(const TArray<FString>&, UWorld*)>;
using FConsoleCommandWithArgsAndOutputDeviceDelegate = TDelegate<void(const TArray<FString>&, FOutputDevice&)>;
using FConsoleCommandWithWorldArgsAndOutputDeviceDelegate =
	TDelegate<void(const TArray<FString>&, UWorld*, FOutputDevice&)>;

/** A variable's value at its own type. Any thread may read it. */
template <class T>
class TConsoleVariableData
{
public:
	[[nodiscard]] virtual T GetValueOnAnyThread() const = 0;
	[[nodiscard]] T GetValueOnAnyThread(bool /*bForceGameThread*/) const { return GetValueOnAnyThread(); }
	[[nodiscard]] T GetValueOnGameThread() const { return GetValueOnAnyThread(); }

protected:
	~TConsoleVariableData() = default;
};

/** A variable or a command, from IConsoleManager, which owns it. AsVariable and AsCommand tell which. */
class IConsoleObject
{
public:
	IConsoleObject() = default;
	virtual ~IConsoleObject() = default;
	UE_NONCOPYABLE(IConsoleObject)

	[[nodiscard]] const TCHAR* GetHelp() const { return *Help; }
	void SetHelp(const TCHAR* NewHelp) { Help = NewHelp; }
	[[nodiscard]] EConsoleVariableFlags GetFlags() const { return Flags; }
	void SetFlags(EConsoleVariableFlags NewFlags) { Flags = NewFlags; }
	void ClearFlags(EConsoleVariableFlags Cleared) { Flags = EConsoleVariableFlags(Flags & ~Cleared); }
	[[nodiscard]] bool TestFlags(EConsoleVariableFlags Wanted) const { return (Flags & Wanted) != 0; }

	// Each is null or false for an object of another kind.
	virtual IConsoleVariable* AsVariable() { return nullptr; }
	virtual IConsoleCommand* AsCommand() { return nullptr; }
	virtual TConsoleVariableData<bool>* AsVariableBool() { return nullptr; }
	virtual TConsoleVariableData<int32>* AsVariableInt() { return nullptr; }
	virtual TConsoleVariableData<float>* AsVariableFloat() { return nullptr; }
	virtual TConsoleVariableData<FString>* AsVariableString() { return nullptr; }
	[[nodiscard]] bool IsVariableBool() const { return const_cast<IConsoleObject*>(this)->AsVariableBool(); }
	[[nodiscard]] bool IsVariableInt() const { return const_cast<IConsoleObject*>(this)->AsVariableInt(); }
	[[nodiscard]] bool IsVariableFloat() const { return const_cast<IConsoleObject*>(this)->AsVariableFloat(); }
	[[nodiscard]] bool IsVariableString() const { return const_cast<IConsoleObject*>(this)->AsVariableString(); }

private:
	FString Help;
	EConsoleVariableFlags Flags = ECVF_Default;
};

/** Set it on the game thread, and read it on any. */
class IConsoleVariable : public IConsoleObject
{
public:
	/** Text that is no value of the variable's type is logged and ignored. A number is converted. */
	virtual void Set(const TCHAR* Value, EConsoleVariableFlags SetBy = ECVF_SetByCode) = 0;

	template <class T>
		requires std::is_arithmetic_v<T>
	void Set(T Value, EConsoleVariableFlags SetBy = ECVF_SetByCode)
	{
		SetNumber(static_cast<double>(Value), SetBy);
	}
	template <class T>
	void SetWithCurrentPriority(T Value)
	{
		Set(Value, EConsoleVariableFlags(GetFlags() & ECVF_SetByMask));
	}

	[[nodiscard]] virtual bool GetBool() const = 0;
	[[nodiscard]] virtual int32 GetInt() const = 0;
	[[nodiscard]] virtual float GetFloat() const = 0;
	[[nodiscard]] virtual FString GetString() const = 0;
	[[nodiscard]] virtual FString GetDefaultValue() const = 0;
	void GetValue(bool& bOutValue) const { bOutValue = GetBool(); }
	void GetValue(int32& OutValue) const { OutValue = GetInt(); }
	void GetValue(float& OutValue) const { OutValue = GetFloat(); }
	void GetValue(FString& OutValue) const { OutValue = GetString(); }

	/** Both are called after each Set that takes effect. The first replaces the callback that it set before. */
	void SetOnChangedCallback(const FConsoleVariableDelegate& Callback)
	{
		OnChanged.Remove(CallbackHandle);
		CallbackHandle = OnChanged.Add(Callback);
	}
	FConsoleVariableMulticastDelegate& OnChangedDelegate() { return OnChanged; }

	IConsoleVariable* AsVariable() final { return this; }

private:
	virtual void SetNumber(double Value, EConsoleVariableFlags SetBy) = 0;

	FConsoleVariableMulticastDelegate OnChanged;
	FDelegateHandle CallbackHandle;
};

/** What IConsoleManager::RegisterConsoleCommand returns. Keep it to unregister the command. */
class IConsoleCommand : public IConsoleObject
{
public:
	/** False if nothing is bound to it. */
	virtual bool Execute(const TArray<FString>& Arguments, UWorld* World, FOutputDevice& Output) = 0;

	IConsoleCommand* AsCommand() final { return this; }
};
