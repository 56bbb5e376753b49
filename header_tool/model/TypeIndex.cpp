#include "model/TypeIndex.h"

#include <fmt/core.h>

namespace Zht
{
namespace
{
FTypeEntry MakeEntry(EEntryKind Kind, const FTypeDeclaration& Type, std::string_view Module)
{
	FTypeEntry Entry;
	Entry.Kind = Kind;
	Entry.CppName = Type.CppName;
	Entry.ReflectedName = Type.ReflectedName;
	Entry.Module = Module;
	Entry.Location = Type.Location;
	return Entry;
}

std::string SaveFacts(const FTypeEntry& Entry)
{
	return fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{}", static_cast<int>(Entry.Kind), Entry.CppName, Entry.ReflectedName,
		Entry.Module, Entry.Base, Entry.Properties, Entry.Functions);
}

}

std::string FTypeEntry::Save() const
{
	return fmt::format("{}\t{}\t{}", SaveFacts(*this), Location.Line, Location.Column);
}

std::optional<FTypeEntry> FTypeEntry::Load(std::string_view Line, const std::string& File)
{
	const std::vector<std::string_view> Fields = Split(Line, '\t');
	if (Fields.size() != 9 || ReadNumber(Fields[0]) > static_cast<unsigned>(EEntryKind::Delegate))
	{
		return std::nullopt;
	}
	FTypeEntry Entry;
	Entry.Kind = static_cast<EEntryKind>(ReadNumber(Fields[0]));
	Entry.CppName = Fields[1];
	Entry.ReflectedName = Fields[2];
	Entry.Module = Fields[3];
	Entry.Base = Fields[4];
	Entry.Properties = Fields[5];
	Entry.Functions = Fields[6];
	Entry.Location = {
		File, ReadNumber(Fields[7]), ReadNumber(Fields[8]), static_cast<unsigned>(Unqualified(Entry.CppName).size())};
	return Entry;
}

std::string FTypeEntry::GetFingerprint() const
{
	return HashText(SaveFacts(*this) + Location.File);
}

std::vector<FTypeEntry> MakeEntries(const FHeader& Header, std::string_view Module)
{
	std::vector<FTypeEntry> Entries;
	for (const FRecord& Record : Header.Records)
	{
		static_assert(static_cast<int>(ERecordKind::NativeInterface) == static_cast<int>(EEntryKind::NativeInterface));
		FTypeEntry& Entry = Entries.emplace_back(MakeEntry(static_cast<EEntryKind>(Record.Kind), Record, Module));
		Entry.Base = Record.Bases.empty() ? "" : Record.Bases[0].CppName;
		for (const FProperty& Property : Record.Properties)
		{
			Entry.Properties.append(Property.GetReflectedName()).append(" ");
		}
		for (const FFunction& Function : Record.Functions)
		{
			Entry.Functions.append(Function.Name).append(" ");
			Entry.Functions.append(Function.HasImplementation() ? Function.Name + "_Implementation " : "");
		}
	}
	for (const FEnum& Enum : Header.Enums)
	{
		Entries.push_back(MakeEntry(EEntryKind::Enum, Enum, Module));
	}
	for (const FDelegate& Delegate : Header.Delegates)
	{
		Entries.push_back(MakeEntry(EEntryKind::Delegate, Delegate, Module));
	}
	return Entries;
}

void FTypeIndex::Add(const std::vector<FTypeEntry>& Added)
{
	for (const FTypeEntry& Entry : Added)
	{
		Entries[Entry.CppName] = &Entry;
	}
}

const FTypeEntry* FTypeIndex::Find(const std::string& CppName, FLookups& Lookups) const
{
	const auto Found = Entries.find(CppName);
	const FTypeEntry* Entry = Found == Entries.end() ? nullptr : Found->second;
	// The intrinsic types change only with the core headers, and then everything is redone.
	if ((!Entry || Entry->Module != IntrinsicModule) && !Lookups.contains(CppName))
	{
		Lookups[CppName] = Entry ? Entry->GetFingerprint() : "none";
	}
	return Entry;
}

bool FTypeIndex::GivesSameAnswers(const FLookups& Lookups) const
{
	FLookups Now;
	for (const auto& [CppName, Fingerprint] : Lookups)
	{
		Find(CppName, Now);
	}
	return Now == Lookups;
}
}
