#include "CoreGlobals.h"
#include "FatalError.h"
#include "HAL/PlatformMisc.h"
#include "HAL/PlatformProcess.h"
#include "Misc/Result.h"
#include "Misc/ScopeLock.h"
#include "Misc/ScopeRWLock.h"
#include "StringChecks.h"

#include <thread>

namespace
{
template <typename FunctionType>
bool AskAnotherThread(const FunctionType& Question)
{
	bool bAnswer = false;
	std::thread([&] { bAnswer = Question(); }).join();
	return bAnswer;
}

const bool bWasGameThreadBeforeMain = IsInGameThread();
}

TEST_CASE("The main thread is the game thread until another takes over", "[platform][threads]")
{
	CHECK((bWasGameThreadBeforeMain && IsInGameThread()));
	CHECK_FALSE(AskAnotherThread(IsInGameThread));
	CHECK(AskAnotherThread([] { return ZConstruct::Detail::SetGameThread(), IsInGameThread(); }));
	CHECK_FALSE(IsInGameThread());
	ZConstruct::Detail::SetGameThread();
}

TEST_CASE("A critical section lets its owner in again and keeps others out", "[platform][threads]")
{
	FCriticalSection Section;
	const auto CanLock = [&] { return Section.TryLock() && (Section.Unlock(), true); };
	{
		const FScopeLock Outer(&Section);
		CHECK(CanLock());
		CHECK_FALSE(AskAnotherThread(CanLock));
	}
	CHECK(AskAnotherThread(CanLock));
	CHECK_CONTAINS(FatalErrorOf([&] { Section.Unlock(); }), "does not hold it");
}

TEST_CASE("A read-write lock admits many readers or one writer", "[platform][threads]")
{
	FRWLock Lock;
	const auto CanRead = [&] { return Lock.TryReadLock() && (Lock.ReadUnlock(), true); };
	{
		const FReadScopeLock Reading(Lock);
		CHECK(AskAnotherThread(CanRead));
		CHECK_FALSE(AskAnotherThread([&] { return Lock.TryWriteLock(); }));
	}
	const FWriteScopeLock Writing(Lock);
	CHECK_FALSE(AskAnotherThread(CanRead));
}

TEST_CASE("A shared library gives up its symbols, and a missing one gives a reason", "[platform]")
{
	void* Library = FPlatformProcess::GetDllHandle("libm.so.6");
	CHECK(FPlatformProcess::GetDllExport(Library, "cos") != nullptr);
	CHECK(FPlatformProcess::GetDllExport(Library, "NoSuchSymbol") == nullptr);
	FPlatformProcess::FreeDllHandle(Library);

	CHECK_CONTAINS(FPlatformProcess::TryGetDllHandle("./libNoSuchLibrary.so").GetError(), "libNoSuchLibrary.so");
	CHECK(FPlatformProcess::GetDllHandle("./libNoSuchLibrary.so") == nullptr);
}

TEST_CASE("The process knows its program and its environment", "[platform]")
{
	CHECK_TEXT(FPlatformProcess::ExecutableName(), "core_tests");
	CHECK_TEXT(FPlatformProcess::ExecutablePath(), FString(FPlatformProcess::BaseDir()) + "core_tests");
	FPlatformMisc::SetEnvironmentVar("ZCONSTRUCT_TEST_VARIABLE", "é");
	CHECK_TEXT(FPlatformMisc::GetEnvironmentVariable("ZCONSTRUCT_TEST_VARIABLE"), "é");
	FPlatformMisc::SetEnvironmentVar("ZCONSTRUCT_TEST_VARIABLE", nullptr);
	CHECK(FPlatformMisc::GetEnvironmentVariable("ZCONSTRUCT_TEST_VARIABLE").IsEmpty());
}
