#pragma once

#include "DataTableUtils.h"
#include "Misc/Result.h"
#include "StructUtils/InstancedStruct.h"

#include "DataTable.generated.h"

class UDataTable;

/** The base of a struct whose values are the rows of a table. */
USTRUCT(BlueprintInternalUseOnly)
struct ENGINEDATA_API FTableRowBase
{
	GENERATED_BODY()

	FTableRowBase() = default;
	FTableRowBase(const FTableRowBase&) = default;
	FTableRowBase& operator=(const FTableRowBase&) = default;
	virtual ~FTableRowBase() = default;

	/** Runs for each row once all of an import's rows are in the table. Add what is wrong with the row. */
	virtual void OnPostDataImport(
		const UDataTable* /*Table*/, const FName /*RowName*/, TArray<FString>& /*OutProblems*/)
	{
	}

	/** Asked by the table's IsDataValid. */
	virtual EDataValidationResult IsDataValid(FDataValidationContext& /*Context*/) const
	{
		return EDataValidationResult::NotValidated;
	}

	/** Runs after an import or a load, and when the row has been added or replaced. */
	virtual void OnDataTableChanged(const UDataTable* /*Table*/, const FName /*RowName*/) {}
};

/**
 * Named rows of one struct, in order, read from CSV or JSON:
 *   Table->RowStruct = FItemRow::StaticStruct();
 *   if (const FStatus Status = Table->ImportFromFile("Items.csv"); !Status) { ... }
 *   const FItemRow* Sword = Table->FindRow<FItemRow>("Sword", "Shop");
 * A row's address stays the same until it is removed or replaced, or the table is imported again.
 */
UCLASS(BlueprintType)
class ENGINEDATA_API UDataTable : public UObject
{
	GENERATED_BODY()

public:
	DECLARE_MULTICAST_DELEGATE(FOnDataTableChanged);
	DECLARE_MULTICAST_DELEGATE(FOnDataTableImport);

	UDataTable(const FObjectInitializer& Initializer = FObjectInitializer::Get())
		: Super(Initializer)
	{
	}

	UPROPERTY(VisibleAnywhere, Category = DataTable)
	TObjectPtr<UScriptStruct> RowStruct;

	/** Metadata only. */
	UPROPERTY(EditAnywhere, Category = DataTable)
	uint8 bStripFromClientBuilds : 1 = false;

	/** An import does not report a column that names no property. */
	UPROPERTY(EditAnywhere, Category = ImportOptions)
	uint8 bIgnoreExtraFields : 1 = false;

	/** An import does not report a property that has no column. */
	UPROPERTY(EditAnywhere, Category = ImportOptions)
	uint8 bIgnoreMissingFields : 1 = false;

	/** In an import, a row that the table has already keeps the values that the text does not give. */
	UPROPERTY(EditAnywhere, Category = ImportOptions)
	uint8 bPreserveExistingValues : 1 = false;

	/** The column that names the rows. If empty, it is the first in CSV and "Name" in JSON. */
	UPROPERTY(EditAnywhere, Category = ImportOptions)
	FString ImportKeyField;

	/** A CSV or JSON file, in or below the folder of the table's package, that is imported whenever the table loads. */
	UPROPERTY(EditAnywhere, Category = ImportOptions)
	FString SourceFile;

	const UScriptStruct* GetRowStruct() const { return RowStruct; }
	FTopLevelAssetPath GetRowStructPathName() const { return FTopLevelAssetPath(RowStruct.Get()); }
	virtual const TMap<FName, uint8*>& GetRowMap() const { return RowMap; }
	TArray<FName> GetRowNames() const;
	uint8* FindRowUnchecked(FName RowName) const;

	/** Null if there is no such row, or the rows are not of T or a struct derived from it. Context is for the log. */
	template <class T>
	T* FindRow(FName RowName, FStringView Context, bool bWarnIfRowMissing = true) const
	{
		return reinterpret_cast<T*>(FindRowOfType(T::StaticStruct(), RowName, Context, bWarnIfRowMissing));
	}

	/** Adds to OutRows. */
	template <class T>
	void GetAllRows(FStringView Context, TArray<T*>& OutRows) const
	{
		ForeachRow<T>(Context, [&](const FName&, const T& Row) { OutRows.Add(const_cast<T*>(&Row)); });
	}

	template <class T>
	void ForeachRow(FStringView Context, TFunctionRef<void(const FName& RowName, const T& Row)> Visit) const
	{
		if (HasRowsOfType(T::StaticStruct(), Context))
		{
			for (const auto& [Name, Row] : Rows)
			{
				Visit(Name, *reinterpret_cast<const T*>(Row.GetMemory()));
			}
		}
	}

	/** These add or replace a row with a copy. In the first form, Row must be of the type RowStruct. */
	virtual void AddRow(FName RowName, const FTableRowBase& Row);
	virtual void AddRow(FName RowName, const uint8* Row, const UScriptStruct* RowType);
	virtual void RemoveRow(FName RowName);
	virtual void EmptyTable();

