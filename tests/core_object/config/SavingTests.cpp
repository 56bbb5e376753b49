#include "ConfigFixture.h"

#include <thread>

TEST_CASE_METHOD(FConfigFixture, "SaveConfig writes only what differs, and later objects get it", "[config]")
{
	Write(DefaultGame, FIGHTER "Lives=7\n");
	Start("-ini:Game:[/Script/Arena.Fighter]:Title=ForNow");
	UFighter* Fighter = NewObject<UFighter>();
	Fighter->SaveConfig();
	CHECK(Read(SavedGame) == "<absent>");

	Fighter->Lives = 8;
	Fighter->Rolls = {2, 2};
	Fighter->SaveConfig();
	CHECK(Read(SavedGame) == FIGHTER "Lives=8\n!Rolls=ClearArray\n+Rolls=2\n.Rolls=2\n");
	CHECK(NewObject<UKnight>()->Lives == 8);

	Fighter->Lives = 7;
	Fighter->Rolls = {9};
	Fighter->Title = "ForGood";
	Fighter->SaveConfig();
	CHECK(Read(SavedGame) == FIGHTER "Title=ForGood\n");
	CHECK(NewObject<UKnight>()->Rolls == TArray<int32>{9});
	CHECK(NewObject<UKnight>()->Title == "ForGood");
}

TEST_CASE_METHOD(
	FConfigFixture, "A subclass saves to its own section, and GlobalConfig to the declarer's", "[config][hazard-49]")
{
	Start();
	UKnight* Knight = NewObject<UKnight>();
	Knight->Lives = 3;
	Knight->Gravity = 2;
	Knight->SaveConfig();
	CHECK(Read(SavedGame) == KNIGHT "Lives=3\n\n" FIGHTER "Gravity=2.000000\n");
	CHECK(NewObject<UArcher>()->Gravity == 2);
}

TEST_CASE_METHOD(FConfigFixture, "Any text survives saving and loading", "[config][hazard-47]")
{
	const TArray<FString> Texts = {"a;b", "a ; b", ";", "k=v", "http://x // y", "\"", "\"quoted\"", "say \"hi\"",
		"  both  ", "", "two\r\nlines", "[Section]", "C:\\new\\", "a \\", "\\\\", "(a,b)", "(", "\xC2\xA0é", "# x",
		"a # x", "\x01", "None"};
	for (const FString& Text : Texts)
	{
		CAPTURE(Text);
		Start();
		UShapes* Shapes = NewObject<UShapes>();
		Shapes->Motto = *Text;
		Shapes->Name = FName(Text);
		Shapes->Greeting = FText::FromString(Text);
		Shapes->Words = {Text, Text};
		Shapes->Tags = {FName(Text)};
		Shapes->Prices = {{Text, 1}};
		Shapes->Bindings = {FBinding{FName(Text), 2}};
		REQUIRE(Shapes->TrySaveConfig());
		GConfig->SetString("Loose", "Text", Text, GGameIni);
		GConfig->SetSingleLineArray("Loose", "Line", {Text, "x"}, GGameIni);
		const std::string Saved = DescribeValues(Shapes);

		Start();
		CHECK(DescribeValues(NewObject<UShapes>()) == Saved);
		CHECK(GConfig->GetStringOrDefault("Loose", "Text", "unset", GGameIni).Equals(Text));
		TArray<FString> Words;
		GConfig->GetSingleLineArray("Loose", "Line", Words, GGameIni);
		CHECK(Words == TArray<FString>{Text, "x"});
		CHECK(Problems().empty());
	}
}

TEST_CASE_METHOD(
	FConfigFixture, "Saving keeps other sections, unknown keys, comments and bad lines", "[config][hazard-48]")
{
	const FString Before = "; Top\n[Other]\n  Odd  =  1\nnonsense\n\n" FIGHTER
						   "; Lives\nLives=4 ; was 3\nMystery=x\n+Rolls=1\n+Rolls=oops\nGravity = 5\n\n; End";
	const FString After =
		"; Top\n[Other]\n  Odd  =  1\nnonsense\n\n" FIGHTER
		"; Lives\n; was 3\nLives=6\nMystery=x\n; +Rolls=oops\n!Rolls=ClearArray\nGravity = 5\nTitle=Sir\n\n; End";
	const FTextEncoding Windows{.bUtf16 = true, .bByteOrderMark = true};
	REQUIRE(FFileHelper::SaveTextAtomically(Root / SavedGame, Before.Replace("\n", "\r\n"), Windows));
	Start();
	UFighter* Fighter = NewObject<UFighter>();
	Fighter->Lives = 6;
	Fighter->Title = "Sir";
	Fighter->Rolls.Empty();
	Fighter->SaveConfig();

	FTextEncoding Encoding;
	CHECK(std::string(*FFileHelper::ReadText(Root / SavedGame, 9999, &Encoding)) == *After.Replace("\n", "\r\n"));
	CHECK(Encoding == Windows);
}

