#include "Containers/Set.h"
#include "StringChecks.h"
#include "UObject/NameTypes.h"

#include <bit>
#include <thread>

static const FName NameMadeBeforeMain("MadeBeforeMain");

TEST_CASE("Names are equal whatever their case, and each keeps its spelling", "[name]")
{
	const FName First("HitPoints");
	const FName Second("hitPOINTS");
	CHECK(First == Second);
	CHECK(GetTypeHash(First) == GetTypeHash(Second));
	CHECK(First.ToUnstableInt() == Second.ToUnstableInt());
	CHECK_TEXT(First.ToString() + Second.ToString(), "HitPointshitPOINTS");
	CHECK_FALSE(First.IsEqual(Second, ENameCase::CaseSensitive));
	CHECK(Second.IsEqual(FName("hitPOINTS"), ENameCase::CaseSensitive));
	CHECK(First == "HITPOINTS");
	CHECK(First != "HitPoints_0");
	CHECK(NameMadeBeforeMain == FName("madebeforemain"));

	// These differ only in the bit that tells a letter's case.
	CHECK(FName("a[b") != FName("a{b"));
	CHECK(FName("É") != FName("é"));
}

TEST_CASE("Past 256 spellings, a name takes its first", "[name]")
{
	const auto Spell = [](int32 Capitals)
	{
		FString Text = "zyxwvutsr";
		for (int32 Index = 0; Index < Text.Len(); ++Index)
		{
			Text[Index] = Capitals >> Index & 1 ? FChar::ToUpper(Text[Index]) : Text[Index];
		}
		return Text;
	};
	for (int32 Capitals = 0; Capitals < 300; ++Capitals)
	{
		CHECK_TEXT(FName(Spell(Capitals)).ToString(), Spell(Capitals < 256 ? Capitals : 0));
	}
}

TEST_CASE("None is all zero, the empty text and the word itself", "[name]")
{
	CHECK(std::bit_cast<uint64>(FName("")) == 0);
	CHECK(std::bit_cast<uint64>(FName("None")) == 0);
	CHECK(FName("NONE").IsNone());
	CHECK_TEXT(FName("NONE").ToString() + NAME_None.ToString(), "NONENone");
	CHECK(NAME_None == "");
	CHECK(NAME_None.IsValid());
	CHECK_FALSE(FName("None_0").IsNone());
	CHECK_FALSE(FName("Nine").IsNone());
	CHECK_FALSE(std::bit_cast<FName>(~0ull).IsValid());
}

TEST_CASE("A number suffix is split off only if it prints back the same", "[name]")
{
	const FName Door("Door_3");
	CHECK(Door.GetNumber() == NAME_EXTERNAL_TO_INTERNAL(3));
	CHECK_TEXT(Door.GetPlainNameView(), "Door");
	CHECK(Door == FName("Door", 4));
	CHECK(Door == FName(FName("door_9"), 4));
	CHECK(Door.IsEqual("Door", ENameCase::IgnoreCase, false));
	CHECK(Door.GetStringLength() == 6);
	CHECK(FName("A_1", 3) == FName("A_1_2"));
	CHECK(FName("A_2147483646").GetNumber() == INT32_MAX);
	for (const char* Text : {"A_03", "A_", "_3", "3", "A3", "A_-1", "A_2147483647", "A_18446744073709551617"})
	{
		CHECK(FName(Text).GetNumber() == NAME_NO_NUMBER_INTERNAL);
		CHECK_TEXT(FName(Text).ToString(), Text);
	}
}

TEST_CASE("Finding a name adds nothing", "[name]")
{
	CHECK(FName("NeverAdded", FNAME_Find).IsNone());
	CHECK(FName("NeverAdded_2", FNAME_Find).IsNone());
	CHECK(NAME_None != "NeverAdded");
	CHECK(FName("NeverAdded", FNAME_Find).IsNone());
	const FName Added("AddedOnce");
	CHECK(FName(std::string("ADDEDONCE"), FNAME_Find) == Added);
	CHECK(FName("AddedOnce_7", FNAME_Find) == FName(Added, 8));
}

TEST_CASE("Names sort by text and then by number", "[name]")
{
	TArray<FName> Names = {"b", "A_10", "a_9", "A", "C"};
	Names.Sort(FNameLexicalLess());
	CHECK_TEXT(FString::JoinBy(Names, " ", [](FName Name) { return Name.ToString(); }), "A a_9 A_10 b C");
}

TEST_CASE("A name of any length is kept whole, and every byte of it counts", "[name]")
{
	for (const int32 Length : {1, 2, 3, 4, 7, 8, 9, 16, 17, 25, 1024, 65'523, 65'524, 200'000})
	{
		FString Text = FString::ChrN(Length, '%');
		const FName Name(Text);
		CHECK(Name.ToString().Equals(Text));
		for (int32 Index = 0; Index < Length; Index += 1 + Length / 30)
		{
			Text[Index] = '&';
			CHECK(FName(Text, FNAME_Find).IsNone());
			Text[Index] = '%';
		}
		CHECK(FName(Text) == Name);
	}
}

TEST_CASE("Threads that add the same names at once get the same names", "[name][threads]")
{
	constexpr int32 NumNames = 20'000;
	TArray<FName> Made[3];
	{
		const auto Make = [](TArray<FName>& Names, const TCHAR* Prefix)
		{
			for (int32 Index = 0; Index < NumNames; ++Index)
			{
				Names.Emplace(Prefix + FString::FromInt(Index));
			}
		};
		const std::jthread First([&] { Make(Made[0], "Raced"); });
		const std::jthread Second([&] { Make(Made[1], "Raced"); });
		const std::jthread Third([&] { Make(Made[2], "RACED"); });
	}
	CHECK((Made[0] == Made[1] && Made[0] == Made[2]));
	TSet<FName> Distinct;
	Distinct.Append(Made[0]);
	CHECK(Distinct.Num() == NumNames);
	CHECK_TEXT(Made[1].Last().ToString() + Made[2].Last().ToString(), "Raced19999RACED19999");
}

TEST_CASE("An identifier becomes a label", "[name]")
{
	CHECK_TEXT(FName::NameToDisplayString("bIsHTTPReady2", true), "Is HTTP Ready 2");
	CHECK_TEXT(FName::NameToDisplayString("bIsReady", false), "B Is Ready");
	CHECK_TEXT(FName::NameToDisplayString("blend_in__time", true), "Blend in Time");
	CHECK_TEXT(FName::NameToDisplayString("ToScale3DFadeIn", false), "To Scale 3D Fade In");
	CHECK_TEXT(FName::NameToDisplayString("_", true), "");
}
