#include "driver/Analysis.h"

#include "scan/HeaderScanner.h"
#include "support/Files.h"
#include "validate/SourceRules.h"

#include <algorithm>
#include <cstdio>
#include <fmt/core.h>

namespace Zht
{
namespace
{
std::vector<FTypeEntry> MakeIntrinsicEntries(const FParser& Parser)
{
	std::vector<FTypeEntry> Entries;
	const auto Add = [&Entries](EEntryKind Kind, const std::string& Name)
	{
		FTypeEntry& Entry = Entries.emplace_back();
		Entry.Kind = Kind;
		Entry.CppName = Name;
		Entry.Module = IntrinsicModule;
	};
	for (const std::string& Name : Parser.IntrinsicClasses)
	{
		Add(EEntryKind::Class, Name);
	}
	for (const std::string& Name : Parser.IntrinsicEnums)
	{
		Add(EEntryKind::Enum, Name);
	}
	for (const auto& [Spelling, Name] : Parser.IntrinsicStructs)
	{
		Add(EEntryKind::Struct, Name);
	}
	return Entries;
}
}

FAnalysis Analyze(FParseRequest Request, bool bScanIncluded, FSourceSet& Sources, FDiagnostics& Diagnostics)
{
	std::erase_if(Request.Headers, [&](const FSourceFile* File) { return !ValidateEncoding(*File, Diagnostics); });
	FParser Parser(Request, Sources, Diagnostics);
	FTypeScanner Types(Parser.IntrinsicStructs);
	FClassInspector Classes;

	FAnalysis Analysis;
	for (const FSourceFile* File : Request.Headers)
	{
		if (const auto Parsed = Parser.Headers.extract(File->Path))
		{
			ValidateSource(*File,
				Analysis.Headers.emplace_back(ScanHeader(Parsed.mapped(), Types, Classes, Diagnostics)), Sources,
				Diagnostics);
		}
	}
	for (const auto& [Path, Parsed] : Parser.Headers)
	{
		if (bScanIncluded)
		{
			FDiagnostics NotAskedFor;
			const std::vector<FTypeEntry> Entries = MakeEntries(ScanHeader(Parsed, Types, Classes, NotAskedFor), "");
			Analysis.IncludedTypes.insert(Analysis.IncludedTypes.end(), Entries.begin(), Entries.end());
		}
	}
	Analysis.IntrinsicTypes = MakeIntrinsicEntries(Parser);
	Analysis.Includes = std::move(Parser.Includes);
	Analysis.Includes[""].insert(Parser.CoreFiles.begin(), Parser.CoreFiles.end());
	return Analysis;
}

const FSourceFile& LoadInput(FSourceSet& Sources, const std::string& Path)
{
	const FSourceFile* File = Sources.Load(CanonicalPath(Path));
	if (!File)
	{
		throw FFatalError(fmt::format("cannot read '{}': {}", Path,
			IsFolder(Path)     ? "it is a folder, not a header"
				: IsFile(Path) ? "permission denied"
							   : "no such file"));
	}
	return *File;
}

bool Report(const FDiagnostics& Diagnostics, const FStrings& Allowed)
{
	const std::string Text = Diagnostics.Format(Allowed);
	std::fwrite(Text.data(), 1, Text.size(), stderr);
	return !Diagnostics.HasErrors();
}
}
