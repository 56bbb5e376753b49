#include "ConfigFixture.h"

TEST_CASE_METHOD(
	FConfigFixture, "With no files, objects keep their constructors' values and nothing is written", "[config]")
{
	Start();
	CHECK(NewObject<UFighter>()->Lives == 3);
	CHECK(NewObject<UKnight>()->Lives == 5);
	CHECK(Problems().empty());
	System.reset();
	CHECK(std::filesystem::is_empty(*Root));
}

TEST_CASE_METHOD(FConfigFixture, "The constructor, then config, then a template decide a value", "[config][hazard-35]")
{
	StartWith(FIGHTER "Lives=7\n");
	CHECK(GetDefault<UFighter>()->LivesAtPostInit == 7);
	CHECK(NewObject<UFighter>()->LivesAtPostInit == 7);
	CHECK(NewObject<UKnight>()->Lives == 7);

	GetMutableDefault<UFighter>()->Lives = 8;
	UFighter* Template = NewObject<UFighter>();
	CHECK(Template->Lives == 8);
	Template->Lives = 9;
	CHECK(NewObject<UFighter>(GetTransientPackage(), NAME_None, RF_NoFlags, Template)->Lives == 9);
}

TEST_CASE_METHOD(FConfigFixture, "Each layer overrides those below, and says where its value stands", "[config]")
{
	const auto Check = [&](int32 Lives, const char* Place)
	{
		CHECK(GetDefault<UKnight>()->Lives == Lives);
		CHECK(Places(FindConfigEntries(GetDefault<UKnight>(), "Lives")) == Place);
	};
	Start();
	Check(5, "");

	int32 Lives = 10;
	for (const char* File : {"Plugin/DefaultGame.ini", "Plugin/Linux/LinuxGame.ini", DefaultGame, PlatformGame,
			 "Config/UserGame.ini", SavedGame})
	{
		Write(File, FString::Printf(FIGHTER "\nLives=%d", ++Lives));
		System.reset();
		GConfig->AddLayerText("Game", FIGHTER "Lives=1", "built in");
		GConfig->AddLayerDirectory(Root / "Plugin");
		Start();
		Check(Lives, *FString::Printf("%s:3", File));
	}

	Start("-ini:Game:[/Script/Arena.Fighter]:Lives=99,[/Script/Arena.Fighter]:Title=\"A, [b]\" "
		  "-ini:Engine:[/Script/Arena.Fighter]:Lives=1");
	Check(99, "command line");
	CHECK(GetDefault<UKnight>()->Title == "A, [b]");
	CHECK(Problems().empty());

	Start("-ini:Game:Lives=1");
	CHECK(Problems() == "command line: -ini:Game:Lives=1: expected -ini:Name:[Section]:Key=Value");
}

TEST_CASE_METHOD(FConfigFixture, "A program can name its config directory, whose files may be in any case", "[config]")
{
	Write("settings/defaultgame.INI", "[ /script/arena.fighter ]\nlives = 4");
	FPaths::SetProjectConfigDir(Root / "settings");
	Start();
	FPaths::SetProjectConfigDir("");
	CHECK(GetDefault<UFighter>()->Lives == 4);
}

TEST_CASE_METHOD(
	FConfigFixture, "The array operators give one result wherever the layers divide them", "[config][hazard-46]")
{
	const TArray<FString> Lines = {"Rolls=7", "!Rolls=", "+Rolls=2", "+Rolls=2", "+Rolls=3", ".Rolls=2", "-Rolls=3"};
	for (int32 Split = 0; Split <= Lines.Num(); ++Split)
	{
		Write(SavedGame, FIGHTER + FString::Join(MakeArrayView(Lines).RightChop(Split), "\n"));
		StartWith(FIGHTER + FString::Join(MakeArrayView(Lines).Left(Split), "\n"));
		CHECK(NewObject<UFighter>()->Rolls == TArray<int32>{2, 2});

		TArray<FString> Texts;
		GConfig->GetArray("/Script/Arena.Fighter", "Rolls", Texts, GGameIni);
		CHECK(Texts == TArray<FString>{"2", "2"});
	}
	CHECK(Places(FindConfigEntries(GetDefault<UFighter>(), "Rolls"))
		== "Config/DefaultGame.ini:4 Config/DefaultGame.ini:7");
}

