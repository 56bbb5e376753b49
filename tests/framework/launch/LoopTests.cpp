#include "Async/Async.h"
#include "Containers/Ticker.h"
#include "GeneralProjectSettings.h"
#include "HAL/IConsoleManager.h"
#include "HAL/PlatformTime.h"
#include "Latecomer.h"
#include "LaunchFixture.h"
#include "Misc/CoreDelegates.h"
#include "Misc/Exec.h"
#include "Modules/ModuleManager.h"
#include "Serialization/JsonSerializer.h"
#include "Tickable.h"
#include "UObject/CoreUObjectDelegates.h"

#include <csignal>
#include <cstdio>
#include <memory>

#include <sys/wait.h>

namespace
{
/** Notes an event of a delegate for as long as it exists. */
template <class TDelegateType>
auto NoteDelegate(TDelegateType& Delegate, const TCHAR* Name)
{
	const FDelegateHandle Handle = Delegate.AddLambda([Name](auto&&...) { NoteVoyage(Name); });
	return std::shared_ptr<void>(nullptr, [&Delegate, Handle](void* /*Nothing*/) { Delegate.Remove(Handle); });
}

/** What the game printed, and then "status N". */
std::string RunGame(const std::string& Arguments)
{
	FILE* Pipe = popen(("'" GAME_PROGRAM "' " + Arguments + " 2>&1").c_str(), "r"); // NOLINT(cert-env33-c)
	std::string Output;
	for (int Char = std::fgetc(Pipe); Char != EOF; Char = std::fgetc(Pipe))
	{
		Output += static_cast<char>(Char);
	}
	const int Status = pclose(Pipe);
	return Output + "status " + std::to_string(WIFEXITED(Status) ? WEXITSTATUS(Status) : -1);
}
}

TEST_CASE_METHOD(FLaunchFixture, "Every step from start to exit keeps its place, each time the loop runs")
{
	const TArray<std::shared_ptr<void>> Notes{NoteDelegate(FCoreDelegates::OnPostEngineInit, "PostEngineInit"),
		NoteDelegate(FCoreUObjectDelegates::PreLoadMap, "PreLoadMap"),
		NoteDelegate(FWorldDelegates::OnPostWorldInitialization, "InitWorld"),
		NoteDelegate(FCoreUObjectDelegates::PostLoadMapWithWorld, "PostLoadMap"),
		NoteDelegate(FCoreDelegates::OnFEngineLoopInitComplete, "Complete"),
		NoteDelegate(FCoreDelegates::OnBeginFrame, "("), NoteDelegate(FCoreDelegates::OnEndFrame, ")"),
		NoteDelegate(FCoreDelegates::OnEnginePreExit, "EnginePreExit"),
		NoteDelegate(FCoreDelegates::OnPreExit, "PreExit")};
	for (int32 Round = 0; Round < 3; ++Round)
	{
		CHECK(TryStart("Harbor -ExecCmds=\"say One, say Two\"").empty());
		CHECK(TakeEvents()
			== "Startup Engine Instance Viewport Player PostEngineInit +Late PreLoadMap Preload Load:Buoy InitWorld "
			   "Load:Barrel InitGame Init:Buoy Init:Barrel PostLogin Begin:Buoy Begin:Barrel PostLoadMap Complete One "
			   "Two ");
		CHECK(FindProp("Buoy")->GetActorLocation() == FVector(1, 2, 3));
		Loop.Tick(1);
		CHECK(TakeEvents() == "( Tick:Buoy Tick:Barrel ) ");
		Browse("Reef");
		CHECK(TakeEvents()
			== "Load:Coral PreLoadMap Leave:Buoy Leave:Barrel Preload InitWorld Init:Coral Begin:Coral PostLoadMap ");
		Loop.Exit();
		CHECK(TakeEvents() == "EnginePreExit End:Coral Shutdown -Late PreExit ShutdownModule ");
		CHECK((!GEngine && !GWorld));
	}
	CHECK(std::string(*Log.Text).empty());
}

TEST_CASE_METHOD(FLaunchFixture, "With no URL the default map loads, which is Entry unless config names one")
{
	const bool bNamed = GENERATE(false, true);
	Start(bNamed ? "?Name=Ada -ini:Engine:[/Script/EngineSettings.GameMapsSettings]:GameDefaultMap=/Game/Maps/Reef.Reef"
				 : "");
	CHECK(GWorld->URL.ToString() == (bNamed ? "/Game/Maps/Reef?Name=Ada" : "/Engine/Maps/Entry"));
	CHECK(GWorld->HasBegunPlay());
}

TEST_CASE_METHOD(FLaunchFixture, "LocalMapOptions are for the default map alone")
{
	const FString Map = GENERATE("", "Reef");
	Directory.Write("Config/DefaultEngine.ini", "[/Script/EngineSettings.GameMapsSettings]\nLocalMapOptions=?Tide=Low");
	Start(Map);
	CHECK(GWorld->URL.HasOption("Tide") == Map.IsEmpty());
}

