#include "Engine/CurveTable.h"

#include "DataTableUtils.h"
#include "Misc/Suggestion.h"
#include "TableText.h"

using namespace ZConstruct::Detail;

ECurveTableMode UCurveTable::GetCurveTableMode() const
{
	return RowMap.IsEmpty()    ? ECurveTableMode::Empty
		: RichRowMap.IsEmpty() ? ECurveTableMode::SimpleCurves
							   : ECurveTableMode::RichCurves;
}

FRealCurve* UCurveTable::FindCurve(FName RowName, FStringView Context, bool bWarnIfNotFound) const
{
	FRealCurve* Curve = RowMap.FindRef(RowName);
	if (!Curve && bWarnIfNotFound)
	{
		TArray<FName> Names;
		RowMap.GenerateKeyArray(Names);
		UE_LOG(LogDataTable, Warning, TEXT("'%s' asks for the curve '%s', which %s does not have.%s"),
			*FString(Context), *RowName.ToString(), *GetPathName(), *DidYouMean(RowName.ToString(), Names));
	}
	return Curve;
}

FRichCurve* UCurveTable::FindRichCurve(FName RowName, FStringView Context, bool bWarnIfNotFound) const
{
	const bool bIsOtherKind = FindCurve(RowName, Context, bWarnIfNotFound) && !RichRowMap.Contains(RowName);
	UE_CLOG(bIsOtherKind, LogDataTable, Error,
		TEXT("'%s' asks for a rich curve, but %s has simple ones. Use FindCurve."), *FString(Context), *GetPathName());
	return RichRowMap.FindRef(RowName);
}

FSimpleCurve* UCurveTable::FindSimpleCurve(FName RowName, FStringView Context, bool bWarnIfNotFound) const
{
	const bool bIsOtherKind = FindCurve(RowName, Context, bWarnIfNotFound) && !SimpleRowMap.Contains(RowName);
	UE_CLOG(bIsOtherKind, LogDataTable, Error,
		TEXT("'%s' asks for a simple curve, but %s has rich ones. Use FindCurve."), *FString(Context), *GetPathName());
	return SimpleRowMap.FindRef(RowName);
}

FInstancedStruct& UCurveTable::AddCurve(FName RowName, const UScriptStruct* Type)
{
	checkf(Rows.IsEmpty() || Rows.begin()->Value.GetScriptStruct() == Type,
		"%s cannot have both rich and simple curves", *GetPathName());
	FInstancedStruct& Row = Rows.Add(RowName, FInstancedStruct(Type));
	ListRow(RowName, Row);
	return Row;
}

void UCurveTable::RemoveRow(FName RowName)
{
	Rows.Remove(RowName);
	SetRows(MoveTemp(Rows));
}

void UCurveTable::SetRows(TMap<FName, FInstancedStruct> NewRows)
{
	Rows = MoveTemp(NewRows);
	ListRows();
	OnChanged.Broadcast();
}

void UCurveTable::ListRow(FName RowName, FInstancedStruct& Row)
{
	if (auto* Rich = Row.GetMutablePtr<FRichCurve>())
	{
		RowMap.Add(RowName, RichRowMap.Add(RowName, Rich));
	}
	else if (auto* Simple = Row.GetMutablePtr<FSimpleCurve>())
	{
		RowMap.Add(RowName, SimpleRowMap.Add(RowName, Simple));
	}
	else
	{
		UE_LOG(LogDataTable, Error, TEXT("The row '%s' of %s is no curve."), *RowName.ToString(), *GetPathName());
	}
}

void UCurveTable::ListRows()
{
	RowMap.Reset();
	RichRowMap.Reset();
	SimpleRowMap.Reset();
	for (auto& [Name, Row] : Rows)
	{
		ListRow(Name, Row);
	}
}

TArray<FString> UCurveTable::CreateTableFromOtherTable(const UCurveTable* Other)
{
	if (!Other)
	{
		return LogTableProblems({GetName() + ": the table to copy is null"});
	}
	SetRows(Other->Rows);
	return {};
}

void UCurveTable::PostInitProperties()
{
	Super::PostInitProperties();
	ListRows();
}

void UCurveTable::Serialize(FArchive& Archive)
{
	Super::Serialize(Archive);
	if (Archive.IsLoading())
	{
		ListRows();
	}
}

void UCurveTable::PostLoad()
{
	Super::PostLoad();
	if (!ImportTableSource(
			*this, SourceFile, [this](FStringView Path) { return ImportFromFile(Path, SourceInterpMode); }))
	{
		OnChanged.Broadcast();
	}
}

FRealCurve* FCurveTableRowHandle::GetCurve(FStringView Context, bool bWarnIfNotFound) const
{
	UE_CLOG(!CurveTable && !IsNull() && bWarnIfNotFound, LogDataTable, Warning,
		TEXT("'%s' asks for the curve '%s' of no table."), *FString(Context), *RowName.ToString());
	return CurveTable ? CurveTable->FindCurve(RowName, Context, bWarnIfNotFound) : nullptr;
}

float FCurveTableRowHandle::Eval(float Time, FStringView Context) const
{
	float Value = 0;
	Eval(Time, &Value, Context);
	return Value;
}

bool FCurveTableRowHandle::Eval(float Time, float* OutValue, FStringView Context) const
{
	const FRealCurve* Curve = GetCurve(Context);
	if (Curve && OutValue)
	{
		*OutValue = Curve->Eval(Time);
	}
	return Curve && OutValue;
}
