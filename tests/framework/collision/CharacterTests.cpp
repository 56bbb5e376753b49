#include "Arena.h"
#include "Components/SkeletalMeshComponent.h"
#include "GameFramework/KillZVolume.h"
#include "GameFramework/PainCausingVolume.h"
#include "GameFramework/WorldSettings.h"
#include "Math/RandomStream.h"

TEST_CASE_METHOD(FArena, "A character lands, walks at its speed, brakes, and slides along a wall", "[character]")
{
	Floor();
	AAthlete* Runner = Athlete({0, 0, 200});
	CHECK(Runner->Movement().IsFalling());
	Run(1);
	CHECK((Runner->Movement().IsWalking() && Runner->NumLandings == 1 && Near(Runner->GetFeetZ(), Hover)));
	for (const double Input : {1.0, 0.5, 7.0, 0.0})
	{
		Runner->Steering = {0, Input, 0};
		Run(0.5);
		CHECK(Near(Runner->GetVelocity(), {0, 600 * FMath::Min(Input, 1.0), 0}));
	}

	Block({100, -5000, 0}, {200, 5000, 300});
	Block({-500, 1500, 0}, {500, 1600, 300});
	Runner->bUseControllerRotationYaw = false;
	Runner->Movement().bOrientRotationToMovement = true;
	Runner->Steering = {1, 1, 0};
	Runner->NumHits = 0;
	Run(0.6);
	CHECK((Near(Runner->GetActorLocation().X, 66, 0.2) && Runner->GetVelocity().Y > 300 && Runner->NumHits > 0));
	CHECK((Near(Runner->GetVelocity().X, 0) && Near(Runner->GetActorRotation().Yaw, 45)));
	Run(3);
	CHECK((Near(Runner->GetActorLocation(), {66, 1466, 88 + Hover}, 0.2) && Runner->GetVelocity().IsZero()));
}

TEST_CASE("A character climbs slopes and steps up to its limits, and comes down them on its feet", "[character]")
{
	struct FCase
	{
		double Slope;
		double Step;
		float MaxStep;
		bool bMesh;
		bool bClimbs;
	};
	const FCase Cases[] = {{20, 0, 45, false, true}, {44, 0, 45, false, true}, {46, 0, 45, false, false},
		{75, 0, 45, false, false}, {30, 0, 45, true, true}, {50, 0, 45, true, false}, {0, 5, 45, false, true},
		{0, 45, 45, false, true}, {0, 46, 45, false, false}, {0, 20, 10, false, false}, {0, 30, 45, true, true},
		{0, 60, 45, true, false}};
	for (const FCase& Case : Cases)
	{
		for (const float Frame : {1.0f / 120, 0.1f})
		{
			CAPTURE(Case.Slope, Case.Step, Case.bMesh, Frame);
			const FArena Arena;
			const double Rise = FMath::Tan(FMath::DegreesToRadians(Case.Slope));
			const auto Height = static_cast<float>(Case.Step);
			if (Case.bMesh)
			{
				Arena.Terrain({{-5000, 0}, {200, 0}, {200, Height}, {1200, Height + static_cast<float>(1000 * Rise)}});
			}
			else
			{
				Arena.Floor();
				Case.Slope > 0 ? Arena.Ramp(Case.Slope) : Arena.Block({200, -500, 0}, {2000, 500, Case.Step});
			}
			AAthlete* Runner = Arena.Athlete();
			Runner->Movement().MaxStepHeight = Case.MaxStep;
			Runner->Steering = {1, 0, 0};
			Arena.Run(1.5, Frame);
			const double X = Runner->GetActorLocation().X;
			const double OnSlope = (X - 200) * Rise + 34 * (FMath::Sqrt(1 + Rise * Rise) - 1);
			CHECK(Near(X, Case.bClimbs ? 820 : 180, Case.bClimbs ? 20 : 15));
			CHECK(Near(Runner->GetFeetZ(), Hover + (Case.bClimbs ? Case.Step + OnSlope : 0), 0.2));
			CHECK((Runner->NumHits == 0) == Case.bClimbs);

			Runner->Steering = {-1, 0, 0};
			Arena.Run(2, Frame);
			CHECK((Runner->GetActorLocation().X < 0 && Near(Runner->GetFeetZ(), Hover) && Runner->NumLandings == 0));
		}
	}
}

