#include "driver/ModuleState.h"

#include "support/Files.h"

#include <fmt/core.h>

// One fact to a line: a letter, then fields, with tabs between. It is read on every edit, so it is kept this plain.

namespace Zht
{
std::string FHeaderRecord::SaveInterface() const
{
	std::string Text = fmt::format("G\t{}\t{}\t{}\t{}\t{}\n", FileId, IncludedName, GeneratedHeader, HeaderHash, Rank);
	for (const FTypeEntry& Type : Types)
	{
		Text.append("T\t").append(Type.Save()).append("\n");
	}
	return Text;
}

std::string FHeaderRecord::Save() const
{
	std::string Text = fmt::format("{}S\t{}\n", SaveInterface(), FragmentHash);
	for (const auto& [CppName, Fingerprint] : Lookups)
	{
		Text.append("L\t").append(CppName).append("\t").append(Fingerprint).append("\n");
	}
	return Text;
}

bool FHeaderRecord::LoadLine(std::string_view Line)
{
	if (std::optional<FTypeEntry> Type =
			Line.starts_with("T\t") ? FTypeEntry::Load(Line.substr(2), Path) : std::nullopt)
	{
		Types.push_back(std::move(*Type));
		return true;
	}
	const std::vector<std::string_view> Fields = Split(Line, '\t');
	if (Fields.size() == 3 && Fields[0] == "L")
	{
		Lookups.emplace(Fields[1], Fields[2]);
		return true;
	}
	if (Fields.size() == 2 && Fields[0] == "S")
	{
		FragmentHash = Fields[1];
		return true;
	}
	if (Fields.size() != 6 || Fields[0] != "G")
	{
		return false;
	}
	FileId = Fields[1];
	IncludedName = Fields[2];
	GeneratedHeader = Fields[3];
	HeaderHash = Fields[4];
	Rank = ReadNumber(Fields[5]);
	return true;
}

FModuleState FModuleState::Load(const std::string& Path, std::string_view Key)
{
	const std::string Text = ReadFile(Path).value_or("");
	const std::vector<std::string_view> Lines = Split(Trim(Text), '\n');
	if (Lines.size() < 2 || Lines.front() != Key || Lines.back() != "end")
	{
		return {};
	}
	FModuleState State;
	FStrings Files;
	std::vector<std::string_view> Edges;
	FHeaderRecord* Record = nullptr;
	for (size_t Index = 1; Index + 1 < Lines.size(); ++Index)
	{
		const std::string_view Line = Lines[Index];
		if (const auto Fields = Line.starts_with("F\t") ? Split(Line, '\t') : std::vector<std::string_view>();
			Fields.size() == 4)
		{
			State.Stamps.emplace_hint(State.Stamps.end(), Files.emplace_back(Fields[1]), Fields[2]);
			Edges.push_back(Fields[3]);
		}
		else if (Line.starts_with("P\t"))
		{
			State.PlainHeaders.emplace(Line.substr(2));
		}
		else if (Line.starts_with("H\t"))
		{
			Record = &State.Headers[std::string(Line.substr(2))];
			Record->Path = Line.substr(2);
		}
		else if (!Record || !Record->LoadLine(Line))
		{
			return {};
		}
	}
	for (size_t Index = 0; Index < Files.size(); ++Index)
	{
		for (const std::string_view Edge : Split(Trim(Edges[Index]), ' '))
		{
			if (ReadNumber(Edge) >= Files.size())
			{
				return {};
			}
			State.Includes[Files[Index]].insert(Files[ReadNumber(Edge)]);
		}
	}
	return State;
}

std::string FModuleState::Save(std::string_view Key) const
{
	std::unordered_map<std::string_view, size_t> Numbers;
	for (const auto& [Path, Stamp] : Stamps)
	{
		Numbers.emplace(Path, Numbers.size());
	}
	std::string Text = fmt::format("{}\n", Key);
	for (const auto& [Path, Stamp] : Stamps)
	{
		Text.append("F\t").append(Path).append("\t").append(Stamp).append("\t");
		if (const auto Included = Includes.find(Path); Included != Includes.end())
		{
			for (const std::string& Other : Included->second)
			{
				Text.append(std::to_string(Numbers.at(Other))).append(" ");
			}
		}
		Text += '\n';
	}
	for (const std::string& Path : PlainHeaders)
	{
		Text.append("P\t").append(Path).append("\n");
	}
	for (const auto& [Path, Record] : Headers)
	{
		Text.append("H\t").append(Path).append("\n").append(Record.Save());
	}
	return Text + "end\n";
}

std::set<std::string> FModuleState::FindAffectedFiles(FSourceSet& Sources) const
{
	std::vector<std::string_view> Pending;
	for (const auto& [Path, Stamp] : Stamps)
	{
		if (Sources.GetStamp(Path) != Stamp)
		{
			Pending.push_back(Path);
		}
	}
	std::unordered_multimap<std::string_view, std::string_view> Includers;
	for (const auto& [Path, Included] : Includes)
	{
		for (const std::string& Other : Included)
		{
			Includers.emplace(Other, Path);
		}
	}
	std::set<std::string> Affected;
	while (!Pending.empty())
	{
		const std::string_view Path = Pending.back();
		Pending.pop_back();
		if (Affected.emplace(Path).second)
		{
			for (auto [Includer, End] = Includers.equal_range(Path); Includer != End; ++Includer)
			{
				Pending.push_back(Includer->second);
			}
		}
	}
	return Affected;
}

std::set<std::string> FModuleState::GetClosure(FStrings Roots) const
{
	std::set<std::string> Closure;
	while (!Roots.empty())
	{
		const auto [Path, bNew] = Closure.insert(std::move(Roots.back()));
		Roots.pop_back();
		if (const auto Included = bNew ? Includes.find(*Path) : Includes.end(); Included != Includes.end())
		{
			Roots.insert(Roots.end(), Included->second.begin(), Included->second.end());
		}
	}
	return Closure;
}

std::vector<FTypeEntry> FModuleState::GetTypes() const
{
	std::vector<FTypeEntry> Types;
	for (const auto& [Path, Record] : Headers)
	{
		Types.insert(Types.end(), Record.Types.begin(), Record.Types.end());
	}
	return Types;
}

void FModuleState::UpdateStamps(FSourceSet& Sources)
{
	FStrings Roots(PlainHeaders.begin(), PlainHeaders.end());
	Roots.emplace_back();
	for (const auto& [Path, Record] : Headers)
	{
		Roots.push_back(Path);
	}
	Stamps.clear();
	for (const std::string& Path : GetClosure(std::move(Roots)))
	{
		Stamps.emplace_hint(Stamps.end(), Path, Sources.GetStamp(Path));
	}
}
}
