#include "UObject/ScriptKeyedHelper.h"

#include "Containers/ScriptSet.h"

static FScriptSet& OwnSetAt(void* Container)
{
	return *static_cast<FScriptSet*>(Container);
}

FScriptKeyedHelper::FScriptKeyedHelper(const FContainerProperty* InProperty, const void* InContainer)
	: KeyProperty(InProperty->GetFirstInner())
	, ValueProperty(InProperty->GetSecondInner())
	, Property(InProperty)
	, Ops(InProperty->GetContainerOps())
	, Container(const_cast<void*>(InContainer))
{
	checkf(Property->HasAnyCastFlags(CASTCLASS_FSetProperty | CASTCLASS_FMapProperty),
		TEXT("%s is neither a set nor a map"), *Property->GetFullName());
}

FScriptKeyedHelper::~FScriptKeyedHelper()
{
	if (!Loose.IsEmpty())
	{
		RehashStandard();
	}
}

int32 FScriptKeyedHelper::Num() const
{
	return Ops ? Ops->Num(Container) + Loose.Num() : OwnSetAt(Container).Num();
}

int32 FScriptKeyedHelper::GetMaxIndex() const
{
	return Ops ? ListStandard().Num() : OwnSetAt(Container).GetMaxIndex();
}

bool FScriptKeyedHelper::IsValidIndex(int32 Index) const
{
	return Ops ? ListStandard().IsValidIndex(Index) && Listed[Index].Key : OwnSetAt(Container).IsValidIndex(Index);
}

int32 FScriptKeyedHelper::FindValidIndex(int32 From) const
{
	const int32 End = GetMaxIndex();
	while (From < End && !IsValidIndex(From))
	{
		++From;
	}
	return From < End ? From : INDEX_NONE;
}

int32 FScriptKeyedHelper::FindInternalIndex(int32 LogicalIndex) const
{
	if (Num() == GetMaxIndex())
	{
		return IsValidIndex(LogicalIndex) ? LogicalIndex : INDEX_NONE;
	}
	FIterator It = CreateIterator();
	while (It && It.GetLogicalIndex() != LogicalIndex)
	{
		++It;
	}
	return *It;
}

FScriptKeyedHelper::FEntry FScriptKeyedHelper::EntryOfPair(void* Pair) const
{
	return {Pair, ValueProperty ? ValueProperty->ContainerPtrToValuePtr<void>(Pair) : nullptr};
}

FScriptKeyedHelper::FEntry FScriptKeyedHelper::GetEntry(int32 Index) const
{
	checkf(IsValidIndex(Index), TEXT("%s has no element at index %d"), *Property->GetPathName(), Index);
	return Ops ? Listed[Index] : EntryOfPair(OwnSetAt(Container).GetData(Index, Property->GetElementLayout()));
}

void FScriptKeyedHelper::ForEachEntry(TFunctionRef<void(FEntry)> Visit) const
{
	if (Ops && !bListed)
	{
		Ops->ForEach(Container, &Visit,
			[](void* Context, FEntry Entry) { (*static_cast<TFunctionRef<void(FEntry)>*>(Context))(Entry); });
		return;
	}
	for (FIterator It = CreateIterator(); It; ++It)
	{
		Visit(GetEntry(*It));
	}
}

TArray<FScriptKeyedHelper::FEntry>& FScriptKeyedHelper::ListStandard() const
{
	if (!bListed)
	{
		Listed.Reset(Num());
		ForEachEntry([this](FEntry Entry) { Listed.Add(Entry); });
		bListed = true;
	}
	return Listed;
}

int32 FScriptKeyedHelper::FindOwnIndex(const void* Key, uint32 Hash, int32 Below) const
{
	const FScriptSet& Set = OwnSetAt(Container);
	int32 Index = Set.FindFirstByHash(Hash);
	while (Index != INDEX_NONE
		&& !(Index < Below
			&& KeyProperty->Identical(Set.GetData(Index, Property->GetElementLayout()), Key, PPF_KeyComparison)))
	{
		Index = Set.FindNextByHash(Index);
	}
	return Index;
}

FScriptKeyedHelper::FEntry FScriptKeyedHelper::FindEntry(const void* Key) const
{
	if (Ops)
	{
		return Ops->Find(Container, Key);
	}
	const int32 Index = FindIndex(Key);
	return Index == INDEX_NONE ? FEntry() : GetEntry(Index);
}

int32 FScriptKeyedHelper::FindIndex(const void* Key) const
{
	if (!Ops)
	{
		return FindOwnIndex(Key, KeyProperty->GetValueTypeHash(Key));
	}
	const void* Found = FindEntry(Key).Key;
	return Found ? ListStandard().IndexOfByPredicate([Found](FEntry Entry) { return Entry.Key == Found; }) : INDEX_NONE;
}

FScriptKeyedHelper::FEntry FScriptKeyedHelper::FindOrAddEntry(const void* Key)
{
	// The key may be part of this container, which adding would move.
	const FScopedPropertyValue Copy(KeyProperty);
	KeyProperty->CopySingleValue(Copy.Get(), Key);
	return FindOrAddEntryByMove(Copy.Get());
}

