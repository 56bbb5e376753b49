#include "PropertyTestSupport.h"

#include <bit>
#include <random>

TEST_CASE_METHOD(FPropertyFixture, "Every kind reads back what it writes, alone and within a struct", "[properties]")
{
	for (const FPropertySample& Sample : PropertySamples)
	{
		INFO(Sample.Name);
		CHECK(Import(Sample.Name, Sample.Text) == "");
		CHECK(Export(Sample.Name) == Sample.Text);
	}
	CHECK(Value.Shiny.GetInterface() == static_cast<IShiny*>(Pebble));
	CHECK(Value.Rolls["Fire"] == TArray<int32>{1, 2});

	const UScriptStruct* Struct = FEverything::StaticStruct();
	FEverything Copy;
	FString Text;
	Struct->ExportText(Text, &Value, GENERATE(false, true) ? &Copy : nullptr, nullptr, PPF_None, nullptr);
	REQUIRE(Struct->ImportText(*Text, &Copy, nullptr, PPF_None, nullptr, "Copy") == Text.end());
	CHECK(Struct->CompareScriptStruct(&Copy, &Value, PPF_None));
}

TEST_CASE_METHOD(FPropertyFixture, "Text cut short anywhere is refused and changes nothing", "[properties]")
{
	for (const FPropertySample& Sample : PropertySamples)
	{
		const std::string Text = Sample.Text;
		for (SIZE_T Length = 1; Text[0] == '(' && Length < Text.size(); ++Length)
		{
			INFO(Text.substr(0, Length));
			CHECK(Import(Sample.Name, Text.substr(0, Length)) != "");
			CHECK(Member(Sample.Name)->Identical(Address(Sample.Name), nullptr));
		}
	}
}

TEST_CASE_METHOD(
	FPropertyFixture, "A struct's text names only what differs, and changes only what it names", "[properties]")
{
	const FEverything Defaults;
	Value.Tree.Marks[1] = 4;
	FString Text;
	CHECK(Member("Tree")->ExportText_InContainer(0, Text, &Value, &Defaults, nullptr, PPF_None));
	CHECK_FALSE(Member("Badge")->ExportText_InContainer(0, Text, &Value, &Defaults, nullptr, PPF_None));
	CHECK(Text == "(Marks[1]=4)");

	CHECK(Import("Tree", "(Marks(0)=3,Children[0]=(),Children[0]=(Marks=8))") == "");
	CHECK((Value.Tree.Marks[0] == 3 && Value.Tree.Marks[1] == 4 && Value.Tree.Children[0].Marks[0] == 8));
}

TEST_CASE_METHOD(FPropertyFixture, "Floating-point numbers read back bit for bit", "[properties]")
{
	std::mt19937_64 Random(1);
	std::vector<double> Numbers = {
		0.0, -0.0, 0.1, 1e15, 1e-45, 5e-324, 1.7976931348623157e308, INFINITY, -INFINITY, NAN};
	while (Numbers.size() < 500)
	{
		Numbers.push_back(std::bit_cast<double>(Random()));
		Numbers.push_back(std::bit_cast<float>(uint32(Random())));
	}
	for (const double Number : Numbers)
	{
		const float Narrow = Value.Float = static_cast<float>(Number);
		Value.Double = Number;
		const std::string FloatText = Export("Float");
		const std::string DoubleText = Export("Double");
		Value.Double = Value.Float = 1;
		REQUIRE(Import("Float", FloatText) + Import("Double", DoubleText) == "");
		REQUIRE(Member("Float")->Identical(&Value.Float, &Narrow));
		REQUIRE(Member("Double")->Identical(&Value.Double, &Number));
	}
}

TEST_CASE_METHOD(FPropertyFixture, "Enumerators at the ends of their types are exact", "[properties][hazard-11]")
{
	CHECK(Import("Metal", "Mithril") + Import("Sign", "Minus") + Import("Huge", "Top") == "");
	CHECK((Value.Metal == EMetal::Mithril && Value.Sign == ESign::Minus && Value.Huge == EHuge::Top));
	CHECK(Export("Metal") + Export("Sign") + Export("Huge") == "MithrilMinusTop");
	CHECK(Import("Metal", "Iron") + Import("Sign", "Iron") + Import("Huge", "9223372036854775808") == "");
	CHECK((Value.Metal == EMetal::Iron && Value.Sign == ESign::Iron && Value.Huge == EHuge::Top));
}

