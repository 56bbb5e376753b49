#include "Engine/GameViewportClient.h"
#include "EngineUtils.h"
#include "GameFramework/CheatManager.h"
#include "GameFramework/PlayerStart.h"
#include "GameFramework/SpectatorPawn.h"
#include "GameFramework/WorldSettings.h"
#include "Kismet/GameplayStatics.h"
#include "Misc/ConfigCacheIni.h"
#include "Rules.h"
#include "ScratchDirectory.h"
#include "WorldFixture.h"

namespace
{
/** A game with one local player, put together by hand as LoadMap does. */
struct FGameFixture : FObjectFixture
{
	FGameFixture()
	{
		Game->AddToRoot();
		Game->Init();
		Viewport->Init(Game);
		Viewport->SetupInitialLocalPlayer(Error);
		World->SetGameInstance(Game);
		GEvents.Reset();
	}

	~FGameFixture()
	{
		World->DestroyWorld();
		Game->Shutdown();
	}

	APlayerController* Start(const TCHAR* Options)
	{
		const FURL URL(Options);
		World->SetGameMode(URL);
		World->InitializeActorsForPlay(URL);
		Game->GetFirstGamePlayer()->SpawnPlayActor(URL.ToString(), Error, World);
		World->BeginPlay();
		return World->GetFirstPlayerController();
	}

	APlayerStart* PlaceStart(const TCHAR* Tag, double X) const
	{
		auto* Spot = World->SpawnActor<APlayerStart>(FVector(X, 0, 0), FRotator::ZeroRotator);
		Spot->PlayerStartTag = Tag;
		return Spot;
	}

	void Tap(FKey Key, int32 ControllerId = 0) const
	{
		Viewport->InputKey({Key, IE_Pressed, ControllerId});
		Viewport->InputKey({Key, IE_Released, ControllerId});
	}

	void Frame(float Seconds = 0.1f) const { World->Tick(LEVELTICK_All, Seconds); }

	UGameInstance* Game = NewObject<UGameInstance>();
	UGameViewportClient* Viewport = NewObject<UGameViewportClient>();
	UWorld* World = UWorld::CreateWorld(EWorldType::Game);
	FString Error;
};
}

TEST_CASE("A URL has a map or a server, options and a portal", "[url]")
{
	const FURL Map(" /Game/Arena?Name=Ada?listen#North ");
	CHECK(Map.Map == "/Game/Arena");
	CHECK(FString(Map.GetOption("name=", "")) == "Ada");
	CHECK((Map.HasOption("LISTEN") && !Map.HasOption("list")));
	CHECK(Map.Portal == "North");
	CHECK(FURL(&Map, "Cellar?-listen?Name=Bob", TRAVEL_Partial).ToString() == "Cellar?Name=Bob");
	CHECK(FURL(&Map, "?Hard", TRAVEL_Relative).ToString() == "/Game/Arena?Name=Ada?listen?Hard#North");
	CHECK(FURL(&Map, "127.0.0.1:9000", TRAVEL_Absolute).ToString() == "127.0.0.1:9000");
	CHECK_CONTAINS(FURL("localhost:99999").Error, "port from 1 to 65535");
	CHECK_FALSE(FURL("Arena?=3").Valid);
}

TEST_CASE_METHOD(FGameFixture, "A player logs in, gets a pawn and begins play, in the documented order", "[gamemode]")
{
	PlaceStart("South", -50);
	PlaceStart("North", 50);
	const APlayerController* Player = Start("?game=PlainRules?Name=Ada#North");
	CHECK(GEvents
		== "PlainRules.InitGame PlainRules.InitGameState HeroController.InitInputSystem HeroController.ReceivedPlayer "
		   "PlainRules.PostLogin PlainRules.RestartPlayer PlainRules.FinishRestartPlayer Hero.Possessed "
		   "PlainRules.StartPlay Hero.BeginPlay ");
	CHECK(Player->GetPawn()->GetActorLocation().X == 50);
	CHECK(Player->GetPawn()->IsLocallyControlled());
	CHECK(Player->PlayerState->GetPlayerName() == "Ada");
	CHECK(Player->PlayerState->HasAnyFlags(RF_Transient));
	CHECK(World->GetGameState()->PlayerArray[0] == Player->PlayerState);
	CHECK(World->NetworkManager != nullptr);
	CHECK(Game->GetSubsystem<UScoreboard>()->GetWorld() == World);
	CHECK(Player->GetLocalPlayer()->GetSubsystem<UPreferences>()->Controller == Player);
}

