#include "BlueprintGameplayTagLibrary.h"
#include "DataFixture.h"
#include "Engine/World.h"
#include "GameplayTagsManager.h"
#include "JsonObjectConverter.h"
#include "NativeGameplayTags.h"
#include "Serialization/MemoryReader.h"
#include "Serialization/MemoryWriter.h"

#include <thread>

UE_DEFINE_GAMEPLAY_TAG_COMMENT(TAG_Burn, "Damage.Fire.Burn", "Hurts each turn");
UE_DEFINE_GAMEPLAY_TAG_STATIC(TAG_Ice, "Damage.Ice");
UE_DEFINE_GAMEPLAY_TAG_STATIC(TAG_Immune, "State.Immune");

static FGameplayTagContainer Tags(const TCHAR* Text)
{
	FGameplayTagContainer Container;
	REQUIRE(ImportInto(Container, Text) == "");
	return Container;
}

TEST_CASE_METHOD(FObjectFixture, "A tag matches itself and its parents", "[tags]")
{
	const FNativeGameplayTag Others[] = {{"Damage.Fireball", ""}, {"Rank_1.Gold_2", ""}, {"Rank_10", ""}};
	const auto [Own, Other, bMatches, Depth] = GENERATE(table<const TCHAR*, const TCHAR*, bool, int32>({
		{"Damage.Fire.Burn", "damage.fire", true, 2},
		{"Damage.Fire", "Damage.Fire", true, 2},
		{"Damage", "Damage.Fire", false, 1},
		{"Damage.Fireball", "Damage.Fire", false, 1},
		{"Rank_1.Gold_2", "Rank_1", true, 1},
		{"Rank_10", "Rank_1", false, 0},
		{"Damage", "", false, 0},
		{"", "", false, 0},
	}));
	INFO(Own << " and " << Other);
	CHECK(Tag(Own).MatchesTag(Tag(Other)) == bMatches);
	CHECK(Tag(Own).GetSingleTagContainer().HasTag(Tag(Other)) == bMatches);
	CHECK(Tag(Own).MatchesTagDepth(Tag(Other)) == Depth);
}

TEST_CASE_METHOD(FObjectFixture, "A container has its tags' parents, except to the exact functions", "[tags]")
{
	FGameplayTagContainer Own = Tags("Damage.Fire.Burn, State");
	CHECK((Own.HasAll(Tags("Damage, State")) && !Own.HasAllExact(Tags("Damage, State"))
		&& Own.HasAnyExact(Tags("State"))));
	CHECK((TAG_Ice != TAG_Burn && TAG_Ice == Tag("Damage.Ice") && Tag("Damage") != TAG_Ice));
	CHECK((Own.HasAll({}) && !Own.HasAny({}) && !Own.HasTag(TAG_Immune)));
	CHECK(Own
		== Tags(R"((GameplayTags=((TagName="State"),(TagName="Damage.Fire.Burn")),ParentTags=((TagName="Damage"))))"));
	CHECK(Own.ToString() == R"((GameplayTags=((TagName="Damage.Fire.Burn"),(TagName="State"))))");
	CHECK(Own.Filter(Tags("(Damage)")).ToStringSimple() == "Damage.Fire.Burn");
	CHECK(Own.GetGameplayTagParents().ToStringSimple() == "Damage.Fire.Burn, State, Damage.Fire, Damage");
	CHECK((Own.AddLeafTag(TAG_Immune) && !Own.AddLeafTag(Tag("Damage"))));
	CHECK(Own.ToStringSimple() == "Damage.Fire.Burn, State.Immune");
	Own.AppendTags(Own);
	Own.RemoveTags(Own);
	CHECK(Own.IsEmpty());
}

