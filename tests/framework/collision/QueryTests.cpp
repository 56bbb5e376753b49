#include "Arena.h"
#include "Engine/CollisionProfile.h"
#include "Engine/TriggerCapsule.h"
#include "Kismet/KismetSystemLibrary.h"
#include "Math/RandomStream.h"
#include "Misc/ConfigCacheIni.h"

#include <limits>

TEST_CASE_METHOD(FArena, "Each shape stops where it touches each other shape", "[collision]")
{
	const AActor* Targets[] = {Block({450, -50, -50}, {550, 50, 50}), Spawn<ABall>({500, 1000, 0}, FVector(5)),
		Spawn<ATriggerCapsule>({500, 2000, 0}, FVector(1.25)), Terrain({{450, 2900}, {450, 3100}})};
	const FVector Starts[] = {{0, 0, 0}, {0, 1000, 0}, {0, 2000, 0}, {0, 0, 3000}};
	const FCollisionShape Shapes[] = {FCollisionShape::LineShape, FCollisionShape::MakeSphere(20),
		FCollisionShape::MakeCapsule(15, 40), FCollisionShape::MakeBox(FVector(25, 5, 5))};
	for (int32 Index = 0; Index < 4; ++Index)
	{
		for (const FCollisionShape& Shape : Shapes)
		{
			CAPTURE(Index, Shape.ShapeType);
			FHitResult Hit;
			const FVector Start = Starts[Index];
			const double Stop = 450 - Shape.GetExtent().X;
			REQUIRE(World->SweepSingleByObjectType(Hit, Start, Start + FVector(1000, 0, 0), FQuat::Identity,
				FCollisionObjectQueryParams::AllObjects, Shape));
			CHECK((Hit.GetActor() == Targets[Index] && Hit.IsValidBlockingHit()));
			CHECK(Near(Hit.Location, Start + FVector(Stop, 0, 0), 0.001));
			CHECK((Near(Hit.Time, Stop / 1000, 1e-5) && Near(Hit.Distance, Stop) && Near(Hit.ImpactPoint.X, 450)));
			CHECK((Near(Hit.Normal, {-1, 0, 0}, 0.001) && Near(Hit.ImpactNormal, {-1, 0, 0}, 0.001)));
		}
	}
}

TEST_CASE_METHOD(FArena, "Random sweeps at a far, turned box agree with the distance to it", "[collision]")
{
	const FVector Middle(3e6, -2e6, 1e5);
	const FVector Extent(400, 30, 120);
	const FQuat Turn = FRotator(20, 50, -35).Quaternion();
	Spawn<ABlock>(Middle, Extent / 50, Turn.Rotator());
	const auto DistanceFrom = [&](const FVector& Point)
	{ return FMath::Sqrt(FBox(-Extent, Extent).ComputeSquaredDistanceToPoint(Turn.UnrotateVector(Point - Middle))); };

	FRandomStream Random(7);
	int32 NumHits = 0;
	int32 NumWrong = 0;
	for (int32 Round = 0; Round < 2000; ++Round)
	{
		const float Radius = Round % 2 ? 0 : static_cast<float>(Random.FRandRange(1, 80));
		const FVector Start = Middle + Random.VRand() * 600;
		const FVector End = Middle + Random.VRand() * 300;
		FHitResult Hit;
		const bool bHit = World->SweepSingleByChannel(
			Hit, Start, End, FQuat::Identity, ECC_Pawn, FCollisionShape::MakeSphere(Radius));
		NumHits += bHit ? 1 : 0;
		NumWrong += bHit
			&& (FMath::Abs(DistanceFrom(Hit.Location) - Radius) > 1e-4 || DistanceFrom(Hit.ImpactPoint) > 1e-4
				|| !FMath::IsNearlyEqual(Turn.UnrotateVector(Hit.ImpactNormal).GetAbsMax(), 1.0, 1e-6)
				|| Hit.Normal.Dot(End - Start) >= 0);
		for (int32 Sample = 0; Sample < 50; ++Sample)
		{
			NumWrong += DistanceFrom(FMath::Lerp(Start, bHit ? Hit.Location : End, Sample / 50.0)) <= Radius;
		}
	}
	CHECK(NumHits > 400);
	CHECK(NumWrong == 0);
}