TEST_CASE_METHOD(FArena, "A character jumps as high and as often as it is allowed", "[character]")
{
	Floor();
	AAthlete* Runner = Athlete();
	const auto ApexOf = [&](int32 NumPresses)
	{
		for (int32 Press = 0; Press < NumPresses; ++Press)
		{
			Runner->Jump();
			Runner->Movement().bNotifyApex = true;
			Run(0.3);
		}
		Run(2);
		return Runner->ApexZ - Hover;
	};
	CHECK(Near(Runner->Movement().GetMaxJumpHeight(), 90));
	CHECK(Near(ApexOf(1), 90, 0.2));
	CHECK(Near(ApexOf(2), 90, 0.2));
	Runner->JumpMaxCount = 2;
	CHECK(Near(ApexOf(2), 81.9 + 90, 0.2));
	Runner->JumpMaxHoldTime = 0.25f;
	CHECK(Near(ApexOf(1), 190, 8));
	CHECK((Runner->NumLandings == 4 && Runner->JumpCurrentCount == 0));

	Runner->LaunchCharacter({300, 0, 490}, true, true);
	Run(0.5);
	CHECK(Near(Runner->GetActorLocation(), {150, 0, 88 + Hover + 122.5}, 3));
}

TEST_CASE_METHOD(
	FArena, "A character falls off a ledge unless told not to, and slides off a steep slope", "[character]")
{
	Floor();
	Ramp(60);
	Block({-1000, -300, 0}, {-500, 300, 300});
	AAthlete* Slider = Athlete({400, 0, 500});
	AAthlete* Runner = Athlete({-700, 0, 300});
	Slider->Steering = {1, 0, 0};
	Runner->Movement().bCanWalkOffLedges = false;
	Runner->Steering = {-1, 0.1, 0};
	Run(1);
	CHECK((Near(Runner->GetActorLocation().X, -995, 6) && Near(Runner->GetFeetZ(), 300 + Hover)));
	Runner->Movement().bCanWalkOffLedges = true;
	Run(2);
	CHECK((Runner->NumLandings == 1 && Near(Runner->GetFeetZ(), Hover)));
	CHECK((Slider->NumLandings == 1 && Near(Slider->GetFeetZ(), Hover, 1)));
}

TEST_CASE_METHOD(FArena, "A component changes the steepest slope that can be walked on it", "[character]")
{
	Floor();
	UBoxComponent* Slope = Ramp(60)->Box;
	Slope->SetWalkableSlopeOverride({WalkableSlope_Increase, 61});
	AAthlete* Runner = Athlete();
	Runner->Steering = {1, 0, 0};
	Run(1);
	CHECK((Runner->GetFeetZ() > 400 && Runner->Movement().IsWalking()));
	Slope->SetWalkableSlopeOverride({WalkableSlope_Unwalkable, 0});
	Run(2);
	CHECK(Near(Runner->GetFeetZ(), Hover, 1));
}

TEST_CASE_METHOD(FArena, "A character that falls into a ditch can walk along it and jump", "[character]")
{
	Terrain({{-200, 400}, {0, 0}, {100, 400}});
	AAthlete* Runner = Athlete({-60, 0, 400});
	Run(2);
	const double Depth = Runner->GetFeetZ();
	Runner->Steering = {0.5, 1, 0};
	Run(0.5);
	CHECK((Runner->NumLandings == 1 && Runner->GetActorLocation().Y > 100 && Near(Runner->GetFeetZ(), Depth, 0.5)));
	Runner->Jump();
	Run(0.3);
	CHECK(Runner->GetFeetZ() > Depth + 70);
}

TEST_CASE_METHOD(FArena, "A character gets out of a floor that it starts in, and is pushed by a wall", "[character]")
{
	Floor();
	FActorSpawnParameters Parameters;
	Parameters.SpawnCollisionHandlingOverride = ESpawnActorCollisionHandlingMethod::AlwaysSpawn;
	auto* Runner = World->SpawnActor<AAthlete>(FVector(0, 0, 20), {}, Parameters);
	Runner->SpawnDefaultController();
	Block({-200, -500, 0}, {-100, 500, 300})->Drift = {200, 0, 0};
	Run(1);
	CHECK(Near(Runner->GetActorLocation(), {134, 0, 88 + Hover}, 4));
}

TEST_CASE_METHOD(FArena, "A character crouches under a roof, and stands up only when there is room", "[character]")
{
	Floor();
	Block({200, -500, 100}, {500, 500, 200});
	AAthlete* Runner = Athlete();
	Runner->Steering = {1, 0, 0};
	Run(1);
	CHECK(Runner->GetActorLocation().X < 200);
	Runner->Crouch();
	Run(0.6);
	Runner->UnCrouch();
	Run(0.1);
	CHECK(
		(Runner->bIsCrouched && Near(Runner->GetActorLocation().Z, 40 + Hover) && Near(Runner->GetVelocity().X, 300)));
	CHECK((Near(Runner->GetMesh()->GetComponentLocation().Z, 88 + Hover) && !Runner->CanJump()));
	Run(1);
	CHECK((!Runner->bIsCrouched && Near(Runner->GetActorLocation().Z, 88 + Hover) && Runner->BaseEyeHeight == 64));
}

