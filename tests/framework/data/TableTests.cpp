#include "DataFixture.h"
#include "Engine/CompositeDataTable.h"
#include "Kismet/DataTableFunctionLibrary.h"
#include "Misc/DataValidation.h"
#include "UObject/LoadPackage.h"
#include "UObject/StrongObjectPtr.h"

static const TCHAR* const WeaponsCsv =
	"---,MaxDamage,Weight,Title\nSword,12,1.5,\"Old, \"\"trusty\"\"\"\nBow,7,0.25,Yew\n";

static UDataTable* MakeWeapons(const TCHAR* Csv = WeaponsCsv)
{
	auto* Table = NewObject<UDataTable>();
	Table->RowStruct = FWeaponRow::StaticStruct();
	REQUIRE(Table->CreateTableFromCSVString(Csv).IsEmpty());
	return Table;
}

static FString ListWeapons(const UDataTable* Table)
{
	FString Text;
	Table->ForeachRow<FWeaponRow>("test", [&](const FName& Name, const FWeaponRow& Row)
		{ Text.Appendf("%s %d %g %s|", *Name.ToString(), Row.MaxDamage, Row.Weight, *Row.Title.ToString()); });
	return Text;
}

static const TCHAR* const WeaponsListed = "Sword 12 1.5 Old, \"trusty\"|Bow 7 0.25 Yew|";

TEST_CASE_METHOD(FObjectFixture, "A table reads CSV however a spreadsheet has saved it", "[table]")
{
	const FString Csv = GENERATE(as<FString>(), WeaponsCsv,
		"\xEF\xBB\xBFName,MaxDamage,Weight,Title\r\nSword,12,1.5,\"Old, \"\"trusty\"\"\"\r\nBow,7,0.25,Yew",
		"Name;MaxDamage;Weight;Title\rSword;12;1,5;\"Old, \"\"trusty\"\"\"\rBow;7;0,250;Yew\r;;;\r",
		"Weight,Title,Name,MaxDamage\n1.5,\"Old, \"\"trusty\"\"\",Sword,12\n0.25,Yew,Bow,7",
		"sep=|\nName|Title|Weight|MaxDamage\nSword|Old, \"trusty\"|1.5|12\nBow|Yew|.25|7\n",
		"\tmax damage\tWEIGHT\ttitle\t\nSword\t12.0\t1.5\tOld, \"trusty\"\t\n\nBow\t+7\t2.5E-1\tYew\t\n",
		",Weapons of 2030,,,\n,,,,\n,Name, Max_Damage ,Weight,Title\n,Sword , 12,1.5, \"Old, \"\"trusty\"\"\" "
		"\n,Bow,7,0.25,Yew\n");
	INFO(Csv);
	CHECK(ListWeapons(MakeWeapons(*Csv)) == WeaponsListed);
}

TEST_CASE_METHOD(FObjectFixture, "A cell's number may be grouped, and have either decimal sign", "[table]")
{
	const auto [Delimiter, Cell, Value] = GENERATE(table<FString, FString, float>({{",", "1,234.5", 1234.5f},
		{",", "-1,234,567", -1234567}, {",", "1.250", 1.25f}, {",", "0,125", 0.125f}, {";", "1.234,5", 1234.5f},
		{";", "1\u00A0234,5", 1234.5f}, {";", "1,250", 1.25f}, {";", "1'234.5", 1234.5f}, {";", "2.5", 2.5f}}));
	const FString Csv = FString("-|MaxDamage|Title|Weight\nA|1|x|").Replace("|", Delimiter) + "\"" + Cell + "\"";
	CHECK(MakeWeapons(*Csv)->FindRow<FWeaponRow>("A", "test")->Weight == Value);
}

