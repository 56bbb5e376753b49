#pragma once

#include "Misc/App.h"
#include "Modules/Project.h"
#include "ProfilingDebugging/BootTrace.h"

class FObjectSystem;

/** What -Inspect and -Editor ask of the module GameInspector. */
struct FInspectionRequest
{
	/** With 0, the system chooses. */
	int32 Port = 0;
	bool bEditor = false;

	/** Filled in before FCoreDelegates::OnFEngineLoopInitComplete. */
	TArray<FBootTraceSpan> BootTrace;
};

/**
 * Runs the engine, for a program that has its own main. One may run at a time, and another after it.
 *   FEngineLoop Loop;
 *   Loop.PreInit("Shooter.uproject", "/Game/Maps/Arena?Name=Ada").Check();
 *   Loop.Init().Check();
 *   while (!IsEngineExitRequested()) { Loop.Tick(); }
 */
class ENGINE_API FEngineLoop
{
public:
	UE_NONCOPYABLE(FEngineLoop)
	FEngineLoop();

	/** Calls Exit. */
	~FEngineLoop();

	/**
	 * Starts the object system, reads the project and its config, and loads its modules. With no project file, it loads
	 * every linked module. With no command line, FCommandLine keeps what it has.
	 */
	FStatus PreInit(FStringView ProjectFile, const TCHAR* CommandLine = nullptr);

	/** Makes GEngine, loads the first map as far as BeginPlay, and runs -ExecCmds. */
	FStatus Init();

	/** Sleeps until the next frame is due, and runs it with the time that has passed. -FixedDelta never sleeps. */
	void Tick();

	/** Runs one frame of that length at once. */
	void Tick(float DeltaSeconds);

	/** Ends play, shuts the modules down and destroys every object. It may follow a failure, and be called twice. */
	void Exit();

	const FProject& GetProject() const;

	/** That of the running loop. Null unless its command line has -Inspect or -Editor. */
	static const FInspectionRequest* GetInspectionRequest();

private:
	friend ENGINE_API int32 GuardedMain(int32 Count, const TCHAR* const* Arguments, const TCHAR* ProjectFile);
	struct FState;

	FStatus StartProject(FStringView ProjectFile);
	FStatus StartEngine();
	FStatus FinishBootTrace();
	float WaitForNextFrame();

	TUniquePtr<FState> State;

	/** Whether the time before PreInit was all static initialization. */
	bool bStartedByMain = false;
};

/**
 * All of a game's main, which zconstruct_add_game writes. It runs an FEngineLoop until an exit is requested, as SIGINT
 * and SIGTERM do. Returns 1 if the game could not start, 2 for a bad command line, and else the requested exit code.
 */
ENGINE_API int32 GuardedMain(int32 Count, const TCHAR* const* Arguments, const TCHAR* ProjectFile);