TEST_CASE_METHOD(
	FConfigFixture, "Saving keeps what was typed into the file while the program ran", "[config][hazard-48]")
{
	Start();
	Write(SavedGame, FIGHTER "Title=Typed");
	GetMutableDefault<UFighter>()->Lives = 1;
	GetMutableDefault<UFighter>()->SaveConfig();
	CHECK(Read(SavedGame) == FIGHTER "Title=Typed\nLives=1\n");
}

TEST_CASE_METHOD(FConfigFixture, "A file that cannot be read is reported, and never overwritten", "[config][hazard-48]")
{
	const std::string Latin1 = FIGHTER "Title=Ren\xE9\n";
	Write(SavedGame, Latin1);
	StartWith(FIGHTER "Lives=7");
	CHECK_CONTAINS(Problems(), "Game.ini:2:10: the byte 0xE9 is not valid UTF-8");

	UFighter* Fighter = NewObject<UFighter>();
	CHECK(Fighter->Lives == 7);
	Fighter->Lives = 1;
	CHECK_CONTAINS(Fighter->TrySaveConfig().GetError(), "nothing is saved");
	CHECK(NewObject<UFighter>()->Lives == 7);

	GConfig->SetInt("A", "B", 1, GGameIni);
	CHECK_FALSE(GConfig->TryFlush());
	CHECK(Read(SavedGame) == Latin1);

	Write(SavedGame, "");
	CHECK(GConfig->TryFlush());
	CHECK(Read(SavedGame) == "[A]\nB=1\n");
}

TEST_CASE_METHOD(FConfigFixture, "DefaultConfig and ProjectUserConfig choose the file that is saved to", "[config]")
{
	Write(SavedGame, FIGHTER "Lives=4\n");
	StartWith("; Ours\n");
	GetMutableDefault<URules>()->Rounds = 5;
	GetMutableDefault<URules>()->SaveConfig();
	CHECK(Read(DefaultGame) == "; Ours\n\n" RULES "Rounds=5\nChampion=None\n");

	GetMutableDefault<UPreferences>()->bInvert = true;
	GetMutableDefault<UPreferences>()->SaveConfig();
	CHECK(Read("Config/UserInput.ini") == "[/Script/Arena.Preferences]\nbInvert=True\n");

	UFighter* Fighter = NewObject<UFighter>();
	Fighter->Lives = 6;
	CHECK(Fighter->UpdateSinglePropertyInConfigFile(
		UFighter::StaticClass()->FindPropertyByName("Lives"), Fighter->GetDefaultConfigFilename()));
	CHECK(FString(Read(DefaultGame)).EndsWith("\n\n" FIGHTER "Lives=6\n"));
	CHECK(Problems()
		== "Saved/Config/Linux/Game.ini:2: this line overrides the value of Lives that was saved to a lower layer");
}

TEST_CASE_METHOD(FConfigFixture, "GConfig's values keep every digit through a restart", "[config]")
{
	const FVector4 Numbers(0.1, -1e-20, 1e30, 4);
	Start();
	GConfig->SetInt64("S", "Big", INT64_MIN, GEngineIni);
	GConfig->SetFloat("S", "Float", 0.1f, GEngineIni);
	GConfig->SetBool("S", "Bool", true, GEngineIni);
	GConfig->SetVector4("S", "Numbers", Numbers, GEngineIni);
	GConfig->SetRotator("S", "Turn", FRotator(1, 2, 0.00001), GEngineIni);
	GConfig->SetColor("S", "Color", FColor(1, 2, 3, 4), GEngineIni);
	GConfig->SetText("S", "Text", NSLOCTEXT("N", "K", "Source"), GEngineIni);
	Start();

	int64 Big = 0;
	FVector4 Vector;
	FRotator Turn;
	FColor Color;
	FText Text;
	CHECK((GConfig->GetInt64("S", "Big", Big, GEngineIni) && Big == INT64_MIN));
	CHECK(GConfig->GetFloatOrDefault("s", "float", 0, GEngineIni) == 0.1f);
	CHECK(GConfig->GetBoolOrDefault("S", "Bool", false, GEngineIni));
	CHECK((GConfig->GetVector4("S", "Numbers", Vector, GEngineIni) && Vector == Numbers));
	CHECK((GConfig->GetRotator("S", "Turn", Turn, GEngineIni) && Turn == FRotator(1, 2, 0.00001)));
	CHECK((GConfig->GetColor("S", "Color", Color, GEngineIni) && Color == FColor(1, 2, 3, 4)));
	CHECK((GConfig->GetText("S", "Text", Text, GEngineIni) && Text.IdenticalTo(NSLOCTEXT("N", "K", "Source"))));

	CHECK(GConfig->GetIntOrDefault("S", "Big", 5, GEngineIni) == 5);
	CHECK_CONTAINS(Problems(), "Engine.ini:2: Big: expected an integer that fits in 32 bits");
}

