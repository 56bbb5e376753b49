#include "AIController.h"
#include "GameFramework/PlayerStart.h"
#include "Misc/DefaultValueHelper.h"
#include "TestFramework.h"
#include "Tests/WorldFixture.h"

TEST_CASE("Default values are read as C++ spells them")
{
	const std::pair<const char*, int32> Integers[] = {
		{" -12 ", -12}, {"0x1F", 31}, {"017", 15}, {"0", 0}, {"09", 7}, {"1.5", 7}, {"", 7}, {"3000000000", 7}};
	for (const auto& [Text, Expected] : Integers)
	{
		int32 Value = 7;
		CHECK(FDefaultValueHelper::ParseInt(Text, Value) == (Expected != 7));
		CHECK(Value == Expected);
	}

	FVector Vector;
	FColor Color;
	CHECK(FDefaultValueHelper::ParseVector("1.5f, -2, 1e2", Vector));
	for (const char* Bad : {"1, 2", "1, 2, 3, 4", "1, , 3", "1, nan, 3"})
	{
		CHECK_FALSE(FDefaultValueHelper::ParseVector(Bad, Vector));
	}
	CHECK(Vector == FVector(1.5, -2, 100));
	CHECK((FDefaultValueHelper::ParseColor("1,2,3", Color) && !FDefaultValueHelper::ParseColor("1,2,256", Color)));
	CHECK(Color == FColor(1, 2, 3, 255));
	CHECK(FDefaultValueHelper::RemoveWhitespaces(" a\tb c") == "abc");
}

TEST_CASE_METHOD(FWorldFixture, "Teams are hostile to each other unless a solver says otherwise")
{
	AAIController* Red = Spawn<AAIController>();
	AAIController* Blue = Spawn<AAIController>();
	CHECK(FGenericTeamId::GetAttitude(Red, Blue) == ETeamAttitude::Friendly);
	Red->SetGenericTeamId(1);
	CHECK(FGenericTeamId::GetTeamIdentifier(Red).GetId() == 1);
	CHECK(FGenericTeamId::GetAttitude(Red, Blue) == ETeamAttitude::Hostile);
	CHECK(FGenericTeamId::GetAttitude(Red, Spawn<APlayerStart>()) == ETeamAttitude::Neutral);
	FGenericTeamId::SetAttitudeSolver([](FGenericTeamId, FGenericTeamId) { return ETeamAttitude::Friendly; });
	CHECK(Red->GetTeamAttitudeTowards(*Blue) == ETeamAttitude::Friendly);
	FGenericTeamId::ResetAttitudeSolver();
}