TEST_CASE_METHOD(FConfigFixture, "An array can be listed, emptied, given whole or set by index", "[config]")
{
	const auto Rolls = [&](const char* Lines)
	{
		StartWith(FString(FIGHTER) + Lines);
		return GetDefault<UFighter>()->Rolls;
	};
	CHECK(Rolls("+Rolls=1") == TArray<int32>{1});
	CHECK(Rolls("Rolls=1\nRolls=1") == TArray<int32>{1, 1});
	CHECK(Rolls("Rolls=(1, 2)\n+Rolls=3 ; last") == TArray<int32>{1, 2, 3});
	CHECK(Rolls("Rolls=\"(1,2)\"") == TArray<int32>{1, 2});
	CHECK(Rolls("!Rolls").IsEmpty());
	CHECK(Rolls("Rolls=").IsEmpty());
	CHECK(Rolls("+Rolls=1\n-Rolls=1").IsEmpty());
	CHECK(Rolls("-Rolls=1") == TArray<int32>{9});
	CHECK(Rolls("Rolls[2]=7\nRolls[1]=8") == TArray<int32>{9, 8, 7});
	CHECK(Rolls("Rolls[0]=7\n!Rolls\n+Rolls=1") == TArray<int32>{1});
	CHECK(Problems().empty());

	CHECK(Rolls("Rolls[2000000000]=7") == TArray<int32>{9});
	CHECK_CONTAINS(
		Problems(), "DefaultGame.ini:2: Rolls[2000000000]: expected Rolls[Index]=Value, with an index from 0 to 1");
}

TEST_CASE_METHOD(FConfigFixture, "A bad value is reported with its line, and counts as absent", "[config][hazard-47]")
{
	const FLogCapture Log;
	Write(SavedGame, FIGHTER "Gravity=heavy\n");
	StartWith(
		FIGHTER "Lives=12x\nGravity=2\nTitle=\"open\nnonsense\n+Rolls=1\n+Rolls=two\n+Rolls=3\n[Broken\nLives=1\n");
	const UFighter* Fighter = NewObject<UFighter>();
	CHECK(Fighter->Lives == 3);
	CHECK(Fighter->Gravity == 2);
	CHECK(Fighter->Title == "Nobody");
	CHECK(Fighter->Rolls == TArray<int32>{1, 3});
	CHECK(GConfig->GetProblems().Num() == 6);
	for (const char* Part : {"DefaultGame.ini:2: Lives", "found \"12x\"",
			 "DefaultGame.ini:4: the value of 'Title' has no closing quote", "DefaultGame.ini:5: expected Key=Value",
			 "DefaultGame.ini:7: Rolls", "DefaultGame.ini:9: expected a section", "Linux/Game.ini:2: Gravity"})
	{
		CHECK_CONTAINS(Log.Text, Part);
	}
}

TEST_CASE_METHOD(FConfigFixture, "Lines that would silently do nothing are pointed out", "[config]")
{
	StartWith(FIGHTER "Livse=1\nScore=2\nSomethingElse=3\nTitle=Bob ; the hero\n[/Script/Arena.UKnight]\nLives=1\n"
					  "[/Script/Arena.Preferences]\nbInvert=1\n[/Script/Other.Thing]\nA=1\n");
	CHECK(GetDefault<UFighter>()->Title == "Bob ; the hero");
	CHECK(GConfig->GetProblems().Num() == 5);
	CHECK_CONTAINS(Problems(), ".ini:2: Fighter.Livse is no property; did you mean Lives?");
	CHECK_CONTAINS(Problems(), ".ini:3: Fighter.Score is not marked UPROPERTY(Config)");
	CHECK_CONTAINS(Problems(), ".ini:5: '; the hero' is read as part of the text of Title");
	CHECK_CONTAINS(Problems(),
		".ini:6: [/Script/Arena.UKnight] is ignored: there is no such class; did you mean [/Script/Arena.Knight]?");
	CHECK_CONTAINS(Problems(),
		".ini:8: [/Script/Arena.Preferences] is ignored: Preferences reads its config from DefaultInput.ini");
}

