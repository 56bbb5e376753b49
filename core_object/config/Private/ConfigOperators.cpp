#include "ConfigStack.h"

#include <map>
#include <set>

namespace ZConstruct::Detail
{
FConfigValues ApplyOperators(
	const FConfigHistory& History, bool bFreeText, TFunctionRef<bool(const FLayeredEntry&)> IsGood)
{
	FConfigValues Result;
	std::multimap<std::string_view, int32> Places; // Keeps a long list from costing the square of its length.
	const FLayeredEntry* Previous = nullptr;
	for (const FLayeredEntry& Entry : History)
	{
		const EIniOperator Operator = Entry.Operator;
		if (Operator != EIniOperator::Clear && Operator != EIniOperator::Remove && !IsGood(Entry))
		{
			continue;
		}

		// A key repeated in one file lists several values.
		const bool bRepeats = Previous && Previous->Operator == EIniOperator::Set && Previous->Source == Entry.Source;
		if (Operator == EIniOperator::Clear || (Operator == EIniOperator::Set && !bRepeats))
		{
			Result = {{}, &Entry};
			Places.clear();
		}
		Previous = &Entry;

		const std::string_view Value = bFreeText ? FStringView(Entry.Value) : Entry.GetValueWithoutComment();
		const auto First = Places.lower_bound(Value);
		const bool bPresent = First != Places.end() && First->first == Value;
		if (Operator == EIniOperator::Remove && bPresent)
		{
			Result.Entries[First->second] = nullptr;
			Result.LastDrop = &Entry;
			Places.erase(First);
		}
		else if (Operator == EIniOperator::Set || Operator == EIniOperator::Add
			|| (Operator == EIniOperator::AddUnique && !bPresent))
		{
			Places.emplace(Value, Result.Entries.Add(&Entry));
		}
	}
	Result.Entries.Remove(nullptr);
	return Result;
}

FConfigValues ApplyOperators(const FConfigHistory& History)
{
	return ApplyOperators(History, true, [](const FLayeredEntry&) { return true; });
}

TArray<FIniEntry> MakeListEntries(FStringView Key, TConstArrayView<FString> Values)
{
	TArray<FIniEntry> Entries = {FIniEntry(Key, "ClearArray", EIniOperator::Clear)};
	std::set<std::string_view> Seen;
	for (const FString& Value : Values)
	{
		Entries.Emplace(Key, Value, Seen.insert(Value).second ? EIniOperator::AddUnique : EIniOperator::Add);
	}
	return Entries;
}
}
