#include "PropertyTestSupport.h"

TEST_CASE_METHOD(FPropertyFixture, "The array helper edits a TArray and a std::vector alike", "[properties]")
{
	const char* Name = GENERATE("Array", "Vector");
	REQUIRE(Import(Name, "(a,b,c,d)").empty());
	FScriptArrayHelper_InContainer Helper(Member<FArrayProperty>(Name), &Value);
	Helper.InsertValues(1, 2);
	CHECK(Export(Name) == R"(("a","","","b","c","d"))");
	Helper.RemoveValues(2, 2);
	Helper.SwapValues(0, 3);
	CHECK(Export(Name) == R"(("d","","c","a"))");
	new (Helper.GetElementPtr(Helper.AddUninitializedValue())) std::string("e");
	Helper.ClearValues(0);
	CHECK(Export(Name) == R"(("","","c","a","e"))");
	Helper.Resize(1);
	CHECK(Helper.Num() == 1);
	Helper.EmptyValues();
	CHECK(Helper.GetRawPtr() == nullptr);
	CHECK_CONTAINS(FatalErrorOf([&] { Helper.GetElementPtr(0); }), "out of bounds");
}

TEST_CASE_METHOD(FPropertyFixture, "A std::array keeps its length", "[properties]")
{
	FScriptArrayHelper Helper(Member<FArrayProperty>("Triple"), &Value.Triple);
	CHECK(Helper.IsFixedSize());
	CHECK_CONTAINS(FatalErrorOf([&] { Helper.AddValue(); }), "Triple 4 elements");
}

TEST_CASE_METHOD(FPropertyFixture, "The map helper edits our maps and standard ones alike", "[properties]")
{
	const char* Name = GENERATE("Map", "StdMap", "HashedMap");
	FScriptMapHelper_InContainer Helper(Member<FMapProperty>(Name), &Value);
	const auto ValueOf = [&](int8 Key) { return reinterpret_cast<std::string*>(Helper.FindValueFromHash(&Key)); };
	for (int8 Key = -20; Key < 20; ++Key)
	{
		const std::string Text = std::to_string(Key);
		Helper.AddPair(&Key, &Text);
	}
	for (auto It = Helper.CreateIterator(); It; ++It)
	{
		const int8 Key = *reinterpret_cast<int8*>(Helper.GetKeyPtr(It));
		CHECK(Helper.ValueProp->ContainerPtrToValuePtr<std::string>(Helper.GetPairPtr(It)) == ValueOf(Key));
		CHECK(Helper.FindMapIndexWithKey(&Key) == *It);
		if (Key % 2 != 0)
		{
			Helper.RemoveAt(*It);
		}
	}
	CHECK(Helper.Num() == 20);
	CHECK(*ValueOf(-4) == "-4");
	CHECK(ValueOf(3) == nullptr);
	CHECK(Helper.IsValidIndex(Helper.FindInternalIndex(19)));
	CHECK(Helper.FindInternalIndex(20) == INDEX_NONE);

	for (const int8 Key : {int8(3), int8(-4)})
	{
		const int32 Index = Helper.AddDefaultValue_Invalid_NeedsRehash();
		*reinterpret_cast<int8*>(Helper.GetKeyPtr(Index)) = Key;
		*reinterpret_cast<std::string*>(Helper.GetValuePtr(Index)) = "new";
	}
	Helper.Rehash();
	CHECK(Helper.Num() == 21);
	CHECK(*ValueOf(3) + *ValueOf(-4) + *ValueOf(2) == "newnew2");
	CHECK(Value.Map.Contains(3) + Value.StdMap.count(3) + Value.HashedMap.count(3) == 1);

	const int8 Three = 3;
	CHECK(Helper.RemovePair(&Three));
	CHECK_FALSE(Helper.RemovePair(&Three));
}

TEST_CASE_METHOD(FPropertyFixture, "A reflected set matches elements as the typed one does", "[properties]")
{
	Value.Set = {"Fire"};
	const FString Shouted = "FIRE";
	CHECK(FScriptSetHelper(Member<FSetProperty>("Set"), &Value.Set).FindElementPtr(&Shouted));

	FBadge Badge;
	Value.Badges.Add(Badge);
	Badge.Note = "differs, but is no part of the key";
	FScriptSetHelper Badges(Member<FSetProperty>("Badges"), &Value.Badges);
	Badges.AddElement(&Badge);
	CHECK(Value.Badges.Num() == 1);
	CHECK(Badges.RemoveElement(&Badge));
}

