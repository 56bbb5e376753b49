#include "TypedFixture.h"

TEST_CASE_METHOD(FTypedFixture, "A path reaches through structs, maps and arrays", "[path]")
{
	Chest->Loot.Rolls.Add("Fire", {4, 5});
	Chest->Trays.AddDefaulted(2);
	Chest->Ledger.Add("a.b] c", 1);
	Chest->Prices.Add(EMetal::Gold, 2);
	Chest->Marks.Add("Old");

	CHECK(*GetPropertyValue<int32>(Chest, "Loot.Rolls[Fire][1]") == 5);
	CHECK(*GetPropertyValue<int32>(Chest, " loot . rolls [ fire ] [0] ") == 4);
	CHECK(*GetPropertyValue<double>(Chest, "Place.Y") == 2);
	CHECK(*GetPropertyValue<FName>(Chest, "Marks[Old]") == "Old");
	CHECK_OK(SetPropertyValue(Chest, "Loot.Rolls[Fire][1]", 6));
	CHECK_OK(SetPropertyValue(Chest, "Trays[1].Count", 7));
	CHECK_OK(SetPropertyValue(Chest, "Dials[2]", 8));
	CHECK_OK(SetPropertyValue(Chest, "Ledger[\"a.b] c\"]", 9));
	CHECK_OK(SetPropertyValue(Chest, "Prices[Gold]", 2.5f));

	CHECK(Chest->Loot.Rolls["Fire"][1] == 6);
	CHECK(Chest->Trays[1].Count == 7);
	CHECK(Chest->Dials[2] == 8);
	CHECK(Chest->Ledger["a.b] c"] == 9);
	CHECK(Chest->Prices[EMetal::Gold] == 2.5f);
}

TEST_CASE_METHOD(FTypedFixture, "A path reaches through standard containers", "[path]")
{
	Chest->Owners = {"Ann", "Bo"};
	Chest->Shelves[-3] = {1, 2};
	Chest->Tally["big one"] = 1;
	Chest->Years = {1999};

	CHECK_OK(SetPropertyValue(Chest, "Owners[1]", "Cy"));
	CHECK_OK(SetPropertyValue(Chest, "Size[1]", 6));
	CHECK_OK(SetPropertyValue(Chest, "Shelves[-3][0]", 0.5));
	CHECK_OK(SetPropertyValue(Chest, "Tally[big one]", 2));

	CHECK(Chest->Owners[1] == "Cy");
	CHECK(Chest->Size[1] == 6);
	CHECK(Chest->Shelves[-3][0] == 0.5f);
	CHECK(Chest->Tally["big one"] == 2);
	CHECK(*GetPropertyValue<int32>(Chest, "Years[1999]") == 1999);
}

TEST_CASE_METHOD(FTypedFixture, "A whole container is read and written only as its own type", "[path]")
{
	using FShelves = std::map<int32, std::vector<float>>;
	CHECK_OK(SetPropertyValue(Chest, "Shelves", FShelves{{1, {2}}}));
	CHECK(*GetPropertyValue<FShelves>(Chest, "Shelves") == FShelves{{1, {2}}});
	CHECK_OK(SetPropertyValue(Chest, "Pearls", TArray<UPearl*>{Pearl}));
	CHECK(*GetPropertyValue<TArray<UTrinket*>>(Chest, "Pearls") == TArray<UTrinket*>{Pearl});

	CHECK_FALSE(SetPropertyValue(Chest, "Pearls", TArray<UObject*>{Chest}).IsOk());
	CHECK_FALSE(SetPropertyValue(Chest, "Owners", TArray<std::string>()).IsOk());
	CHECK_FALSE(SetPropertyValue(Chest, "Size", std::array<int32, 3>()).IsOk());
	CHECK_FALSE(SetPropertyValue(Chest, "Years", std::set<int32, std::greater<>>()).IsOk());
	CHECK_FALSE(SetPropertyValue(Chest, "Years", std::multiset<int32>()).IsOk());
	CHECK_FALSE(SetPropertyValue(Chest, "Tally", std::map<std::string, int32>()).IsOk());
	CHECK_ERROR(
		SetPropertyValue(Chest, "Trays", TArray<FRareLoot>()), "expected TArray<FLoot>, but got TArray<FRareLoot>");
	CHECK(Chest->Pearls[0] == Pearl);
}

