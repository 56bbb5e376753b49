#include "validate/SourceRules.h"

#include "scan/Comments.h"
#include "support/Files.h"

#include <algorithm>
#include <fmt/core.h>

namespace Zht
{
namespace
{
void CheckMacroDefinitions(const FSourceFile& File, FDiagnostics& Diagnostics)
{
	for (const FToken& Directive : File.Tokens.Directives)
	{
		if (!Trim(Directive.Text.substr(1)).starts_with("define"))
		{
			continue;
		}
		const FTokens Words = Lex(Directive.Text.substr(1)).Code;
		for (size_t Index = 2; Index + 1 < Words.size(); ++Index)
		{
			if (Words[Index + 1] == "(" && ClassifyMarker(Words[Index].Text))
			{
				Diagnostics
					.Error("marker-in-macro",
						File.Locate(Directive.Offset + 1 + Words[Index].Offset, Words[Index].Text.size()),
						fmt::format("{} is inside a macro, where zht cannot see what it marks", Words[Index].Text))
					.Fix("write the marker where the macro is used");
			}
		}
	}
}

/** A later generated header would take over GENERATED_BODY. Any other include may follow. */
void CheckLaterIncludes(const FSourceFile& File, const FInclude& Generated, unsigned LastBodyLine, FSourceSet& Sources,
	FDiagnostics& Diagnostics)
{
	for (const FInclude& Include : File.Includes)
	{
		const bool bBetween = Include.Offset > Generated.Offset && File.GetLine(Include.Offset) < LastBodyLine;
		const FSourceFile* Included = bBetween ? Sources.Resolve(File, Include) : nullptr;
		const FSourceFiles Reached = Included ? Sources.Reach({Included}) : FSourceFiles();
		if (std::any_of(Reached.begin(), Reached.end(),
				[&](const FSourceFile* Other) { return Other != &File && Other->FindGeneratedInclude(); }))
		{
			Diagnostics
				.Error("generated-include", File.Locate(Include.Offset, Include.Length),
					fmt::format("'{}' brings in another generated header after '{}', so GENERATED_BODY() would use the "
								"wrong one",
						Include.Name, Generated.Name))
				.Fix(fmt::format("make \"{}\" the last include", Generated.Name));
		}
	}
}
}

bool ValidateEncoding(const FSourceFile& File, FDiagnostics& Diagnostics)
{
	if (File.bWide)
	{
		Diagnostics
			.Error("unsupported-encoding", {File.Path},
				"the file is saved as UTF-16 or UTF-32, which g++ and clang cannot read")
			.Fix("save it as UTF-8");
	}
	return !File.bWide;
}

bool ValidateFileKind(const FSourceFile& File, FDiagnostics& Diagnostics)
{
	const bool bSource = File.Path.ends_with(".cpp") || File.Path.ends_with(".cc") || File.Path.ends_with(".cxx");
	if (bSource && !File.Markers.empty()
		&& GetOpenConditions(File, File.Tokens.Code[File.Markers[0].First].Offset).empty())
	{
		Diagnostics
			.Error("marker-in-source", File.Locate(File.Markers[0]),
				"this marker is in a source file, which generated code cannot include")
			.Fix("move the type to a header");
	}
	return !bSource;
}

void ValidateIncludeGuard(const FSourceFile& File, FDiagnostics& Diagnostics)
{
	const FTokens& Directives = File.Tokens.Directives;
	const bool bOnce = std::any_of(Directives.begin(), Directives.end(),
		[](const FToken& Line) { return Contains(Line.Text, "pragma") && ContainsWord(Line.Text, "once"); });
	const FInclude* Generated = File.FindGeneratedInclude();
	if (!bOnce && Generated && GetOpenConditions(File, Generated->Offset).empty())
	{
		Diagnostics
			.Error("generated-include", File.Locate(Generated->Offset, Generated->Length),
				fmt::format(
					"another header includes '{}' too, and without an include guard this one cannot be told from it",
					Generated->Name))
			.Fix("add #pragma once");
	}
}

void ValidateSource(const FSourceFile& File, const FHeader& Header, FSourceSet& Sources, FDiagnostics& Diagnostics)
{
	CheckMacroDefinitions(File, Diagnostics);
	const std::string Expected = GetStem(File.Path) + std::string(GeneratedSuffix);
	for (const FInclude& Include : File.Includes)
	{
		if (Include.IsGenerated() && Include.Name != Expected)
		{
			Diagnostics
				.Error("generated-include", File.Locate(Include.Offset, Include.Length),
					fmt::format("'{}' is not this header's generated header", Include.Name))
				.Fix(fmt::format("write #include \"{}\"", Expected));
		}
	}

	const FInclude* Generated = File.FindGeneratedInclude();
	unsigned LastBodyLine = 0;
	for (const FRecord& Record : Header.Records)
	{
		if (Record.Body.FirstLine > 0 && (!Generated || File.GetLine(Generated->Offset) > Record.Body.FirstLine))
		{
			Diagnostics
				.Error("generated-include", Record.Location,
					fmt::format("'{}' is not included before '{}', so its GENERATED_BODY() is not defined", Expected,
						Record.Name))
				.Fix(fmt::format("add #include \"{}\" after the other includes", Expected));
			return;
		}
		LastBodyLine = std::max(LastBodyLine, Record.Body.FirstLine);
	}
	if (Generated)
	{
		CheckLaterIncludes(File, *Generated, LastBodyLine, Sources, Diagnostics);
	}
}
}
