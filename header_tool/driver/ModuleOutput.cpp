#include "driver/ModuleOutput.h"

#include "emit/CodeWriter.h"
#include "support/Files.h"

#include <algorithm>
#include <tuple>

namespace Zht
{
namespace
{
constexpr std::string_view FileIdPrefix = "FID_";

std::string GetFragmentName(const FHeaderRecord& Record)
{
	return Record.FileId.substr(FileIdPrefix.size()) + ".gen.inl";
}

std::string MakeFileId(std::string_view Module, const std::string& Path, bool bStemIsShared)
{
	const std::string Stem = GetStem(Path);
	std::string Name = Stem;
	std::replace_if(
		Name.begin(), Name.end(), [](char Byte) { return !IsIdentifierCharacter(Byte) || (Byte & 0x80) != 0; }, '_');
	const std::string Suffix =
		bStemIsShared || Name != Stem ? '_' + HashText(bStemIsShared ? Path : Stem).substr(8) : "";
	return fmt::format("{}{}__{}{}", FileIdPrefix, Module, Name, Suffix);
}
}

FModuleOutput::FModuleOutput(
	const FGenerateOptions& InOptions, const std::vector<FManifest>& InManifests, FModuleState& InState)
	: Options(InOptions)
	, Manifests(InManifests)
	, State(InState)
	, IncludeFolder(InOptions.OutputFolder + "/Include")
	, SourceFolder(InOptions.OutputFolder + "/Source")
{
}

FStrings FModuleOutput::AssignNames()
{
	for (auto& [Path, Record] : State.Headers)
	{
		Record.IncludedName = GetStem(Path).append(GeneratedSuffix);
		++IncluderCounts[Record.IncludedName];
	}
	const std::map<std::string, int> OwnCounts = IncluderCounts;
	for (const FManifest& Manifest : Manifests)
	{
		for (const FHeaderRecord& Record : Manifest.Headers)
		{
			++IncluderCounts[Record.IncludedName];
		}
	}

	FStrings Outdated;
	for (auto& [Path, Record] : State.Headers)
	{
		const std::string FileId = MakeFileId(Options.Module, Path, OwnCounts.at(Record.IncludedName) > 1);
		const std::string Generated =
			IncluderCounts[Record.IncludedName] > 1 ? FileId + std::string(GeneratedSuffix) : Record.IncludedName;
		if (FileId != Record.FileId || Generated != Record.GeneratedHeader || !IncludeFolder.HasOnDisk(Generated)
			|| !SourceFolder.HasOnDisk(GetFragmentName(Record)))
		{
			Outdated.push_back(Path);
		}
		Record.FileId = FileId;
		Record.GeneratedHeader = Generated;
		IncludeFolder.Keep(Generated);
		SourceFolder.Keep(GetFragmentName(Record));
	}
	return Outdated;
}

FStrings FModuleOutput::GetNamesakes() const
{
	FStrings Paths;
	for (const auto& [Path, Record] : State.Headers)
	{
		if (Record.GeneratedHeader != Record.IncludedName)
		{
			Paths.push_back(Path);
		}
	}
	return Paths;
}

void FModuleOutput::AddHeader(const FHeader& Header)
{
	FHeaderRecord& Record = State.Headers.at(Header.Path);
	std::string Declarations = EmitHeader(Header, Options.Module, Record.FileId);
	if (Record.GeneratedHeader == Record.IncludedName)
	{
		Declarations = EmitNamesakeGuard(
			Declarations, Record.IncludedName, Record.FileId, MakeRelative(Header.Path, IncludeFolder.Path));
	}
	std::string Fragment = EmitFragment(Header, Options.Module, Record.FileId);
	Record.HeaderHash = HashText(Declarations);
	Record.FragmentHash = HashText(Fragment);
	IncludeFolder.Write(Record.GeneratedHeader, std::move(Declarations));
	SourceFolder.Write(GetFragmentName(Record), std::move(Fragment));
}

void FModuleOutput::AddSharedHeaders()
{
	// A header outranks those that it includes, and a dependency's header cannot include one of this module.
	using FOrder = std::tuple<bool, unsigned, std::string>;
	std::map<std::string, std::map<FOrder, FNamesake>> Groups;
	for (const FManifest& Manifest : Manifests)
	{
		for (const FHeaderRecord& Record : Manifest.Headers)
		{
			if (IncluderCounts[Record.IncludedName] > 1 && Manifest.PublicHeaders.contains(Record.Path))
			{
				Groups[Record.IncludedName][{false, Record.Rank, Record.Path}] = {
					Record.Path, Manifest.Folder + '/' + Record.GeneratedHeader, Record.FileId, Record.HeaderHash};
			}
		}
	}
	for (auto& [Path, Record] : State.Headers)
	{
		Record.Rank = 0;
		if (Record.GeneratedHeader != Record.IncludedName)
		{
			const std::set<std::string> Closure = State.GetClosure({Path});
			const std::string Stem = GetStem(Path);
			Record.Rank = std::count_if(Closure.begin(), Closure.end(),
							  [&](const std::string& Other) { return GetStem(Other) == Stem; })
				- 1;
			Groups[Record.IncludedName][{true, Record.Rank, Path}] = {
				Path, Record.GeneratedHeader, Record.FileId, Record.HeaderHash};
		}
	}
	for (const auto& [Name, Group] : Groups)
	{
		std::vector<FNamesake> Namesakes;
		Namesakes.reserve(Group.size());
		for (const auto& [Order, Namesake] : Group)
		{
			Namesakes.push_back(Namesake);
		}
		IncludeFolder.Write(Name, EmitSharedHeader(Name, Namesakes));
	}
}

void FModuleOutput::AddShards()
{
	// By a hash of its name, so that adding a header moves no other to another shard.
	std::vector<std::vector<FFragment>> Shards(Options.ShardCount);
	for (const auto& [Path, Record] : State.Headers)
	{
		Shards[HashValue(Record.FileId) % Shards.size()].push_back({GetFragmentName(Record), Record.FragmentHash});
	}
	FStrings Dependencies;
	for (const FManifest& Manifest : Manifests)
	{
		Dependencies.push_back(Manifest.Module);
	}
	for (size_t Index = 0; Index < Shards.size(); ++Index)
	{
		SourceFolder.Write(fmt::format("{}.{}.gen.cpp", Options.Module, Index),
			EmitShard(Shards[Index]) + (Index == 0 ? EmitModule(Options.Module, Dependencies, State.GetTypes()) : ""));
	}
}

void FModuleOutput::Commit()
{
	AddSharedHeaders();
	AddShards();
	for (const std::string& Name : Options.PromisedHeaders)
	{
		if (!IncludeFolder.WillHave(Name))
		{
			IncludeFolder.Write(Name,
				fmt::format("{}\n// No header of this module includes this file any more.\n#include_next \"{}\"\n",
					GeneratedBanner, Name));
		}
	}
	IncludeFolder.Write(
		GetManifestName(Options.Module), SaveManifest(State, IncludeFolder.Path, Options.Flags.IncludeFolders));
	IncludeFolder.Commit();
	SourceFolder.Commit();
}
}