TEST_CASE_METHOD(FGameFixture, "A game mode that the URL names wrongly gives way to the map's", "[gamemode]")
{
	const FLogCapture Log;
	World->GetWorldSettings()->DefaultGameMode = APlainRules::StaticClass();
	Start("?game=Hero");
	CHECK_CONTAINS(Log.Text, "'Hero', which is no concrete game mode");
	CHECK(World->GetAuthGameMode<APlainRules>());
}

TEST_CASE_METHOD(FGameFixture, "Split-screen players get their own starts and input, up to the limits", "[gamemode]")
{
	PlaceStart("", 1);
	PlaceStart("", 2);
	UInputSettings::GetInputSettings()->AddActionMapping({"Jump", EKeys::SpaceBar});
	const APlayerController* First = Start("?game=PlainRules?MaxPlayers=2");
	APlayerController* Second = UGameplayStatics::CreatePlayer(World);
	const TWeakObjectPtr<AHero> Hero = Second->GetPawn<AHero>();
	CHECK(Hero->GetActorLocation().X == 2);
	CHECK(Second->PlayerState->GetPlayerName() == "Player257");
	CHECK_FALSE(Game->CreateLocalPlayer(-1, Error, true));
	CHECK(Error == "Server full.");
	Viewport->MaxSplitscreenPlayers = 2;
	CHECK_FALSE(Game->CreateLocalPlayer(-1, Error, false));
	CHECK_CONTAINS(Error, "MaxSplitscreenPlayers");

	Tap(EKeys::SpaceBar, 1);
	Frame();
	CHECK(Hero->Moves == "Jump Land:SpaceBar ");
	CHECK(First->GetPawn<AHero>()->Moves.IsEmpty());

	UGameplayStatics::RemovePlayer(Second, true);
	CHECK(GEvents.EndsWith("PlainRules.Logout "));
	CHECK_FALSE(Hero.IsValid());
	CHECK(World->GetGameState()->PlayerArray.Num() == 1);
}

TEST_CASE_METHOD(FGameFixture, "A spectator flies a pawn of its own, and is never restarted", "[gamemode]")
{
	APlayerController* Player = Start("?game=PlainRules?SpectatorOnly=1");
	World->GetAuthGameMode()->RestartPlayer(Player);
	CHECK_FALSE(Player->GetPawn());
	CHECK(World->GetAuthGameMode()->GetNumSpectators() == 1);

	Viewport->InputAxis(EKeys::MouseX, 90);
	Frame();
	Viewport->InputKey({EKeys::W, IE_Pressed});
	Frame(1);
	CHECK(Player->GetSpectatorPawn()->GetActorLocation().Equals({0, 1200, 0}, 0.01));
}

TEST_CASE_METHOD(FGameFixture, "A match waits, starts and ends, and pawns come with the start", "[gamemode]")
{
	const APlayerController* Player = Start("?game=MatchRules");
	auto* Rules = World->GetAuthGameMode<AMatchRules>();
	Frame();
	CHECK(World->HasBegunPlay());
	CHECK_FALSE(Player->GetPawn());

	Rules->StartMatch();
	CHECK(Player->GetPawn<AHero>());
	CHECK(World->GetGameState<AGameState>()->IsMatchInProgress());
	for (int32 Second = 0; Second < 3; ++Second)
	{
		Frame(1);
	}
	CHECK(Rules->HasMatchEnded());
	CHECK(GEvents
		== "MatchRules.HandleMatchIsWaitingToStart MatchRules.HandleMatchHasStarted Hero.BeginPlay Hero.Possessed "
		   "MatchRules.HandleMatchHasEnded ");
}

