#include "Misc/TextEncoding.h"
#include "SaveChecks.h"

static USaveEverything* MakeSmallGraph()
{
	auto* Root = NewObject<USaveEverything>();
	Root->Node = NewObject<USaveNode>(Root, "Inner");
	Root->Node->Others = {Root, NewObject<USaveCustom>()};
	Root->Strings = {"one", "two"};
	Root->StatsByName.Add("Axe").Weight = 4;
	Root->Cells.Add({1, 2}, "door");
	Root->Int64 = INT64_MIN;
	return Root;
}

TEST_CASE_METHOD(FObjectFixture, "A file cut at any byte fails, and no object of it can be found", "[hazard-43]")
{
	const ESaveFormat Format = GENERATE(ESaveFormat::Binary, ESaveFormat::Json);
	const TArray<uint8> Bytes = Need(SaveGraphToBytes(MakeSmallGraph(), {.Format = Format}));
	for (int32 Length = 0; Length < Bytes.Num() - (Format == ESaveFormat::Json); ++Length)
	{
		REQUIRE(LoadGraphFromBytes(TArray<uint8>(Bytes.GetData(), Length)).GetError().StartsWith("<memory>:"));
	}
	CHECK(CountObjects<USaveNode>() == 1);
}

TEST_CASE_METHOD(FObjectFixture, "A changed byte fails the checksum, and is safe even if it passes", "[hazard-43]")
{
	const TArray<uint8> Bytes = Need(SaveGraphToBytes(MakeSmallGraph()));
	for (int32 Index = 0; Index < Bytes.Num(); ++Index)
	{
		TArray<uint8> Changed = Bytes;
		Changed[Index] ^= Index % 2 ? 0x01 : 0xFF;
		REQUIRE_FALSE(LoadGraphFromBytes(Changed).IsOk());

		Reseal(Changed);
		FLoadReport Report;
		const int32 Before = CountObjects<USaveEverything>();
		const bool bLoaded = LoadGraphFromBytes<USaveEverything>(Changed, {.Report = &Report}).IsOk();
		REQUIRE(CountObjects<USaveEverything>() == Before + bLoaded);
	}
}

