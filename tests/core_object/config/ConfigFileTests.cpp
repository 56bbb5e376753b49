#include "ConfigFixture.h"

TEST_CASE_METHOD(FConfigFixture, "An FConfigFile combines lines, and writes back only what changed", "[config]")
{
	const FLogCapture Log;
	const FString Path = Write("Own.ini",
		"\xEF\xBB\xBF; Mine\r\n[Shop]\r\nPrice = 12 ; gold\r\nOpen=maybe\r\n+Goods=Axe\r\n+Goods=Bow\r\nOld=1\r\n");
	FConfigFile File;
	File.Read(Path);
	File.CombineFromBuffer("[shop]\n-Goods=Axe\n+Goods=Cap\n");
	int32 Price = 0;
	bool bOpen = true;
	CHECK((File.GetInt("Shop", "price", Price) && Price == 12));
	CHECK((!File.GetBool("Shop", "Open", bOpen) && bOpen));
	CHECK_CONTAINS(Log.Text, "Own.ini:4: Open: expected True or False");

	File.SetFloat("Tax", "Rate", 0.1f);
	CHECK((File.RemoveKeyFromSection("Shop", "Old") && File.Dirty && File.Write(Path) && !File.Dirty));
	CHECK(Read("Own.ini")
		== "\xEF\xBB\xBF; Mine\r\n[Shop]\r\nPrice = 12 ; "
		   "gold\r\nOpen=maybe\r\nGoods=Bow\r\nGoods=Cap\r\n\r\n[Tax]\r\nRate=0.1\r\n");
}

TEST_CASE_METHOD(FConfigFixture, "An FConfigFile does not replace a file that it could not read", "[config]")
{
	FConfigFile File;
	File.Read(Write("Bad.ini", "[A]\nB=\xFF\xFE\xFF"));
	File.SetBool("A", "C", true);
	CHECK_FALSE(File.Write(Root / "Bad.ini"));
	CHECK(Read("Bad.ini") == "[A]\nB=\xFF\xFE\xFF");
}

TEST_CASE_METHOD(FConfigFixture, "LoadLocalIniFile copies a stack with its layers combined", "[config]")
{
	Write(PlatformGame, "[Shop]\n+Goods=Bow\n");
	StartWith("[Shop]\n+Goods=Axe\n");
	FConfigFile File;
	REQUIRE(FConfigCacheIni::LoadLocalIniFile(File, "Game"));
	TArray<FString> Goods;
	File.GetArray("Shop", "Goods", Goods);
	CHECK(FString::Join(Goods, " ") == "Axe Bow");
}

TEST_CASE_METHOD(FConfigFixture, "An FConfigFile's values keep every digit through its text", "[config]")
{
	FConfigFile Written;
	Written.SetInt64("S", "Big", INT64_MIN);
	Written.SetDouble("S", "Third", 1.0 / 3);
	Written.SetString("S", "Motto", " a ; \"b\" ");
	Written.SetText("S", "Text", NSLOCTEXT("N", "K", "Source"));
	FString Contents;
	Written.WriteToString(Contents);

	FConfigFile File;
	File.ProcessInputFileContents(Contents);
	CHECK(File.Combine(Write("More.ini", "[S]\nHalf=0.5")));
	CHECK_FALSE(File.Combine(Root / "Absent.ini"));

	int64 Big = 0;
	double Third = 0;
	float Half = 0;
	FString Motto;
	FText Text;
	CHECK((File.GetInt64("S", "Big", Big) && Big == INT64_MIN));
	CHECK((File.GetDouble("S", "Third", Third) && Third == 1.0 / 3));
	CHECK((File.GetFloat("S", "Half", Half) && Half == 0.5f));
	CHECK((File.GetString("S", "Motto", Motto) && Motto == " a ; \"b\" "));
	CHECK((File.GetText("S", "Text", Text) && Text.IdenticalTo(NSLOCTEXT("N", "K", "Source"))));
}