TEST_CASE_METHOD(FGameFixture, "Placed pawns go to the player or an AI, and possession passes cleanly", "[controller]")
{
	AHero* Mine = NewObject<AHero>(World->PersistentLevel);
	const AHero* Guard = NewObject<AHero>(World->PersistentLevel);
	Mine->AutoPossessPlayer = EAutoReceiveInput::Player0;
	World->PersistentLevel->PostLoad();
	APlayerController* Player = Start("?game=PlainRules");
	CHECK(Player->GetPawn() == Mine);
	CHECK(World->SpawnActor<AHero>()->GetController() == nullptr);

	const TWeakObjectPtr<AAIController> Brain = Guard->GetController<AAIController>();
	Brain->SetFocalPoint({0, 100, 64});
	Frame();
	CHECK(Brain->GetControlRotation().Equals({0, 90, 0}));

	Brain->Possess(Mine);
	CHECK_FALSE(Player->GetPawn());
	CHECK_FALSE(Guard->GetController());
	CHECK_FALSE(Mine->InputComponent);
	Mine->Destroy();
	CHECK_FALSE(Brain.IsValid());
}

TEST_CASE_METHOD(FGameFixture, "Mappings from config reach bindings, through the stack and its rules", "[input]")
{
	const FLogCapture Log;
	GConfig->AddLayerText("Input",
		"[/Script/Engine.InputSettings]\n"
		"+ActionMappings=(ActionName=\"Jump\",bShift=True,Key=SpaceBar)\n"
		"+AxisMappings=(AxisName=\"Walk\",Scale=1.0,Key=W)\n"
		"+AxisMappings=(AxisName=\"Walk\",Scale=-0.25,Key=\"s\")\n",
		"DefaultInput.ini");
	UInputSettings::GetInputSettings()->ReloadConfig();
	APlayerController* Player = Start("?game=PlainRules");
	AHero* Hero = Player->GetPawn<AHero>();
	CHECK(Log.Text.IsEmpty());

	Tap(EKeys::SpaceBar);
	Viewport->InputKey({EKeys::LeftShift, IE_Pressed});
	Tap(EKeys::SpaceBar);
	Viewport->InputKey({EKeys::W, IE_Pressed});
	Tap(EKeys::S);
	Frame();
	Frame();
	CHECK(Hero->Moves == "Jump Land:SpaceBar ");
	CHECK(Hero->Walked == 1.75f);
	CHECK(Player->IsInputKeyDown(EKeys::W));
	CHECK_FALSE(Viewport->InputKey({FKey("NoSuchKey"), IE_Pressed}));

	ATicker* Menu = World->SpawnActor<ATicker>();
	Menu->EnableInput(Player);
	Menu->InputComponent->BindKey(EKeys::SpaceBar, IE_Pressed, Menu, &ATicker::Ring).bExecuteWhenPaused = true;
	Tap(EKeys::SpaceBar);
	Frame();
	CHECK(Menu->Rings == 1);
	CHECK(Hero->Moves == "Jump Land:SpaceBar ");

	CHECK(UGameplayStatics::SetGamePaused(World, true));
	Tap(EKeys::SpaceBar);
	Frame();
	CHECK(Menu->Rings == 2);
	CHECK(Hero->Walked == 2.75f);
}

TEST_CASE("A misspelt key is refused with a suggestion", "[input]")
{
	FKey Key = EKeys::A;
	FStringOutputDevice Errors;
	const TCHAR* Text = "SpacBar";
	CHECK_FALSE(Key.ImportTextItem(Text, 0, nullptr, &Errors));
	CHECK_CONTAINS(Errors, "did you mean SpaceBar");
	CHECK(Key == EKeys::A);
}

TEST_CASE_METHOD(FGameFixture, "Console commands reach Exec functions, and say when they do not", "[exec]")
{
	APlayerController* Player = Start("?game=PlainRules");
	CHECK(Player->ConsoleCommand("heal 5 | Heal | SetName Grace", false).IsEmpty());
	CHECK(Player->GetPawn<AHero>()->Health == 115);
	CHECK(Player->PlayerState->GetPlayerName() == "Grace");
	CHECK_CONTAINS(Player->ConsoleCommand("Heal lots", false), "lots");
	CHECK_CONTAINS(Player->ConsoleCommand("Hurt", false), "not recognized");
}

