#include "Arena.h"
#include "Components/SkeletalMeshComponent.h"
#include "GameFramework/GameModeBase.h"
#include "GameFramework/PlayerController.h"
#include "Math/RandomStream.h"
#include "Net/NetTestGame.h"
#include "ScratchDirectory.h"
#include "Tests/WorldFixture.h"
#include "UObject/CoreNet.h"

#include <limits>

namespace
{
/** A server and two clients, Ada and Bob, on a level floor with a round trip of 150 ms. */
struct FMatch
{
	explicit FMatch(const TCHAR* Options = TEXT(""))
		: Engine(WriteProject())
		, Game(FString("/Game/Track?game=AthleticsMode") + Options, {.PktLag = 75})
	{
		Game.FrameSeconds = 1.0f / 60;
		Game.AddClient("?Name=Ada");
		Game.AddClient("?Name=Bob");
		REQUIRE(Game.RunUntil([this] { return Own(0) && Own(1) && Game.OnClient(1, Served(0)); }));
		Game.Run(1);
	}

	FString WriteProject() const
	{
		Directory.Write("Content/Track.json",
			R"({"objects": {"Track": {"$class": "World", "$objects": {"PersistentLevel": {"$objects": {
			"Floor": {"$class": "TriggerBox", "$objects": {"CollisionComp": {"RelativeLocation": [0, 0, -50],
				"BoxExtent": [50000, 50000, 50], "BodyInstance": {"CollisionProfileName": "BlockAll"}}}},
			"A": {"$class": "PlayerStart", "$objects": {"CollisionCapsule": {"RelativeLocation": [0, 0, 120]}}},
			"B": {"$class": "PlayerStart", "$objects": {"CollisionCapsule": {"RelativeLocation": [-5000, 5000, 120]}}}}}}}}})");
		return Directory.Write("Track.uproject", R"({"FileVersion": 3})");
	}

	/** A player's character as its client has it, and as the server has it. */
	AAthlete* Own(int32 Client = 0) const
	{
		return Game.GetClientController(Client) ? Game.GetClientController(Client)->GetPawn<AAthlete>() : nullptr;
	}
	AAthlete* Served(int32 Client = 0) const { return Game.GetServerController(Client)->GetPawn<AAthlete>(); }
	int32 NumCorrections(int32 Client = 0) const
	{
		return Own(Client)->Movement().GetPredictionData_Client_Character()->NumCorrections;
	}

	/** Ada runs, turns, sprints, jumps and crouches at random, with frames of uneven length. */
	void Romp(int32 NumFrames)
	{
		for (int32 Frame = 0; Frame < NumFrames; ++Frame)
		{
			if (Frame % 13 == 0)
			{
				Own()->Steering = Random.VRand() * 1.2;
				Own()->Movement().bSprints = Random.FRand() < 0.3;
				Own()->Movement().Gear = static_cast<uint8>(Random.RandRange(0, 20));
				Own()->GetController()->SetControlRotation({-20, Random.FRandRange(-180, 180), 0});
				Random.FRand() < 0.3 ? Own()->Jump() : Own()->StopJumping();
				Random.FRand() < 0.2 ? Own()->Crouch() : Own()->UnCrouch();
			}
			Game.Tick(static_cast<float>(Random.FRandRange(0.003, 0.04)));
		}
	}

	/** Ada stops, and everybody must come to agree where. */
	bool Settles()
	{
		Own()->Steering = {};
		Game.Run(2.5f);
		return Near(Own()->GetActorLocation(), Served()->GetActorLocation(), 1.8)
			&& Near(Game.OnClient(1, Served())->GetActorLocation(), Served()->GetActorLocation(), 0.1)
			&& Game.OnClient(1, Served())->bIsCrouched == Own()->bIsCrouched;
	}

	FScratchDirectory Directory;
	FWorldFixture Engine;
	FNetTestGame Game;
	FRandomStream Random{3};
};
}

TEST_CASE("With lag but no loss, a character on a level floor is never corrected", "[prediction]")
{
	FMatch Match(GENERATE(TEXT(""), TEXT("?listen")));
	const FLogCapture Log;
	Match.Served()->JumpMaxCount = 2;
	Match.Served()->JumpMaxHoldTime = 0.2f;
	Match.Game.Run(0.3f);

	const FVector Start = Match.Own()->GetActorLocation();
	Match.Own()->Steering = {1, 0, 0};
	Match.Game.Run(0.05f);
	CHECK((Match.Own()->GetActorLocation().X > Start.X + 1 && Near(Match.Served()->GetActorLocation(), Start)));

	Match.Romp(700);
	CHECK(Match.Settles());
	CHECK((Match.NumCorrections(0) == 0 && Match.NumCorrections(1) == 0 && Match.Served()->NumLandings > 3));
	CHECK(Match.Own()->Movement().GetPredictionData_Client_Character()->SavedMoves.Num() < 16);
	CHECK(Near(Match.Served()->GetActorRotation().Yaw, Match.Own()->GetActorRotation().Yaw));
	CHECK(Near(Match.Game.OnClient(1, Match.Served())->GetBaseAimRotation().Pitch, -20));
	CHECK(Log.Text == "");
}