TEST_CASE_METHOD(FLaunchFixture, "A game reads its name, version and id as Unreal's editor writes them")
{
	Directory.Write("Config/DefaultGame.ini",
		"[/Script/EngineSettings.GeneralProjectSettings]\nProjectID=0123456789ABCDEF0123456789ABCDEF\n"
		"ProjectName=Far Voyage\nProjectVersion=1.2.0\nProjectDisplayedTitle=NSLOCTEXT(\"A\", \"B\", \"Voyage\")");
	Start("");
	const auto* Settings = GetDefault<UGeneralProjectSettings>();
	CHECK(Settings->ProjectName + Settings->ProjectVersion == "Far Voyage1.2.0");
	CHECK(Settings->ProjectID.A == 0x01234567);
	CHECK(Settings->ProjectDisplayedTitle.ToString() == "Voyage");
}

TEST_CASE_METHOD(FLaunchFixture, "A start that fails says why")
{
	const auto [CommandLine, Cause] = GENERATE(table<const char*, const char*>(
		{{"-Frames=three", "-Frames=three"}, {"-Frames=-1", "from 0"}, {"-Frames 3", "-Frames=100"},
			{"-FixedDelta=0", "above 0"}, {"-FixedDelta=nan", "above 0"}, {"Reef Harbor", "a URL already"},
			{"Reeef", "Did you mean /Game/Maps/Reef?"}, {"-Project=None.uproject", "None.uproject"}}));
	CHECK_CONTAINS(TryStart(CommandLine), Cause);
}

TEST_CASE_METHOD(FLaunchFixture, "A class in config that cannot be used is reported with its line")
{
	const FString Line = GENERATE("GameEngine=/Script/Engine.Engine", "LocalPlayerClassName=/Script/Engine.Actor",
		"GameViewportClientClassName=/Script/Voyage.Missing");
	Directory.Write("Config/DefaultEngine.ini", "[/Script/Engine.Engine]\n" + Line);
	CHECK_CONTAINS(TryStart(""), "DefaultEngine.ini:2");
}

TEST_CASE_METHOD(FLaunchFixture, "A dedicated server has no viewport or player, and still takes commands")
{
	const std::string Error = TryStart(
		"Reef -Server -Port=overridden -Port=0 -MultiHome=127.0.0.1 -ExecCmds=\"say Hello, slomo 2, open Harbor\"");
	if (!HAS_NETWORK)
	{
		CHECK_CONTAINS(Error, "Install libenet-dev");
		return;
	}
	CHECK(Error.empty());
	CHECK_CONTAINS(TakeEvents(), "Instance +Late Preload Load:Coral Init:Coral Begin:Coral Hello ");
	CHECK(GWorld->GetNetMode() == NM_DedicatedServer);
	Loop.Tick(1);
	CHECK(GWorld->GetMapName() == "Harbor");
}

TEST_CASE_METHOD(FLaunchFixture, "Frames are counted, and are as long as FixedDelta")
{
	Start("Reef -Frames=4 -FixedDelta=100");
	while (!IsEngineExitRequested())
	{
		Loop.Tick();
	}
	CHECK(GFrameCounter == 4);
	CHECK(GWorld->GetTimeSeconds() == 400);
}

TEST_CASE_METHOD(FLaunchFixture, "Real frames wait for the frame rate, and are clamped")
{
	Start("");
	GEngine->MaxFrameRate = 50;
	GEngine->MaxDeltaTime = 1.f / 128;
	const double Before = FPlatformTime::Seconds();
	Loop.Tick();
	Loop.Tick();
	CHECK(FPlatformTime::Seconds() - Before > 0.019);
	CHECK(GWorld->GetTimeSeconds() == 2.0 / 128);
}

TEST_CASE_METHOD(FLaunchFixture, "Objects with no world tick after the worlds, and garbage goes between frames")
{
	struct FClock : FTickableGameObject
	{
		void Tick(float /*DeltaTime*/) override { NoteVoyage("Clock"); }
	};
	Start("Reef");
	const FClock Clock;
	const TWeakObjectPtr<UObject> Litter = NewObject<UVoyageViewport>();
	Loop.Tick(59);
	CHECK(TakeEvents() == "Tick:Coral Clock ");
	CHECK(Litter.IsValid());
	Loop.Tick(1);
	CHECK_FALSE(Litter.IsValid());
}

TEST_CASE_METHOD(FLaunchFixture, "An engine subsystem goes and comes with its module")
{
	Start("");
	CHECK(FModuleManager::Get().UnloadModule("Latecomer"));
	CHECK(TakeEvents() == "-Late ");
	FModuleManager::Get().LoadModule("Latecomer");
	CHECK(GEngine->GetEngineSubsystem<ULatecomerSubsystem>());
}