TEST_CASE_METHOD(FPropertyFixture, "Odd spacing, case and spelling read like the clean text", "[properties]")
{
	const auto [Name, Odd, Clean] = GENERATE(table<const char*, const char*, const char*>({
		{"bPlain", " TRUE\r\n", "True"},
		{"Int32", " +0x10 ", "16"},
		{"Int32", "\"12\"", "12"},
		{"Float", ".5f", "0.500000"},
		{"Metal", "emetal::SILVER", "Silver"},
		{"Metal", "5", "Silver"},
		{"Metal", "EMetal( 9 )", "EMetal(9)"},
		{"Perks", "light | fast", "Fast|Light"},
		{"Perks", "EPerk(5)", "EPerk(5)"},
		{"Name", "  Door ", "Door"},
		{"Name", "\" Door \"", "\" Door \""},
		{"Badge", " (\r\n\tnote = two words ,ID= 3 , ) ", R"((Id=3,Note="two words"))"},
		{"When", "(Ticks=1)", "(Ticks=1)"},
		{"When", "(Ticks=-9223372036854775808)", "(Ticks=-9223372036854775808)"},
		{"When", "(Ticks=9223372036854775807)", "(Ticks=9223372036854775807)"},
		{"Path", "", "None"},
		{"Percent", "(Points=4)", "4%"},
		{"Strong", "pebble", PEBBLE_TEXT},
		{"Strong", "none", "None"},
		{"Class", "UPebble", "/Script/CoreUObject.Class'/Script/PropertyFixtures.Pebble'"},
		{"Array", "", "()"},
		{"StdSet", "(2, 1, 2)", "(1,2)"},
		{"Optional", "bare", R"(("bare"))"},
		{"Rolls", "( ( Fire , ( 1 , 2 ) ) )", R"((("Fire",(1,2))))"},
	}));
	CHECK(Import(Name, Odd) == "");
	CHECK(Export(Name) == Clean);
}

TEST_CASE_METHOD(FPropertyFixture, "Bad text is refused with its place and cause, and the value stays", "[properties]")
{
	const auto [Name, Text, Error] = GENERATE(table<const char*, const char*, const char*>({
		{"Int32", "12x", R"(Int32 (column 1): expected an integer from -2147483648 to 2147483647, found "12x")"},
		{"Int32", "", "found the end of the text"},
		{"Int32", "1.5", "expected an integer"},
		{"Int8", "128", "from -128 to 127"},
		{"UInt64", "-1", "from 0 to 18446744073709551615"},
		{"Float", "1e39", "a float can hold"},
		{"Float", "1,5", R"(found "1,5")"},
		{"bPlain", "2", "True or False"},
		{"Metal", "Silvr", R"(EMetal has no enumerator "Silvr"; did you mean "Silver"?)"},
		{"Metal", "9", R"(no enumerator "9")"},
		{"Metal", "EMetal(256)", "from 0 to 255"},
		{"Metal", "EMetal_MAX", "fits in uint8"},
		{"Perks", "Fast|", "expected an enumerator"},
		{"Badge", "(Id=9,Nots=a)", R"((column 7): FBadge has no member "Nots"; did you mean "Note"?)"},
		{"Badge", "(Id=9) x", "expected the end of the text"},
		{"Badge", "(Id=9,\nNote=\"a)", "Badge.Note (line 2, column 6): this string has no closing quote"},
		{"Badge", "9", "the members of FBadge"},
		{"Percent", "half", "a value of FPercent"},
		{"Tree", "(Marks[2]=1)", "an index from 0 to 1"},
		{"Tree", "(Children=((),(Marks[1]=x)))", "Tree.Children[1].Marks[1] (column 25)"},
		{"Text", "NSLOCTEXT(\"a\"", "NSLOCTEXT("},
		{"Path", "nowhere", "expected a path"},
		{"Strong", "/Game/Beach.Nothing", "no object at"},
		{"Strong", "/Game/Beach", "does not fit in a TObjectPtr<UPebble>"},
		{"Class", "Harbour", "does not fit in a TSubclassOf<UPebble>"},
		{"Shiny", "/Game/Beach", "does not fit"},
		{"Texture", "Pebble", "does not fit"},
		{"SoftClass", "/Script/PropertyFixtures.Harbour", "does not fit"},
		{"OnPing", "Pebble.Pong", R"(did you mean "Ping"?)"},
		{"OnPings", "(Pebble.Greet)", "not those of FOnPings"},
		{"Triple", "(1,2)", "expected 3 elements, found 2"},
		{"Triple", "(1,2,3,4)", "expected 3 elements, found more"},
		{"Rolls", "((Ice,(1,x)))", "Rolls[Ice][1] (column 10)"},
		{"Rolls", "((Ice,()),(ICE,()))", "given twice"},
		{"StdMap", "((1))", "found no value"},
		{"StdMap", "((300,a))", "key of pair 1"},
		{"Optional", "(a,b)", "one value"},
	}));
	for (const FPropertySample& Sample : PropertySamples)
	{
		Import(Sample.Name, Sample.Text);
	}
	const std::string Before = Export(Name);
	CHECK_CONTAINS(Import(Name, Text), Error);
	CHECK(Export(Name) == Before);
}

TEST_CASE_METHOD(FPropertyFixture, "A delimited import stops where the value ends", "[properties]")
{
	CHECK(std::string(Member("Int32")->ImportText_Direct("12, 13", &Value.Int32, nullptr, PPF_Delimited)) == ", 13");
	CHECK(std::string(Member("String")->ImportText_Direct("\"a b\" c", &Value.String, nullptr, PPF_Delimited)) == " c");
	CHECK(Export("String", PPF_Delimited) == "\"a b\"");
}

TEST_CASE_METHOD(FPropertyFixture, "Nesting is limited", "[properties]")
{
	const auto Nested = [](int32 Levels)
	{
		std::string Text;
		for (int32 Level = 0; Level < Levels; ++Level)
		{
			Text += "(Children=(";
		}
		return Text + std::string(Levels * 2, ')');
	};
	CHECK_CONTAINS(Import("Tree", Nested(10000)), "nest more than 200 deep");
	CHECK(Import("Tree", Nested(100)) == "");
}
