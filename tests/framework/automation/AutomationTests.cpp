#include "Engine/Engine.h"
#include "Engine/GameInstance.h"
#include "GameFramework/GameModeBase.h"
#include "GameFramework/PlayerStart.h"
#include "TestFramework.h"
#include "Tests/AutomationCommon.h"
#include "Tests/WorldFixture.h"
#include "TimerManager.h"

DEFINE_LOG_CATEGORY_STATIC(LogProbe, Log, All);

static FString GSteps;

/** A test whose body is given later. */
struct FProbeTest : FAutomationTestBase
{
	using FAutomationTestBase::FAutomationTestBase;
	using FBody = void (*)(FProbeTest&);

	bool ElevateLogWarningsToErrors() override { return bIsStrict; }
	bool SuppressLogErrors() override { return bIsLax; }

	static inline FBody Body = nullptr;
	bool bIsStrict = false;
	bool bIsLax = false;
};

namespace
{
struct FAutomationFixture : FWorldFixture
{
	/** The test's events, each as "type: message|", and then whether it passed. */
	FString Run(const FString& Name)
	{
		FAutomationTestFramework& Framework = FAutomationTestFramework::Get();
		GSteps.Empty();
		Framework.StartTestByName(Name);
		while (!Framework.ExecuteLatentCommands())
		{
			Tick();
		}
		const bool bPassed = Framework.StopTest(Info);
		FString Text;
		for (const FAutomationExecutionEntry& Entry : Info.GetEntries())
		{
			Text += Entry.ToString().RightChop(Entry.Filename.Len() + LexToString(Entry.LineNumber).Len() + 3) + "|";
		}
		return Text + (bPassed ? "passed" : "failed");
	}

	FString Run(FProbeTest::FBody Body)
	{
		FProbeTest::Body = Body;
		return Run("Probe");
	}

	FAutomationTestExecutionInfo Info;
};

struct FProbeCase
{
	FProbeTest::FBody Body;
	const char* Expected;
};

struct FOpaque
{
	bool operator==(const FOpaque&) const { return false; }
};
}

#define PROBE(...) [](FProbeTest& T) { (void)T, __VA_ARGS__; }

IMPLEMENT_CUSTOM_SIMPLE_AUTOMATION_TEST(FProbe, FProbeTest, "Probe", EAutomationTestFlags::EditorContext)
bool FProbe::RunTest(const FString& /*Parameters*/)
{
	bIsStrict = bIsLax = false;
	Body(*this);
	return true;
}

IMPLEMENT_COMPLEX_AUTOMATION_TEST(FEarlyReturn, "Returns", EAutomationTestFlags::ProductFilter)
void FEarlyReturn::GetTests(TArray<FString>& OutBeautifiedNames, TArray<FString>& OutTestCommands) const
{
	OutBeautifiedNames = {"Early", "Late", "Late"};
	OutTestCommands = {"1", "2", "3"};
}
bool FEarlyReturn::RunTest(const FString& Parameters)
{
	UTEST_NOT_EQUAL_EXPR(Parameters, "1")
	UTEST_EQUAL_TOLERANCE("Close", 1.0, 1.4, 0.5);
	GSteps += GetTestFullName();
	return Parameters == "2";
}

DEFINE_LATENT_AUTOMATION_COMMAND_TWO_PARAMETER(FCountDown, FString&, Steps, int32, Left);
bool FCountDown::Update()
{
	Steps += LexToString(Left);
	return --Left == 0;
}

