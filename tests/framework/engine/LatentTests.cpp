#include "Engine/GameInstance.h"
#include "Errands.h"
#include "Kismet/KismetSystemLibrary.h"
#include "LatentActions.h"
#include "WorldFixture.h"

namespace
{
struct FEndlessAction : FPendingLatentAction
{
	void UpdateOperation(FLatentResponse& /*Response*/) override
	{
		GEvents += "Update ";
		if (OnUpdate)
		{
			OnUpdate();
		}
	}
	void NotifyObjectDestroyed() override { GEvents += "Destroyed "; }
	void NotifyActionAborted() override { GEvents += "Aborted "; }

	TFunction<void()> OnUpdate;
};

struct FCourierWorld : FPlayingWorld
{
	/** What was noted in each of some frames, with a bar after each. */
	FString Frames(int32 Count)
	{
		FString Noted;
		while (Count-- > 0)
		{
			Noted += Frame() + "|";
		}
		return Noted;
	}

	ACourier* Courier = Spawn<ACourier>("C");
};
}

TEST_CASE_METHOD(FCourierWorld, "A delay calls back once, in game time", "[latent]")
{
	UKismetSystemLibrary::Delay(World, 0.3f, Courier->Then(1));
	UKismetSystemLibrary::RetriggerableDelay(World, 0.2f, Courier->Then(2));
	UKismetSystemLibrary::DelayUntilNextTick(World, Courier->Then(3));
	CHECK(Frame() == "C.3");

	UKismetSystemLibrary::Delay(World, 9, Courier->Then(1));
	UKismetSystemLibrary::RetriggerableDelay(World, 0.3f, Courier->Then(2));
	World->bDebugPauseExecution = true;
	CHECK(Frames(3) == "|||");
	World->bDebugPauseExecution = false;
	CHECK(Frames(4) == "|C.1|C.2||");
	CHECK(World->GetLatentActionManager().GetNumActionsForObject(Courier) == 0);
}

TEST_CASE_METHOD(FCourierWorld, "A delay that starts within a frame counts from the next", "[latent]")
{
	Spawn<ATicker>("T");
	GOnEvent = [&](UObject*, FStringView Event)
	{ UKismetSystemLibrary::DelayUntilNextTick(World, Courier->Then(Event == "Tick" ? 1 : 2)); };
	CHECK(Frames(3) == "T.Tick|T.Tick C.1|T.Tick C.2|");
}

TEST_CASE_METHOD(FCourierWorld, "A latent action ends with its object, or when it is aborted", "[latent]")
{
	FLatentActionManager& Manager = World->GetLatentActionManager();
	auto* Action = new FEndlessAction();
	Manager.AddNewAction(Courier, 7, Action);
	CHECK(Manager.FindExistingAction<FEndlessAction>(Courier, 7) == Action);
	CHECK(Manager.FindExistingAction<FEndlessAction>(Courier, 8) == nullptr);

	SECTION("destroyed and collected")
	{
		UKismetSystemLibrary::Delay(World, 0, Courier->Then(1));
		Courier->Destroy();
		CollectGarbage(RF_NoFlags);
		CHECK(Frames(2) == "Destroyed||");
	}
	SECTION("aborted from its own update")
	{
		Action->OnUpdate = [&] { Manager.RemoveActionsForObject(Courier); };
		CHECK(Frames(2) == "Update Aborted||");
	}
	SECTION("its world ends")
	{
		World->EndPlay(EEndPlayReason::LevelTransition);
		CHECK(TakeEvents() == "Aborted");
	}
}

TEST_CASE_METHOD(FCourierWorld, "A callback or world that is missing is reported", "[latent]")
{
	const FLogCapture Log;
	UKismetSystemLibrary::Delay(World, 0, {0, 0, "Arive", Courier});
	UKismetSystemLibrary::Delay(GetTransientPackage(), 0, Courier->Then(1));
	UKismetSystemLibrary::K2_SetTimer(Courier, "Arrive", 1, false);
	CHECK(Frame() == "");
	CHECK_CONTAINS(Log.Text, "C has no UFUNCTION Arive");
	CHECK_CONTAINS(Log.Text, "Delay does nothing, because /Engine/Transient is in no world");
	CHECK_CONTAINS(Log.Text, "has no UFUNCTION Arrive without parameters");
}

TEST_CASE_METHOD(FCourierWorld, "MoveComponentTo moves over time, and returns or stops", "[latent]")
{
	const auto Ask = [&](EMoveComponentAction::Type Action)
	{
		UKismetSystemLibrary::MoveComponentTo(
			Courier->GetRootComponent(), {40, 0, 5}, {0, 80, 0}, false, false, 0.4f, true, Action, Courier->Then(1));
	};
	Ask(EMoveComponentAction::Move);
	Frames(2);
	CHECK(Courier->GetActorRotation().Equals({0, 40, 0}));

	const auto [Next, Noted, X] =
		GENERATE(table<EMoveComponentAction::Type, const char*, double>({{EMoveComponentAction::Move, "|||C.1|", 40},
			{EMoveComponentAction::Return, "|||C.1|", 0}, {EMoveComponentAction::Stop, "C.1||||", 20}}));
	Ask(Next);
	CHECK(Frames(4) == Noted);
	CHECK(Courier->GetActorLocation().Equals({X, 0, 5}));
}

TEST_CASE_METHOD(FCourierWorld, "A timer by function name is one timer, however often it is set", "[latent]")
{
	const FTimerHandle Replaced = UKismetSystemLibrary::K2_SetTimer(Courier, "Ring", 0.1f, true);
	UKismetSystemLibrary::K2_SetTimer(Courier, "Ring", 0.2f, true, false, 0.1f);
	CHECK_FALSE(UKismetSystemLibrary::K2_TimerExistsHandle(World, Replaced));
	Frames(6);
	CHECK(Courier->Rings == 2);
	UKismetSystemLibrary::K2_PauseTimer(Courier, "Ring");
	CHECK(UKismetSystemLibrary::K2_IsTimerPaused(Courier, "Ring"));
	UKismetSystemLibrary::K2_ClearTimer(Courier, "Ring");
	CHECK_FALSE(UKismetSystemLibrary::K2_TimerExists(Courier, "Ring"));
}

TEST_CASE_METHOD(FCourierWorld, "A game instance holds its worlds' latent actions and registered tasks", "[latent]")
{
	auto* Game = NewObject<UGameInstance>();
	World->SetGameInstance(Game);
	UKismetSystemLibrary::Delay(World, 0, Courier->Then(1));
	CHECK(Game->GetLatentActionManager().GetNumActionsForObject(Courier) == 1);
	CHECK(Frame() == "C.1");

	const TWeakObjectPtr<UErrand> Errand = NewObject<UErrand>();
	Errand->RegisterWithGameInstance(Courier);
	CollectGarbage(RF_NoFlags);
	REQUIRE((Errand.IsValid() && Errand->IsActive()));
	Errand->Cancel();
	CHECK_FALSE(Errand->IsActive());
	CollectGarbage(RF_NoFlags);
	CHECK(Errand.IsStale());
}
