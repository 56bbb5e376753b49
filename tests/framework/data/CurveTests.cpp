#include "Curves/CurveLinearColor.h"
#include "Curves/CurveVector.h"
#include "DataFixture.h"
#include "Engine/CurveTable.h"

TEST_CASE("A curve interpolates between its keys, and extrapolates beyond them", "[curve]")
{
	const auto [Mode, Beyond, Time, Value] =
		GENERATE(table<ERichCurveInterpMode, ERichCurveExtrapolation, float, float>({
			{RCIM_Linear, RCCE_Constant, 1.5f, 2.5f},
			{RCIM_Constant, RCCE_Constant, 2.9f, 0},
			{RCIM_Constant, RCCE_Constant, 3, 10},
			{RCIM_Cubic, RCCE_Constant, 1.5f, 1.5625f},
			{RCIM_Linear, RCCE_Constant, -5, 0},
			{RCIM_Linear, RCCE_Linear, 0, -5},
			{RCIM_Linear, RCCE_Linear, 5, 20},
			{RCIM_Linear, RCCE_Cycle, 5.5f, 2.5f},
			{RCIM_Linear, RCCE_Cycle, 0.5f, 7.5f},
			{RCIM_Linear, RCCE_CycleWithOffset, 5.5f, 22.5f},
			{RCIM_Linear, RCCE_CycleWithOffset, 0.5f, -2.5f},
			{RCIM_Linear, RCCE_Oscillate, 3.5f, 7.5f},
			{RCIM_Linear, RCCE_Oscillate, -1.5f, 7.5f},
		}));
	FRichCurve Rich;
	FSimpleCurve Simple;
	for (FRealCurve* Curve : TArray<FRealCurve*>{&Rich, &Simple})
	{
		CHECK(Curve->Eval(Time, 4) == 4);
		Curve->AddKey(3, 10);
		Curve->SetKeyInterpMode(Curve->AddKey(1, 0), Mode);
		Curve->PreInfinityExtrap = Curve->PostInfinityExtrap = Beyond;
		CHECK(Curve->Eval(Time) == Approx(Value));
	}
}

TEST_CASE("Tangents follow the neighbouring keys, or their own weights", "[curve]")
{
	FRichCurve Curve;
	Curve.SetKeys({{2, 8, 0, 0, RCIM_Cubic}, {0, 0, 0, 0, RCIM_Cubic}, {1, 8, 0, 0, RCIM_Cubic}});
	const FKeyHandle Middle = Curve.FindKey(1);
	CHECK(Curve.Eval(1.5f) == Approx(8.5));
	Curve.SetKeyTangentMode(Middle, RCTM_SmartAuto);
	CHECK(Curve.Eval(1.5f) == Approx(8));

	// With handles at times 0.9 and 2/3, the middle of the segment is at 0.7125.
	Curve.Keys[0].TangentWeightMode = RCTWM_WeightedLeave;
	Curve.Keys[0].LeaveTangentWeight = 0.9f;
	CHECK(Curve.Eval(0.7125f) == Approx(4));

	Curve.SetKeyTime(Middle, 5);
	CHECK((Curve.GetLastKeyHandle() == Middle && Curve.GetKeyTime(Middle) == 5));
	Curve.DeleteKey(Middle);
	CHECK((Curve.GetNumKeys() == 2 && !Curve.IsKeyHandleValid(Middle)));
	CHECK(Curve.GetKeyValue(Curve.AddKey(9, 350, true)) == -10);
}

TEST_CASE_METHOD(FObjectFixture, "Curve assets read CSV, and are saved", "[curve]")
{
	const FLogCapture Log;
	auto* Path = NewObject<UCurveVector>();
	CHECK(Path->CreateCurveFromCSVString("Time;X;Y;Z\n0;0;1;\n2;1,5;3;7\n").IsEmpty());
	CHECK(Path->CreateCurveFromCSVString("0,1\n1,far").Num() == 1);
	CHECK_CONTAINS(Log.Text, ":2: column 2: expected a number, found 'far'");
	CHECK(Reload(Path, true)->GetVectorValue(1) == FVector(0.75, 2, 7));
	CHECK(NewObject<UCurveLinearColor>()->GetLinearColorValue(0) == FLinearColor::Black);

	auto* Spell = NewObject<USpell>();
	Spell->Falloff.GetRichCurve()->AddKey(0, 3);
	CHECK(Reload(Spell, false)->Falloff.GetRichCurveConst()->Eval(1) == 3);
	Spell->Falloff.ExternalCurve = NewObject<UCurveFloat>();
	Spell->Falloff.ExternalCurve->FloatCurve.SetDefaultValue(8);
	CHECK(Spell->Falloff.GetRichCurveConst()->Eval(1) == 8);
}

TEST_CASE_METHOD(FObjectFixture, "A curve table survives CSV, JSON, saving and duplication", "[curve]")
{
	const FLogCapture Log;
	auto* Table = NewObject<UCurveTable>();
	CHECK(Table->CreateTableFromCSVString("Growth\nName,1,3,5\nHealth,100,,300\nMana,0.1,2,3\n").IsEmpty());
	CHECK(Table->CreateTableFromCSVString("Name,1\nHealth,lots").Num() == 1);
	CHECK_CONTAINS(Log.Text, ":2: row 'Health', column '1': expected a number, found 'lots'");
	CHECK(Table->CreateTableFromCSVString("Name,,2\nHealth,1,2").Num() == 1);
	auto* FromCsv = NewObject<UCurveTable>();
	auto* FromJson = NewObject<UCurveTable>();
	CHECK(FromCsv->CreateTableFromCSVString(Table->GetTableAsCSV()).IsEmpty());
	CHECK(FromJson->CreateTableFromJSONString(Table->GetTableAsJSON()).IsEmpty());
	for (const UCurveTable* Copy : {FromCsv, FromJson, Reload(Table, false), DuplicateObject(Table, nullptr)})
	{
		CHECK(FCurveTableRowHandle{Copy, "Health"}.Eval(2, "test") == 150);
		CHECK(*Copy->FindSimpleCurve("Mana", "test") == *Table->FindSimpleCurve("Mana", "test"));
	}
	CHECK(Table->CreateTableFromCSVString(Table->GetTableAsCSV(), RCIM_Cubic).IsEmpty());
	CHECK(Table->FindRichCurve("Health", "test")->Eval(2) == Approx(131.25));
}