BEGIN_DEFINE_SPEC(FKettleSpec, "Kettle", EAutomationTestFlags::ProductFilter)
FTimerHandle Timer;
END_DEFINE_SPEC(FKettleSpec)
void FKettleSpec::Define()
{
	const auto Note = [](const TCHAR* Step) { return [Step] { GSteps += Step; }; };
	BeforeEach(Note("fill "));
	AfterEach(Note("empty"));
	Describe("when on",
		[&]
		{
			It("hums", Note("hum "));
			BeforeEach(Note("on "));
			AfterEach(Note("off "));
			xBeforeEach(Note("never "));
			xIt("sings", Note("never "));
			LatentIt("boils",
				[this](const FDoneDelegate& Done)
				{
					GWorld->GetTimerManager().SetTimer(
						Timer, [&Done] { GSteps += "boil ", Done.Execute(); }, 2.f, false);
				});
			LatentIt("is watched", FTimespan::FromMilliseconds(1), [](const FDoneDelegate& /*Done*/) {});
		});
	Describe("when broken",
		[&]
		{
			BeforeEach([this] { AddError("Leak"); });
			It("is not used", Note("never "));
		});
	xDescribe("when lost", [&] { It("is found", Note("never ")); });
	It("cools elsewhere", EAsyncExecution::ThreadPool, [this] { TestTrue("Game thread", IsInGameThread()); });
	LatentIt("is poured here", EAsyncExecution::TaskGraphMainThread,
		[this](const FDoneDelegate& Done) { TestTrue("Game thread", IsInGameThread()), Done.Execute(); });
}

TEST_CASE_METHOD(FAutomationFixture, "Comparisons pass across types, and within their tolerance")
{
	CHECK(Run(
			  [](FProbeTest& T)
			  {
				  const TSharedPtr<int32> Shared = MakeShared<int32>(1);
				  T.TestEqual("", uint8(3), 3LL), T.TestNotEqual("", -1, ~0U), T.TestEqual("", 0.1f, 0.1);
				  T.TestEqual("", FString("Ab"), "aB"), T.TestEqual("", FName("A"), "a"), T.TestEqual("", true, true);
				  T.TestEqual("", TArray{1, 2}, {1, 2}), T.TestEqual("", FVector(1), FVector(1.00001));
				  T.TestEqual("", INVTEXT("a"), FText::FromString("a")), T.TestNearlyEqual("", 1, 1.4f, 0.5f);
				  T.TestEqual("", FRotator(0, 360, 0), FRotator()), T.TestEqual("", FTransform(), FTransform());
				  T.TestLessThan("", -1, 1U), T.TestLessEqual("", 1.00001, 1), T.TestGreaterEqual("", 2, 2);
				  T.TestGreaterThan("", FString("b"), FString("a")), T.TestNotEqualSensitive("", "a", "A");
				  T.TestValid("", Shared), T.TestNotNull("", Shared), T.TestValid("", GWorld), T.TestNull("", nullptr);
				  T.TestInvalid("", TWeakObjectPtr<UObject>()), T.TestSame("", T, T), T.TestNotSame("", *Shared, 1);
			  })
		== "passed");
}

TEST_CASE_METHOD(FAutomationFixture, "A failed comparison shows both values")
{
	const FProbeCase Cases[] = {
		{PROBE(T.TestEqual("X", 4, 5)), "5, but it was 4"},
		{PROBE(T.TestEqual("X", 0.1f, 0.1000001f, 0)), "0.1000001, but it was 0.1"},
		{PROBE(T.TestEqual("X", FString("a"), "b")), R"("b", but it was "a")"},
		{PROBE(T.TestEqualSensitive("X", "a", "A")), R"("A", but it was "a")"},
		{PROBE(T.TestNotEqualInsensitive("X", "a", "A")), R"(other than "A", but it was "a")"},
		{PROBE(T.TestEqual("X", TArray<FName>{"A", "B"}, {})), "[], but it was [A, B]"},
		{PROBE(T.TestEqual("X", TMap<int32, bool>{{1, true}}, {})), "[], but it was [1: true]"},
		{PROBE(T.TestEqual("X", TOptional<int32>(1), {})), "unset, but it was 1"},
		{PROBE(T.TestEqual("X", FIntPoint(1, 2), {})), "X=0 Y=0, but it was X=1 Y=2"},
		{PROBE(T.TestEqual("X", EEndPlayReason::Quit, EEndPlayReason::Destroyed)),
			"EEndPlayReason::Destroyed, but it was EEndPlayReason::Quit"},
		{PROBE(T.TestNotEqual("X", EAutomationEventType::Error, EAutomationEventType::Error)),
			"other than EAutomationEventType(2), but it was EAutomationEventType(2)"},
		{PROBE(T.TestNull("X", TSubclassOf<AActor>(AActor::StaticClass()))), "null, but it was /Script/Engine.Actor"},
		{PROBE(T.TestNotNull("X", TObjectPtr<UObject>())), "other than null, but it was null"},
		{PROBE(T.TestGreaterThan("X", 1.00001, 1)), "greater than 1, but it was 1.00001"},
		{PROBE(T.TestLessEqual("X", 2, 1)), "at most 1, but it was 2"},
		{PROBE(T.TestFalse("X", true)), "false, but it was true"},
		{PROBE(T.TestValid("X", TSharedPtr<int32>())), "valid, but it was invalid"},
	};
	for (const FProbeCase& Case : Cases)
	{
		CHECK(Run(Case.Body).Equals("error: Expected 'X' to be " + FString(Case.Expected) + ".|failed"));
	}
	CHECK_CONTAINS(Run(PROBE(T.TestEqual("X", FOpaque(), FOpaque()))), "FOpaque");

	const int32 Line = __LINE__ + 1;
	Run(PROBE(T.TestTrue("X", false)));
	CHECK(Info.GetEntries()[0].ToString().StartsWith(FString::Printf("%s:%d: error: ", __FILE__, Line)));
}