TEST_CASE_METHOD(FGameFixture, "Damage reaches those who can take it, and falls off with distance", "[damage]")
{
	Start("?game=MatchRules");
	AHero* Hero = World->SpawnActor<AHero>(FVector(50, 0, 0), FRotator::ZeroRotator);
	Hero->OnTakeAnyDamage.AddDynamic(Hero, &AHero::Hurt);
	CHECK(UGameplayStatics::ApplyDamage(Hero, 10, nullptr, nullptr, nullptr) == 10);
	CHECK(UGameplayStatics::ApplyPointDamage(Hero, 5, FVector::UpVector, {}, nullptr, nullptr, nullptr) == 5);
	CHECK(UGameplayStatics::ApplyRadialDamage(World, 40, FVector::ZeroVector, 200, nullptr, {}));
	CHECK_FALSE(UGameplayStatics::ApplyRadialDamage(World, 40, FVector::ZeroVector, 49, nullptr, {}));
	Hero->SetCanBeDamaged(false);
	CHECK(UGameplayStatics::ApplyDamage(Hero, 10, nullptr, nullptr, nullptr) == 0);
	CHECK(Hero->Health == 55);
}

TEST_CASE_METHOD(
	FObjectFixture, "A game is saved to slots and memory with only the object system running", "[savegame]")
{
	const FScratchDirectory Scratch;
	FPaths::SetProjectSavedDir(Scratch.Root);
	auto* Progress = Cast<UProgress>(UGameplayStatics::CreateSaveGameObject(UProgress::StaticClass()));
	Progress->Stars.Add("Cellar", 3);
	Progress->Combo = 9;

	CHECK_FALSE(UGameplayStatics::LoadGameFromSlot("Ada/Auto", 0));
	CHECK(UGameplayStatics::SaveGameToSlot(Progress, "Ada/Auto", 0));
	const auto* Loaded = Cast<UProgress>(UGameplayStatics::LoadGameFromSlot("Ada/Auto", 0));
	CHECK(Loaded->Stars.FindRef("Cellar") == 3);
	CHECK(Loaded->Combo == 0);
	CHECK(UGameplayStatics::DeleteGameInSlot("Ada/Auto", 0));
	CHECK_FALSE(UGameplayStatics::DoesSaveGameExist("Ada/Auto", 0));

	const FLogCapture Log;
	TArray<uint8> Bytes;
	CHECK(UGameplayStatics::SaveGameToMemory(Progress, Bytes));
	CHECK(Cast<UProgress>(UGameplayStatics::LoadGameFromMemory(Bytes))->Stars.Num() == 1);
	Bytes.Pop();
	CHECK_FALSE(UGameplayStatics::LoadGameFromMemory(Bytes));
	CHECK_FALSE(UGameplayStatics::SaveGameToSlot(Progress, "../Escape", 0));
	CHECK_CONTAINS(Log.Text, "is no slot name");
	FPaths::SetProjectSavedDir("");
}

TEST_CASE_METHOD(FGameFixture, "A listener hears of a login, and a player with a cheat class can cheat", "[player]")
{
	FGameModeEvents::OnGameModePostLoginEvent().AddWeakLambda(World,
		[](AGameModeBase*, APlayerController* Joined)
		{
			Joined->CheatClass = UCheatManager::StaticClass();
			Joined->AddCheats();
		});
	APlayerController* Player = Start("?game=PlainRules");
	FGameModeEvents::OnGameModePostLoginEvent().RemoveAll(World);

	Player->ConsoleCommand("God | Slomo 0.5 | Summon Crate | Summon Ticker | DestroyAll Ticker");
	Frame(1);
	CHECK_FALSE(Player->GetPawn()->CanBeDamaged());
	CHECK((World->GetTimeSeconds() == 0.5 && World->GetAudioTimeSeconds() == 1));
	CHECK((*TActorIterator<ACrate>(World) && !TActorIterator<ATicker>(World)));
}
