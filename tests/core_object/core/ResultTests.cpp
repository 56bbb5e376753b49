#include "FatalError.h"
#include "Misc/Result.h"
#include "Templates/UniquePtr.h"
#include "TestFramework.h"

TEST_CASE("A status is a success or carries its message", "[result]")
{
	CHECK(FStatus::Ok().IsOk());
	CHECK(FStatus::Ok().WithContext("Load").GetError().IsEmpty());

	const FStatus Failure = FStatus::Errorf("%d is too many", 3);
	CHECK_FALSE(Failure.IsOk());
	CHECK(Failure.WithContext("Load").GetError() == "Load: 3 is too many");
	CHECK_FALSE(FStatus::Error("").IsOk());
}

TEST_CASE("A result keeps its value or its error through copies, moves and assignment", "[result]")
{
	TResult<FString> Result = "Sword";
	const TResult<FString> Copy = Result;
	Result = FStatus::Error("Gone");
	CHECK(Copy->Len() == 5);
	CHECK(Result.GetValueOr("Nothing") == "Nothing");
	CHECK(TResult<FString>(MoveTemp(Result)).GetError() == "Gone");

	const TUniquePtr<int32> Taken = *TResult<TUniquePtr<int32>>(MakeUnique<int32>(4));
	CHECK(*Taken == 4);
}

TEST_CASE("Reading the value of a failure ends the program with its message", "[result]")
{
	CHECK_CONTAINS(FatalErrorOf([] { *TResult<int32>(FStatus::Error("No such key")); }), "No such key");
}
