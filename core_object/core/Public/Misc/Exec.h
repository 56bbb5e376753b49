#pragma once

#include "Misc/OutputDevice.h"

class UWorld;

/** Something that takes console commands. Override either form, and return whether the command was yours. */
class FExec
{
public:
	virtual ~FExec() = default;

	virtual bool Exec(UWorld* World, const TCHAR* Command, FOutputDevice& Output)
	{
		return Exec_Runtime(World, Command, Output) || Exec_Dev(World, Command, Output);
	}

protected:
	virtual bool Exec_Runtime(UWorld* /*World*/, const TCHAR* /*Command*/, FOutputDevice& /*Output*/) { return false; }
	virtual bool Exec_Dev(UWorld* /*World*/, const TCHAR* /*Command*/, FOutputDevice& /*Output*/) { return false; }
};

/** An FExec that the engine offers commands to for as long as it lives. Game thread only. */
class CORE_API FSelfRegisteringExec : public FExec
{
public:
	FSelfRegisteringExec();
	~FSelfRegisteringExec() override;
	UE_NONCOPYABLE(FSelfRegisteringExec)

	/** Offers a command to each, oldest first, until one takes it. */
	static bool StaticExec(UWorld* World, const TCHAR* Command, FOutputDevice& Output);
};

/** Offers console commands to a function, which returns true for those that it takes. Make it a static. */
class FStaticSelfRegisteringExec : public FSelfRegisteringExec
{
public:
	explicit FStaticSelfRegisteringExec(bool (*InFunction)(UWorld*, const TCHAR*, FOutputDevice&))
		: Function(InFunction)
	{
	}

	bool Exec(UWorld* World, const TCHAR* Command, FOutputDevice& Output) override
	{
		return Function(World, Command, Output);
	}

private:
	bool (*Function)(UWorld*, const TCHAR*, FOutputDevice&);
};

using FStaticSelfRegisteringExec_Dev = FStaticSelfRegisteringExec;
using FStaticSelfRegisteringExec_Runtime = FStaticSelfRegisteringExec;