static void LogToProbe(ELogVerbosity::Type Verbosity, const TCHAR* Message)
{
	GLog->Log(LogProbe.GetCategoryName(), Verbosity, Message);
}

TEST_CASE_METHOD(FAutomationFixture, "A logged error fails a test unless it is expected")
{
	using enum ELogVerbosity::Type;
	using enum EAutomationExpectedMessageFlags::MatchType;
	const FProbeCase Cases[] = {
		{PROBE(LogToProbe(Error, "Bad")), "error: LogProbe: Bad|failed"},
		{PROBE(LogToProbe(Warning, "Odd"), LogToProbe(Log, "Dull")), "warning: LogProbe: Odd|passed"},
		{PROBE(FFrame::KismetExecutionMessage("Odd", Warning)), "warning: LogScript: Odd|passed"},
		{PROBE(T.bIsStrict = true, LogToProbe(Warning, "Odd")), "error: LogProbe: Odd|failed"},
		{PROBE(T.bIsLax = true, LogToProbe(Error, "Bad")), "note: LogProbe: Bad|passed"},
		{PROBE(T.PushContext("C"), T.AddInfo("I"), T.PopContext(), T.AddWarning("W")), "note: I [C]|warning: W|passed"},
		{PROBE(T.AddExpectedError("bad"), LogToProbe(Error, "Too Bad")), "passed"},
		{PROBE(T.AddExpectedError("Slot \\d+", Exact, 2), LogToProbe(Warning, "slot 1"), T.AddError("Slot 22")),
			"passed"},
		{PROBE(T.AddExpectedErrorPlain("a+", Contains, 0), T.AddError("a+"), T.AddError("a+"), T.AddError("aa")),
			"error: aa|failed"},
		{PROBE(T.AddExpectedError("a|b", Exact, -1), T.AddError("ab")), "error: ab|failed"},
		{PROBE(T.AddExpectedError("Bad"), T.AddExpectedError("Bad"), T.AddError("Bad"), T.AddError("Bad")), "passed"},
		{PROBE(T.AddExpectedMessage("Dull", Log), LogToProbe(Log, "Dull")), "passed"},
		{PROBE(T.AddExpectedError("Dull", Contains, 0), LogToProbe(Log, "Dull")),
			"error: Expected the number of messages like 'Dull' to be at least 1, but it was 0.|failed"},
		{PROBE(T.AddExpectedError("Bad"), T.AddError("Bad"), T.AddError("Bad")),
			"error: Expected the number of messages like 'Bad' to be 1, but it was 2.|failed"},
	};
	const ELogVerbosity::Type Before = GLog->GetTerminalVerbosity();
	GLog->SetTerminalVerbosity(NoLogging);
	for (const FProbeCase& Case : Cases)
	{
		CHECK(Run(Case.Body) == Case.Expected);
	}
	GLog->SetTerminalVerbosity(Before);
}

