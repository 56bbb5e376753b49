#include "Engine/DataTable.h"

#include "Misc/DataValidation.h"
#include "Misc/FileHelper.h"
#include "Misc/Paths.h"
#include "Misc/Suggestion.h"
#include "TableImport.h"

using namespace ZConstruct::Detail;

static constexpr const TCHAR* NoOwnRows = ": the table takes its rows from its parents. Fill one of those";

TArray<FName> UDataTable::GetRowNames() const
{
	TArray<FName> Names;
	Rows.GenerateKeyArray(Names);
	return Names;
}

uint8* UDataTable::FindRowUnchecked(FName RowName) const
{
	const FInstancedStruct* Row = Rows.Find(RowName);
	return Row ? const_cast<uint8*>(Row->GetMemory()) : nullptr;
}

bool UDataTable::HasRowsOfType(const UScriptStruct* Type, FStringView Context) const
{
	// RowStruct is public, and may have been changed under the rows.
	const UScriptStruct* Actual = Rows.IsEmpty() ? RowStruct.Get() : Rows.begin()->Value.GetScriptStruct();
	const bool bFits = Actual && Actual->IsChildOf(Type);
	UE_CLOG(!bFits, LogDataTable, Error, TEXT("'%s' asks for rows of %s, but %s has %s."), *FString(Context),
		*Type->GetName(), *GetPathName(), Actual ? *("rows of " + Actual->GetName()) : TEXT("no RowStruct"));
	return bFits;
}

uint8* UDataTable::FindRowOfType(const UScriptStruct* Type, FName RowName, FStringView Context, bool bWarn) const
{
	if (!HasRowsOfType(Type, Context))
	{
		return nullptr;
	}
	uint8* Row = FindRowUnchecked(RowName);
	UE_CLOG(!Row && bWarn, LogDataTable, Warning, TEXT("'%s' asks for the row '%s', which %s does not have.%s"),
		*FString(Context), *RowName.ToString(), *GetPathName(), *DidYouMean(RowName.ToString(), GetRowNames()));
	return Row;
}

void UDataTable::AddRow(FName RowName, const FTableRowBase& Row)
{
	AddRow(RowName, reinterpret_cast<const uint8*>(&Row), RowStruct);
}

void UDataTable::AddRow(FName RowName, const uint8* Row, const UScriptStruct* RowType)
{
	checkf(RowStruct, "Set the RowStruct of %s before adding a row", *GetPathName());
	checkf(RowType && RowType->IsChildOf(RowStruct), "%s has rows of %s, so it cannot take one of %s", *GetPathName(),
		*RowStruct->GetName(), *GetNameSafe(RowType));
	checkf(Rows.IsEmpty() || Rows.begin()->Value.GetScriptStruct() == RowStruct,
		"Empty %s before giving it another RowStruct", *GetPathName());
	FInstancedStruct& Added = Rows.FindOrAdd(RowName);
	Added.InitializeAs(RowStruct, Row);
	RowMap.Add(RowName, Added.GetMutableMemory());
	HandleDataTableChanged(RowName);
}

void UDataTable::RemoveRow(FName RowName)
{
	if (Rows.Remove(RowName) != 0)
	{
		// Otherwise the next row to be added would take this one's place in the order.
		FRows Remaining;
		for (auto& [Name, Row] : Rows)
		{
			Remaining.Add(Name, MoveTemp(Row));
		}
		SetRows(MoveTemp(Remaining));
		HandleDataTableChanged(RowName);
	}
}

void UDataTable::EmptyTable()
{
	SetRows({});
	HandleDataTableChanged();
}

void UDataTable::SetRows(FRows NewRows)
{
	Rows = MoveTemp(NewRows);
	ListRows();
}

void UDataTable::ListRows()
{
	RowMap.Reset();
	for (auto& [Name, Row] : Rows)
	{
		RowMap.Add(Name, Row.GetMutableMemory());
	}
}