TEST_CASE_METHOD(FObjectFixture, "An import names the line, row and column of each problem", "[table]")
{
	const auto [Text, Problem] = GENERATE(table<FString, const TCHAR*>({
		{"-,MaxDamage,Weight,Title\nA,1,2,\"x\ny\"\nB,many,2,x",
			":4: row 'B', column 'MaxDamage': expected an integer"},
		{"-,MaxDamage,Weight,Title\nA,1.000,2,x", "row 'A', column 'MaxDamage'"},
		{"-,MaxDamage,Weight,Title\nA,1,\"1,234\",x", "'1,234' may mean 1.234 or 1234"},
		{"-;MaxDamage;Weight;Title\nA;1;2.000;x", "'2.000' may mean 2,000 or 2000"},
		{"-,MaxDamage,Wieght,Title\nA,1,2,x", ":1: WeaponRow has no property 'Wieght'. Did you mean 'Weight'?"},
		{"-,MaxDamage,Title\nA,1,x", ":1: there is no column 'Weight'"},
		{"-,MaxDamage,Weight,Title,Weight\nA,1,2,x,3", "the column 'Weight' is given twice"},
		{"-,MaxDamage,Weight,Title\nA,1,2,x\na,1,2,x", ":3: the row 'a' is on line 2 already"},
		{"-,MaxDamage,Weight,Title\n,1,2,x", ":2: this row has no name"},
		{"-,MaxDamage,Weight,Title\nA,1,2,x,y", "'y' is in column 5, which has no title"},
		{"-,MaxDamage,Weight,Title\nA,1", ":2: row 'A' ends before the column 'Weight'"},
		{"-,MaxDamage,Weight,Title\nA,1,2,\"x\nB,1,2,y", "line 2: a quote is never closed"},
		{"-,MaxDamage,Weight,Title\nA,-1,2,x", ":2: row 'A': it heals"},
		{"", "the text is empty"},
		{"[{\"Name\": \"A\",\n\"Weight\": \"x\"}]", ":2: row 'A', column 'Weight': expected a number"},
		{"[\n{\"Name\": \"A\"}]", ":2: row 'A', column 'Title': it is missing"},
		{R"([{"Name": "A", "Effects": [{"Turn": 2}]}])", "column 'Effects': Effect has no property 'Turn'"},
		{R"([{"Name": "A", "Maker": "/Game/Nobody"}])", "column 'Maker': there is no object"},
		{R"([{"Title": "A"}])", "this row has no \"Name\""},
		{"[3]", "expected a row as an object"},
		{"[{", "line 1"},
	}));
	const FScratchDirectory Directory;
	const FString File = Directory.Write(Text.StartsWith("[") ? "Weapons.json" : "Weapons.csv", Text);
	UDataTable* Table = MakeWeapons();
	const FStatus Status = Table->ImportFromFile(File);
	CHECK_CONTAINS(Status.GetError(), Problem);
	CHECK(Status.GetError().StartsWith(File));
	CHECK(ListWeapons(Table) == WeaponsListed);
}

TEST_CASE_METHOD(FObjectFixture, "Importing a string keeps the good cells, and heeds the table's options", "[table]")
{
	const FLogCapture Log;
	UDataTable* Table = MakeWeapons();
	CHECK(Table->CreateTableFromCSVString("-,MaxDamage,Weight,Title\nSword,many,2,Axe").Num() == 1);
	CHECK(ListWeapons(Table) == "Sword 1 2 Axe|");
	CHECK_CONTAINS(Log.Text, "column 'MaxDamage'");

	Table->bIgnoreExtraFields = Table->bIgnoreMissingFields = Table->bPreserveExistingValues = true;
	Table->ImportKeyField = "Title";
	CHECK(Table->CreateTableFromJSONString(R"([{"Title": "Sword", "MaxDamage": 3, "Smell": 1}])").IsEmpty());
	CHECK(ListWeapons(Table) == "Sword 3 2 Sword|");
	CHECK(Table->CreateTableFromCSVString("Weight,Title,Smell\n4,Sword,1").IsEmpty());
	CHECK(ListWeapons(Table) == "Sword 3 4 Sword|");
	CHECK(Table->CreateTableFromCSVString(Table->GetTableAsCSV()).IsEmpty());
	CHECK(ListWeapons(Table) == "Sword 3 4 Sword|");
}

TEST_CASE_METHOD(FObjectFixture, "Rows survive CSV, JSON, saving and duplication", "[table]")
{
	const UDataTable* Table = MakeWeapons("-,MaxDamage,Weight,Title,Rarity,Effects,Costs[1],Tags,Maker\n"
										  R"csv(Axe,3,0.1,"NSLOCTEXT(""Arms"", ""Axe"", ""An axe"")",Hard to find,)csv"
										  R"csv("((Turns=2),(Turns=5))",9,"Damage.Fire, State",Spell)csv");
	TArray<UDataTable*> Copies{MakeWeapons(*Table->GetTableAsCSV()), Reload(Table, true), Reload(Table, false),
		DuplicateObject(Table, nullptr), NewObject<UDataTable>(GetTransientPackage(), NAME_None, RF_NoFlags, Table)};
	for (const auto Flags : {EDataTableExportFlags::None, EDataTableExportFlags::UseJsonObjectsForStructs})
	{
		CHECK(Copies.Add_GetRef(MakeWeapons())->CreateTableFromJSONString(Table->GetTableAsJSON(Flags)).IsEmpty());
	}
	const FWeaponRow& Axe = *Table->FindRow<FWeaponRow>("Axe", "test");
	CHECK((Axe.Rarity == ERarity::Rare && Axe.Effects[1].Turns == 5 && Axe.Costs[1] == 9 && Axe.Tags.Num() == 2));
	CHECK((Axe.Maker == USpell::StaticClass() && FTextInspector::GetKey(Axe.Title).GetValue() == "Axe"));
	for (const UDataTable* Copy : Copies)
	{
		const auto* Row = reinterpret_cast<const FWeaponRow*>(Copy->GetRowMap().FindRef("Axe"));
		REQUIRE((Row && Row != &Axe));
		CHECK(TextOf(*Row) == TextOf(Axe));
		CHECK(Row->OwnName == "Axe");
	}
}

