#include "DataFixture.h"
#include "FatalError.h"
#include "JsonObjectConverter.h"
#include "Serialization/BitReader.h"
#include "Serialization/BitWriter.h"
#include "Serialization/MemoryReader.h"
#include "Serialization/MemoryWriter.h"
#include "Serialization/ObjectAndNameAsStringProxyArchive.h"
#include "StructUtils/StructView.h"
#include "UObject/GarbageCollection.h"
#include "UObject/Reflection.h"
#include "UObject/StrongObjectPtr.h"

static FInstancedStruct MakeCurse(UObject* Caster = nullptr)
{
	FCurse Curse;
	Curse.Turns = 3;
	Curse.Words = "Be (gone), \"now\"";
	Curse.Caster = Caster;
	Curse.Next = FInstancedStruct::Make(FGuid(1, 2, 3, 4));
	return FInstancedStruct::Make(Curse);
}

TEST_CASE_METHOD(FObjectFixture, "An instanced struct is a value whose type is checked", "[instanced]")
{
	FInstancedStruct Curse = MakeCurse();
	FInstancedStruct Copy = Curse;
	CHECK((Copy == Curse && Copy.Get<FEffect>().Turns == 3 && !Copy.GetPtr<FWeaponRow>()));
	FStructView(Copy).Get<FCurse>().Turns = 4;
	CHECK((Copy != Curse && FConstStructView(Copy).Get<FEffect>().Turns == 4));
	CHECK((FInstancedStruct(FConstStructView::Make(Curse.Get<FCurse>())) == Curse
		&& FStructView(Copy) == FConstStructView(Copy)));
	Curse = Curse.Get<FCurse>().Next;
	CHECK(Curse.Get<FGuid>().D == 4);
	CHECK_CONTAINS(FatalErrorOf([&] { Curse.Get<FEffect>(); }), "FEffect is wanted, but this holds a value of FGuid");

	const TInstancedStruct<FEffect> Typed = TInstancedStruct<FCurse>::Make();
	CHECK((Typed.GetPtr<FCurse>() && TConstStructView<FEffect>(Typed)->Turns == 1));
	CHECK(TInstancedStruct<FEffect>::Make(Copy.Get<FCurse>()).GetScriptStruct() == FCurse::StaticStruct());
	CHECK(NewObject<USpell>()->TurnsOf(TInstancedStruct<FEffect>::Make<FEffect>(6)) == 6);
	Copy = {};
	CHECK_FALSE(Copy.IsValid());
}

TEST_CASE_METHOD(FObjectFixture, "What an instanced struct holds is saved, duplicated and converted", "[instanced]")
{
	auto* Spell = NewObject<USpell>();
	Spell->Effect = MakeCurse(NewObject<USpell>(Spell, "Witch"));
	Spell->Extras = {TInstancedStruct<FEffect>::Make<FEffect>(2), {}};
	for (const USpell* Copy : {Reload(Spell, true), Reload(Spell, false), DuplicateObject(Spell, nullptr)})
	{
		CHECK(Copy->Effect == MakeCurse(FindObjectChecked<USpell>(Copy, "Witch")));
		CHECK(Copy->Extras == Spell->Extras);
	}

	FString Json;
	auto* Converted = NewObject<USpell>();
	CHECK(FJsonObjectConverter::UStructToJsonObjectString(*Spell, Json));
	CHECK(FJsonObjectConverter::JsonObjectStringToUStruct(Json, Converted));
	CHECK((Converted->Effect == Spell->Effect && Converted->Extras == Spell->Extras));

	FInstancedStruct FromText;
	CHECK((ImportInto(FromText, *TextOf(Spell->Effect)) == "" && FromText == Spell->Effect));
	CHECK_CONTAINS(ImportInto(FromText, "Cures(Turns=1)"), "there is no struct 'Cures'");
	CHECK_CONTAINS(ImportInto(FromText, "Curse(Turn=1)"), "Turn");
	CHECK(FromText == Spell->Effect);

	TArray<uint8> Bytes;
	FMemoryWriter Writer(Bytes);
	FObjectAndNameAsStringProxyArchive Saving(Writer, false);
	Spell->Effect.Serialize(Saving);
	FMemoryReader Reader(Bytes);
	FObjectAndNameAsStringProxyArchive Loading(Reader, false);
	FInstancedStruct FromBytes;
	FromBytes.Serialize(Loading);
	CHECK(FromBytes == Spell->Effect);

	bool bSuccess = false;
	FBitWriter Sent(0, true);
	MakeCurse().NetSerialize(Sent, nullptr, bSuccess);
	FBitReader Received(Sent.GetData(), Sent.GetNumBits());
	FromBytes.NetSerialize(Received, nullptr, bSuccess);
	CHECK((bSuccess && FromBytes == MakeCurse()));
}