TEST_CASE_METHOD(FMatch, "With lag and loss, everybody comes to agree where a character is", "[prediction]")
{
	for (const int32 Loss : {20, 70})
	{
		Game.SetSimulation({.PktLag = 75, .PktLoss = Loss});
		Romp(400);
		Game.SetSimulation({.PktLag = 75, .PktLoss = 20});
		CHECK(Settles());
	}
	CHECK((NumCorrections() > 0 && Served()->Movement().NumTimesAhead == 0));
}

TEST_CASE_METHOD(FMatch, "What the server does to a character is corrected, and later moves replayed", "[prediction]")
{
	Own()->Steering = {1, 0, 0};
	Own()->Movement().bSprints = true;
	Game.Run(1);
	Served()->AddActorWorldOffset({0, 300, 0});
	const double Before = Own()->GetActorLocation().X;
	Game.Run(0.5f);
	CHECK((Near(Own()->GetActorLocation().Y, 300) && Near(Own()->GetActorLocation().X, Before + 600, 21)));
	CHECK((NumCorrections() > 0 && Own()->Movement().NumReplayed > 5 && Own()->Movement().bSprints));

	Served()->LaunchCharacter({0, 0, 900}, false, false);
	Game.Run(0.6f);
	const int32 NumSoFar = NumCorrections();
	CHECK((Own()->Movement().IsFalling() && Own()->GetFeetZ() > 200));
	CHECK((Settles() && NumCorrections() == NumSoFar));

	Served()->Movement().SetMovementMode(MOVE_Custom, 3);
	Game.Run(0.5f);
	CHECK(
		(Own()->Movement().CustomMovementMode == 3 && Game.OnClient(1, Served())->Movement().CustomMovementMode == 3));
}

TEST_CASE_METHOD(FMatch, "A character changes hands and respawns while its moves are on their way", "[prediction]")
{
	AAthlete* First = Served(0);
	AAthlete* Second = Served(1);
	for (int32 Swap = 0; Swap < 2; ++Swap)
	{
		Romp(40);
		Own()->Steering = {};
		Game.GetServerController(0)->Possess(Swap == 0 ? Second : First);
		Game.GetServerController(1)->Possess(Swap == 0 ? First : Second);
		Game.Run(1);
		REQUIRE((Own(0) && Own(1)));
		const FVector Before = Served()->GetActorLocation();
		Own()->Steering = {1, 0, 0};
		Game.Run(1);
		CHECK((Served()->GetActorLocation().X > Before.X + 200 && Settles()));
	}
	First->Destroy();
	Game.GetServerWorld()->GetAuthGameMode()->RestartPlayer(Game.GetServerController(0));
	REQUIRE(Game.RunUntil([this] { return Own() && Own() == Game.OnClient(0, Served()); }));
	Romp(100);
	CHECK((Settles() && NumCorrections() == 0));
}

TEST_CASE_METHOD(FMatch, "Very short and very long frames are predicted as well as any", "[prediction]")
{
	for (const float Frame : {0.0007f, 0.12f})
	{
		Own()->Steering = {1, Frame * 10, 0};
		Own()->Jump();
		for (float Time = 0; Time < 0.7f; Time += Frame)
		{
			Game.Tick(Frame);
		}
		REQUIRE(Own());
		CHECK((Settles() && NumCorrections() == 0));
	}
}

TEST_CASE_METHOD(FMatch, "A character on a moving base keeps its place there", "[prediction]")
{
	auto* Lift = Game.GetServerWorld()->SpawnActor<ALift>(FVector(1000, 0, 100), {});
	Served()->TeleportTo({1100, 0, 210}, {});
	Game.Run(1);
	const int32 NumSoFar = NumCorrections();
	Lift->Drift = {0, 200, 100};
	Own()->Steering = {-0.1, 0, 0};
	Game.Run(2);
	CHECK((Own()->GetMovementBase() == Game.OnClient(0, Lift)->Box && NumCorrections() == NumSoFar));
	CHECK(Near(Served()->GetActorLocation() - Lift->GetActorLocation(), {-5.5, 0, 100}, 2));
}