TEST_CASE_METHOD(FTypedFixture, "A path follows each kind of pointer into the object's own class", "[path]")
{
	CHECK_ERROR(GetPropertyValue<int32>(Chest, "Trinket.Worth"), "'Trinket' is null");
	CHECK_OK(SetPropertyValue(Chest, "Inner", Chest));
	CHECK_OK(SetPropertyValue(Chest, "Trinket", Pearl));
	CHECK_OK(SetPropertyValue(Chest, "Watched", Chest->Trinket));
	CHECK_OK(SetPropertyValue(Chest, "Promised", Chest->Watched));
	CHECK_OK(SetPropertyValue(Smith, "Helper", Master));

	CHECK_OK(SetPropertyValue(Chest, "Inner.Inner.Trinket.Shine", 20));
	CHECK(*GetPropertyValue<int32>(Chest, "Watched.Shine") == 20);
	CHECK(*GetPropertyValue<int32>(Chest, "Promised.Shine") == 20);
	CHECK(*GetPropertyValue<UPearl*>(Chest, "Trinket") == Pearl);
	CHECK(Smith->Helper.GetInterface() == static_cast<IHired*>(Master));
	CHECK_OK(SetPropertyValue(Smith, "Helper.Kept", Pearl));
	CHECK(Master->Kept == Pearl);

	CHECK_OK(SetPropertyValue(Chest, "Trinket", nullptr));
	CHECK(Chest->Trinket == nullptr);
}

TEST_CASE_METHOD(FTypedFixture, "A pointer refuses an object of another class", "[path]")
{
	Chest->Trinket = Pearl;
	CHECK_ERROR(SetPropertyValue(Chest, "Trinket", Smith), "which is a USmith");
	CHECK_ERROR(SetPropertyValue(Chest, "Watched", static_cast<UObject*>(Smith)), "which is a USmith");
	CHECK_ERROR(SetPropertyValue(Smith, "Helper", Pearl), "TScriptInterface<IHired> cannot hold");
	CHECK_ERROR(SetPropertyValue(Chest, "Mould", USmith::StaticClass()), "TSubclassOf<UTrinket> cannot hold");
	CHECK_ERROR(SetPropertyValue(Chest, "Trinket", &Chest->Loot), "but got FLoot");
	CHECK_ERROR(GetPropertyValue<UChest*>(Chest, "Trinket"), "which is a UPearl");
	CHECK(Chest->Trinket == Pearl);

	CHECK_OK(SetPropertyValue(Chest, "Mould", UPearl::StaticClass()));
	CHECK(*GetPropertyValue<UClass*>(Chest, "Mould") == UPearl::StaticClass());
}

TEST_CASE_METHOD(FTypedFixture, "An optional is passed through when set, and takes a plain value", "[path]")
{
	CHECK_ERROR(SetPropertyValue(Chest, "Bonus.Count", 1), "'Bonus' is not set");
	CHECK_ERROR(GetPropertyValue<int32>(Chest, "Depth"), "is not set");
	CHECK_ERROR(SetPropertyValue(Chest, "Depth", "deep"), "expected int32");
	CHECK_FALSE(GetPropertyValue<std::optional<int32>>(Chest, "Depth")->has_value());

	CHECK_OK(SetPropertyValue(Chest, "Bonus", FLoot()));
	CHECK_OK(SetPropertyValue(Chest, "Bonus.Count", 5));
	CHECK_OK(SetPropertyValue(Chest, "Depth", 6));
	CHECK(Chest->Bonus->Count == 5);
	CHECK(*GetPropertyValue<int64>(Chest, "Depth") == 6);

	CHECK_OK(SetPropertyValue(Chest, "Bonus", TOptional<FLoot>()));
	CHECK_FALSE(Chest->Bonus.IsSet());
}

