#pragma once

#include "UObject/ContainerProperty.h"

/**
 * What FScriptSetHelper and FScriptMapHelper share. Use it directly to treat a set as a map without values.
 *
 * An index is a place below GetMaxIndex, which may be a gap: test it with IsValidIndex, or use CreateIterator.
 * Adding and removing keep the other indices; Rehash may change them. The indices of a standard container belong to
 * the helper, so do not add to or remove from one by other means while its helper is in use.
 */
class COREUOBJECT_API FScriptKeyedHelper
{
public:
	using FEntry = ZConstruct::Detail::FKeyedEntry;

	/** Visits the valid indices: `for (auto It = Helper.CreateIterator(); It; ++It)`. It converts with `*It`. */
	class FIterator
	{
	public:
		explicit FIterator(const FScriptKeyedHelper& InHelper)
			: Helper(&InHelper)
		{
			++*this;
		}

		FIterator& operator++()
		{
			Index = Helper->FindValidIndex(Index + 1);
			++LogicalIndex;
			return *this;
		}

		explicit operator bool() const { return Index != INDEX_NONE; }
		int32 operator*() const { return Index; }
		int32 GetInternalIndex() const { return Index; }
		int32 GetLogicalIndex() const { return LogicalIndex; }

	private:
		const FScriptKeyedHelper* Helper;
		int32 Index = INDEX_NONE;
		int32 LogicalIndex = INDEX_NONE;
	};

	UE_NONCOPYABLE(FScriptKeyedHelper)

	/** InProperty is a set or a map. */
	FScriptKeyedHelper(const FContainerProperty* InProperty, const void* InContainer);
	~FScriptKeyedHelper();

	int32 Num() const;
	int32 GetMaxIndex() const;
	bool IsValidIndex(int32 Index) const;
	FIterator CreateIterator() const { return FIterator(*this); }

	/** The index of the element that iteration reaches after LogicalIndex others, or INDEX_NONE. */
	int32 FindInternalIndex(int32 LogicalIndex) const;

	/** Whoever changes a key in place must call Rehash before adding, removing or finding anything. */
	FEntry GetEntry(int32 Index) const;

	/** The quickest way through all the elements. Visit must not add or remove any. */
	void ForEachEntry(TFunctionRef<void(FEntry)> Visit) const;

	/** The entry's Key is null, or the index INDEX_NONE, if there is no such key. */
	FEntry FindEntry(const void* Key) const;
	int32 FindIndex(const void* Key) const;

	/**
	 * A new entry's value is initialized. The first copies Key. The second may move from it, and leaves it constructed.
	 */
	FEntry FindOrAddEntry(const void* Key);
	FEntry FindOrAddEntryByMove(void* Key);

	bool RemoveEntry(const void* Key);
	void RemoveAt(int32 Index);
	void EmptyValues(int32 Slack = 0);

	/** Adds an initialized element and returns its index. Give it a key, and call Rehash before any look-up. */
	int32 AddDefaultValue_Invalid_NeedsRehash();

	/**
	 * Makes look-ups work again after keys changed. Of elements whose keys are now equal, the last one's value stays.
	 */
	void Rehash();

protected:
	const FProperty* KeyProperty;
	const FProperty* ValueProperty;

private:
	int32 FindValidIndex(int32 From) const;
	int32 FindOwnIndex(const void* Key, uint32 Hash, int32 Below = INT32_MAX) const;
	FEntry EntryOfPair(void* Pair) const;
	void InitializeEntry(FEntry Entry) const;
	void DestroyEntry(FEntry Entry) const;
	void MoveValue(FEntry To, FEntry From) const;

	TArray<FEntry>& ListStandard() const;
	FEntry AddLoose();
	void FreeLoose();
	void RehashStandard();
	void RehashOwn();

	const FContainerProperty* Property;
	const ZConstruct::Detail::FContainerOps* Ops;
	void* Container;

	// A standard container has no indices, and no room for an element without a key. Listed gives it the first, once
	// something asks for one. Loose holds the pairs that wait for Rehash, which are listed too.
	mutable TArray<FEntry> Listed;
	mutable bool bListed = false;
	TArray<void*> Loose;
};
