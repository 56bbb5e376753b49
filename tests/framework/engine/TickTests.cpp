#include "GameFramework/WorldSettings.h"
#include "TimerManager.h"
#include "WorldFixture.h"

TEST_CASE_METHOD(
	FPlayingWorld, "Ticks run by group, then in order of registration, after their prerequisites", "[tick]")
{
	AActor* A = Spawn<ATicker>("A");
	AActor* B = Spawn<ATicker>("B");
	AActor* C = Spawn<ATicker>("C");
	CHECK(Frame() == "A.Tick B.Tick C.Tick");
	A->AddTickPrerequisiteActor(B);
	CHECK(Frame() == "B.Tick A.Tick C.Tick");
	B->SetTickGroup(TG_PostUpdateWork);
	CHECK(Frame() == "C.Tick B.Tick A.Tick");
	B->SetActorTickEnabled(false);
	CHECK(Frame() == "A.Tick C.Tick");
	B->SetActorTickEnabled(true);
	B->Destroy();
	C->AddTickPrerequisiteActor(A);
	CHECK(Frame() == "A.Tick C.Tick");

	const FLogCapture Log;
	A->AddTickPrerequisiteActor(C);
	CHECK(Frame() == "C.Tick A.Tick");
	CHECK_CONTAINS(Log.Text, "wait for each other");
}

TEST_CASE_METHOD(FPlayingWorld, "Whatever a tick changes, each actor ticks once in that frame", "[tick]")
{
	AActor* A = Spawn<ATicker>("A");
	AActor* B = Spawn<ATicker>("B");
	AActor* C = Spawn<ATicker>("C");
	AActor* D = Spawn<ATicker>("D");
	GOnEvent = [&](const UObject* Object, FStringView)
	{
		if (Object == B && IsValid(D))
		{
			A->SetTickGroup(TG_PostPhysics);
			B->SetActorTickEnabled(false);
			B->SetActorTickEnabled(true);
			C->AddTickPrerequisiteActor(B);
			D->Destroy();
			Spawn<ATicker>("E");
		}
	};
	CHECK(Frame() == "A.Tick B.Tick C.Tick E.Tick");
	CHECK(Frame() == "B.Tick C.Tick E.Tick A.Tick");
}

TEST_CASE_METHOD(FPlayingWorld, "Actors that each spawn another cannot stall a frame", "[tick]")
{
	World->SpawnActor<ATicker>();
	GOnEvent = [&](UObject*, FStringView) { World->SpawnActor<ATicker>(); };
	Frame();
	CHECK(World->GetActorCount() > 100);
	CHECK(World->GetActorCount() < 1000);
}

TEST_CASE_METHOD(FPlayingWorld, "An interval tick keeps its rate, and is told the time since the last", "[tick]")
{
	ATicker* Actor = Spawn<ATicker>("A");
	Actor->SetActorTickInterval(0.25f);
	for (int32 Index = 0; Index < 101; ++Index)
	{
		Frame();
	}
	CHECK(Actor->Deltas.Num() == 41);
	CHECK(Actor->Deltas[1] == Approx(0.3f));
	CHECK(Actor->Deltas[2] == Approx(0.2f));
}

TEST_CASE_METHOD(FPlayingWorld, "Pause stops game time, and dilation scales it", "[tick]")
{
	ATicker* Slow = Spawn<ATicker>("Slow");
	Spawn<ATicker>("Menu")->SetTickableWhenPaused(true);
	Slow->CustomTimeDilation = 0.25f;
	World->GetWorldSettings()->SetTimeDilation(2);
	FTimerHandle Handle;
	World->GetTimerManager().SetTimer(Handle, Slow, &ATicker::Ring, 3);

	Frame(1);
	CHECK(Slow->Deltas == TArray<float>{0.5f});
	World->bDebugPauseExecution = true;
	CHECK(Frame(1) == "Menu.Tick");
	CHECK(World->GetTimeSeconds() == 2);
	CHECK(World->GetRealTimeSeconds() == 2);
	CHECK(World->GetTimerManager().GetTimerRemaining(Handle) == 1);
}

TEST_CASE_METHOD(FPlayingWorld, "Timers fire when due, as often as due, and end with their object", "[timer]")
{
	FTimerManager& Timers = World->GetTimerManager();
	ATicker* Bell = Spawn<ATicker>("Bell");
	FTimerHandle Once;
	FTimerHandle Looping;
	int32 Loops = 0;
	Timers.SetTimer(Once, Bell, &ATicker::Ring, 1);
	Timers.SetTimer(Looping, [&] { ++Loops; }, 0.04f, true);
	for (int32 Index = 0; Index < 10; ++Index)
	{
		CHECK(Bell->Rings == 0);
		Frame();
	}
	CHECK(Bell->Rings == 1);
	CHECK(Loops == 25);
	CHECK_FALSE(Timers.TimerExists(Once));

	Timers.PauseTimer(Looping);
	Frame(5);
	Timers.UnPauseTimer(Looping);
	Frame(0.05f);
	CHECK(Loops == 26);

	Timers.SetTimer(Once, Bell, &ATicker::Ring, 100);
	Bell->SetLifeSpan(0.15f);
	Frame();
	CHECK(IsValid(Bell));
	Frame();
	CHECK_FALSE(IsValid(Bell));
	CHECK_FALSE(Timers.TimerExists(Once));
}

TEST_CASE_METHOD(FPlayingWorld, "A timer's callback may clear or replace it", "[timer]")
{
	FTimerManager& Timers = World->GetTimerManager();
	FTimerHandle Handle;
	int32 Calls = 0;
	const TFunction<void()> Again = [&]
	{
		++Calls;
		Timers.SetTimer(Handle, Again, 1, false, 0);
	};
	Timers.SetTimerForNextTick(Again);
	Frame();
	Frame();
	CHECK(Calls == 2);

	Timers.SetTimer(Handle, [&] { ++Calls, Timers.ClearTimer(Handle); }, 0.01f, true);
	Frame();
	CHECK(Calls == 3);
	CHECK_FALSE(Handle.IsValid());
}

TEST_CASE_METHOD(FPlayingWorld, "A tickable object with no world ticks once a frame, until it is gone", "[tick]")
{
	struct FClock : FTickableGameObject
	{
		void Tick(float DeltaTime) override { *Total += DeltaTime; }
		float* Total = nullptr;
	};
	float Total = 0;
	auto Clock = MakeUnique<FClock>();
	Clock->Total = &Total;
	Frame(1);
	FTickableGameObject::TickObjects(nullptr, LEVELTICK_All, false, 2);
	FTickableGameObject::TickObjects(nullptr, LEVELTICK_All, true, 4);
	Clock.Reset();
	FTickableGameObject::TickObjects(nullptr, LEVELTICK_All, false, 8);
	CHECK(Total == 2);
}