TEST_CASE_METHOD(FTypedFixture, "A number converts only to a type that holds it", "[path]")
{
	CHECK_OK(SetPropertyValue(Chest, "Hinges", 255));
	CHECK_OK(SetPropertyValue(Chest, "Serial", UINT64_MAX));
	CHECK_OK(SetPropertyValue(Chest, "Loot.Weight", 0.1));
	CHECK(Chest->Loot.Weight == 0.1f);
	CHECK_OK(SetPropertyValue(Chest, "Loot.Weight", 3));

	CHECK_ERROR(SetPropertyValue(Chest, "Hinges", 256), "uint8 cannot hold 256");
	CHECK_ERROR(SetPropertyValue(Chest, "Serial", -1), "uint64 cannot hold -1");
	CHECK_ERROR(GetPropertyValue<int64>(Chest, "Serial"), "int64 cannot hold 18446744073709551615");
	CHECK_ERROR(SetPropertyValue(Chest, "Loot.Weight", 16777217), "float cannot hold");
	CHECK_ERROR(SetPropertyValue(Chest, "Loot.Weight", 1e300), "float cannot hold");
	CHECK_ERROR(SetPropertyValue(Chest, "Coins", 2.0), "expected int32, but got double");
	CHECK_ERROR(SetPropertyValue(Chest, "Coins", true), "expected int32, but got bool");
	CHECK_ERROR(GetPropertyValue<int32>(Chest, "Loot.Weight"), "its type is float, not int32");
	CHECK((Chest->Hinges == 255 && Chest->Serial == UINT64_MAX && Chest->Loot.Weight == 3 && Chest->Coins == 10));
}

TEST_CASE_METHOD(FTypedFixture, "An enum takes only its own enumerators", "[path]")
{
	enum class EUnmarked : uint8
	{
		First
	};
	CHECK_OK(SetPropertyValue(Chest, "Metal", EMetal::Gold));
	CHECK_OK(SetPropertyValue(Chest, "Lock", Lock_Shut));
	CHECK_ERROR(SetPropertyValue(Chest, "Metal", 0), "expected EMetal");
	CHECK_ERROR(SetPropertyValue(Chest, "Metal", Lock_Open), "but got ELock");
	CHECK_ERROR(SetPropertyValue(Chest, "Metal", EUnmarked::First), "EUnmarked");
	CHECK(*GetPropertyValue<EMetal>(Chest, "Metal") == EMetal::Gold);
	CHECK(*GetPropertyValue<ELock>(Chest, "Lock") == Lock_Shut);
}

TEST_CASE_METHOD(FTypedFixture, "Strings, names and text convert to each other", "[path]")
{
	CHECK_OK(SetPropertyValue(Chest, "Title", std::string("One")));
	CHECK_OK(SetPropertyValue(Chest, "Tag", "Two"));
	CHECK_OK(SetPropertyValue(Chest, "Label", FName("Three")));
	CHECK_OK(SetPropertyValue(Chest, "Note", std::string_view("Fourth", 4)));
	CHECK((Chest->Title == "One" && Chest->Tag == "Two" && Chest->Note == "Four"));
	CHECK(*GetPropertyValue<std::string>(Chest, "Label") == "Three");
	CHECK_ERROR(SetPropertyValue(Chest, "Coins", "5"), "expected int32, but got a string");
}