TEST_CASE_METHOD(
	FConfigFixture, "A subclass's section changes only its branch, and no GlobalConfig property", "[config][hazard-49]")
{
	StartWith(KNIGHT "Lives=8\nGravity=1\n" FIGHTER "Lives=2\nGravity=20\n");
	CHECK(NewObject<UFighter>()->Lives == 2);
	CHECK(NewObject<UArcher>()->Lives == 2);
	CHECK(NewObject<UKnight>()->Lives == 8);
	CHECK(NewObject<UPaladin>()->Lives == 8);
	CHECK(NewObject<UPaladin>()->Gravity == 20);
	CHECK_CONTAINS(Problems(), "Knight.Gravity is GlobalConfig, and is read from [/Script/Arena.Fighter] only");
}

TEST_CASE_METHOD(FConfigFixture, "Each object of a PerObjectConfig class reads and saves its own section", "[config]")
{
	StartWith("[/Script/Arena.Gate]\nHeight=4\nWidth=2\n[North Gate]\nWidth=9\n");
	CHECK(NewObject<UGate>(GetTransientPackage(), "North")->Width == 9);
	UGate* South = NewObject<UGate>(GetTransientPackage(), "South");
	CHECK(South->Width == 2);
	CHECK(South->Height == 4);

	South->Height = 6;
	South->SaveConfig();
	CHECK(Read(SavedGame) == "[South Gate]\nHeight=6\n");
	CHECK(NewObject<UGate>()->Height == 4);

	TArray<FString> Sections;
	CHECK(GConfig->GetPerObjectConfigSections(GGameIni, "Gate", Sections));
	CHECK(Sections == TArray<FString>{"North Gate", "South Gate"});
}

TEST_CASE_METHOD(
	FConfigFixture, "The version 1 sample reads the same in every encoding, and survives saving", "[config]")
{
	const std::string Expected = R"(bFirst=True
bSecond=False
Difficulty=Hard
Ratio=1e-20
Name="Big Door"
Greeting=NSLOCTEXT("Arena", "Hi", "Grüß dich")
Spawn=(X=10.000000,Y=2.000000,Z=-2.500000)
Slots=4
Slots=1
Slots=6
Words=("http://example.org/a;b=c"," spaced \"out\"\n","twice","twice")
Bindings=((Action="Jump",Scale=1.000000),(Action="Move",Scale=-1.000000))
Tags=("Red","Green","Blue")
Prices=(("Sword",10),("Shield, round",7))
Motto="C:\\Games\\"
Steps=(1,2)
Pair=(3,4)
Levels=(1,2)
Keys=(("w",(Action="Up",Scale=1.000000)))
Limit=(12)
FighterClass="/Script/CoreUObject.Class'/Script/Arena.Knight'"
Map="/Game/Maps/Pit.Pit"
)";
	const FString Sample = *FFileHelper::ReadText(FORMATS_DIRECTORY "/config-v1.ini");
	for (int32 Variant = 0; Variant < 8; ++Variant)
	{
		const FTextEncoding Encoding{(Variant & 1) != 0, (Variant & 2) != 0, (Variant & 4) != 0};
		const char* const Endings[] = {"\n", "\r\n", "\r"};
		REQUIRE(
			FFileHelper::SaveTextAtomically(Root / DefaultGame, Sample.Replace("\n", Endings[Variant % 3]), Encoding));
		Start();
		CHECK(DescribeValues(NewObject<UShapes>()) == Expected);
		CHECK(Problems().empty());
	}

	NewObject<UShapes>()->SaveConfig(CPF_Config, *(Root / "Copy.ini"));
	StartWith(Read("Copy.ini"));
	CHECK(DescribeValues(NewObject<UShapes>()) == Expected);
}

