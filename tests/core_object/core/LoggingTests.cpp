#include "CoreGlobals.h"
#include "FatalError.h"
#include "StringChecks.h"

#include <thread>

#include <unistd.h>

DECLARE_LOG_CATEGORY_EXTERN(LogSample, Log, Verbose)
DEFINE_LOG_CATEGORY(LogSample)

namespace
{
/** Gathers what is logged, in place of the terminal. */
struct FLogRecorder : FOutputDevice
{
	FLogRecorder()
	{
		GLog->AddOutputDevice(this);
		GLog->SetTerminalVerbosity(ELogVerbosity::NoLogging);
	}

	~FLogRecorder() override
	{
		GLog->RemoveOutputDevice(this);
		GLog->SetTerminalVerbosity(ELogVerbosity::Display);
	}

	void Serialize(const TCHAR* Message, ELogVerbosity::Type Verbosity, const FName& Category) override
	{
		Lines.Add(Category.ToString() / ToString(Verbosity) / Message);
		UE_LOG(LogTemp, Log, "A device that logs must not be called again");
	}

	TArray<FString> Lines;
};
}

TEST_CASE("A category's verbosity decides what is logged and whether arguments are evaluated", "[log]")
{
	FLogRecorder Recorder;
	int32 Evaluated = 0;
	UE_LOG(LogSample, Warning, TEXT("first %d"), ++Evaluated)
	UE_LOG(LogSample, Verbose, TEXT("hidden %d"), ++Evaluated);
	UE_SET_LOG_VERBOSITY(LogSample, All);
	UE_CLOG(Evaluated == 1, LogSample, Verbose, TEXT("second"));
	UE_CLOG(Evaluated == 2, LogSample, Fatal, TEXT("not fatal"));
	UE_LOG(LogSample, VeryVerbose, TEXT("compiled out %d"), ++Evaluated);
	CHECK(UE_GET_LOG_VERBOSITY(LogSample) == ELogVerbosity::Verbose);
	UE_SET_LOG_VERBOSITY(LogSample, Log);

	CHECK(Evaluated == 1);
	CHECK_TEXT(FString::Join(Recorder.Lines, ";"), "LogSample/Warning/first 1;LogSample/Verbose/second");
}

TEST_CASE("The terminal shows Display and worse, with problems on standard error, and Fatal ends the program", "[log]")
{
	const auto LogAll = []
	{
		UE_LOG(LogTemp, Log, "quiet");
		UE_LOG(LogTemp, Display, "shown");
		UE_LOG(LogTemp, Warning, "careful");
		UE_LOG(LogTemp, Fatal, "stop %d", 7);
	};
	const std::string Both = FatalErrorOf(LogAll);
	CHECK(Both.starts_with("LogTemp: Display: shown\nLogTemp: Warning: careful\n"));
	CHECK_CONTAINS(Both, "LoggingTests.cpp");
	CHECK_CONTAINS(Both, "LogTemp: Fatal: stop 7");

	const std::string ErrorsOnly = FatalErrorOf([&] { close(STDOUT_FILENO), LogAll(); });
	CHECK(ErrorsOnly.starts_with("LogTemp: Warning: careful\n"));
}

TEST_CASE("An ensure yields its condition and reports once, unless it is an ensureAlways", "[log][assert]")
{
	FLogRecorder Recorder;
	for (int32 Round = 0; Round < 3; ++Round)
	{
		CHECK(ensure(Round >= 0));
		CHECK_FALSE(ensureMsgf(Round < 0, TEXT("round %d"), Round));
		ensureAlways(Round > 5);
	}
	REQUIRE(Recorder.Lines.Num() == 4);
	CHECK_CONTAINS(Recorder.Lines[0], "ensure failed: Round < 0\nround 0");
	CHECK_CONTAINS(Recorder.Lines[3], "ensure failed: Round > 5");
}

TEST_CASE("Threads may log at once, and a removed device hears no more", "[log][threads]")
{
	FLogRecorder Recorder;
	const auto LogMany = []
	{
		for (int32 Index = 0; Index < 500; ++Index)
		{
			UE_LOG(LogTemp, Log, "%d", Index);
		}
	};
	std::thread Other(LogMany);
	LogMany();
	Other.join();
	GLog->RemoveOutputDevice(&Recorder);
	LogMany();
	CHECK(Recorder.Lines.Num() == 1000);
}

TEST_CASE("A string output device gathers messages", "[log]")
{
	FStringOutputDevice Output;
	Output.Log("a");
	Output.SetAutoEmitLineTerminator(true);
	Output.Logf(ELogVerbosity::Error, "%d", 1);
	CHECK_TEXT(*Output, "a1\n");
}