TEST_CASE_METHOD(FObjectFixture, "A huge count, or a small file that asks for much memory, is refused", "[hazard-43]")
{
	// Converted JSON has five bytes for each count.
	TArray<uint8> Bytes = Need(FSavedFile::ToBinary(BytesOf(FileOf("SaveEverything", R"("Numbers": [1])")), "typed"));
	const int32 Count = Bytes.Find(0x81);
	FMemory::Memset(&Bytes[Count], 0xFF, 4);
	Reseal(Bytes);
	CHECK_CONTAINS(LoadGraphFromBytes(Bytes).GetError(), "an array has more elements than the file has bytes");

	auto* Large = NewObject<USaveEverything>();
	Large->ManyStats.SetNum(10'000);
	CHECK_CONTAINS(LoadGraphFromBytes(Need(SaveGraphToBytes(Large)), {.MaxMemory = 100'000}).GetError(),
		"ManyStats: loading this would take more memory");
	CHECK(CountObjects<USaveEverything>() == 1);
}

TEST_CASE_METHOD(FObjectFixture, "Deep nesting is refused, by saving as well as loading", "[hazard-43]")
{
	CHECK_CONTAINS(LoadGraphFromJson(FileOf("SaveNode", "\"Others\": " + FString::ChrN(1'000'000, '['))).GetError(),
		"nested more than 256 deep");

	auto* Root = NewObject<USaveEverything>();
	FSaveTree* Tip = &Root->Tree;
	for (int32 Depth = 1; Depth < 100; ++Depth)
	{
		Tip = &Tip->Branches.AddDefaulted_GetRef();
	}
	CHECK(RoundTrip(Root)->Tree.Branches.Num() == 1);
	Tip->Branches.AddDefaulted_GetRef().Branches.AddDefaulted();
	CHECK_CONTAINS(SaveGraphToBytes(Root).GetError(), "Branches is nested more than 200 deep");
}

TEST_CASE_METHOD(FObjectFixture, "A load that is refused late leaves no object behind", "[hazard-43]")
{
	const FString File = R"({"objects": {"Kept": {"$class": "SaveActor", "Friend": {"$class": "SaveFancyNode"}}}})";
	CHECK_CONTAINS(LoadGraphFromJson(File, {.AllowedClasses = {USaveActor::StaticClass()}}).GetError(),
		"1:46: Kept.Friend: this load does not allow objects of the class SaveFancyNode");
	CHECK_CONTAINS(LoadGraphFromJson<USaveNode>(File).GetError(), "the root is a SaveActor, not a SaveNode");
	CHECK(CountObjects<USaveActor>() == 0);
	CHECK(FindObject<UObject>(GetTransientPackage(), "Kept.Body") == nullptr);

	const FLoadOptions Options{.AllowedClasses = {USaveActor::StaticClass(), USaveNode::StaticClass()}};
	CHECK(Need(LoadGraphFromJson(File, Options))->GetName() == "Kept");
}

TEST_CASE_METHOD(FObjectFixture, "A mistake in typed JSON is named with its line and column")
{
	const auto [Text, Expected] = GENERATE(table<const char*, const char*>({
		{"", "1:1: expected a JSON object, but the text ends"},
		{"{\n\t\"a\": 1\n\t\"b\": 2}", "3:2: expected ',' or '}', but found \""},
		{"{'a': 1}", "1:2: expected a name in double quotes, but found ' (JSON takes only straight double quotes)"},
		{"{\"é\": True}", "1:7: expected a value, but found True"},
		{"{\"a\": \"open\n}", "1:7: this string is not closed"},
		{R"({"a": "C:\Users"})", "1:10: this is not an escape"},
		{R"({"a": "\ud800"})", "half of a surrogate pair"},
		{R"({"a": 1e999})", "outside the range"},
		{R"({"a": {"a": 1}, "a": 2})", "1:17: \"a\" is given twice"},
		{"{} {}", "1:4: expected the end of the text"},
		{"{/* open", "1:2: this comment is never closed"},
		{"{}", "there is no \"objects\" member"},
		{R"({"objects": []})", "1:2: expected objects by name"},
		{R"({"objects": {}})", "there are no objects"},
		{R"({"objects": {"A": {}}})", "1:14: A: the object has no \"$class\""},
		{R"({"objects": {"A.B": {}}})", "an object's key cannot"},
		{R"({"objects": {"A": {"$class": "SaveNode"}, "a": {}}})", "case does not tell names apart"},
		{R"({"objects": {"A": {"$class": "SaveNode", "$objects": {"B": {"$class": "SaveNode"}, "b": {}}}}})",
			"A.b: another object has this name"},
		{R"({"objects": {"A": {"$outer": "A"}}})", "must name an earlier object"},
		{R"({"objects": 1, "version": 2})", "format version 2, and this program reads up to 1"},
		{"\xC1\x83\x2A\x9E", "this is an Unreal Engine package"},
	}));
	CHECK_CONTAINS(LoadGraphFromJson(Text).GetError(), Expected);
}

TEST_CASE_METHOD(FObjectFixture, "JSON reads the same however an editor saved it")
{
	const FTextEncoding Encoding = GENERATE(FTextEncoding{false, false, true}, FTextEncoding{true, false, true},
		FTextEncoding{true, true, true}, FTextEncoding{true, false, false});
	const TArray<uint8> Bytes = Encoding.Encode("// A node\r\n{ \"Objects\" : {\"A\": { /* its class */\r\n"
												"\"$class\":\"USaveFancyNode\", \"Ribbon\": \"grün\\u00e9\",},},}\r\n");
	CHECK(Need(LoadGraphFromBytes<USaveFancyNode>(Bytes, {.bStrict = true}))->Ribbon == "grüné");
}

TEST_CASE("The checksum of a long run of bytes is that of its bytes one by one")
{
	TArray<uint8> Bytes;
	for (uint32 Crc = 7; Bytes.Num() < 700;)
	{
		Crc = FCrc::MemCrc32(&Bytes.Add_GetRef(static_cast<uint8>(Crc)), 1, Crc);
		REQUIRE(FCrc::MemCrc32(Bytes.GetData(), Bytes.Num(), 7) == Crc);
	}
}

TEST_CASE("Files are compared by value, without their classes or an object system")
{
	const FString Left = FileOf("Any", R"("A": 1, "B": [1, 2], "C": {"X": "a"})");
	const FString Right = FileOf("Any", R"("C": {"X": "A"}, "A": 1.0, "B": [1], "D": null)");
	CHECK(Need(FSavedFile::Compare(BytesOf(Left), "left", BytesOf(Right), "right"))
		== TArray<FString>{"#It.B[1]: 2 -> (absent)", R"(#It.C.X: "a" -> "A")", "#It.D: (absent) -> null"});
	CHECK(Need(FSavedFile::Check(BytesOf(Left), "left")) == 1);
}
