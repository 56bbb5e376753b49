#include "Arena.h"
#include "GameFramework/DefaultPawn.h"
#include "GameFramework/ProjectileMovementComponent.h"
#include "GameFramework/RotatingMovementComponent.h"

template <class T>
static T* AddMover(AActor* Actor)
{
	return CastChecked<T>(Actor->AddComponentByClass(T::StaticClass(), false, {}, false));
}

TEST_CASE_METHOD(FArena, "A projectile flies a parabola, and stops, bounces or homes", "[movement]")
{
	Floor();
	ABall* Shell = SolidBall({0, 0, 500});
	auto* Flight = AddMover<UProjectileMovementComponent>(Shell);
	Flight->Velocity = {100, 0, 0};
	SECTION("stops")
	{
		Run(0.5);
		CHECK(Near(Shell->GetActorLocation(), {50, 0, 500 - 122.5}));
		Run(1);
		CHECK((Near(Shell->GetActorLocation(), {100, 0, 10}, 0.2) && Flight->HasStoppedSimulation()));
		CHECK(Shell->TakeEvents() == "hit");
	}
	SECTION("bounces")
	{
		Flight->bShouldBounce = true;
		Run(1.6);
		CHECK(Near(Shell->GetActorLocation(), {148, 0, 10 + 490 * 0.36}, 0.5));
		Run(8);
		CHECK((Near(Shell->GetActorLocation().Z, 10, 0.2) && Flight->HasStoppedSimulation()));
	}
	SECTION("homes")
	{
		ABall* Target = SolidBall({0, 800, 900});
		Flight->Velocity = {};
		Flight->ProjectileGravityScale = 0;
		Flight->bIsHomingProjectile = Flight->bRotationFollowsVelocity = true;
		Flight->HomingAccelerationMagnitude = 5000;
		Flight->MaxSpeed = 600;
		Flight->HomingTargetComponent = Target->Sphere;
		Run(1);
		CHECK((Near(Shell->GetVelocity().Size(), 600) && Near(Shell->GetActorRotation().Yaw, 90)));
		Run(1);
		CHECK(Target->TakeEvents() == "hit");
	}
}

TEST_CASE_METHOD(FArena, "A floating pawn slides along a wall, and a rotator turns about its pivot", "[movement]")
{
	Block({200, -5000, -500}, {300, 5000, 500});
	auto* Pawn = Spawn<ADefaultPawn>({});
	Pawn->GetMovementComponent()->SetPlaneConstraintAxisSetting(EPlaneConstraintAxisSetting::Z);
	Pawn->GetMovementComponent()->SetPlaneConstraintEnabled(true);
	auto* Moon = Spawn<ABall>({-1000, 0, 0});
	AddMover<URotatingMovementComponent>(Moon)->PivotTranslation = {100, 0, 0};
	for (int32 Frame = 0; Frame < 60; ++Frame)
	{
		Pawn->AddMovementInput({1, 1, 1});
		Run(1.0 / 60);
	}
	CHECK((Near(Pawn->GetActorLocation().X, 165, 0.2) && Pawn->GetActorLocation().Y > 500));
	CHECK((Pawn->GetActorLocation().Z == 0 && Near(Pawn->GetVelocity().X, 0)));
	CHECK(Near(Moon->GetActorLocation(), {-800, 0, 0}));
}

TEST_CASE_METHOD(FArena, "Each move of an AI controller ends once, with its result", "[movement]")
{
	using namespace EPathFollowingRequestResult;
	Floor();
	AAthlete* Runner = Athlete();
	auto* Coach = Runner->GetController<ACoach>();
	for (const float Step : {1.0f / 60, 0.2f})
	{
		const FVector Goal(Step * 3000, 700, 0);
		CHECK(Coach->MoveToLocation(Goal, 5, false) == RequestSuccessful);
		Run(3, Step);
		CHECK((Near(FVector::Dist2D(Runner->GetActorLocation(), Goal), 0, 5) && Runner->GetVelocity().IsZero()));
	}
	CHECK(Near(Runner->GetActorRotation().Yaw, 0, 2));
	CHECK(Coach->MoveToLocation(Runner->GetActorLocation()) == AlreadyAtGoal);
	CHECK(std::exchange(Coach->Results, {}) == "Success Success Success ");

	AAthlete* Quarry = Athlete({0, 0, 0});
	Quarry->Steering = {0, -0.3, 0};
	Coach->MoveToLocation({3000, 0, 0});
	Coach->MoveToActor(Quarry);
	Run(0.5);
	CHECK(Coach->PauseMove(Coach->GetCurrentMoveRequestID()));
	Run(0.5);
	CHECK((Runner->GetVelocity().IsZero() && Coach->ResumeMove(Coach->GetCurrentMoveRequestID())));
	for (int32 Frame = 0; Frame < 400 && Coach->IsFollowingAPath(); ++Frame)
	{
		Run(1.0 / 60);
	}
	CHECK(Near(Runner->GetDistanceTo(Quarry), 75, 6));
	CHECK(std::exchange(Coach->Results, {}) == "Aborted Success ");

	const FLogCapture Log;
	Run(2);
	Coach->MoveToActor(Quarry);
	Quarry->Destroy();
	Run(0.1);
	CHECK(Coach->MoveToActor(nullptr) == Failed);
	Block({500, -5000, 0}, {600, 5000, 300});
	Coach->MoveToLocation({1000, Runner->GetActorLocation().Y, 0});
	Run(7, 0.05f);
	Coach->MoveToLocation({});
	Coach->UnPossess();
	CHECK(Coach->Results == "Aborted Invalid Blocked Aborted ");
	CHECK(Log.Text.Contains("its goal is null"));
}