FTableRowBase* UDataTable::AsRowBase(FName RowName) const
{
	const FInstancedStruct* Row = Rows.Find(RowName);
	return Row ? const_cast<FTableRowBase*>(Row->GetPtr<FTableRowBase>()) : nullptr;
}

void UDataTable::HandleDataTableChanged(FName ChangedRowName)
{
	for (const FName Name : ChangedRowName.IsNone() ? GetRowNames() : TArray<FName>{ChangedRowName})
	{
		if (FTableRowBase* Row = AsRowBase(Name))
		{
			Row->OnDataTableChanged(this, Name);
		}
	}
	OnChanged.Broadcast();
}

TArray<FString> UDataTable::Import(FStringView Text, bool bIsJson, FStringView Source, bool bAllOrNothing)
{
	if (!RowStruct || !HasOwnRows())
	{
		return {FString(Source) + (HasOwnRows() ? ": the table has no RowStruct" : NoOwnRows)};
	}
	FTableImport Reading(*this, Source);
	if (!(bIsJson ? Reading.ReadJson(Text) : Reading.ReadCsv(Text)) || (bAllOrNothing && !Reading.Problems.IsEmpty()))
	{
		return MoveTemp(Reading.Problems);
	}

	FRows Old = MoveTemp(Rows);
	SetRows(MoveTemp(Reading.Rows));
	for (const FName Name : GetRowNames())
	{
		TArray<FString> RowProblems;
		if (FTableRowBase* Row = AsRowBase(Name))
		{
			Row->OnPostDataImport(this, Name, RowProblems);
		}
		for (const FString& Problem : RowProblems)
		{
			Reading.ReportInRow(Name, Problem);
		}
	}
	if (bAllOrNothing && !Reading.Problems.IsEmpty())
	{
		SetRows(MoveTemp(Old));
	}
	else
	{
		HandleDataTableChanged();
		OnImport.Broadcast();
	}
	return MoveTemp(Reading.Problems);
}

TArray<FString> UDataTable::CreateTableFromCSVString(const FString& Text)
{
	return LogTableProblems(Import(Text, false, GetName(), false));
}

TArray<FString> UDataTable::CreateTableFromJSONString(const FString& Text)
{
	return LogTableProblems(Import(Text, true, GetName(), false));
}

FStatus UDataTable::ImportFromFile(FStringView Filename)
{
	const TResult<FString> Text = FFileHelper::ReadText(Filename);
	return Text ? JoinTableProblems(Import(*Text, Filename.EndsWith(".json"), Filename, true)) : Text.GetStatus();
}

TArray<FString> UDataTable::CreateTableFromOtherTable(const UDataTable* Other)
{
	if (!Other || !Other->RowStruct || !HasOwnRows())
	{
		return LogTableProblems(
			{GetName() + (HasOwnRows() ? ": the table to copy is null, or has no RowStruct" : NoOwnRows)});
	}
	RowStruct = Other->RowStruct;
	SetRows(Other->Rows);
	HandleDataTableChanged();
	return {};
}

TArray<FString> UDataTable::CreateTableFromRawData(TMap<FName, const uint8*>& Data, UScriptStruct* InRowStruct)
{
	if (!InRowStruct || !HasOwnRows())
	{
		return LogTableProblems({GetName() + (HasOwnRows() ? ": the rows need a struct" : NoOwnRows)});
	}
	FRows Copies;
	for (const auto& [Name, Row] : Data)
	{
		Copies.FindOrAdd(Name).InitializeAs(InRowStruct, Row);
	}
	RowStruct = InRowStruct;
	SetRows(MoveTemp(Copies));
	HandleDataTableChanged();
	return {};
}

FProperty* UDataTable::FindTableProperty(const FName& Column) const
{
	return RowStruct ? FindTableColumn(*RowStruct, Column.ToString()) : nullptr;
}