TEST_CASE_METHOD(FConfigFixture, "GConfig edits lists and sections over the lower layers", "[config]")
{
	StartWith("[S]\nSame=1\nGone=2\n+List=a\n+List=b\n[Emptied]\nA=1\n");
	GConfig->SetInt("S", "Same", 1, GGameIni);
	CHECK(GConfig->RemoveKey("S", "Gone", GGameIni));
	CHECK_FALSE(GConfig->RemoveKey("S", "Gone", GGameIni));
	CHECK_FALSE(GConfig->AddUniqueToSection("S", "List", "b", GGameIni));
	CHECK(GConfig->AddToSection("S", "List", "b", GGameIni));
	CHECK(GConfig->RemoveFromSection("S", "List", "a", GGameIni));
	CHECK(GConfig->EmptySection("Emptied", GGameIni));
	CHECK(Places(GConfig->FindEntries("S", "Same", GGameIni)) == "set by the program");

	GConfig->SetString("S", "Bad=Key", "x", GGameIni);
	GConfig->SetString("S", "BadText", "\xFF", GGameIni);
	CHECK(GConfig->GetProblems().Num() == 2);

	Start();
	CHECK(Read(SavedGame) == "[S]\n!Gone=\n!List=ClearArray\n+List=b\n.List=b\n\n[Emptied]\n!A=\n");
	TArray<FString> Lines;
	CHECK(GConfig->GetSection("S", Lines, GGameIni));
	CHECK(Lines == TArray<FString>{"Same=1", "List=b", "List=b"});
	CHECK(GConfig->GetSection("S", false, GGameIni)->Find("Same")->GetValue() == "1");
	CHECK(GConfig->GetSection("Emptied", false, GGameIni) == nullptr);
	CHECK((GConfig->GetSectionNames(GGameIni, Lines) && Lines == TArray<FString>{"S"}));
}

TEST_CASE_METHOD(FConfigFixture, "GConfig serves several threads at once", "[config][threads]")
{
	Start();
	const auto AddMany = []
	{
		for (int32 Round = 0; Round < 20; ++Round)
		{
			GConfig->AddToSection("S", "List", "x", "Shared");
		}
	};
	std::thread Other(AddMany);
	AddMany();
	Other.join();
	CHECK(GConfig->FindEntries("S", "List", "Shared").Num() == 40);
}

TEST_CASE_METHOD(FConfigFixture, "A list that the program empties stays empty in the next run", "[config]")
{
	Start();
	GConfig->SetArray("/Script/Arena.Fighter", "Rolls", {}, GGameIni);

	Start();

	CHECK(NewObject<UFighter>()->Rolls.IsEmpty());
}

TEST_CASE_METHOD(FConfigFixture, "A save to a read-only file fails, and is made by a later flush", "[config]")
{
	const FString Path = Write(SavedGame, "[A]\nB=1\n");
	std::filesystem::permissions(*Path, std::filesystem::perms::owner_read);
	Start();
	GConfig->SetInt("A", "B", 2, GGameIni);

	CHECK_CONTAINS(GConfig->TryFlush().GetError(), "read-only");
	CHECK(GConfig->GetIntOrDefault("A", "B", 0, GGameIni) == 2);

	std::filesystem::permissions(*Path, std::filesystem::perms::owner_all);
	CHECK(GConfig->TryFlush());
	CHECK(Read(SavedGame) == "[A]\nB=2\n");
}

TEST_CASE_METHOD(FConfigFixture, "UpdateProjectUserConfigFile writes the layer that the next run reads", "[config]")
{
	Start();
	GetMutableDefault<URules>()->Rounds = 8;
	GetMutableDefault<URules>()->UpdateProjectUserConfigFile();

	Start();

	CHECK(GetDefault<URules>()->Rounds == 8);
	CHECK(Places(FindConfigEntries(GetDefault<URules>(), "Rounds")) == "Config/UserGame.ini:2");
	CHECK(GConfig->GetLayerFiles(GGameIni).Last() == Root / SavedGame);
}