TEST_CASE_METHOD(FObjectFixture, "A query gives the same answers when built, typed or exported", "[tags]")
{
	using FExpression = FGameplayTagQueryExpression;
	const auto Built = FGameplayTagQuery::BuildQuery(FExpression()
			.AllExprMatch()
			.AddExpr(FExpression().AnyTagsMatch().AddTag("Damage.Fire").AddTag(TAG_Ice))
			.AddExpr(FExpression().NoTagsMatch().AddTag(TAG_Immune)));
	CHECK(Built.GetDescription() == "ALL(ANY(Damage.Fire, Damage.Ice), NONE(State.Immune))");
	for (const FString& Text : {Built.GetDescription(), TextOf(Built)})
	{
		FGameplayTagQuery Read;
		CHECK((ImportInto(Read, *Text) == "" && Read == Built));
	}

	const auto [Text, bMatches] = GENERATE(table<const TCHAR*, bool>({{"Damage", true},
		{"all(Damage, State.Immune)", false}, {"ANY_EXACT(Damage, State)", true}, {"ALL_EXACT(Damage, State)", false},
		{"NONE(Damage.Ice, ALL(State.Immune))", true}, {"ANY(NONE(State), Damage.Ice)", false}, {"ALL()", true},
		{"ANY()", false}, {"", false}, {"(QueryTokenStream=(0,1,3,2,0))", false}}));
	FGameplayTagQuery Query;
	INFO(Text);
	CHECK(ImportInto(Query, Text) == "");
	CHECK(Tags("Damage.Fire.Burn, State").MatchesQuery(Query) == bMatches);
	CHECK_CONTAINS(ImportInto(Query, "SOME(Damage)"), "found 'SOME'");
	CHECK_CONTAINS(ImportInto(Query, "ANY(Damage"), "expected ',' or ')'");
}

TEST_CASE_METHOD(FDataProject, "Tags come from config, tag files, tables and code, and follow redirects", "[tags]")
{
	Write("Config/DefaultGameplayTags.ini", R"([/Script/GameplayTags.GameplayTagsSettings]
ImportTagsFromConfig=True
FastReplication=False
InvalidTagCharacters="\"\',"
+GameplayTagList=(Tag="Item.Sword",DevComment="Sharp")
+GameplayTagRedirects=(OldTagName="Blade",NewTagName="Item.Blade")
+GameplayTagRedirects=(OldTagName="Item.Blade",NewTagName="Item.Sword")
+GameplayTagTableList=/Game/Tags.Tags
)");
	Write("Config/Tags/More.ini",
		"\xEF\xBB\xBF[/Script/GameplayTags.GameplayTagsList]\r\nGameplayTagList=(Tag=\"Item.Bow\")\r\n"
		"GameplayTagList=(Tag=\"Item.Axe.Big\",DevComment=\"\")\r\nGameplayTagList=(Tag=\"Bad..Tag\")\r\n");
	Write("Content/Tags.json",
		R"({"objects": {"Tags": {"$class": "DataTable", "RowStruct": "/Script/GameplayTags.GameplayTagTableRow", "SourceFile": "Tags.csv"}}})");
	Write("Content/Tags.csv", ",Tag\n0,Item.Club\n");
	Write("Config/DefaultGame.ini", R"([/Script/Armory.ArmorySettings]
Favorite=(TagName="Blade")
Banned=Item.Club, Item.Bow
ForSale=NONE(Item.Club)
Blessing=Effect(Turns=4)
)");
	const FObjectSystem System;
	UGameplayTagsManager& Manager = UGameplayTagsManager::Get();
	Manager.AddNativeGameplayTag("Item.Dart");
	CHECK(Manager.RequestGameplayTagChildren(Tag("Item")).ToStringSimple()
		== "Item.Axe, Item.Axe.Big, Item.Bow, Item.Club, Item.Dart, Item.Sword");
	CHECK(Manager.RequestGameplayTagChildrenInDictionary(Tag("Item")).Num() == 5);
	CHECK(Manager.FindTagNode(TAG_Burn)->GetDevComment() == "Hurts each turn");
	CHECK(Log.Text.Replace(Root, "").StartsWith("/Config/Tags/More.ini:4: 'Bad..Tag' is no tag"));
	CHECK(Log.Text.Find("\n") == Log.Text.Len() - 1);

	const auto* Settings = GetDefault<UArmorySettings>();
	CHECK((Settings->Favorite == Tag("Item.Sword") && Tag("Blade") == Settings->Favorite));
	CHECK((Settings->Banned.Num() == 2 && !Settings->ForSale.Matches(Settings->Banned)));
	CHECK(Settings->Blessing.Get<FEffect>().Turns == 4);
	CHECK((Settings->GetCategoryName() == "Game" && Settings->GetSectionText().ToString() == "Arms"));

	const USpell* Loaded = *LoadGraphFromJson<USpell>(R"({"objects": {"S": {"$class": "Spell", "School": "Blade",
		"Tags": {"GameplayTags": [{"TagName": "Blade"}, "Item.Sword"]}, "Bonuses": [[{"TagName": "Blade"}, 2]]}}})");
	auto* Converted = NewObject<USpell>();
	CHECK(FJsonObjectConverter::JsonObjectStringToUStruct(
		R"({"school": {"tagName": "Blade"}, "tags": {"gameplayTags": ["Blade", "Item.Sword"]}, "bonuses": {"Blade": 2}})",
		Converted));
	for (const USpell* Spell : TArray<const USpell*>{Loaded, Converted})
	{
		CHECK((Spell->School == Settings->Favorite && Spell->Tags.Num() == 1
			&& Spell->Bonuses.FindRef(Spell->School) == 2));
	}

	CHECK_FALSE(Tag("Item.Swrod").IsValid());
	CHECK_CONTAINS(Log.Text, "There is no gameplay tag Item.Swrod. Did you mean Item.Sword?");
	CHECK(Tags("Item.Lost").Num() == 1);
	CHECK_CONTAINS(Log.Text, "There is no gameplay tag Item.Lost");
}