TEST_CASE_METHOD(FMatch, "The mesh of another player's character moves smoothly between rare updates", "[prediction]")
{
	Served()->SetNetUpdateFrequency(5);
	const AAthlete* Seen = Game.OnClient(1, Served());
	double LongestOfCapsule = 0;
	double LongestOfMesh = 0;
	for (int32 Frame = 0; Frame < 240; ++Frame)
	{
		Own()->Steering = {0, Frame / 40 % 2 ? 1.0 : -1.0, 0};
		const FVector Capsule = Seen->GetActorLocation();
		const FVector Mesh = Seen->GetMesh()->GetComponentLocation();
		Game.Tick();
		LongestOfCapsule = FMath::Max(LongestOfCapsule, FVector::Dist(Capsule, Seen->GetActorLocation()));
		LongestOfMesh = FMath::Max(LongestOfMesh, FVector::Dist(Mesh, Seen->GetMesh()->GetComponentLocation()));
	}
	CAPTURE(LongestOfCapsule, LongestOfMesh);
	CHECK((LongestOfCapsule > 40 && LongestOfMesh < 20));
	CHECK((Settles() && Near(Seen->GetMesh()->GetComponentLocation(), Seen->GetActorLocation())));
}

TEST_CASE_METHOD(FMatch, "A client that moves too far or too fast gains nothing", "[prediction]")
{
	const FLogCapture Log;
	double Gain = 0;
	Own()->Steering = {1, 0, 0};
	SECTION("by its place")
	{
		Own()->SetActorLocation({9000, 0, 90.15});
	}
	SECTION("by its settings")
	{
		Own()->Movement().MaxWalkSpeed = 5000;
		Own()->Movement().MaxAcceleration = 1e30f;
	}
	SECTION("by its clock")
	{
		Own()->CustomTimeDilation = 3;
		Gain = 0.3 * 600;
	}
	Game.Run(3);
	CHECK(Near(Served()->GetActorLocation().X, 1670 + Gain, 60));
	CHECK((NumCorrections() > 0 && (Served()->Movement().NumTimesAhead > 0) == (Gain > 0)));
	CHECK(Log.Text.Contains("ahead of the server") == (Gain > 0));
	CHECK((Settles() && NumCorrections(1) == 0));
}

TEST_CASE_METHOD(FMatch, "A client that falls silent cannot hang in the air, and may carry on", "[prediction]")
{
	Own()->Jump();
	Game.Run(0.3f);
	Own()->Movement().Deactivate();
	Game.Run(1.5f);
	CHECK((Own()->GetFeetZ() > 50 && Near(Served()->GetFeetZ(), Hover)));
	Own()->Movement().Activate();
	CHECK((Settles() && Served()->Movement().NumTimesAhead == 0));

	Own()->Jump();
	Own()->CustomTimeDilation = 0.1f;
	Game.Run(2);
	CHECK((Served()->NumLandings == 3 && Near(Served()->GetFeetZ(), Hover)));
}

TEST_CASE(
	"A bad move costs its sender the connection, an absurd one is cut down, and nobody else suffers", "[prediction]")
{
	constexpr float NaN = std::numeric_limits<float>::quiet_NaN();
	struct FCase
	{
		float Time;
		double Acceleration;
		double Location;
		uint8 Count;
		bool bKicked;
	};
	const FCase Cases[] = {{NaN, 0, 0, 1, true}, {-1, 0, 0, 1, true}, {0.01f, NaN, 0, 1, true},
		{0.01f, 0, NaN, 1, true}, {0.01f, 0, 0, 2, true}, {0.01f, 0, 0, 200, true}, {3e38f, 3e38, 1e308, 1, false}};
	FMatch Match;
	Match.Own()->Steering = {0, 0.2, 0};
	for (const FCase& Case : Cases)
	{
		CAPTURE(Case.Time, Case.Acceleration, Case.Location, Case.Count);
		const int32 Eve = Match.Game.AddClient("?Name=Eve");
		REQUIRE(Match.Game.RunUntil([&] { return Match.Own(Eve) != nullptr; }));
		Match.Own(Eve)->Movement().Deactivate();
		const TWeakObjectPtr<AAthlete> Served = Match.Served(Eve);
		const FVector Before = Served->GetActorLocation();

		FGearMoveData Move;
		Move.DeltaTime = Case.Time;
		Move.Acceleration = FVector(Case.Acceleration);
		Move.Location = FVector(Case.Location);
		Move.MovementMode = Move.CompressedMoveFlags = 255;
		FNetBitWriter Writer;
		uint32 Id = 1000;
		uint8 Count = Case.Count;
		Writer << Id << Count;
		Move.Serialize(
			Match.Own(Eve)->Movement(), Writer, nullptr, FCharacterNetworkMoveData::ENetworkMoveType::NewMove);
		Match.Own(Eve)->ServerMovePacked(*Writer.GetBuffer());
		Match.Game.Run(1);
		CHECK(Match.Game.GetClientError(Eve).IsEmpty() != Case.bKicked);
		CHECK((Case.bKicked ? !Served.IsValid() : FVector::Dist(Served->GetActorLocation(), Before) < 150));
	}
	CHECK((Match.Settles() && Match.NumCorrections(0) == 0 && Match.NumCorrections(1) == 0));
	CHECK(FName("Overdrive", FNAME_Find).IsNone());
}
