#include "driver/Analysis.h"
#include "driver/ModuleOutput.h"
#include "support/Files.h"
#include "validate/SourceRules.h"
#include "validate/Validate.h"

#include <fmt/core.h>

namespace Zht
{
namespace
{
/** Changes with everything, other than files, that the output depends on. */
std::string MakeStateKey(const FGenerateOptions& Options)
{
	FStrings Parts = Options.Flags.GetArguments(false);
	Parts.insert(Parts.end(), Options.Flags.ForcedIncludes.begin(), Options.Flags.ForcedIncludes.end());
	Parts.insert(Parts.end(), {Options.Module, GetFileStamp(GetExecutablePath())});
	return HashText(Join(Parts, "\n"));
}

/** One run of `zht generate`. */
class FGenerator
{
public:
	explicit FGenerator(const FGenerateOptions& InOptions)
		: Options(InOptions)
		, Key(MakeStateKey(Options))
		, Sources(Options.Flags.IncludeFolders)
		, Manifests(LoadManifests(Options.Flags.IncludeFolders, Options.Module))
		, State(FModuleState::Load(GetPath(".state"), Key))
	{
	}

	bool Run()
	{
		DropOutdatedRecords(ListCandidates());
		FModuleOutput Output(Options, Manifests, State);
		Parse(Output.AssignNames());
		for (const FHeader& Header : Headers)
		{
			State.Headers.at(Header.Path).Types = MakeEntries(Header, Options.Module);
		}
		Parse(FindHeadersWithNewAnswers());
		Validate(Output.GetNamesakes());
		if (!Report(Diagnostics, Options.Allowed))
		{
			return false;
		}

		// If the run is killed while it writes, the next must not trust files that the old state vouches for.
		RemoveFile(GetPath(".state"));
		for (const FHeader& Header : Headers)
		{
			Output.AddHeader(Header);
		}
		Output.Commit();
		WriteBuildFiles();
		if (Options.bVerbose)
		{
			WriteStandardOutput(
				fmt::format("{}: parsed {} of {} headers\n", Options.Module, Headers.size(), State.Headers.size()));
		}
		return true;
	}

private:
	[[nodiscard]] std::string GetPath(std::string_view Extension) const
	{
		return fmt::format("{}/{}{}", Options.OutputFolder, Options.Module, Extension);
	}

	/** The headers that were named and the reflected ones that the sources include, unless another module has them. */
	std::set<std::string> ListCandidates()
	{
		std::set<std::string> Candidates;
		for (const std::string& Path : Options.Headers)
		{
			Candidates.insert(State.Stamps.contains(Path) ? Path : CanonicalPath(Path));
		}
		FSourceFiles Roots;
		for (const std::string& Path : Options.Sources)
		{
			// One that another build step makes may not be there yet.
			if (const FSourceFile* File = Sources.Load(CanonicalPath(Path)))
			{
				Roots.push_back(File);
			}
		}
		for (const FSourceFile* File : Sources.Reach(Roots))
		{
			SearchedFiles.insert(File->Path);
			if (File->IsReflected() && ValidateFileKind(*File, Diagnostics))
			{
				Candidates.insert(File->Path);
			}
		}
		for (const FManifest& Manifest : Manifests)
		{
			for (const FHeaderRecord& Record : Manifest.Headers)
			{
				Candidates.erase(Record.Path);
			}
		}
		return Candidates;
	}

	/** Leaves an empty record for each header to be parsed, and reads no header that has not changed. */
	void DropOutdatedRecords(const std::set<std::string>& Candidates)
	{
		const std::set<std::string> Affected = State.FindAffectedFiles(Sources);
		if (Affected.contains(""))
		{
			State = {};
		}
		const auto IsOutdated = [&](const std::string& Path)
		{ return !Candidates.contains(Path) || Affected.contains(Path); };
		std::erase_if(State.Headers, [&](const auto& Entry) { return IsOutdated(Entry.first); });
		std::erase_if(State.PlainHeaders, IsOutdated);
		for (const std::string& Path : Affected)
		{
			if (Sources.GetStamp(Path) != State.Stamps[Path])
			{
				State.Includes.erase(Path);
			}
		}
		for (const std::string& Path : Candidates)
		{
			if (State.Headers.contains(Path) || State.PlainHeaders.contains(Path))
			{
				continue;
			}
			if (LoadInput(Sources, Path).IsReflected())
			{
				State.Headers[Path].Path = Path;
			}
			else
			{
				State.PlainHeaders.insert(Path);
			}
		}
	}