TEST_CASE_METHOD(FArena, "A sweep tells an edge's face, a start inside, and a slide along a surface", "[collision]")
{
	ABlock* Cube = Block({0, -50, -100}, {100, 50, 0});
	const FCollisionShape Ball = FCollisionShape::MakeSphere(10);
	FHitResult Hit;
	const auto Sweep = [&](const FVector& Start, const FVector& End, const FCollisionShape& Shape)
	{ return World->SweepSingleByChannel(Hit, Start, End, FQuat::Identity, ECC_Pawn, Shape); };

	CHECK(Sweep({-6, 0, 50}, {-6, 0, -50}, Ball));
	CHECK((Near(Hit.Normal, {-0.6, 0, 0.8}) && Near(Hit.ImpactNormal, {0, 0, 1}) && Near(Hit.ImpactPoint, {})));
	for (const double Depth : {4.0, 10.0, 25.0})
	{
		CHECK(Sweep({50, 0, 10 - Depth}, {60, 0, 0}, Ball));
		CHECK((Hit.bStartPenetrating && Near(Hit.PenetrationDepth, Depth) && Near(Hit.Normal, {0, 0, 1})));
	}
	CHECK_FALSE(Sweep({20, 0, 10}, {80, 0, 10}, Ball));
	CHECK_FALSE(Sweep({20, 0, 10}, {80, 0, 10}, FCollisionShape::MakeBox(FVector(10))));
	CHECK(Sweep({20, 0, 10}, {20, 0, 0}, FCollisionShape::MakeBox(FVector(10))));
	CHECK((Hit.IsValidBlockingHit() && Hit.Time == 0));
	CHECK_FALSE(Sweep({20, 0, 0}, {20, 0, 50}, {}));
	CHECK((Hit.Time == 1 && Near(Hit.TraceEnd, {20, 0, 50}) && !Hit.GetActor()));

	FVector Closest;
	CHECK(Near(Cube->Box->GetClosestPointOnCollision({-30, 0, 40}, Closest), 50));
	CHECK(Cube->Box->GetClosestPointOnCollision({50, 0, -50}, Closest) == 0);

	const FLogCapture Log;
	CHECK_FALSE(Sweep({50, 0, 50}, FVector(std::numeric_limits<double>::quiet_NaN()), Ball));
	CHECK(Log.Text.Contains("is not finite"));

	ABall* Stray = SolidBall({50, 0, 50});
	CHECK_FALSE(Stray->SetActorLocation(FVector(1e300), true));
	Stray->SetActorLocation(FVector(std::numeric_limits<double>::quiet_NaN()));
	CHECK((Sweep({50, 0, 90}, {50, 0, -90}, Ball) && Hit.GetActor() == Cube));
	Stray->SetActorLocation({50, 0, 50});
	CHECK((Sweep({50, 0, 90}, {50, 0, -90}, Ball) && Hit.GetActor() == Stray));
}

TEST_CASE_METHOD(FArena, "Responses, object types and parameters choose what a query meets", "[collision]")
{
	auto* Ghost = Spawn<ABall>({100, 0, 0});
	ABlock* First = Block({200, -50, -50}, {300, 50, 50});
	ABlock* Second = Block({400, -50, -50}, {500, 50, 50});
	const FVector End(1000, 0, 0);
	TArray<FHitResult> Hits;
	const auto Found = [&](const FCollisionQueryParams& Params = {}, const FCollisionResponseParams& Responses = {})
	{
		FString Names;
		World->LineTraceMultiByChannel(Hits, {}, End, ECC_Visibility, Params, Responses);
		for (const FHitResult& Hit : Hits)
		{
			Names += FString::Printf(TEXT("%.0f%s "), Hit.Distance, Hit.bBlockingHit ? "!" : "");
		}
		return std::string(*Names);
	};
	CHECK(Found() == "90 200! ");
	CHECK(Found({}, ECR_Overlap) == "90 200 400 ");
	CHECK(Found({SCENE_QUERY_STAT(Test), false, First}) == "90 400! ");
	First->Box->SetCollisionResponseToChannel(ECC_Visibility, ECR_Ignore);
	CHECK(First->Box->GetCollisionProfileName() == "Custom");
	Ghost->SetActorEnableCollision(false);
	CHECK(Found() == "400! ");
	Second->SetActorLocation({700, 0, 0});
	Second->SetActorScale3D(FVector(2));
	CHECK(Found() == "600! ");
	Second->Box->SetBoxExtent(FVector(10));
	Ghost->SetActorEnableCollision(true);
	CHECK(Found() == "90 680! ");

	CHECK((World->LineTraceMultiByObjectType(Hits, {}, End, ECC_WorldStatic) && Hits.Num() == 2));
	CHECK((World->LineTraceMultiByProfile(Hits, {}, End, "Pawn") && Hits.Last().GetActor() == First));
	TArray<FOverlapResult> Overlaps;
	const FCollisionShape Probe = FCollisionShape::MakeSphere(50);
	CHECK((
		!World->OverlapMultiByChannel(Overlaps, {140, 0, 0}, FQuat::Identity, ECC_Pawn, Probe) && Overlaps.Num() == 1));
	CHECK(World->OverlapAnyTestByChannel({140, 0, 0}, FQuat::Identity, ECC_Pawn, Probe));
	CHECK(World->OverlapBlockingTestByChannel({151, 0, 0}, FQuat::Identity, ECC_Pawn, Probe));

	FHitResult Hit;
	TArray<AActor*> Actors;
	CHECK(UKismetSystemLibrary::SphereTraceSingleForObjects(Ghost->Sphere, {}, End, 5,
		{ObjectTypeQuery1, ObjectTypeQuery2}, false, {First}, EDrawDebugTrace::None, Hit, true));
	CHECK((Hit.GetActor() == Second && Near(Hit.Distance, 675)));
	CHECK(UKismetSystemLibrary::LineTraceMulti(
		World, {}, End, TraceTypeQuery2, false, {}, EDrawDebugTrace::None, Hits, true));
	CHECK(Hits.Last().GetActor() == First);
	UKismetSystemLibrary::BoxOverlapActors(World, {}, FVector(1000), {}, ABlock::StaticClass(), {Second}, Actors);
	CHECK(Actors == TArray<AActor*>{First});

	Second->Destroy();
	CollectGarbage(RF_NoFlags);
	CHECK(Found() == "90 ");
}