TEST_CASE_METHOD(FLaunchFixture, "The Chrome trace has the game's own modules and actors")
{
	Start("Harbor -TraceBoot=\"" + Directory.Root / "Trace.json\"");
	const TSharedPtr<FJsonObject> Trace = *FJsonSerializer::ParseObject(Directory.Read("Trace.json").c_str());
	FString Names;
	for (const TSharedPtr<FJsonValue>& Event : Trace->GetArrayField("traceEvents"))
	{
		CHECK(Event->AsObject()->GetNumberField("dur") >= 0);
		Names += Event->AsObject()->GetStringField("name") + ", ";
	}
	CHECK_CONTAINS(
		Names, "Module Voyage, Register, Construct, Bind, Link, DefaultObjects, TokenStreams, StartupModule Voyage");
	CHECK_CONTAINS(Names, "BeginPlay Buoy");
}

TEST_CASE("The game's executable ends with a status that says how it went")
{
	const auto [Arguments, Text, Status] = GENERATE(table<std::string, std::string, std::string>({
		{"-Help", "-FixedDelta=S", "status 0"},
		{"-Frames=0 -TraceBoot", "StaticInitialization", "status 0"},
		{"-Frame=1 -ExecCmds=quit", "Did you mean -Frames?", "status 0"},
		{"'-ExecCmds=raise " + std::to_string(SIGINT) + "'", "Shutdown -Late ShutdownModule", "status 0"},
		{"'-ExecCmds=raise " + std::to_string(SIGTERM) + "'", "Shutdown -Late ShutdownModule", "status 0"},
		{"Nowhere", "no map named 'Nowhere'", "status 1"},
		{"-Frames=x", "-Frames=x", "status 2"},
	}));
	const std::string Output = RunGame(Arguments);
	CHECK_CONTAINS(Output, Text);
	CHECK_CONTAINS(Output, Status);
}

TEST_CASE_METHOD(FLaunchFixture,
	"The loop runs the game thread's tasks and the core ticker, and finishes tasks at exit", "[threads]")
{
	Start("Harbor");
	FString Order;
	AsyncTask(ENamedThreads::GameThread,
		[&]
		{
			Order += "task ";
			AsyncTask(ENamedThreads::GameThread, [&] { Order += "next "; });
		});
	ExecuteOnGameThread("Once", [&] { Order += "ticker "; });
	const double Began = FApp::GetCurrentTime();
	Loop.Tick(0.5f);
	CHECK(Order == "task ticker ");
	Loop.Tick(0.5f);
	CHECK(Order == "task ticker next ");
	CHECK(FApp::GetCurrentTime() - Began == Approx(1));

	// This one cannot end unless the game thread's tasks still run.
	const TFuture<int32> Late = Async(EAsyncExecution::ThreadPool,
		[] { return Async(EAsyncExecution::TaskGraphMainThread, [] { return 7; }).Get(); });
	Loop.Exit();
	CHECK((Late.IsReady() && Late.Get() == 7));
}

TEST_CASE_METHOD(FLaunchFixture, "Config and -ExecCmds reach console variables, commands and FExec handlers")
{
	Directory.Write("Config/DefaultEngine.ini",
		Directory.Read("Config/DefaultEngine.ini")
			+ "\r\n[ConsoleVariables]\r\nVOYAGE.wind = 7 ; knots\r\nvoyage.Late=2.5\r\nvoyage.Crew=many\r\n");
	const TAutoConsoleVariable<int32> Wind("voyage.Wind", 1, "");
	const TAutoConsoleVariable<int32> Crew("voyage.Crew", 4, "");
	const FAutoConsoleCommandWithWorld Where("voyage.Where", "",
		FConsoleCommandWithWorldDelegate::CreateLambda(
			[](UWorld* World) { NoteVoyage(*("At:" + World->GetMapName())); }));
	const FStaticSelfRegisteringExec Bell([](UWorld*, const TCHAR* Command, FOutputDevice&)
		{ return FParse::Command(&Command, "Bell") && (NoteVoyage("Rung"), true); });

	REQUIRE(TryStart("Harbor -ExecCmds=\"voyage.Crew 9, voyage.where, bell\"").empty());
	CHECK_CONTAINS(TakeEvents(), "At:Harbor Rung");
	CHECK_CONTAINS(Log.Text, "DefaultEngine.ini:");
	CHECK_CONTAINS(Log.Text, "voyage.Crew takes a whole number, not \"many\"");
	CHECK((Wind.GetValueOnGameThread() == 7 && Crew.GetValueOnGameThread() == 9));
	CHECK(TAutoConsoleVariable<float>("voyage.Late", 0, "").GetValueOnGameThread() == 2.5f);
}