	/**
	 * These replace the rows, and return and log the problems, each with its line, row and column. A bad cell keeps its
	 * default. Text that cannot be read at all leaves the table as it was.
	 */
	virtual TArray<FString> CreateTableFromCSVString(const FString& Text);
	virtual TArray<FString> CreateTableFromJSONString(const FString& Text);
	virtual TArray<FString> CreateTableFromOtherTable(const UDataTable* Other);
	virtual TArray<FString> CreateTableFromRawData(TMap<FName, const uint8*>& Data, UScriptStruct* InRowStruct);

	/** Reads JSON if the name ends in .json, and otherwise CSV. With any problem, the table stays as it was. */
	FStatus ImportFromFile(FStringView Filename);

	FString GetTableAsCSV(EDataTableExportFlags Flags = EDataTableExportFlags::None) const;
	FString GetTableAsJSON(EDataTableExportFlags Flags = EDataTableExportFlags::None) const;
	FString GetTableAsString(EDataTableExportFlags Flags = EDataTableExportFlags::None) const
	{
		return GetTableAsCSV(Flags);
	}

	/** The titles, and then each row. The first column is the rows' names. */
	TArray<TArray<FString>> GetTableData(EDataTableExportFlags Flags = EDataTableExportFlags::None) const;
	TArray<FString> GetColumnTitles() const;
	TArray<FString> GetUniqueColumnTitles() const { return GetColumnTitles(); }
	FProperty* FindTableProperty(const FName& Column) const;
	void CopyImportOptions(const UDataTable* Source);

	FOnDataTableChanged& OnDataTableChanged() { return OnChanged; }
	FOnDataTableImport& OnDataTableImport() { return OnImport; }

	/** Call it after changing a row in place: it tells that row, or all rows, and then the listeners. */
	void HandleDataTableChanged(FName ChangedRowName = NAME_None);

	EDataValidationResult IsDataValid(FDataValidationContext& Context) const override;
	void PostInitProperties() override;
	void Serialize(FArchive& Archive) override;
	void PostLoad() override;
	void PostEditChangeProperty(FPropertyChangedEvent& Event) override;

protected:
	using FRows = TMap<FName, FInstancedStruct>;

	/** Each row's value is of the type RowStruct. */
	const FRows& GetRows() const { return Rows; }
	void SetRows(FRows NewRows);

	/** False for a table that takes its rows from elsewhere, and so refuses imports. */
	virtual bool HasOwnRows() const { return true; }

	/** The addresses of the rows. */
	TMap<FName, uint8*> RowMap;

private:
	bool HasRowsOfType(const UScriptStruct* Type, FStringView Context) const;
	uint8* FindRowOfType(const UScriptStruct* Type, FName RowName, FStringView Context, bool bWarn) const;
	TArray<FString> Import(FStringView Text, bool bIsJson, FStringView Source, bool bAllOrNothing);
	FTableRowBase* AsRowBase(FName RowName) const;
	void ListRows();
	void DropForeignRows();

	UPROPERTY()
	TMap<FName, FInstancedStruct> Rows;

	FOnDataTableChanged OnChanged;
	FOnDataTableImport OnImport;
};

/** Names one row of a table. */
USTRUCT(BlueprintType)
struct ENGINEDATA_API FDataTableRowHandle
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = DataTableRowHandle)
	TObjectPtr<const UDataTable> DataTable;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = DataTableRowHandle)
	FName RowName;

	bool IsNull() const { return !DataTable && RowName.IsNone(); }

	template <class T>
	T* GetRow(FStringView Context) const
	{
		return HasTable(Context) ? DataTable->FindRow<T>(RowName, Context) : nullptr;
	}

	FString ToDebugString(bool bUseFullPath = false) const;
	bool operator==(const FDataTableRowHandle& Other) const
	{
		return DataTable == Other.DataTable && RowName == Other.RowName;
	}
	friend uint32 GetTypeHash(const FDataTableRowHandle& Handle)
	{
		return HashCombine(GetTypeHash(Handle.DataTable), GetTypeHash(Handle.RowName));
	}

private:
	bool HasTable(FStringView Context) const;
};

/** Names the rows of a table that have one value in one column. */
USTRUCT(BlueprintType)
struct ENGINEDATA_API FDataTableCategoryHandle
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = DataTableCategoryHandle)
	TObjectPtr<const UDataTable> DataTable;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = DataTableCategoryHandle)
	FName ColumnName;

	/** The value, as a cell would have it. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = DataTableCategoryHandle)
	FName RowContents;

	bool IsNull() const { return !DataTable && ColumnName.IsNone() && RowContents.IsNone(); }

	/** Replaces OutRows. */
	template <class T>
	void GetRows(TArray<T*>& OutRows, FStringView Context) const
	{
		OutRows.Reset();
		for (const FName RowName : FindRowNames(Context))
		{
			if (T* Row = DataTable->FindRow<T>(RowName, Context))
			{
				OutRows.Add(Row);
			}
		}
	}

	bool operator==(const FDataTableCategoryHandle& Other) const
	{
		return DataTable == Other.DataTable && ColumnName == Other.ColumnName && RowContents == Other.RowContents;
	}

private:
	TArray<FName> FindRowNames(FStringView Context) const;
};

/** The row of a handle, with the caller's name as the context. */
#define GETROW_REPORTERROR(Handle, Type) (Handle).GetRow<Type>(__func__)
#define GETROWOBJECT_REPORTERROR(Handle, Type) (Handle).GetRow<Type>(GetPathName() + "." #Handle)