TEST_CASE_METHOD(FAutomationFixture, "Each case of a complex test has a name of its own, and UTEST returns early")
{
	CHECK(Run("Returns.Early") == R"(error: Expected 'Parameters' to be other than "1", but it was "1".|failed)");
	CHECK(GSteps.IsEmpty());
	CHECK(Run("FEarlyReturn 2") == "passed");
	CHECK(Run("Returns.Late #2") == "error: RunTest returned false.|failed");
	CHECK(GSteps == "Returns.Late #2");
}

TEST_CASE_METHOD(FAutomationFixture, "Latent commands run in order, frame by frame", "[threads]")
{
	const FString Result = Run(
		[](FProbeTest& T)
		{
			ADD_LATENT_AUTOMATION_COMMAND(FCountDown(GSteps, 3));
			ADD_LATENT_AUTOMATION_COMMAND(FWaitLatentCommand(1));
			T.AddCommand(new FWaitForNextEngineFrameCommand);
			ADD_LATENT_AUTOMATION_COMMAND(FUntilCommand([] { return false; }, [] { return true; }, 0.49f));
			ADD_LATENT_AUTOMATION_COMMAND(
				FDelayedFunctionLatentCommand([] { GSteps += " at " + LexToString(GFrameCounter); }));
			ADD_LATENT_AUTOMATION_COMMAND(FThreadedAutomationLatentCommand([&T] { T.AddError("Late"); }));
		});
	CHECK(Result == "error: Late|failed");
	CHECK(GSteps == "321 at 99");
}

TEST_CASE_METHOD(FAutomationFixture, "A spec runs the blocks around each It", "[threads]")
{
	TArray<FAutomationTestInfo> Cases;
	FAutomationTestFramework::Get().GetValidTestNames(Cases);
	FString Report;
	for (const FAutomationTestInfo& Case : Cases)
	{
		if (Case.GetDisplayName().StartsWith("Kettle."))
		{
			const FString Result = Run(Case.GetDisplayName());
			Report += "\n" + Case.GetDisplayName() + ": " + GSteps + ": " + Result;
		}
	}
	CHECK(Report == R"(
Kettle.when on.hums: fill on hum off empty: passed
Kettle.when on.boils: fill on boil off empty: passed
Kettle.when on.is watched: fill on off empty: error: A latent block timed out: it was not done after 0.001 seconds.|failed
Kettle.when broken.is not used: fill empty: error: Leak|failed
Kettle.cools elsewhere: fill empty: error: Expected 'Game thread' to be true, but it was false.|failed
Kettle.is poured here: fill empty: passed)");
}

TEST_CASE_METHOD(FWorldFixture, "The fixture's world is playing, and its time is simulated")
{
	CHECK(Spawn<APlayerStart>(FVector(1, 2, 3))->HasActorBegunPlay());
	CHECK((GetWorld()->GetAuthGameMode() && GetWorld()->GetFirstPlayerController()));
	TickFor(2);
	CHECK(GFrameCounter == 120);
	CHECK(TickUntil([this] { return GetWorld()->GetTimeSeconds() > 3; }));
	CHECK_FALSE(TickUntil([] { return false; }, 0.1));
	CHECK(Catch::Detail::stringify(FName("Ada")) == "Ada");
}

TEST_CASE_METHOD(FWorldFixture, "A wrapped world plays apart from the engine's")
{
	FTestWorldWrapper Wrapper;
	CHECK_FALSE(Wrapper.TickTestWorld());
	CHECK(Wrapper.HasFailed());
	REQUIRE((Wrapper.CreateTestWorld(EWorldType::Game) && Wrapper.BeginPlayInTestWorld() && Wrapper.TickTestWorld(1)));
	Tick();
	const TWeakObjectPtr<UWorld> World = Wrapper.GetTestWorld();
	CHECK((World->GetTimeSeconds() == 1 && World->GetAuthGameMode() && World->GetGameInstance()));
	CHECK((Wrapper.EndPlayInTestWorld() && Wrapper.DestroyTestWorld(true) && !World.IsValid()));
}