FScriptKeyedHelper::FEntry FScriptKeyedHelper::FindOrAddEntryByMove(void* Key)
{
	if (Ops)
	{
		const int32 OldNum = Num();
		const FEntry Entry = Ops->FindOrAdd(Container, Key);
		if (bListed && Num() > OldNum)
		{
			Listed.Add(Entry);
		}
		return Entry;
	}
	const uint32 Hash = KeyProperty->GetValueTypeHash(Key);
	if (const int32 Index = FindOwnIndex(Key, Hash); Index != INDEX_NONE)
	{
		return GetEntry(Index);
	}
	const FEntry Entry = GetEntry(OwnSetAt(Container).AddUninitialized(Hash, Property->GetElementLayout()));
	InitializeEntry(Entry);
	KeyProperty->MoveSingleValue(Entry.Key, Key);
	return Entry;
}

bool FScriptKeyedHelper::RemoveEntry(const void* Key)
{
	const int32 OldNum = Num();
	if (Ops && !bListed)
	{
		Ops->Remove(Container, Key);
	}
	else if (const int32 Index = FindIndex(Key); Index != INDEX_NONE)
	{
		RemoveAt(Index);
	}
	return Num() < OldNum;
}

void FScriptKeyedHelper::RemoveAt(int32 Index)
{
	const FEntry Entry = GetEntry(Index);
	if (!Ops)
	{
		DestroyEntry(Entry);
		OwnSetAt(Container).RemoveAt(Index);
		return;
	}
	Listed[Index] = FEntry();
	if (Loose.RemoveSingle(Entry.Key) == 0)
	{
		Ops->Remove(Container, Entry.Key);
		return;
	}
	DestroyEntry(Entry);
	FMemory::Free(Entry.Key);
}

void FScriptKeyedHelper::EmptyValues(int32 Slack)
{
	if (Ops)
	{
		Ops->Clear(Container);
		FreeLoose();
		return;
	}
	ForEachEntry([this](FEntry Entry) { DestroyEntry(Entry); });
	OwnSetAt(Container).Empty(Slack, Property->GetElementLayout());
}

int32 FScriptKeyedHelper::AddDefaultValue_Invalid_NeedsRehash()
{
	if (Ops)
	{
		TArray<FEntry>& Entries = ListStandard();
		return Entries.Add(AddLoose());
	}
	// Any hash will do until Rehash, but the same one for all would put them in one long chain.
	const int32 Index = OwnSetAt(Container).AddUninitialized(Num(), Property->GetElementLayout());
	InitializeEntry(GetEntry(Index));
	return Index;
}

void FScriptKeyedHelper::InitializeEntry(FEntry Entry) const
{
	KeyProperty->InitializeValue(Entry.Key);
	if (ValueProperty)
	{
		ValueProperty->InitializeValue(Entry.Value);
	}
}

void FScriptKeyedHelper::DestroyEntry(FEntry Entry) const
{
	KeyProperty->DestroyValue(Entry.Key);
	if (ValueProperty)
	{
		ValueProperty->DestroyValue(Entry.Value);
	}
}

void FScriptKeyedHelper::MoveValue(FEntry To, FEntry From) const
{
	if (ValueProperty)
	{
		ValueProperty->MoveSingleValue(To.Value, From.Value);
	}
}

FScriptKeyedHelper::FEntry FScriptKeyedHelper::AddLoose()
{
	const FElementLayout& Layout = Property->GetElementLayout();
	const FEntry Entry = EntryOfPair(FMemory::Malloc(Layout.Size, Layout.Alignment));
	InitializeEntry(Entry);
	Loose.Add(Entry.Key);
	return Entry;
}

void FScriptKeyedHelper::FreeLoose()
{
	for (void* Pair : Loose)
	{
		DestroyEntry(EntryOfPair(Pair));
		FMemory::Free(Pair);
	}
	Loose.Reset();
	bListed = false;
}

void FScriptKeyedHelper::Rehash()
{
	Ops ? RehashStandard() : RehashOwn();
}

// With changed keys, a standard container is fit only to be walked and cleared. So all its pairs move out and back.
void FScriptKeyedHelper::RehashStandard()
{
	const TArray<void*> Added = MoveTemp(Loose);
	bListed = false;
	ForEachEntry(
		[this](FEntry Entry)
		{
			const FEntry Moved = AddLoose();
			KeyProperty->MoveSingleValue(Moved.Key, Entry.Key);
			MoveValue(Moved, Entry);
		});
	Loose.Append(Added);
	Ops->Clear(Container);
	for (void* Pair : Loose)
	{
		MoveValue(Ops->FindOrAdd(Container, Pair), EntryOfPair(Pair));
	}
	FreeLoose();
}

void FScriptKeyedHelper::RehashOwn()
{
	for (FIterator It = CreateIterator(); It; ++It)
	{
		// The elements before this one are filed under their new hashes already.
		const FEntry Entry = GetEntry(*It);
		const uint32 Hash = KeyProperty->GetValueTypeHash(Entry.Key);
		if (const int32 Earlier = FindOwnIndex(Entry.Key, Hash, *It); Earlier != INDEX_NONE)
		{
			MoveValue(GetEntry(Earlier), Entry);
			RemoveAt(*It);
		}
		else
		{
			OwnSetAt(Container).SetHash(*It, Hash);
		}
	}
}