TEST_CASE_METHOD(FTypedFixture, "Setting a one-bit field by name leaves its neighbour alone", "[path][hazard-24]")
{
	CHECK_OK(SetPropertyValue(Chest, "bCursed", true));
	CHECK((Chest->bCursed && !Chest->bTrapped));
	CHECK(*GetPropertyValue<bool>(Chest, "bCursed"));
	CHECK_FALSE(*GetPropertyValue<bool>(Chest, "bTrapped"));

	const auto Trapped = *TPropertyHandle<bool>::Find(UChest::StaticClass(), "bTrapped");
	CHECK_FALSE(*Trapped.Get(Chest));
	CHECK_OK(Trapped.Set(Chest, true));
	CHECK_OK(SetPropertyText(Chest, "bCursed", "false"));
	CHECK((!Chest->bCursed && Chest->bTrapped));
}

TEST_CASE_METHOD(
	FTypedFixture, "Copying a move-only value by name is an error, but its members are in reach", "[path][hazard-25]")
{
	CHECK_ERROR(GetPropertyValue<FSoleKey>(Chest, "Key"), "FSoleKey cannot be copied");
	CHECK_ERROR(SetPropertyValue(Chest, "Key", FSoleKey()), "FSoleKey cannot be copied");
	CHECK_OK(SetPropertyValue(Chest, "Key.Teeth", 5));
	CHECK(Chest->Key.Teeth == 5);
}

TEST_CASE_METHOD(FTypedFixture, "A path uses the getters and setters on its way", "[path]")
{
	CHECK_OK(SetPropertyValue(Chest, "Heat", 99));
	CHECK(Chest->Heat == 50);
	CHECK(*GetPropertyValue<int32>(Chest, "Heat") == 1050);
	CHECK(*GetPropertyText(Chest, "Heat") == "1050");

	CHECK_OK(SetPropertyText(Chest, "Sealed.Count", "4"));
	CHECK_FALSE(SetPropertyText(Chest, "Sealed.Count", "four").IsOk());
	CHECK(*GetPropertyValue<int32>(Chest, "Sealed.Count") == 4);
	CHECK(Chest->NumSeals == 1);
}

TEST_CASE_METHOD(FTypedFixture, "A wrong path says what was expected, and changes nothing", "[path]")
{
	Chest->Loot.Rolls.Add("Fire", {4});
	Chest->Marks.Add("Old");
	Chest->Inner = Chest;
	const auto Set = [&](FStringView Path) { return SetPropertyValue(Chest, Path, 1); };

	CHECK(Set("Loot.Wieght").GetError()
		== "Cannot set 'Loot.Wieght' of UChest: FLoot has no property 'Wieght'. Did you mean 'Weight'?");
	CHECK_ERROR(Set("Loot.Rolls[Fira][0]"), "'Loot.Rolls' has no key 'Fira'. Did you mean 'Fire'?");
	CHECK_ERROR(Set("Loot.Rolls[Fire][1]"), "index 1 is outside 'Loot.Rolls[Fire]', whose length is 1");
	CHECK_ERROR(Set("Dials[-1]"), "index -1 is outside 'Dials'");
	CHECK_ERROR(Set("Dials[4294967296]"), "is outside 'Dials'");
	CHECK_ERROR(Set("Dials[one]"), "expected an index, but got 'one'");
	CHECK_ERROR(Set("Dials[]"), "expected an index");
	CHECK_ERROR(Set("Dials[0"), "is not closed");
	CHECK_ERROR(Set("Dials[0]x"), "expected '.' or '['");
	CHECK_ERROR(Set("Dials"), "static array of 3");
	CHECK_ERROR(Set("Trays.Count"), "expected '['");
	CHECK_ERROR(Set("Shelves[top]"), "the keys of 'Shelves' are of type int32");
	CHECK_ERROR(Set("Coins.Low"), "'Coins' is of type int32, which has no members");
	CHECK_ERROR(Set("Loot[0]"), "has no elements");
	CHECK_ERROR(Set("Loot."), "expected the name of a property of FLoot");
	CHECK_ERROR(Set(""), "expected the name of a property of UChest");
	CHECK_ERROR(SetPropertyValue(Chest, "Marks[Old]", "New"), "cannot change in place");
	CHECK_ERROR(SetPropertyValue(nullptr, "Coins", 1), "the object is null");
	CHECK_ERROR(Set(FString::ChrN(9999, '.').Replace(".", "Inner.") + "Coins"), "more than 256 steps");

	CHECK((Chest->Loot.Rolls.Num() == 1 && Chest->Dials[0] == 1 && Chest->Coins == 10 && Chest->Marks.Contains("Old")));
}