TEST_CASE_METHOD(FArena, "Config adds channels and profiles, and its faults are named", "[collision]")
{
	const FLogCapture Log;
	GConfig->AddLayerText(GEngineIni, R"([/Script/Engine.CollisionProfile]
-Profiles=(Name="BlockAll",CollisionEnabled=QueryAndPhysics,ObjectTypeName="WorldStatic",CustomResponses=,HelpMessage="Blocks. ",bCanModify=False)
+Profiles=(Name="BlockAll",CollisionEnabled=QueryAndPhysics,bCanModify=False,ObjectTypeName="WorldStatic",CustomResponses=,HelpMessage="Blocks. ")
+Profiles=(Name="Arrow",CollisionEnabled=QueryOnly,ObjectTypeName="Missile",CustomResponses=((Channel="Aim"),(Channel="Pawn",Response=ECR_Overlap)))
+Profiles=(Name="Typo",CollisionEnabled=QueryOnly,ObjectTypeName="Pawn",CustomResponses=((Channel="Visibilty",Response=ECR_Ignore)))
+DefaultChannelResponses=(Channel=ECC_GameTraceChannel1,DefaultResponse=ECR_Ignore,bTraceType=True,bStaticObject=False,Name="Aim")
+DefaultChannelResponses=(Channel=ECC_GameTraceChannel2,DefaultResponse=ECR_Block,bTraceType=False,bStaticObject=False,Name="Missile")
+EditProfiles=(Name="Trigger",CustomResponses=((Channel="Missile",Response=ECR_Overlap)))
+ProfileRedirects=(OldName="Bolt",NewName="Arrow")
)",
		"Game.ini");
	UCollisionProfile::Get()->ReloadConfig();
	CHECK(std::string(*Log.Text)
		== "Game.ini:5: the profile 'Typo' names the channel 'Visibilty', which does not exist. Did you mean "
		   "'Visibility'?\n");

	USphereComponent* Sphere = Spawn<ABall>({})->Sphere;
	CHECK(Sphere->GetCollisionResponseToChannel(ECC_GameTraceChannel1) == ECR_Ignore);
	Sphere->SetCollisionProfileName("Trigger");
	CHECK(Sphere->GetCollisionResponseToChannel(ECC_GameTraceChannel2) == ECR_Overlap);
	Sphere->SetCollisionProfileName("Bolt");
	CHECK((Sphere->GetCollisionProfileName() == "Arrow" && Sphere->GetCollisionObjectType() == ECC_GameTraceChannel2));
	CHECK(World->LineTraceTestByChannel({-50, 0, 0}, {}, UEngineTypes::ConvertToCollisionChannel(TraceTypeQuery3)));
	CHECK(UEngineTypes::ConvertToObjectType(ECC_GameTraceChannel2) == ObjectTypeQuery7);

	Sphere->SetCollisionProfileName("BlockAl");
	Sphere->SetSimulatePhysics(true);
	CHECK(Log.Text.Contains(
		"Sphere names the collision profile 'BlockAl', which does not exist. Did you mean 'BlockAll'?"));
	CHECK(Log.Text.Contains("Sphere cannot simulate physics"));
	CHECK(Sphere->GetCollisionProfileName() == "Arrow");
}