TEST_CASE_METHOD(FObjectFixture, "An instanced struct keeps its objects alive, and loses garbage", "[instanced]")
{
	const TStrongObjectPtr<USpell> Spell(NewObject<USpell>());
	Spell->Effect = FInstancedStruct::Make<FCurse>();
	Spell->Effect.GetMutable<FCurse>().Next = MakeCurse(NewObject<USpell>());
	const FCurse& Inner = Spell->Effect.Get<FCurse>().Next.Get<FCurse>();
	const TWeakObjectPtr<UObject> Caster = Inner.Caster.Get();
	CollectGarbage(RF_NoFlags);
	REQUIRE(Caster.IsValid());
	Caster->MarkAsGarbage();
	CollectGarbage(RF_NoFlags);
	CHECK(Inner.Caster == nullptr);
}

TEST_CASE_METHOD(FObjectFixture, "A load reports an instanced struct that it cannot make", "[instanced]")
{
	const auto [Value, Issue] = GENERATE(table<FString, const TCHAR*>({
		{R"({"struct": "Hex"})", "there is no struct 'Hex'"},
		{R"({"struct": "RealCurve"})", "cannot be made"},
		{R"({"struct": "Effect", "Turns": 2})", R"(expected {"struct")"},
		{R"({"struct": "Effect", "value": {"Turn": 2}})", "Did you mean 'Turns'?"},
	}));
	FLoadReport Report;
	CHECK(LoadPropertiesFromJson(NewObject<USpell>(), "{\"Effect\": " + Value + "}", {.Report = &Report}));
	CHECK_CONTAINS(Report.ToString(), Issue);
}

TEST_CASE_METHOD(FObjectFixture, "The stored sample of tables and instanced structs still loads", "[instanced]")
{
	const USpell* Spell = *LoadGraphFromFile<USpell>(FORMATS_DIRECTORY "/data-v1.json", {.bStrict = true});
	CHECK(Spell->Effect == MakeCurse());
	CHECK(Spell->Wand.GetRow<FWeaponRow>("test")->MaxDamage == 4);
	CHECK(Spell->Targets == FGameplayTagQuery::MakeQuery_MatchTag(Tag("State")));
	CHECK(Spell->Falloff.GetRichCurveConst()->Eval(1) == 4);
}

TEST_CASE_METHOD(
	FObjectFixture, "The copies of a shared struct have one value, which keeps its objects alive", "[instanced]")
{
	const TStrongObjectPtr<USpell> Spell(NewObject<USpell>());
	Spell->Aura = FSharedStruct::Make<FCurse>();
	const FConstSharedStruct Reader = Spell->Aura;
	const TWeakObjectPtr<UObject> Caster = (Spell->Aura.Get<FCurse>().Caster = NewObject<USpell>()).Get();
	CollectGarbage(RF_NoFlags);
	CHECK((Caster.IsValid() && Reader.Get<FCurse>().Caster == Caster.Get() && Reader == Spell->Aura));
	const FSharedStruct Twin = FSharedStruct::Make(Reader.Get<FCurse>());
	CHECK((Twin != Spell->Aura && Twin.CompareStructValues(Reader)));
}

TEST_CASE_METHOD(
	FObjectFixture, "A duplicated struct rebuilds its transient members, as a loaded one does", "[duplicate]")
{
	auto* Spell = NewObject<USpell>();
	Spell->Charges.AddDefaulted_GetRef().Base = 4;
	CHECK(DuplicateObject(Spell, nullptr)->Charges[0].Doubled == 8);
}
