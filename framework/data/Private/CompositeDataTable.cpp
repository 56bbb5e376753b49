#include "Engine/CompositeDataTable.h"

void UCompositeDataTable::AppendParentTables(const TArray<UDataTable*>& Tables)
{
	for (UDataTable* Table : Tables)
	{
		ParentTables.Add(Table);
	}
	Follow();
}

void UCompositeDataTable::RemoveParentTables(const TArray<UDataTable*>& Tables)
{
	ParentTables.RemoveAll([&](const TObjectPtr<UDataTable>& Parent) { return Tables.Contains(Parent.Get()); });
	Follow();
}

void UCompositeDataTable::EmptyTable()
{
	ParentTables.Reset();
	Follow();
}

void UCompositeDataTable::AddRow(FName RowName, const uint8*, const UScriptStruct*)
{
	UE_LOG(LogDataTable, Error, TEXT("%s is a composite table. Add the row '%s' to one of its parents."),
		*GetPathName(), *RowName.ToString());
}

void UCompositeDataTable::RemoveRow(FName RowName)
{
	UE_LOG(LogDataTable, Error, TEXT("%s is a composite table. Remove the row '%s' from its parents."), *GetPathName(),
		*RowName.ToString());
}

void UCompositeDataTable::PostLoad()
{
	Super::PostLoad();
	Follow();
}

void UCompositeDataTable::PostEditChangeProperty(FPropertyChangedEvent& Event)
{
	Super::PostEditChangeProperty(Event);
	Follow();
}

bool UCompositeDataTable::DrawsOn(const UDataTable* Table, TArray<const UDataTable*>& Seen) const
{
	if (this == Table || Seen.Contains(this))
	{
		return this == Table;
	}
	Seen.Add(this);
	return ParentTables.ContainsByPredicate(
		[&](const TObjectPtr<UDataTable>& Parent)
		{
			const auto* Composite = Cast<UCompositeDataTable>(Parent);
			return Composite && Composite->DrawsOn(Table, Seen);
		});
}

void UCompositeDataTable::Follow()
{
	for (const TWeakObjectPtr<UDataTable>& Parent : Followed)
	{
		if (Parent.IsValid())
		{
			Parent->OnDataTableChanged().RemoveAll(this);
		}
	}
	Followed.Reset();
	for (UDataTable* Parent : ParentTables)
	{
		TArray<const UDataTable*> Seen;
		const auto* Composite = Cast<UCompositeDataTable>(Parent);
		if (Composite && Composite->DrawsOn(this, Seen))
		{
			UE_LOG(LogDataTable, Error, TEXT("%s leaves out its parent %s, which draws on it in turn."), *GetPathName(),
				*Parent->GetPathName());
		}
		else if (Parent)
		{
			Parent->ConditionalPostLoad();
			Parent->OnDataTableChanged().AddUObject(this, &UCompositeDataTable::Combine);
			Followed.Add(Parent);
		}
	}
	Combine();
}

void UCompositeDataTable::Combine()
{
	FRows Combined;
	for (const TWeakObjectPtr<UDataTable>& Parent : Followed)
	{
		if (!Parent.IsValid() || !Parent->RowStruct)
		{
			continue;
		}
		RowStruct = RowStruct ? RowStruct : Parent->RowStruct;
		if (Parent->RowStruct != RowStruct)
		{
			UE_LOG(LogDataTable, Error, TEXT("%s leaves out its parent %s, whose rows are of %s and not of %s."),
				*GetPathName(), *Parent->GetPathName(), *Parent->RowStruct->GetName(), *RowStruct->GetName());
			continue;
		}
		for (const auto& [Name, Row] : Parent->GetRowMap())
		{
			Combined.FindOrAdd(Name).InitializeAs(RowStruct, Row);
		}
	}
	SetRows(MoveTemp(Combined));
	HandleDataTableChanged();
}
