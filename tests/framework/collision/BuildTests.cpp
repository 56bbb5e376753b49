#include "Arena.h"

TEST_CASE_METHOD(FArena, "Queries find things if the build has Bullet, and else say once why not", "[collision]")
{
	const FLogCapture Log;
	Spawn<AActor>(FVector::ZeroVector);
	Run(0.1);
	CHECK_FALSE(World->HasCollisionBodies());

	Floor();
	CHECK(Log.Text.IsEmpty());
	for (int32 Round = 0; Round < 2; ++Round)
	{
		CHECK(World->LineTraceTestByChannel({0, 0, 10}, {0, 0, -10}, ECC_Visibility) == WITH_BULLET);
	}
	AAthlete* Runner = Athlete();
	Run(1);
	CHECK(Runner->Movement().IsFalling() != WITH_BULLET);
	TArray<FString> Lines;
	CHECK(Log.Text.ParseIntoArrayLines(Lines) == (WITH_BULLET ? 0 : 1));
	CHECK(Log.Text.Contains("built without Bullet") != WITH_BULLET);
}
