#include "Engine/CurveTable.h"
#include "Misc/FileHelper.h"
#include "Serialization/JsonSerializer.h"
#include "TableText.h"

using namespace ZConstruct::Detail;

namespace
{
/** A row of either form, with its times and values still as text. */
struct FCurveRowText
{
	FString Place;
	FString Name;
	TArray<TPair<FString, FString>> Keys;
	TCHAR Delimiter = ',';
};

TResult<TArray<FCurveRowText>> ReadCurveCsv(FStringView Text, const FString& Source)
{
	const FCsvParser Csv(Text);
	// Titles and notes above the times have only a first cell.
	const int32 Header = Csv.GetRows().IndexOfByPredicate([](const TArray<const TCHAR*>& Cells)
		{ return Cells.FindLastByPredicate([](const TCHAR* Cell) { return *Cell != 0; }) > 0; });
	if (!Csv.GetStatus() || Header == INDEX_NONE)
	{
		return (
			Csv.GetStatus() ? FStatus::Error("expected a first row of times, such as Name,1,10,50") : Csv.GetStatus())
			.WithContext(Source);
	}
	const TArray<const TCHAR*>& Times = Csv.GetRows()[Header];
	TArray<FCurveRowText> Rows;
	for (int32 Index = Header + 1; Index < Csv.GetRows().Num(); ++Index)
	{
		const TArray<const TCHAR*>& Cells = Csv.GetRows()[Index];
		if (Cells.Num() == 1)
		{
			return FStatus::Errorf("%s:%d: row '%s' has no values", *Source, Csv.GetLine(Index), Cells[0]);
		}
		FCurveRowText& Row =
			Rows.Add_GetRef({Source + ":" + FString::FromInt(Csv.GetLine(Index)), Cells[0], {}, Csv.GetDelimiter()});
		for (int32 Column = 1; Column < Cells.Num(); ++Column)
		{
			if (*Cells[Column])
			{
				Row.Keys.Emplace(Column < Times.Num() ? Times[Column] : "", Cells[Column]);
			}
		}
	}
	return Rows;
}

TResult<TArray<FCurveRowText>> ReadCurveJson(FStringView Text, const FString& Source)
{
	const TResult<TSharedPtr<FJsonValue>> Json = FJsonSerializer::Parse(Text);
	if (!Json || (*Json)->Type != EJson::Array)
	{
		return (Json ? FStatus::Error("expected an array of rows") : Json.GetStatus()).WithContext(Source);
	}
	TArray<FCurveRowText> Rows;
	for (const TSharedPtr<FJsonValue>& Element : (*Json)->AsArray())
	{
		FCurveRowText& Row = Rows.Add_GetRef({Source + ": element " + FString::FromInt(Rows.Num() + 1), {}, {}});
		for (const auto& [Key, Field] :
			Element->Type == EJson::Object ? Element->AsObject()->Values : FJsonObject().Values)
		{
			FString Value = Field->Describe();
			Field->TryGetString(Value);
			Key == "Name" ? void(Row.Name = Value) : void(Row.Keys.Emplace(Key, Value));
		}
	}
	return Rows;
}
}

TArray<FString> UCurveTable::Import(FStringView Text, bool bIsJson, FStringView Source, ERichCurveInterpMode InterpMode)
{
	const TResult<TArray<FCurveRowText>> Texts = (bIsJson ? ReadCurveJson : ReadCurveCsv)(Text, FString(Source));
	if (!Texts)
	{
		return {Texts.GetError()};
	}
	TArray<FString> Problems;
	TMap<FName, FInstancedStruct> Read;
	for (const FCurveRowText& Row : *Texts)
	{
		const FName Name(Row.Name.Left(NAME_SIZE - 1));
		if (Name.IsNone() || Read.Contains(Name))
		{
			Problems.Add(
				Row.Place + (Name.IsNone() ? ": this row has no name" : ": there is a row '" + Row.Name + "' already"));
			continue;
		}
		const UScriptStruct* Type =
			InterpMode == RCIM_Cubic ? FRichCurve::StaticStruct() : FSimpleCurve::StaticStruct();
		auto& Curve = Read.Add(Name, FInstancedStruct(Type)).GetMutable<FRealCurve>();
		for (const auto& [TimeText, ValueText] : Row.Keys)
		{
			const TResult<float> Time = ReadCurveNumber(TimeText, Row.Delimiter);
			const TResult<float> Value = ReadCurveNumber(ValueText, Row.Delimiter);
			if (Time && Value)
			{
				Curve.SetKeyInterpMode(Curve.AddKey(*Time, *Value), InterpMode);
				continue;
			}
			Problems.Add(Row.Place + ": row '" + Row.Name + "', column '" + TimeText
				+ "': " + (Time ? Value.GetError() : FString("the column's title is not a time")));
		}
	}
	if (Problems.IsEmpty())
	{
		SetRows(MoveTemp(Read));
	}
	return Problems;
}

TArray<FString> UCurveTable::CreateTableFromCSVString(const FString& Text, ERichCurveInterpMode InterpMode)
{
	return LogTableProblems(Import(Text, false, GetName(), InterpMode));
}

TArray<FString> UCurveTable::CreateTableFromJSONString(const FString& Text, ERichCurveInterpMode InterpMode)
{
	return LogTableProblems(Import(Text, true, GetName(), InterpMode));
}

FStatus UCurveTable::ImportFromFile(FStringView Filename, ERichCurveInterpMode InterpMode)
{
	const TResult<FString> Text = FFileHelper::ReadText(Filename);
	return Text ? JoinTableProblems(Import(*Text, Filename.EndsWith(".json"), Filename, InterpMode)) : Text.GetStatus();
}

FString UCurveTable::GetTableAsCSV() const
{
	TArray<float> Times;
	for (const auto& [Name, Curve] : RowMap)
	{
		for (auto It = Curve->GetKeyHandleIterator(); It; ++It)
		{
			Times.AddUnique(Curve->GetKeyTime(*It));
		}
	}
	Times.Sort();
	FString Text = "---";
	for (const float Time : Times)
	{
		Text += "," + FJsonNumber(Time).ToString();
	}
	for (const auto& [Name, Curve] : RowMap)
	{
		Text += "\n" + FCsvParser::Quote(Name.ToString());
		for (const float Time : Times)
		{
			const FKeyHandle Key = Curve->FindKey(Time, 0);
			Text += "," + (Curve->IsKeyHandleValid(Key) ? FJsonNumber(Curve->GetKeyValue(Key)).ToString() : FString());
		}
	}
	return Text + "\n";
}

FString UCurveTable::GetTableAsJSON() const
{
	TArray<TSharedPtr<FJsonValue>> Objects;
	for (const auto& [Name, Curve] : RowMap)
	{
		const TSharedRef<FJsonObject> Object = MakeShared<FJsonObject>();
		Object->SetStringField("Name", Name.ToString());
		for (auto It = Curve->GetKeyHandleIterator(); It; ++It)
		{
			Object->SetNumberField(FJsonNumber(Curve->GetKeyTime(*It)).ToString(), Curve->GetKeyValue(*It));
		}
		Objects.Add(MakeShared<FJsonValueObject>(Object));
	}
	return FJsonSerializer::ToString(MakeShared<FJsonValueArray>(MoveTemp(Objects)));
}