TEST_CASE_METHOD(FArena, "A character swims in water, flies, and moves in a mode of its own", "[character]")
{
	Floor();
	Spawn<APhysicsVolume>({0, 0, 200}, {10, 10, 2})->bWaterVolume = true;
	AAthlete* Runner = Athlete({0, 0, 500});
	Run(1);
	CHECK((Runner->Movement().IsSwimming() && Runner->Movement().ImmersionDepth() > 0.5f));
	Runner->Steering = {1, 0, 0};
	Run(2);
	CHECK(Near(Runner->GetVelocity().X, 300, 1));
	Run(3);
	CHECK(Runner->Movement().IsWalking());

	Runner->Movement().SetMovementMode(MOVE_Flying);
	Runner->Steering = {0, 0.6, 0.8};
	Run(3);
	CHECK(Near(Runner->GetVelocity(), {0, 360, 480}, 1));
	const FVector Before = Runner->GetActorLocation();
	Runner->Movement().SetMovementMode(MOVE_Custom, 5);
	Run(1);
	Runner->Movement().DisableMovement();
	Run(1);
	CHECK(Near(Runner->GetActorLocation(), Before + FVector(0, 0, 50)));
}

TEST_CASE_METHOD(FArena, "A character rides a moving base, and takes its velocity into a jump", "[character]")
{
	AAthlete* Rider = Athlete({200, 0, 0});
	ABlock* Lift = Block({-500, -500, -50}, {500, 500, 0});
	Run(0.2);
	CHECK(Rider->GetMovementBase() == Lift->Box);
	Lift->Drift = {100, 0, 400};
	Lift->Spin = 90;
	Run(1);
	CHECK((Near(Rider->GetActorLocation(), {100, 200, 488 + Hover}) && Near(Rider->GetActorRotation().Yaw, 90)));
	Lift->Drift = {100, 0, 0};
	Lift->Spin = 0;
	Run(0.5);
	Rider->Jump();
	Run(0.4);
	CHECK((!Rider->GetMovementBase() && Near(Rider->GetVelocity().X, 100)));
	Run(1);
	Lift->Destroy();
	Run(0.1);
	CHECK(Rider->Movement().IsFalling());
}

TEST_CASE_METHOD(FArena, "Volumes hurt and kill, and so does falling out of the world", "[character]")
{
	Block({-200, -200, -10}, {200, 200, 0});
	Spawn<APainCausingVolume>({0, 0, 100})->DamagePerSec = 10;
	Spawn<AKillZVolume>({1000, 0, -300});
	World->GetWorldSettings()->KillZ = -2000;
	const AAthlete* Burnt = Athlete();
	const AAthlete* Killed = Athlete({1000, 0, 0});
	const AAthlete* Lost = Athlete({2000, 0, 0});
	Run(1.5);
	CHECK((!IsValid(Killed) && IsValid(Lost)));
	Run(1);
	CHECK((!IsValid(Lost) && Burnt->Damage == 30));

	const FLogCapture Log;
	Spawn<AAthlete>({0, 900, 0})->Steering = {1, 0, 0};
	Run(0.1);
	CHECK(Log.Text.Contains("has movement input but no controller"));
}

TEST_CASE_METHOD(FArena, "Characters that run and jump at random among clutter never end up inside it", "[character]")
{
	FRandomStream Random(11);
	Floor();
	for (int32 Index = 0; Index < 40; ++Index)
	{
		Spawn<ABlock>(Random.VRand() * FVector(700, 700, 40), Random.VRand().GetAbs() * 3 + 0.1,
			Index % 2 ? Random.VRand().Rotation() : FRotator());
	}
	AAthlete* Runners[] = {Athlete({0, 0, 400}), Athlete({100, 0, 400}), Athlete({0, 100, 400})};
	int32 NumInside = 0;
	int32 NumInAir = 0;
	double Travelled = 0;
	for (int32 Frame = 0; Frame < 1800; ++Frame)
	{
		for (AAthlete* Runner : Runners)
		{
			if (Frame % 30 == 0)
			{
				Runner->Steering = (Random.VRand() * 800 - Runner->GetActorLocation()).GetSafeNormal2D();
				Random.FRand() < 0.3 ? Runner->Jump() : (Random.FRand() < 0.2 ? Runner->Crouch() : Runner->UnCrouch());
			}
			NumInside +=
				World->EncroachingBlockingGeometry(Runner, Runner->GetActorLocation(), {}) || Runner->GetFeetZ() < 0;
			NumInAir += Runner->Movement().IsFalling();
			Travelled += Runner->GetVelocity().Size2D() / 30;
		}
		Run(1.0 / 30, 1.0f / 30);
	}
	CAPTURE(NumInAir, Travelled);
	CHECK((NumInside == 0 && NumInAir < 1800 && Travelled > 30000));
}
