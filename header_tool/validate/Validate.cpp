#include "validate/Validate.h"

#include "validate/Context.h"

#include <algorithm>
#include <fmt/core.h>

namespace Zht
{
std::vector<const FTypeEntry*> FValidationContext::GetLineage(const FTypeEntry* Entry)
{
	std::vector<const FTypeEntry*> Lineage;
	// A circle is possible only in headers that do not compile.
	for (; Entry && std::count(Lineage.begin(), Lineage.end(), Entry) == 0;
		Entry = Entry->Base.empty() ? nullptr : Find(Entry->Base))
	{
		Lineage.push_back(Entry);
	}
	return Lineage;
}

void FNameChecker::Add(const std::string& Name, const FLocation& Location, std::string_view Fix)
{
	if (const auto [Earlier, bNew] = Seen.emplace(ToLower(Name), &Location); !bNew)
	{
		Diagnostics
			.Error("duplicate-name", Location,
				fmt::format("the reflected name '{}' is taken, so a look-up could not tell the two apart", Name))
			.Note(*Earlier->second, "this has the same name, letter case aside")
			.Fix(std::string(Fix));
	}
}

FLookups ValidateHeader(FHeader& Header, const FTypeIndex& Index, FDiagnostics& Diagnostics)
{
	FValidationContext Context{Header, Index, Diagnostics};
	for (const auto& [Name, Location] : Header.Undeclared)
	{
		if (const FTypeEntry* Entry = Context.Find(Name); !Entry || Entry->Kind == EEntryKind::Delegate)
		{
			Diagnostics.Error("unknown-type", Location, fmt::format("unknown type name '{}'", Name))
				.Fix("include the header that defines it; nothing is generated from a guess");
		}
	}
	std::erase_if(
		Header.BorrowedDelegates, [&](const FDelegate& Delegate) { return Context.Find(Delegate.CppName) != nullptr; });
	for (std::vector<FDelegate>* Delegates : {&Header.Delegates, &Header.BorrowedDelegates})
	{
		for (FDelegate& Delegate : *Delegates)
		{
			ResolveSignature(Context, Delegate.Signature);
		}
	}
	for (FRecord& Record : Header.Records)
	{
		ValidateInheritance(Context, Record);
		ValidateMembers(Context, Record);
	}
	for (const FEnum& Enum : Header.Enums)
	{
		FNameChecker Names(Diagnostics);
		for (const FEnumerator& Value : Enum.Values)
		{
			Names.Add(Value.Name, Value.Location, "rename one of the enumerators");
		}
	}
	return std::move(Context.Lookups);
}

void ValidateModuleNames(const std::vector<FTypeEntry>& Entries, FDiagnostics& Diagnostics)
{
	std::unordered_map<std::string, const FTypeEntry*> Seen;
	for (const FTypeEntry& Entry : Entries)
	{
		if (Entry.Kind == EEntryKind::NativeInterface)
		{
			continue;
		}
		if (const auto [Earlier, bNew] = Seen.emplace(ToLower(Entry.ReflectedName), &Entry); !bNew)
		{
			const FTypeEntry& Other = *Earlier->second;
			Diagnostics
				.Error("duplicate-name", Entry.Location,
					fmt::format(
						"'{}' and '{}' both have the reflected name '{}', so a look-up could not tell them apart",
						Entry.CppName, Other.CppName, Entry.ReflectedName))
				.Note(Other.Location, fmt::format("'{}' is here", Other.CppName))
				.Fix("rename one, move it to another module, or give it meta = (ReflectedName = \"Other\")");
		}
	}
}
}
