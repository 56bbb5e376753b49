#pragma once

#include "Curves/SimpleCurve.h"
#include "Misc/Result.h"
#include "StructUtils/InstancedStruct.h"

#include "CurveTable.generated.h"

/** The kind of a table's curves, which is the same for all. */
UENUM()
enum class ECurveTableMode : uint8
{
	Empty,
	SimpleCurves,
	RichCurves,
};

/**
 * Named curves. In CSV the first row has the times, and each other a name and its values:
 *   Name,1,10,50
 *   Health,100,250,2000
 * In JSON a row is {"Name": "Health", "1": 100, "10": 250}. A curve's address stays the same until it is removed.
 */
UCLASS(BlueprintType)
class ENGINEDATA_API UCurveTable : public UObject
{
	GENERATED_BODY()

public:
	DECLARE_MULTICAST_DELEGATE(FOnCurveTableChanged);

	/** A CSV or JSON file, in or below the folder of the table's package, that is imported whenever the table loads. */
	UPROPERTY(EditAnywhere, Category = ImportOptions)
	FString SourceFile;

	/** The interpolation for SourceFile. */
	UPROPERTY(EditAnywhere, Category = ImportOptions)
	TEnumAsByte<ERichCurveInterpMode> SourceInterpMode = RCIM_Linear;

	ECurveTableMode GetCurveTableMode() const;
	const TMap<FName, FRealCurve*>& GetRowMap() const { return RowMap; }
	const TMap<FName, FRichCurve*>& GetRichCurveRowMap() const { return RichRowMap; }
	const TMap<FName, FSimpleCurve*>& GetSimpleCurveRowMap() const { return SimpleRowMap; }

	/** Null if there is no such row, or its curve is of the other kind. Context is for the log. */
	FRealCurve* FindCurveUnchecked(FName RowName) const { return RowMap.FindRef(RowName); }
	FRealCurve* FindCurve(FName RowName, FStringView Context, bool bWarnIfNotFound = true) const;
	FRichCurve* FindRichCurve(FName RowName, FStringView Context, bool bWarnIfNotFound = true) const;
	FSimpleCurve* FindSimpleCurve(FName RowName, FStringView Context, bool bWarnIfNotFound = true) const;

	/** These add or replace a row, and end the program if the table has curves of the other kind. */
	FRichCurve& AddRichCurve(FName RowName)
	{
		return AddCurve(RowName, FRichCurve::StaticStruct()).GetMutable<FRichCurve>();
	}
	FSimpleCurve& AddSimpleCurve(FName RowName)
	{
		return AddCurve(RowName, FSimpleCurve::StaticStruct()).GetMutable<FSimpleCurve>();
	}
	void RemoveRow(FName RowName);
	void EmptyTable() { SetRows({}); }

	/**
	 * These replace the rows, with rich curves for cubic interpolation and simple ones otherwise. They return and log
	 * the problems, and with any change nothing.
	 */
	TArray<FString> CreateTableFromCSVString(const FString& Text, ERichCurveInterpMode InterpMode = RCIM_Linear);
	TArray<FString> CreateTableFromJSONString(const FString& Text, ERichCurveInterpMode InterpMode = RCIM_Linear);
	TArray<FString> CreateTableFromOtherTable(const UCurveTable* Other);

	/** Reads JSON if the name ends in .json, and otherwise CSV. */
	FStatus ImportFromFile(FStringView Filename, ERichCurveInterpMode InterpMode = RCIM_Linear);

	/** Only the keys' times and values. */
	FString GetTableAsCSV() const;
	FString GetTableAsString() const { return GetTableAsCSV(); }
	FString GetTableAsJSON() const;

	/** Fires when rows are imported, loaded or removed. */
	FOnCurveTableChanged& OnCurveTableChanged() { return OnChanged; }

	void PostInitProperties() override;
	void Serialize(FArchive& Archive) override;
	void PostLoad() override;

private:
	FInstancedStruct& AddCurve(FName RowName, const UScriptStruct* Type);
	TArray<FString> Import(FStringView Text, bool bIsJson, FStringView Source, ERichCurveInterpMode InterpMode);
	void SetRows(TMap<FName, FInstancedStruct> NewRows);
	void ListRow(FName RowName, FInstancedStruct& Row);
	void ListRows();

	UPROPERTY()
	TMap<FName, FInstancedStruct> Rows;

	TMap<FName, FRealCurve*> RowMap;
	TMap<FName, FRichCurve*> RichRowMap;
	TMap<FName, FSimpleCurve*> SimpleRowMap;
	FOnCurveTableChanged OnChanged;
};

/** Names one curve of a table. */
USTRUCT(BlueprintType)
struct ENGINEDATA_API FCurveTableRowHandle
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = CurveTableRowHandle)
	TObjectPtr<const UCurveTable> CurveTable;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = CurveTableRowHandle)
	FName RowName;

	bool IsNull() const { return !CurveTable && RowName.IsNone(); }
	bool IsValid(FStringView Context) const { return GetCurve(Context, false) != nullptr; }

	FRealCurve* GetCurve(FStringView Context, bool bWarnIfNotFound = true) const;
	FRichCurve* GetRichCurve(FStringView Context, bool bWarnIfNotFound = true) const
	{
		return GetCurve(Context, bWarnIfNotFound) ? CurveTable->FindRichCurve(RowName, Context) : nullptr;
	}
	FSimpleCurve* GetSimpleCurve(FStringView Context, bool bWarnIfNotFound = true) const
	{
		return GetCurve(Context, bWarnIfNotFound) ? CurveTable->FindSimpleCurve(RowName, Context) : nullptr;
	}

	/** Zero, or false, if there is no such curve. */
	float Eval(float Time, FStringView Context) const;
	bool Eval(float Time, float* OutValue, FStringView Context) const;

	bool operator==(const FCurveTableRowHandle& Other) const
	{
		return CurveTable == Other.CurveTable && RowName == Other.RowName;
	}
	friend uint32 GetTypeHash(const FCurveTableRowHandle& Handle)
	{
		return HashCombine(GetTypeHash(Handle.CurveTable), GetTypeHash(Handle.RowName));
	}
};