TEST_CASE_METHOD(FTypedFixture, "Values are read and written as text", "[path]")
{
	CHECK_OK(SetPropertyText(Chest, "Loot", "(Weight=4.25,Rolls=((Fire,(1,2))))"));
	CHECK_OK(SetPropertyText(Chest, "Title", "Old, (worn) box"));
	CHECK_OK(SetPropertyText(Chest, "Dials", " (7, 8, 9) "));
	CHECK_OK(SetPropertyText(Chest, "Metal", "Gold"));

	CHECK((Chest->Loot.Weight == 4.25f && Chest->Loot.Count == 2));
	CHECK(*GetPropertyText(Chest, "Loot.Rolls[Fire]") == "(1,2)");
	CHECK(*GetPropertyText(Chest, "Title") == "Old, (worn) box");
	CHECK(*GetPropertyText(Chest, "Dials") == "(7,8,9)");
	CHECK(*GetPropertyText(Chest, "Metal") == "Gold");
}

TEST_CASE_METHOD(FTypedFixture, "Bad text changes nothing, even where it starts well", "[path]")
{
	CHECK_ERROR(SetPropertyText(Chest, "Coins", "12x"), "Cannot set 'Coins' of UChest");
	CHECK_ERROR(SetPropertyText(Chest, "Loot", "(Weight=9,Count=many)"), "many");
	CHECK_ERROR(SetPropertyText(Chest, "Coins", TEXTVIEW("12\0x")), "null character");
	CHECK_ERROR(SetPropertyText(Chest, "Dials", "(7,8)"), "expected 3 values");
	CHECK_ERROR(SetPropertyText(Chest, "Dials", "(7,8,9,10)"), "expected ')' after 3 values");
	CHECK_FALSE(SetPropertyText(Chest, "Dials", "(7,8,x)").IsOk());
	CHECK((Chest->Coins == 10 && Chest->Loot.Weight == 1.5f && Chest->Dials[0] == 1));
	CHECK(Log.Text.IsEmpty());
}

TEST_CASE_METHOD(FTypedFixture, "Paths work on structs as on objects", "[path]")
{
	FRareLoot Loot;
	FVector Vector(1, 2, 3);
	CHECK_OK(SetPropertyValue(Loot, "Count", 4));
	CHECK_OK(SetPropertyText({FRareLoot::StaticStruct(), &Loot}, "Rank", "5"));
	CHECK_OK(SetPropertyValue(Vector, "Z", 6));
	CHECK((Loot.Count == 4 && Loot.Rank == 5 && Vector.Z == 6));
	CHECK(*GetPropertyValue<float>(FLoot(), "Weight") == 1.5f);
	CHECK(*GetPropertyValue<int32>(GetDefault<UChest>(), "Coins") == 10);
	STATIC_REQUIRE_FALSE(std::is_convertible_v<const FLoot&, FPropertyOwner>);
	STATIC_REQUIRE_FALSE(std::is_convertible_v<const UChest*, FPropertyOwner>);
}