TEST_CASE_METHOD(FConfigFixture, "ReloadConfig gives what a new run would, to the objects asked for", "[config]")
{
	StartWith(FIGHTER "Lives=7\nTitle=Old\n");
	UKnight* Knight = NewObject<UKnight>();
	Write(DefaultGame, FIGHTER "Title=New\n");

	Knight->Lives = 0;
	Knight->LoadConfig();
	CHECK(Knight->Lives == 7);
	CHECK(Knight->Reloads == 0);

	GetMutableDefault<UFighter>()->ReloadConfig();
	CHECK(NewObject<UFighter>()->Title == "New");
	CHECK(NewObject<UKnight>()->Title == "Old");

	GetMutableDefault<UFighter>()->ReloadConfig(
		nullptr, nullptr, UE::LCPF_PropagateToChildDefaultObjects | UE::LCPF_PropagateToInstances);
	CHECK(NewObject<UKnight>()->Title == "New");
	CHECK(Knight->Title == "New");
	CHECK(Knight->Lives == 5);
	CHECK(Knight->Reloads == 1);

	Knight->LoadConfig(nullptr, *Write("Other.ini", KNIGHT "Lives=1\nTitle=Other"), UE::LCPF_None,
		UKnight::StaticClass()->FindPropertyByName("Lives"));
	CHECK(Knight->Lives == 1);
	CHECK(Knight->Title == "New");
}

TEST_CASE_METHOD(FConfigFixture, "A value that names an object waits until the object exists", "[config]")
{
	const auto MakeChampion = [] { return NewObject<UFighter>(CreatePackage("/Script/Later"), "Hero"); };
	StartWith(RULES "Champion=/Script/Later.Hero\n");
	CHECK(Problems().empty());

	SECTION("and takes effect before the first instance")
	{
		const UFighter* Hero = MakeChampion();
		CHECK(NewObject<URules>()->Champion == Hero);
		CHECK(Problems().empty());
	}
	SECTION("and is reported if an instance cannot have it")
	{
		CHECK(NewObject<URules>()->Champion == nullptr);
		CHECK_CONTAINS(
			Problems(), "DefaultGame.ini:2: Champion (column 1): there is no object at \"/Script/Later.Hero\"");
		CHECK(ResolveConfigReferences() == 1);
		const UFighter* Hero = MakeChampion();
		CHECK(ResolveConfigReferences() == 0);
		CHECK(GetDefault<URules>()->Champion == Hero);
	}
	SECTION("unless the program has set the property since")
	{
		UFighter* Chosen = NewObject<UFighter>();
		GetMutableDefault<URules>()->Champion = Chosen;
		MakeChampion();
		CHECK(NewObject<URules>()->Champion == Chosen);
	}
	SECTION("and is not erased by a save meanwhile")
	{
		CHECK(GetMutableDefault<URules>()->TryUpdateDefaultConfigFile());
		CHECK(Read(DefaultGame) == RULES "Champion=/Script/Later.Hero\nRounds=3\n");
	}
}

TEST_CASE_METHOD(FConfigFixture, "A class that is missing or of the wrong kind is reported at start-up", "[config]")
{
	StartWith(SHAPES "FighterClass=/Script/Arena.Gate\nFighterClass=/Script/Arena.Wizard\n");
	CHECK(GetDefault<UShapes>()->FighterClass == nullptr);
	CHECK_CONTAINS(Problems(), "Gate does not fit in a TSubclassOf<UFighter>");
	CHECK_CONTAINS(Problems(), ".ini:3: FighterClass (column 1): there is no object at");
}

TEST_CASE_METHOD(
	FConfigFixture, "An asset that config names is loaded, and its saved values override config", "[config][hazard-35]")
{
	Write("Content/Hero.json", R"({"objects": {"Hero": {"$class": "Knight", "Lives": 11}}})");
	for (const char* Path : {"/Game/Hero.Hero", "/Game/Hero"})
	{
		StartWith(FString(FIGHTER "Lives=7\nTitle=Sir\n" RULES "Champion=") + Path);
		CollectGarbage(RF_NoFlags);
		const UFighter* Hero = GetDefault<URules>()->Champion;
		CHECK(Problems().empty());
		REQUIRE(Hero);
		CHECK(Hero->Lives == 11);
		CHECK(Hero->Title == "Sir");
	}

	Write("Content/Hero.json", "{");
	Start();
	CHECK(GetDefault<URules>()->Champion == nullptr);
	CHECK_CONTAINS(Problems(), "DefaultGame.ini:5: Champion");
	CHECK_CONTAINS(Problems(), "Content/Hero.json");
}
