#include "FatalError.h"
#include "Misc/AssertionMacros.h"
#include "TestFramework.h"

TEST_CASE("A failed check ends the program with its place, condition and message", "[assert]")
{
	const std::string Error = FatalErrorOf([] { checkf(1 + 1 == 3, TEXT("only %d"), 2); });
	CHECK_CONTAINS(Error, "AssertionTests.cpp");
	CHECK_CONTAINS(Error, "1 + 1 == 3");
	CHECK_CONTAINS(Error, "only 2");
	CHECK(FatalErrorOf([] { check(1 + 1 == 2); }).empty());
}