TEST_CASE_METHOD(FPropertyFixture, "A container can be assigned from inside itself", "[properties]")
{
	REQUIRE(Import("Tree", "(Children=((Children=((Marks[0]=5),()))))").empty());
	FindFProperty(FBranch::StaticStruct(), "Children")
		->CopyCompleteValue_InContainer(&Value.Tree, &Value.Tree.Children[0]);
	REQUIRE(Value.Tree.Children.Num() == 2);
	CHECK(Value.Tree.Children[0].Marks[0] == 5);
}

TEST_CASE_METHOD(
	FPropertyFixture, "Over-aligned values are aligned wherever reflection puts them", "[properties][hazard-23]")
{
	const auto IsOnLine = [](const void* Address) { return reinterpret_cast<UPTRINT>(Address) % 64 == 0; };
	REQUIRE(Import("Lines", "((),(),(),(),(),(Value=6))").empty());
	REQUIRE(Import("LinesByByte", "((1,()),(2,(Value=6)))").empty());
	REQUIRE(Import("MaybeLine", "((Value=6))").empty());
	CHECK(IsOnLine(Value.Lines.GetData()));
	CHECK(IsOnLine(Value.LinesByByte.Find(2)));
	CHECK(Value.Lines[0].Value == 3);
	CHECK(Value.Lines[5].Value + Value.LinesByByte[2].Value + Value.MaybeLine->Value == 18);
	CHECK(IsOnLine(FStructOnScope(FCacheLine::StaticStruct()).GetStructMemory()));
	CHECK(IsOnLine(FScopedPropertyValue(Member<FArrayProperty>("Lines")->Inner).Get()));
}

TEST_CASE_METHOD(
	FPropertyFixture, "A move-only struct in a growing array is moved, and destroyed once", "[properties][hazard-25]")
{
	UHarbour* Harbour = NewObject<UHarbour>();
	const int32 AliveBefore = FAnchor::NumAlive;
	const auto* Property = FindFProperty<FArrayProperty>(Harbour->GetClass(), GENERATE("Anchors", "StdAnchors"));
	FScriptArrayHelper_InContainer Helper(Property, Harbour);
	const auto At = [&](int32 Index) { return reinterpret_cast<FAnchor*>(Helper.GetElementPtr(Index)); };
	for (int32 Depth = 0; Depth < 40; ++Depth)
	{
		Helper.InsertValues(0);
		At(0)->Depth = Depth;
	}
	Helper.RemoveValues(0, 10);
	for (int32 Index = 0; Index < 30; ++Index)
	{
		CHECK((At(Index)->Self == At(Index) && At(Index)->Depth == 29 - Index));
	}
	CHECK(FAnchor::NumAlive == AliveBefore + 30);

	CHECK_FALSE(Property->IsCopyable());
	CHECK_CONTAINS(FatalErrorOf([&] { Property->CopyCompleteValue_InContainer(NewObject<UHarbour>(), Harbour); }),
		"Anchors: its type");
	Helper.EmptyValues();
	CHECK(FAnchor::NumAlive == AliveBefore);
}

TEST_CASE_METHOD(FPropertyFixture, "Move-only values can be imported, and never by half", "[properties][hazard-25]")
{
	UHarbour* Harbour = NewObject<UHarbour>();
	const int32 AliveBefore = FAnchor::NumAlive;
	FOutputDeviceNull Ignored;
	const auto Read = [&](FName Name, const TCHAR* Text)
	{
		return FindFProperty(Harbour->GetClass(), Name)
				   ->ImportText_InContainer(Text, Harbour, Harbour, PPF_None, &Ignored)
			!= nullptr;
	};

	Harbour->Anchor.Chain = 2;
	CHECK(Read("Anchor", "(Depth=1)"));
	CHECK_FALSE(Read("Anchor", "(Depth=9,Chain=x)"));
	CHECK((Harbour->Anchor.Depth == 1 && Harbour->Anchor.Chain == 2));

	CHECK(Read("Berths", "((1,((Depth=4))),(2,()),(3,()),(4,()),(5,()),(6,()),(7,()),(8,()),(9,()))"));
	CHECK_FALSE(Read("Berths", "((1,((Depth=5))),x)"));
	const FAnchor& Moored = *Harbour->Berths[1];
	CHECK((Moored.Depth == 4 && Moored.Self == &Moored));
	CHECK(FAnchor::NumAlive == AliveBefore + 1);
}
