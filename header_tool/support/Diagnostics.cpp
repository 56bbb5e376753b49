#include "support/Diagnostics.h"

#include "support/Files.h"

#include <algorithm>
#include <fmt/core.h>
#include <map>
#include <set>

namespace Zht
{
namespace
{
constexpr std::string_view ByteOrderMark = "\xEF\xBB\xBF";

/** Reads each file once, however many findings quote it. */
class FSourceLines
{
public:
	std::string_view Get(const std::string& Path, unsigned Line)
	{
		const auto [Entry, bNew] = Files.try_emplace(Path);
		FQuotedFile& File = Entry->second;
		if (bNew)
		{
			File.Text = ReplaceAll(ReplaceAll(ReadFile(Path).value_or(""), "\r\n", "\n"), "\r", "\n");
			File.Lines = Split(File.Text, '\n');
		}
		return Line >= 1 && Line <= File.Lines.size() ? File.Lines[Line - 1] : std::string_view();
	}

private:
	struct FQuotedFile
	{
		std::string Text;
		std::vector<std::string_view> Lines;
	};
	std::map<std::string, FQuotedFile> Files;
};

/** The text as a terminal should show it, and so of a width that the caret's line can match. */
std::string ExpandForDisplay(std::string_view Text)
{
	return ToUtf8(ReplaceAll(ReplaceAll(Text, ByteOrderMark, ""), "\t", "    "));
}

size_t CountColumns(std::string_view Text)
{
	const std::string Shown = ExpandForDisplay(Text);
	return std::count_if(Shown.begin(), Shown.end(), [](char Byte) { return (Byte & 0xC0) != 0x80; });
}

std::string FormatEntry(
	const FLocation& Location, std::string_view Severity, std::string_view Message, FSourceLines& Lines)
{
	if (Location.File.empty() || Location.Line == 0)
	{
		return fmt::format("{}{}{}: {}\n", Location.File, Location.File.empty() ? "" : ": ", Severity, Message);
	}
	std::string Text =
		fmt::format("{}:{}:{}: {}: {}\n", Location.File, Location.Line, Location.Column, Severity, Message);
	const std::string_view Line = Lines.Get(Location.File, Location.Line);
	if (!Line.empty())
	{
		const size_t Start = std::min<size_t>(std::max(Location.Column, 1U) - 1, Line.size());
		const size_t Width = std::max<size_t>(CountColumns(Line.substr(Start, Location.Length)), 1);
		Text += fmt::format("{:5} | {}\n      | {}^{}\n", Location.Line, ExpandForDisplay(Line),
			std::string(CountColumns(Line.substr(0, Start)), ' '), std::string(Width - 1, '~'));
	}
	return Text;
}

bool LineAllows(std::string_view Line, std::string_view Name)
{
	const size_t Tag = Line.find("zht:");
	return Tag != std::string_view::npos && Trim(Line.substr(Tag + 4)).starts_with("allow")
		&& Contains(Line.substr(Tag), Name);
}

/** A comment counts on the warning's own line, or alone on a line above the declaration and its marker. */
bool IsAllowedInSource(const FDiagnostic& Warning, FSourceLines& Lines)
{
	const FLocation& Location = Warning.Location;
	if (LineAllows(Lines.Get(Location.File, Location.Line), Warning.Name))
	{
		return true;
	}
	for (unsigned Above = std::max(Location.Line, 1U) - 1; Above > 0; --Above)
	{
		const std::string_view Line = Trim(Lines.Get(Location.File, Above));
		const bool bComment = Line.starts_with("//") || Line.starts_with("/*");
		if (bComment && LineAllows(Line, Warning.Name))
		{
			return true;
		}
		if (!bComment && !((Line.starts_with("UPROPERTY") || Line.starts_with("UFUNCTION")) && !Contains(Line, ";")))
		{
			break;
		}
	}
	return false;
}
}

FDiagnostic& FDiagnostic::Note(const FLocation& Where, std::string Text)
{
	Notes.push_back({Where, std::move(Text)});
	return *this;
}

FDiagnostic& FDiagnostics::Error(std::string_view Name, const FLocation& Location, std::string Message)
{
	return Findings.emplace_back(FDiagnostic{true, std::string(Name), Location, std::move(Message), {}});
}

FDiagnostic& FDiagnostics::Warning(std::string_view Name, const FLocation& Location, std::string Message)
{
	return Findings.emplace_back(FDiagnostic{false, std::string(Name), Location, std::move(Message), {}});
}

bool FDiagnostics::HasErrors() const
{
	return std::any_of(Findings.begin(), Findings.end(), [](const FDiagnostic& Finding) { return Finding.bError; });
}

std::string FDiagnostics::Format(const FStrings& Allowed) const
{
	std::multimap<std::pair<std::string_view, unsigned>, const FDiagnostic*> Sorted;
	for (const FDiagnostic& Finding : Findings)
	{
		Sorted.emplace(std::pair(std::string_view(Finding.Location.File), Finding.Location.Line), &Finding);
	}

	FSourceLines Lines;
	std::set<std::string> Printed;
	std::string Output;
	for (const auto& [Place, Finding] : Sorted)
	{
		if (!Finding->bError
			&& (std::count(Allowed.begin(), Allowed.end(), Finding->Name) > 0 || IsAllowedInSource(*Finding, Lines)))
		{
			continue;
		}
		const std::string Message = fmt::format("{} [{}]", Finding->Message, Finding->Name);
		std::string Text = FormatEntry(Finding->Location, Finding->bError ? "error" : "warning", Message, Lines);
		for (const FDiagnostic::FNote& Note : Finding->Notes)
		{
			Text += FormatEntry(Note.Location, "note", Note.Message, Lines);
		}
		if (Printed.insert(Text).second)
		{
			Output += Text;
		}
	}
	return Output;
}
}