TEST_CASE_METHOD(FTypedFixture, "A property handle checks its type once and its owner on every use", "[handle]")
{
	const auto Worth = *TPropertyHandle<int32>::Find(UPearl::StaticClass(), "Worth");
	CHECK_OK(Worth.Set(Pearl, 4));
	CHECK((Pearl->Worth == 4 && *Worth.Get(Pearl) == 4));
	CHECK(*Worth.Get(GetDefault<UTrinket>()) == 3);

	CHECK_ERROR(Worth.Set(Chest, 1), "expected a UTrinket, but got a UChest");
	CHECK_ERROR(Worth.Get(FLoot()), "but got a FLoot");
	CHECK_ERROR(Worth.Get(nullptr), "the object is null");
	CHECK_ERROR(TPropertyHandle<int32>().Get(Pearl), "the handle is empty");
	CHECK(Chest->Coins == 10);

	CHECK_ERROR(TPropertyHandle<float>::Find(UChest::StaticClass(), "Coins"), "its type is int32, not float");
	CHECK_ERROR(TPropertyHandle<UPearl*>::Find(UChest::StaticClass(), "Trinket"), "not UPearl*");
	CHECK_ERROR(TPropertyHandle<int32>::Find(UChest::StaticClass(), "Coin"), "Did you mean 'Coins'?");
	CHECK_ERROR(TPropertyHandle<int32>::Find(UChest::StaticClass(), "Dials[0]"), "Use GetPropertyValue");
	CHECK_ERROR(TPropertyHandle<int32>::Find(UChest::StaticClass(), "Sealed.Count"), "Use GetPropertyValue");
	CHECK_ERROR(TPropertyHandle<int32>::Find(nullptr, "Coins"), "the class is null");
}

TEST_CASE_METHOD(FTypedFixture, "A property handle reaches into structs and uses accessors", "[handle]")
{
	FRareLoot Loot;
	CHECK_OK(TPropertyHandle<int32>::Find(FLoot::StaticStruct(), "Count")->Set(Loot, 3));
	CHECK_OK(TPropertyHandle<int32>::Find(UChest::StaticClass(), "Loot.Count")->Set(Chest, 4));
	CHECK_OK(TPropertyHandle<FString>::Find(UChest::StaticClass(), "Title")->Set(Chest, "Box"));
	CHECK((Loot.Count == 3 && Chest->Loot.Count == 4 && Chest->Title == "Box"));

	const auto Heat = *TPropertyHandle<int32>::Find(UChest::StaticClass(), "Heat");
	CHECK_OK(Heat.Set(Chest, 99));
	CHECK(*Heat.Get(Chest) == 1050);
}

TEST_CASE_METHOD(FTypedFixture, "A property handle of a wider type checks each value that it writes", "[handle]")
{
	const auto Trinket = *TPropertyHandle<UObject*>::Find(UChest::StaticClass(), "Trinket");
	CHECK_OK(Trinket.Set(Chest, Pearl));
	CHECK_ERROR(Trinket.Set(Chest, Smith), "which is a USmith");
	CHECK(*Trinket.Get(Chest) == Pearl);

	const auto Count = *TPropertyHandle<int64>::Find(UChest::StaticClass(), "Loot.Count");
	CHECK_ERROR(Count.Set(Chest, INT64_MAX), "int32 cannot hold");
	CHECK(*Count.Get(Chest) == 2);
}

TEST_CASE_METHOD(FTypedFixture, "An object is created from its class's name, or the error says why not", "[create]")
{
	CHECK(NewObjectByClassName<UTrinket>("Pearl")->IsA<UPearl>());
	CHECK(NewObjectByClassName("UFalseBottom", Chest)->GetOuter() == Chest);
	CHECK(*FindClassByName("/Script/TypedFixtures.Chest") == UChest::StaticClass());

	CHECK_ERROR(NewObjectByClassName("Perl"), "There is no class 'Perl'. Did you mean 'Pearl'?");
	CHECK_ERROR(NewObjectByClassName("Trinket"), "UTrinket is abstract");
	CHECK_ERROR(NewObjectByClassName<UTrinket>("Chest"), "UChest does not derive from UTrinket");
	CHECK_ERROR(NewObjectByClassName("FalseBottom"), "must be a UChest");
	CHECK_ERROR(NewObjectByClassName("Class"), "describes types");
}
