#pragma once

// What automation tests need of the engine: waiting, maps, commands and worlds.

#include "Engine/World.h"
#include "Misc/AutomationTest.h"
#include "UObject/StrongObjectPtr.h"

class UGameInstance;

namespace AutomationCommon
{
/** The world of the first game that the engine runs, or null. */
ENGINE_API UWorld* GetAnyGameWorld();
}

/** Opens the map, unless it is the one being played. A failure is an error of the running test. */
ENGINE_API bool AutomationOpenMap(const FString& MapName, bool bForceReload = false);

/** Lets that many seconds of frames go by. */
class FWaitLatentCommand : public FDelayedFunctionLatentCommand
{
public:
	FWaitLatentCommand(float Duration)
		: FDelayedFunctionLatentCommand({}, Duration)
	{
	}
};
using FEngineWaitLatentCommand = FWaitLatentCommand;

/** Lets one frame go by. */
class FWaitForNextEngineFrameCommand : public IAutomationLatentCommand
{
public:
	bool Update() override { return std::exchange(bHasWaited, true); }

private:
	bool bHasWaited = false;
};

/** These run a console command. */
DEFINE_ENGINE_LATENT_AUTOMATION_COMMAND_ONE_PARAMETER(FExecStringLatentCommand, FString, ExecCommand);
using FExecWorldStringLatentCommand = FExecStringLatentCommand;

DEFINE_ENGINE_LATENT_AUTOMATION_COMMAND_ONE_PARAMETER(FLoadGameMapCommand, FString, MapName);

/** These wait until the game's world has begun play. */
DEFINE_ENGINE_LATENT_AUTOMATION_COMMAND(FWaitForMapToLoadCommand);
DEFINE_ENGINE_LATENT_AUTOMATION_COMMAND_ONE_PARAMETER(FWaitForSpecifiedMapToLoadCommand, FString, MapName);

/** Ends the map that the test played, by returning to the empty one. The remaining tests still run. */
DEFINE_ENGINE_LATENT_AUTOMATION_COMMAND(FExitGameCommand);

/** A world of a test's own, with a game instance, which only the test ticks. A function that fails returns false. */
class ENGINE_API FTestWorldWrapper
{
public:
	UE_NONCOPYABLE(FTestWorldWrapper)
	FTestWorldWrapper();
	virtual ~FTestWorldWrapper();

	virtual bool CreateTestWorld(EWorldType::Type WorldType);
	virtual bool DestroyTestWorld(bool bForceGarbageCollect);
	virtual bool BeginPlayInTestWorld();
	virtual bool TickTestWorld(float DeltaTime = 0.01f);
	virtual bool EndPlayInTestWorld();
	UWorld* GetTestWorld() const { return TestWorld; }

	/** Returns false. */
	bool ReportFailure(const TCHAR* Message);
	bool HasFailed() const { return !Failures.IsEmpty(); }
	void ClearFailureState() { Failures.Empty(); }
	void AppendErrorMessages(TArray<FString>& OutMessages) const { OutMessages.Append(Failures); }

	/** Adds each failure to the test as an error. */
	void ForwardErrorMessages(FAutomationTestBase* Test) const;

private:
	UWorld* TestWorld = nullptr;
	TStrongObjectPtr<UGameInstance> GameInstance;
	TArray<FString> Failures;
};
