#include "Arena.h"
#include "Engine/BlockingVolume.h"
#include "Engine/ScopedMovementUpdate.h"
#include "Engine/TriggerBox.h"
#include "Engine/TriggerCapsule.h"
#include "Engine/TriggerSphere.h"
#include "Engine/TriggerVolume.h"
#include "Kismet/GameplayStatics.h"

TEST_CASE_METHOD(FArena, "Overlaps begin and end once, for components and for their actors", "[collision]")
{
	auto* Still = Spawn<ABall>({});
	auto* Mover = Spawn<ABall>({15, 0, 0});
	CHECK((Still->TakeEvents() == "+part +actor" && Mover->TakeEvents() == "+part +actor"));
	CHECK(Still->IsOverlappingActor(Mover));

	auto* Extra =
		CastChecked<USphereComponent>(Mover->AddComponentByClass(USphereComponent::StaticClass(), false, {}, false));
	CHECK(Still->TakeEvents() == "+part");
	Mover->SetActorLocation({30, 0, 0});
	CHECK(Still->TakeEvents() == "-part");
	Extra->DestroyComponent();
	CHECK((Still->TakeEvents() == "-part -actor" && Mover->TakeEvents() == "-part -actor"));

	const TFunction<void(bool)> Switches[] = {[&](bool bOn) { Mover->SetActorEnableCollision(bOn); },
		[&](bool bOn) { Mover->Sphere->SetGenerateOverlapEvents(bOn); },
		[&](bool bOn) { Mover->Sphere->SetCollisionResponseToAllChannels(bOn ? ECR_Block : ECR_Ignore); },
		[&](bool bOn) { Mover->Sphere->SetSphereRadius(bOn ? 10 : 1); },
		[&](bool bOn) { bOn ? Mover->RegisterAllComponents() : Mover->UnregisterAllComponents(); }};
	Mover->SetActorLocation({15, 0, 0});
	Still->TakeEvents();
	for (const TFunction<void(bool)>& Switch : Switches)
	{
		Switch(false);
		Switch(true);
		CHECK(Still->TakeEvents() == "-part -actor +part +actor");
	}
	Mover->Destroy();
	CHECK(Still->TakeEvents() == "-part -actor");
}

TEST_CASE_METHOD(FArena, "A swept move passes through triggers, stops at a wall, and tells both sides", "[collision]")
{
	auto* Trigger = Spawn<ATriggerVolume>({300, 0, 0});
	ABall* Wall = SolidBall({1000, 0, 0});
	ABall* Shot = SolidBall({});
	FHitResult Hit;
	CHECK(Shot->SetActorLocation({5000, 0, 0}, true, &Hit));
	CHECK((Near(Shot->GetActorLocation().X, 979.9) && Hit.GetActor() == Wall && Near(Hit.Location.X, 979.9)));
	CHECK(Shot->TakeEvents() == "+swept +actor -part -actor hit");
	CHECK((Wall->TakeEvents() == "hit" && Wall->LastHit.GetActor() == Shot && Near(Wall->LastHit.Normal, {1, 0, 0})));
	CHECK_FALSE(Shot->SetActorLocation({5000, 0, 0}, true));
	Shot->TakeEvents();

	{
		FScopedMovementUpdate Scope(Shot->Sphere);
		Shot->SetActorLocation(Trigger->GetActorLocation(), true);
		Scope.RevertMove();
	}
	CHECK((Shot->TakeEvents().IsEmpty() && Near(Shot->GetActorLocation().X, 979.9)));

	Shot->Sphere->IgnoreActorWhenMoving(Wall, true);
	Shot->AddActorWorldOffset({25, 0, 0}, true);
	Shot->Sphere->IgnoreActorWhenMoving(Wall, false);
	CHECK_FALSE(Shot->SetActorLocation({}, true, &Hit));
	CHECK(Hit.bStartPenetrating);
	CHECK(Shot->SetActorLocation({1100, 0, 0}, true));

	Wall->TakeEvents();
	Shot->OnStruck = [&] { Shot->Destroy(); };
	Shot->SetActorLocation({}, true);
	CHECK((!IsValid(Shot) && Wall->TakeEvents() == "hit"));
}