TEST_CASE_METHOD(FObjectFixture, "Tags survive saving, JSON and the network", "[tags]")
{
	auto* Spell = NewObject<USpell>();
	Spell->School = TAG_Burn;
	Spell->Tags = Tags("State, Damage.Ice");
	Spell->Targets = FGameplayTagQuery::MakeQuery_MatchNoTags(Spell->Tags);
	Spell->Bonuses.Add(TAG_Ice, 3);
	FString Json;
	auto* Converted = NewObject<USpell>();
	CHECK(FJsonObjectConverter::UStructToJsonObjectString(*Spell, Json));
	CHECK(FJsonObjectConverter::JsonObjectStringToUStruct(Json, Converted));
	for (const USpell* Copy : {Reload(Spell, true), Reload(Spell, false), Converted})
	{
		CHECK((Copy->School == TAG_Burn && Copy->Tags == Spell->Tags && Copy->Targets == Spell->Targets));
		CHECK(Copy->Bonuses.FindRef(TAG_Ice) == 3);
	}

	TArray<uint8> Bytes;
	bool bSuccess = false;
	{
		const FNativeGameplayTag OnlyOnServer("Secret", "");
		FMemoryWriter Writer(Bytes);
		Tags("State, Secret, Damage.Ice").NetSerialize(Writer, nullptr, bSuccess);
	}
	FMemoryReader Reader(Bytes);
	FGameplayTagContainer Received;
	Received.NetSerialize(Reader, nullptr, bSuccess);
	CHECK((bSuccess && Received == Spell->Tags));
}

TEST_CASE_METHOD(FObjectFixture, "Actors are found by their tags", "[tags]")
{
	UWorld* World = UWorld::CreateWorld(EWorldType::Game);
	World->SpawnActor<AActor>();
	World->SpawnActor<ATarget>()->Owned.AddTag(TAG_Immune);
	auto* Burning = World->SpawnActor<ATarget>();
	Burning->Owned.AddTag(TAG_Burn);
	TArray<AActor*> Found;
	UBlueprintGameplayTagLibrary::GetAllActorsOfClassMatchingTagQuery(
		World, AActor::StaticClass(), FGameplayTagQuery::MakeQuery_MatchNoTags(Tags("State")), Found);
	CHECK(Found == TArray<AActor*>{Burning});
	CHECK((
		Burning->HasMatchingGameplayTag(Tag("Damage")) && !Burning->HasAllMatchingGameplayTags(Tags("Damage, State"))));
	World->DestroyWorld();
}

TEST_CASE_METHOD(FObjectFixture, "Tags can be asked for while others are added", "[tags][threads]")
{
	int32 NumFound = 0;
	std::thread Asker(
		[&]
		{
			for (int32 Count = 0; Count < 200; ++Count)
			{
				NumFound += Tag("Damage.Fire").MatchesTag(Tag("Damage"));
			}
		});
	for (int32 Count = 0; Count < 200; ++Count)
	{
		UGameplayTagsManager::Get().AddNativeGameplayTag(FName("Damage.Kind", Count));
	}
	Asker.join();
	CHECK(NumFound == 200);
}