void UDataTable::CopyImportOptions(const UDataTable* Source)
{
	bStripFromClientBuilds = Source->bStripFromClientBuilds;
	bIgnoreExtraFields = Source->bIgnoreExtraFields;
	bIgnoreMissingFields = Source->bIgnoreMissingFields;
	bPreserveExistingValues = Source->bPreserveExistingValues;
	ImportKeyField = Source->ImportKeyField;
	RowStruct = Rows.IsEmpty() ? Source->RowStruct : RowStruct;
}

void UDataTable::DropForeignRows()
{
	for (auto It = Rows.CreateIterator(); It; ++It)
	{
		if (!RowStruct || It->Value.GetScriptStruct() != RowStruct)
		{
			UE_LOG(LogDataTable, Error, TEXT("%s drops the row '%s', which is of %s and not of its RowStruct, %s."),
				*GetPathName(), *It->Key.ToString(), *GetNameSafe(It->Value.GetScriptStruct()),
				*GetNameSafe(RowStruct.Get()));
			It.RemoveCurrent();
		}
	}
	ListRows();
}

EDataValidationResult UDataTable::IsDataValid(FDataValidationContext& Context) const
{
	EDataValidationResult Result = Super::IsDataValid(Context);
	for (const auto& Entry : Rows)
	{
		if (const auto* Row = Entry.Value.GetPtr<FTableRowBase>())
		{
			Result = CombineDataValidationResults(Result, Row->IsDataValid(Context));
		}
	}
	return Result;
}

void UDataTable::PostInitProperties()
{
	Super::PostInitProperties();
	ListRows();
}

void UDataTable::Serialize(FArchive& Archive)
{
	Super::Serialize(Archive);
	if (Archive.IsLoading())
	{
		DropForeignRows();
	}
}

void UDataTable::PostLoad()
{
	Super::PostLoad();
	if (!ImportTableSource(*this, SourceFile, [this](FStringView Path) { return ImportFromFile(Path); }))
	{
		HandleDataTableChanged();
	}
}

void UDataTable::PostEditChangeProperty(FPropertyChangedEvent& Event)
{
	Super::PostEditChangeProperty(Event);
	DropForeignRows();
	HandleDataTableChanged();
}

FString FDataTableRowHandle::ToDebugString(bool bUseFullPath) const
{
	if (!DataTable)
	{
		return "No Data Table Specified, Row: " + RowName.ToString();
	}
	return "Table: " + (bUseFullPath ? DataTable->GetPathName() : DataTable->GetName())
		+ ", Row: " + RowName.ToString();
}

bool FDataTableRowHandle::HasTable(FStringView Context) const
{
	UE_CLOG(!DataTable && !IsNull(), LogDataTable, Warning, TEXT("'%s' asks for the row '%s' of no table."),
		*FString(Context), *RowName.ToString());
	return DataTable != nullptr;
}

TArray<FName> FDataTableCategoryHandle::FindRowNames(FStringView Context) const
{
	const FProperty* Column = DataTable ? DataTable->FindTableProperty(ColumnName) : nullptr;
	if (!Column)
	{
		UE_CLOG(!IsNull(), LogDataTable, Warning, TEXT("'%s' asks for the column '%s', which %s does not have."),
			*FString(Context), *ColumnName.ToString(), *GetPathNameSafe(DataTable.Get()));
		return {};
	}
	const FScopedPropertyValue Wanted(Column);
	const FString Problem =
		DataTableUtils::AssignStringToPropertyDirect(RowContents.ToString(), Column, static_cast<uint8*>(Wanted.Get()));
	UE_CLOG(!Problem.IsEmpty(), LogDataTable, Warning, TEXT("'%s' asks for rows by their %s: %s"), *FString(Context),
		*ColumnName.ToString(), *Problem);
	TArray<FName> Names;
	for (const auto& [Name, Row] : DataTable->GetRowMap())
	{
		if (Problem.IsEmpty()
			&& Column->Identical(Column->ContainerPtrToValuePtr<void>(Row), Wanted.Get(), PPF_KeyComparison))
		{
			Names.Add(Name);
		}
	}
	return Names;
}