TEST_CASE_METHOD(FArena, "The delegates of each kind of trigger, and of a wall, tell of a passing actor", "[collision]")
{
	auto* Listener = Spawn<ABall>({0, 5000, 0});
	for (AActor* Trigger : std::initializer_list<AActor*>{
			 Spawn<ATriggerBox>({300, 0, 0}), Spawn<ATriggerSphere>({600, 0, 0}), Spawn<ATriggerCapsule>({900, 0, 0})})
	{
		Trigger->OnActorBeginOverlap.AddDynamic(Listener, &ABall::Entered);
		Trigger->OnActorEndOverlap.AddDynamic(Listener, &ABall::Left);
	}
	Spawn<ABlockingVolume>({1500, 0, 0})->OnActorHit.AddDynamic(Listener, &ABall::Bumped);
	ABall* Shot = SolidBall({});
	for (int32 Step = 0; Step < 30; ++Step)
	{
		Shot->AddActorWorldOffset({47, 0, 0}, true);
	}
	CHECK(Listener->TakeEvents() == "entered left entered left entered left bumped");
}

TEST_CASE_METHOD(FArena, "Overlap handlers may destroy and move either side", "[collision]")
{
	auto* Player = Spawn<ABall>({});
	auto* Coin = Spawn<ABall>({100, 0, 0});
	Coin->OnBegan = [&](AActor*)
	{
		Coin->Destroy();
		CollectGarbage(RF_NoFlags);
	};
	Player->SetActorLocation({100, 0, 0});
	CHECK(Player->TakeEvents() == "+part +actor -part -actor");

	auto* Portal = Spawn<ABall>({200, 0, 0});
	Portal->OnBegan = [](AActor* Other) { Other->SetActorLocation({300, 0, 0}); };
	Player->SetActorLocation({200, 0, 0}, true);
	CHECK((Portal->TakeEvents() == "+swept -part" && Near(Player->GetActorLocation().X, 300)));

	const FLogCapture Log;
	Player->SetActorLocation({});
	Spawn<ABall>({300, 0, 0})->OnBegan = [](AActor* Other) { Other->SetActorLocation({200, 0, 0}); };
	Player->SetActorLocation({200, 0, 0});
	CHECK(Log.Text.Contains("back and forth"));
}

TEST_CASE_METHOD(FArena, "A spawn or a teleport that collides is adjusted or refused", "[collision]")
{
	using enum ESpawnActorCollisionHandlingMethod;
	Floor();
	Spawn<ABlockingVolume>({5000, 0, 0}, FVector(20));
	const auto SpawnAt = [&](const FVector& Location, ESpawnActorCollisionHandlingMethod Method)
	{
		FActorSpawnParameters Parameters;
		Parameters.SpawnCollisionHandlingOverride = Method;
		return World->SpawnActor<AAthlete>(Location, {}, Parameters);
	};
	const FLogCapture Log;
	CHECK(Near(SpawnAt({0, 500, 50}, AlwaysSpawn)->GetFeetZ(), -38));
	CHECK_FALSE(SpawnAt({0, 0, 50}, DontSpawnIfColliding));
	CHECK_FALSE(SpawnAt({5000, 0, 500}, Undefined));
	CHECK(Log.Text.Contains("Cannot spawn a Athlete at X=5000"));
	CHECK(Near(SpawnAt({5000, 0, 500}, AdjustIfPossibleButAlwaysSpawn)->GetActorLocation(), {5000, 0, 500}));

	AAthlete* Last = nullptr;
	for (int32 Count = 0; Count < 12; ++Count)
	{
		Last = SpawnAt({0, 0, 50}, Undefined);
		REQUIRE(Last);
		CHECK_FALSE(World->EncroachingBlockingGeometry(Last, Last->GetActorLocation(), {}));
	}
	CHECK_FALSE(Last->TeleportTo({5000, 900, 500}, {}));
	CHECK((Last->TeleportTo({-900, 0, 10}, {}) && Near(Last->GetActorLocation(), {-900, 0, 88 + Hover})));
}

TEST_CASE_METHOD(FArena, "A blast is measured to the nearest point, and a wall shields from it", "[collision]")
{
	const ABall* Exposed = SolidBall({110, 0, 0});
	const ABall* Shielded = SolidBall({-110, 0, 0});
	const ABall* Far = SolidBall({0, 211, 0});
	Block({-60, -50, -50}, {-50, 50, 50});
	CHECK(UGameplayStatics::ApplyRadialDamage(World, 80, {}, 200, nullptr, {}));
	CHECK((Near(Exposed->Damage, 40) && Shielded->Damage == 0 && Far->Damage == 0));

	const AController* Watcher = Spawn<AAIController>({});
	CHECK((Watcher->LineOfSightTo(Exposed) && !Watcher->LineOfSightTo(Shielded)));
}