	void Parse(const FStrings& Paths)
	{
		if (Paths.empty())
		{
			return;
		}
		FParseRequest Request{Options.Flags, Options.CacheFolder, {}, false};
		for (const std::string& Path : Paths)
		{
			Request.Headers.push_back(&LoadInput(Sources, Path));
			State.Headers.at(Path).Lookups.clear();
		}
		FAnalysis Analysis = Analyze(std::move(Request), false, Sources, Diagnostics);
		std::move(Analysis.Headers.begin(), Analysis.Headers.end(), std::back_inserter(Headers));
		IntrinsicTypes = std::move(Analysis.IntrinsicTypes);
		for (auto& [Path, Included] : Analysis.Includes)
		{
			State.Includes[Path].merge(Included);
		}
	}

	[[nodiscard]] FTypeIndex MakeIndex() const
	{
		FTypeIndex Index;
		Index.Add(IntrinsicTypes);
		for (const FManifest& Manifest : Manifests)
		{
			for (const FHeaderRecord& Record : Manifest.Headers)
			{
				Index.Add(Record.Types);
			}
		}
		for (const auto& [Path, Record] : State.Headers)
		{
			Index.Add(Record.Types);
		}
		return Index;
	}

	/** A header may name a type that it does not include, through a forward declaration. */
	[[nodiscard]] FStrings FindHeadersWithNewAnswers() const
	{
		const FTypeIndex Index = MakeIndex();
		FStrings Paths;
		for (const auto& [Path, Record] : State.Headers)
		{
			if (!Index.GivesSameAnswers(Record.Lookups))
			{
				Paths.push_back(Path);
			}
		}
		return Paths;
	}

	void Validate(const FStrings& Namesakes)
	{
		const FTypeIndex Index = MakeIndex();
		for (FHeader& Header : Headers)
		{
			State.Headers.at(Header.Path).Lookups = ValidateHeader(Header, Index, Diagnostics);
		}
		ValidateModuleNames(State.GetTypes(), Diagnostics);
		for (const std::string& Path : Namesakes)
		{
			ValidateIncludeGuard(LoadInput(Sources, Path), Diagnostics);
		}
	}

	void WriteBuildFiles()
	{
		State.UpdateStamps(Sources);
		std::set<std::string> Inputs = std::move(SearchedFiles);
		for (const auto& [Path, Stamp] : State.Stamps)
		{
			Inputs.insert(Inputs.end(), Stamp.empty() ? "" : Path);
		}
		for (const FManifest& Manifest : Manifests)
		{
			Inputs.insert(Manifest.Path);
		}
		const std::string StampPath = Options.StampPath.empty() ? GetPath(".stamp") : Options.StampPath;
		WriteFile(GetPath(".d"), MakeDependencyRule(StampPath, Inputs));
		WriteFile(GetPath(".state"), State.Save(Key));
		WriteFile(StampPath, "");
	}

	const FGenerateOptions& Options;
	const std::string Key;
	FSourceSet Sources;
	const std::vector<FManifest> Manifests;
	FModuleState State;
	FDiagnostics Diagnostics;
	std::set<std::string> SearchedFiles;
	std::vector<FTypeEntry> IntrinsicTypes;

	/** Those that this run has parsed. */
	std::vector<FHeader> Headers;
};
}

bool Generate(FGenerateOptions Options)
{
	Options.OutputFolder = CanonicalPath(Options.OutputFolder);
	// Nothing that an earlier run wrote may affect this one.
	std::erase(Options.Flags.IncludeFolders, Options.OutputFolder + "/Include");
	return FGenerator(Options).Run();
}
}
