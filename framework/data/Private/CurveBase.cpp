#include "Curves/CurveBase.h"

#include "TableText.h"

using namespace ZConstruct::Detail;

static void UniteCurveRanges(
	const UCurveBase& Asset, void (FRealCurve::*GetRange)(float&, float&) const, float& OutMin, float& OutMax)
{
	OutMin = OutMax = 0;
	bool bIsFirst = true;
	for (const FRichCurveEditInfo& Info : const_cast<UCurveBase&>(Asset).GetCurves())
	{
		if (Info.CurveToEdit->GetNumKeys() > 0)
		{
			float Min = 0;
			float Max = 0;
			(Info.CurveToEdit->*GetRange)(Min, Max);
			OutMin = bIsFirst ? Min : FMath::Min(OutMin, Min);
			OutMax = bIsFirst ? Max : FMath::Max(OutMax, Max);
			bIsFirst = false;
		}
	}
}

void UCurveBase::GetTimeRange(float& MinTime, float& MaxTime) const
{
	UniteCurveRanges(*this, &FRealCurve::GetTimeRange, MinTime, MaxTime);
}

void UCurveBase::GetValueRange(float& MinValue, float& MaxValue) const
{
	UniteCurveRanges(*this, &FRealCurve::GetValueRange, MinValue, MaxValue);
}

void UCurveBase::ResetCurve()
{
	for (const FRichCurveEditInfo& Info : GetCurves())
	{
		Info.CurveToEdit->Reset();
	}
}

TArray<FString> UCurveBase::CreateCurveFromCSVString(const FString& Text)
{
	const FCsvParser Csv(Text);
	if (!Csv.GetStatus())
	{
		return LogTableProblems({GetName() + ": " + Csv.GetStatus().GetError()});
	}
	const TArray<FRichCurveEditInfo> Curves = GetCurves();
	TArray<TPair<int32, FRichCurveKey>> Keys;
	TArray<FString> Problems;
	for (int32 Row = 0; Row < Csv.GetRows().Num(); ++Row)
	{
		const TArray<const TCHAR*>& Cells = Csv.GetRows()[Row];
		const auto IsNumber = [&](const TCHAR* Cell) { return ReadCurveNumber(Cell, Csv.GetDelimiter()).IsOk(); };
		const bool bIsTitles = Keys.IsEmpty() && Row + 1 < Csv.GetRows().Num() && !Cells.ContainsByPredicate(IsNumber);
		float Time = 0;
		for (int32 Column = 0; Column < Cells.Num() && !bIsTitles; ++Column)
		{
			const TResult<float> Number = Column <= Curves.Num() ? ReadCurveNumber(Cells[Column], Csv.GetDelimiter())
																 : FStatus::Error("there is no curve for this column");
			if (Number)
			{
				Column == 0 ? void(Time = *Number) : void(Keys.Emplace(Column - 1, FRichCurveKey(Time, *Number)));
			}
			else if (Column == 0 || *Cells[Column])
			{
				Problems.Add(FString::Printf(
					"%s:%d: column %d: %s", *GetName(), Csv.GetLine(Row), Column + 1, *Number.GetError()));
			}
		}
	}
	if (Problems.IsEmpty())
	{
		ResetCurve();
		for (const auto& [Curve, Key] : Keys)
		{
			Curves[Curve].CurveToEdit->AddKey(Key.Time, Key.Value);
		}
	}
	return LogTableProblems(MoveTemp(Problems));
}