TEST_CASE_METHOD(FObjectFixture, "Rows are found by name, type and handle, and keep their objects alive", "[table]")
{
	const FLogCapture Log;
	const TStrongObjectPtr<UDataTable> Table(MakeWeapons());
	const FWeaponRow* Bow = Table->FindRow<FWeaponRow>("bow", "test");
	FWeaponRow Club;
	Club.MaxDamage = 7;
	Club.Maker = NewObject<USpell>();
	const TWeakObjectPtr<UObject> Maker = Club.Maker.Get();
	Table->RemoveRow("Sword");
	Table->AddRow("Club", Club);
	CollectGarbage(RF_NoFlags);
	CHECK(Maker.IsValid());
	FDataValidationContext Context;
	CHECK(Table->IsDataValid(Context) == EDataValidationResult::Invalid);
	CHECK(ListWeapons(Table.Get()) == "Bow 7 0.25 Yew|Club 7 0 |");
	CHECK(FDataTableRowHandle{Table.Get(), "Bow"}.GetRow<FWeaponRow>("test") == Bow);
	TArray<FWeaponRow*> Sevens;
	FDataTableCategoryHandle{Table.Get(), "MaxDamage", "7"}.GetRows(Sevens, "test");
	CHECK(Sevens.Num() == 2);
	CHECK(UDataTableFunctionLibrary::GetDataTableColumnAsString(Table.Get(), "Title") == TArray<FString>{"Yew", ""});
	CHECK((UDataTableFunctionLibrary::Generic_GetDataTableRowFromName(Table.Get(), "Bow", &Club) && Club.Weight > 0));

	CHECK_FALSE(Table->FindRow<FWeaponRow>("Clubb", "Shop"));
	CHECK_CONTAINS(Log.Text, "Did you mean 'Club'?");
	CHECK_FALSE(Table->FindRow<FEffect>("Bow", "Shop"));
	CHECK_CONTAINS(Log.Text, "'Shop' asks for rows of Effect");
	Table->EmptyTable();
	CollectGarbage(RF_NoFlags);
	CHECK_FALSE(Maker.IsValid());
}

TEST_CASE_METHOD(FObjectFixture, "A composite table follows its parents, and refuses a circle", "[table]")
{
	const FLogCapture Log;
	UDataTable* Patch = MakeWeapons("-,MaxDamage,Weight,Title\nBow,9,1,Elm");
	auto* All = NewObject<UCompositeDataTable>();
	All->AppendParentTables({MakeWeapons(), Patch});
	CHECK(All->FindRow<FWeaponRow>("Bow", "test")->MaxDamage == 9);
	Patch->RemoveRow("Bow");
	CHECK(All->CreateTableFromOtherTable(Patch).Num() == 1);
	CHECK(ListWeapons(All) == WeaponsListed);
	CHECK(ListWeapons(Reload(All, false)) == WeaponsListed);

	auto* Above = NewObject<UCompositeDataTable>();
	Above->AddParentTable(All);
	All->AddParentTable(Above);
	CHECK_CONTAINS(Log.Text, "draws on it in turn");
	CHECK(ListWeapons(Above) == WeaponsListed);
}

TEST_CASE_METHOD(FDataProject, "A table asset imports its source file, whose cells load other assets", "[table]")
{
	Write("Content/Weapons.json",
		R"({"objects": {"Weapons": {"$class": "DataTable", "RowStruct": "/Script/Armory.WeaponRow", "SourceFile": "Raw/W.csv"}}})");
	Write("Content/Raw/W.csv", "-,MaxDamage,Weight,Title,Maker\nWand,2,1,Oak,/Script/Armory.Spell'/Game/Spark.Spark'");
	Write("Content/Spark.json", R"({"objects": {"Spark": {"$class": "Spell"}}})");
	const FObjectSystem System;
	const UDataTable* Table = *TryLoadObject<UDataTable>("/Game/Weapons");
	CHECK(Log.Text == "");
	REQUIRE(ListWeapons(Table) == "Wand 2 1 Oak|");
	CHECK(Table->FindRow<FWeaponRow>("Wand", "test")->Maker->GetPrimaryAssetId().ToString() == "Spell:Spark");
}
