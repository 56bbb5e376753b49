#include "FatalError.h"
#include "Misc/AssertionMacros.h"
#include "TestFramework.h"

#include <cstdio>
#include <fstream>

#include <unistd.h>

TEST_CASE("A failed check ends the program with its place, condition and message", "[assert]")
{
	const std::string Error = FatalErrorOf([] { checkf(1 + 1 == 3, TEXT("only %d"), 2); });
	CHECK_CONTAINS(Error, "AssertionTests.cpp");
	CHECK_CONTAINS(Error, "1 + 1 == 3");
	CHECK_CONTAINS(Error, "only 2");
	CHECK(FatalErrorOf([] { check(1 + 1 == 2); }).empty());
}

TEST_CASE("A plain check gives its place, and takes anything that can be a condition", "[assert]")
{
	const std::unique_ptr<int> Missing;
	CHECK_CONTAINS(FatalErrorOf([&] { check(Missing); }), "AssertionTests.cpp:" + std::to_string(__LINE__));
	CHECK_CONTAINS(FatalErrorOf([&] { check(Missing.get()); }), "AssertionTests.cpp");
	CHECK(FatalErrorOf([&] { check(!Missing && "a message"); }).empty());
	static_assert((check(true), true));
}

TEST_CASE("A plain check quotes its line if the source file can be read", "[assert]")
{
	const std::string Path = std::string(P_tmpdir) + "/ZConstructCheck" + std::to_string(getpid()) + ".cpp";
	std::ofstream(Path) << "{\r\n\tcheck(Health > 0);\r\n}\r\n";
	const auto Fail = [&] { check(false, {Path.c_str(), 2}); };
	CHECK(FatalErrorOf(Fail) == Path + ":2: check failed: check(Health > 0);\n");
	std::remove(Path.c_str());
	CHECK(FatalErrorOf(Fail) == Path + ":2: check failed\n");
}

TEST_CASE("Unreachable code and diagnosed misuse end the program with a reason", "[assert]")
{
	CHECK_CONTAINS(FatalErrorOf([] { checkNoEntry(); }), "never be reached");
	CHECK_CONTAINS(FatalErrorOf([] { unimplemented(); }), "not implemented");
	CHECK_CONTAINS(FatalErrorOf([] { verify(2 < 1); }), "2 < 1");
	CHECK_CONTAINS(FatalErrorOf([] { ZConstruct::Detail::FatalError("no %s", "outer"); }), "no outer");
}

TEST_CASE("Another library may have members named check and verify", "[assert]")
{
	struct FList
	{
		static int check(int Index, int Count) { return Index + Count; }
		static int verify(int Index, int Count) { return Index - Count; }
	};
	CHECK(FList::check(3, 2) + FList::verify(3, 2) == 6);
}

TEST_CASE("Slow checks are not evaluated, but slow verifies are", "[assert]")
{
	int Count = 0;
	checkSlow(++Count == 9);
	verifySlow(++Count == 9);
	CHECK(Count == 1);
}
