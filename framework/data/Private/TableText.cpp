#include "TableText.h"

#include "DataTableUtils.h"
#include "Misc/PackageName.h"
#include "Misc/Paths.h"
#include "PropertyQueries.h"
#include "UObject/Package.h"

namespace ZConstruct::Detail
{
TArray<FProperty*> ListTableColumns(const UStruct& Struct)
{
	return ListPropertiesBaseFirst(Struct).FilterByPredicate(DataTableUtils::IsSupportedTableProperty);
}

FProperty* FindTableColumn(const UStruct& Struct, FStringView Title)
{
	if (FProperty* Exact = Struct.FindPropertyByName(FName(Title, FNAME_Find)))
	{
		return Exact;
	}
	const auto Squeeze = [](FStringView Text) { return FString(Text).Replace(" ", "").Replace("_", ""); };
	const FString Wanted = Squeeze(Title);
	for (FProperty* Property : ListTableColumns(Struct))
	{
		for (const FString& Name : DataTableUtils::GetPropertyImportNames(Property))
		{
			if (Squeeze(Name) == Wanted)
			{
				return Property;
			}
		}
	}
	return nullptr;
}

/** The digits alone, if Text is digits in groups of three with Separator between them. Otherwise nothing. */
static FString WithoutGrouping(const FString& Text, FStringView Separator)
{
	TArray<FString> Groups;
	Text.ParseIntoArray(Groups, Separator, false);
	int32 First = 0;
	bool bGrouped =
		Groups.Num() > 1 && LexTryParseString(First, Groups[0]) && First != 0 && FMath::Abs<int64>(First) < 1000;
	for (int32 Index = 1; Index < Groups.Num(); ++Index)
	{
		bGrouped &= Groups[Index].Len() == 3
			&& std::string_view(Groups[Index]).find_first_not_of("0123456789") == std::string_view::npos;
	}
	return bGrouped ? FString::Join(Groups, "") : FString();
}

TResult<FString> RespellCellNumber(const FString& Cell, TCHAR Delimiter)
{
	// A spreadsheet separates cells with semicolons where the comma is the decimal sign.
	const FStringView Doubtful = Delimiter == ';' ? "." : ",";
	if (const FString Digits = WithoutGrouping(Cell, Doubtful); !Digits.IsEmpty() && Digits.Len() == Cell.Len() - 1)
	{
		return FStatus::Errorf("'%s' may mean %s or %s. Write one of those", *Cell,
			*Cell.Replace(Doubtful, Delimiter == ';' ? "," : "."), *Digits);
	}
	for (const FStringView Point : {FStringView(Delimiter == ';' ? "," : "."), Doubtful})
	{
		FString Whole = Cell;
		FString Fraction;
		const bool bHasPoint = Cell.Split(Point, &Whole, &Fraction);
		for (const FStringView Separator : {",", ".", "'", " ", "\u00A0", "\u202F"})
		{
			const FString Digits = Separator == Point ? FString() : WithoutGrouping(Whole, Separator);
			Whole = Digits.IsEmpty() ? Whole : Digits;
		}
		FString Plain = bHasPoint ? Whole + "." + Fraction : Whole;
		if (double Number = 0; LexTryParseString(Number, Plain))
		{
			return Plain;
		}
	}
	return Cell;
}

TResult<float> ReadCurveNumber(const FString& Cell, TCHAR Delimiter)
{
	const TResult<FString> Text = RespellCellNumber(Cell, Delimiter);
	if (float Number = 0; Text && LexTryParseString(Number, *Text) && FMath::IsFinite(Number))
	{
		return Number;
	}
	return Text ? FStatus::Error("expected a number, found '" + Cell + "'") : Text.GetStatus();
}

FString WithoutPropertyName(const FString& Message, const FProperty& Property)
{
	FString Place;
	FString Cause = Message.TrimEnd();
	Cause.Split(": ", &Place, &Cause);
	// A column within the cell's text would be taken for one of the table.
	Place.Split(" (", &Place, nullptr);
	return Place.IsEmpty() || Place == Property.GetName() ? Cause : Place + ": " + Cause;
}

bool LoadAssetsInCell(FStringView Text, const FProperty& Property)
{
	TArray<FString> Words;
	if (Property.ContainsObjectReference())
	{
		const TCHAR* const Separators[] = {"\"", "'", "(", ")", ",", "=", " ", "\\"};
		FString(Text).ParseIntoArray(Words, Separators, UE_ARRAY_COUNT(Separators));
	}
	bool bLoaded = false;
	for (const FString& Word : Words)
	{
		if (Word.StartsWith("/") && !FPackageName::IsScriptPackage(Word) && !FindObject<UObject>(nullptr, Word))
		{
			bLoaded |= LoadObject<UObject>(nullptr, Word, nullptr, LOAD_Quiet) != nullptr;
		}
	}
	return bLoaded;
}

TArray<FString> LogTableProblems(TArray<FString> Problems)
{
	for (const FString& Problem : Problems)
	{
		UE_LOG(LogDataTable, Warning, TEXT("%s"), *Problem);
	}
	return Problems;
}

FStatus JoinTableProblems(const TArray<FString>& Problems)
{
	return Problems.IsEmpty() ? FStatus::Ok() : FStatus::Error(FString::Join(Problems, "\n"));
}

bool ImportTableSource(const UObject& Table, const FString& SourceFile, TFunctionRef<FStatus(FStringView)> Import)
{
	// A duplicate, or a table in a saved graph, has no folder. It has the rows that it was given.
	const TResult<FString> PackageFile =
		SourceFile.IsEmpty() ? FStatus::Error("none") : FPackageName::FindPackageFile(Table.GetPackage()->GetName());
	if (!PackageFile)
	{
		return false;
	}
	const FStatus Status = FPaths::IsRelative(SourceFile) && !SourceFile.Contains("..")
		? Import(FPaths::GetPath(*PackageFile) / SourceFile)
		: FStatus::Error("'" + SourceFile + "' is not in or below the folder of " + *PackageFile);
	UE_CLOG(!Status, LogDataTable, Error, TEXT("%s cannot import its SourceFile: %s"), *Table.GetPathName(),
		*Status.GetError());
	return Status.IsOk();
}
}
