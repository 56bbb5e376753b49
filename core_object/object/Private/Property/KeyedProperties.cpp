#include "Containers/ScriptSet.h"
#include "UObject/MapProperty.h"

using ZConstruct::Detail::FKeyedEntry;

void FKeyedProperty::DescribeOwn(FValueTraits& Traits) const
{
	Traits.Size = sizeof(FScriptSet);
	Traits.Alignment = alignof(FScriptSet);
}

void FKeyedProperty::DestroyOwn(void* Value) const
{
	FScriptKeyedHelper(this, Value).EmptyValues();
	static_cast<FScriptSet*>(Value)->~FScriptSet();
}

void FKeyedProperty::CopyElements(void* Dest, const void* Source) const
{
	const FScriptKeyedHelper From(this, Source);
	FScriptKeyedHelper To(this, Dest);
	To.EmptyValues(From.Num());
	From.ForEachEntry(
		[&](FKeyedEntry Entry)
		{
			if (void* Value = To.FindOrAddEntry(Entry.Key).Value)
			{
				GetSecondInner()->CopySingleValue(Value, Entry.Value);
			}
		});
}

bool FKeyedProperty::IdenticalInternal(const void* A, const void* B, uint32 PortFlags) const
{
	const FScriptKeyedHelper First(this, A);
	const FScriptKeyedHelper Second(this, B);
	const auto HasMatch = [&](FKeyedEntry Entry)
	{
		const FKeyedEntry Match = Second.FindEntry(Entry.Key);
		return Match.Key && GetFirstInner()->Identical(Entry.Key, Match.Key, PortFlags)
			&& (!Entry.Value || GetSecondInner()->Identical(Entry.Value, Match.Value, PortFlags));
	};
	bool bIdentical = First.Num() == Second.Num();
	if (bIdentical)
	{
		First.ForEachEntry([&](FKeyedEntry Entry) { bIdentical = bIdentical && HasMatch(Entry); });
	}
	return bIdentical;
}

void FScriptMapHelper::AddPair(const void* Key, const void* Value)
{
	// The value may be one of this map's own, which adding would move.
	const FScopedPropertyValue Copy(ValueProp);
	ValueProp->CopySingleValue(Copy.Get(), Value);
	ValueProp->MoveSingleValue(FindOrAdd(Key), Copy.Get());
}
