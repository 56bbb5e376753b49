#pragma once

#include "Engine/DataTable.h"

#include "CompositeDataTable.generated.h"

/**
 * The rows of several tables as one. A later table's row replaces an earlier one's of the same name. It follows the
 * changes of its parents, and refuses changes of its own.
 */
UCLASS(BlueprintType)
class ENGINEDATA_API UCompositeDataTable : public UDataTable
{
	GENERATED_BODY()

public:
	/** With no RowStruct of its own, it takes that of the first. A table of another struct is logged and left out. */
	void AppendParentTables(const TArray<UDataTable*>& Tables);
	void AddParentTable(const TObjectPtr<UDataTable>& Table) { AppendParentTables({Table.Get()}); }
	void RemoveParentTables(const TArray<UDataTable*>& Tables);
	void RemoveParentTable(const TObjectPtr<UDataTable>& Table) { RemoveParentTables({Table.Get()}); }

	/** Removes the parents. */
	void EmptyTable() override;

	using UDataTable::AddRow;
	void AddRow(FName RowName, const uint8* Row, const UScriptStruct* RowType) override;
	void RemoveRow(FName RowName) override;
	void PostLoad() override;
	void PostEditChangeProperty(FPropertyChangedEvent& Event) override;

protected:
	bool HasOwnRows() const override { return false; }

	UPROPERTY(EditAnywhere, Category = Tables)
	TArray<TObjectPtr<UDataTable>> ParentTables;

private:
	void Follow();
	void Combine();
	bool DrawsOn(const UDataTable* Table, TArray<const UDataTable*>& Seen) const;

	TArray<TWeakObjectPtr<UDataTable>> Followed;
};
