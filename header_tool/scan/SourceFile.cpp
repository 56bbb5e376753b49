#include "scan/SourceFile.h"

#include <algorithm>

namespace Zht
{
namespace
{
bool MentionsReflection(std::string_view Text)
{
	constexpr std::string_view Words[] = {"GENERATED_", "UPROPERTY", "UFUNCTION", "UENUM", "UCLASS", "USTRUCT",
		"UINTERFACE", "UDELEGATE", GeneratedSuffix};
	return std::any_of(
		std::begin(Words), std::end(Words), [Text](std::string_view Word) { return Contains(Text, Word); });
}

std::optional<FInclude> ParseInclude(std::string_view Text, size_t Hash)
{
	const std::string_view Line = Text.substr(Hash, Text.find('\n', Hash) - Hash);
	const size_t Open = Line.find_first_of("\"<");
	if (Open == std::string_view::npos || Trim(Line.substr(1, Open - 1)) != "include")
	{
		return std::nullopt;
	}
	const size_t Close = Line.find(Line[Open] == '<' ? '>' : '"', Open + 1);
	if (Close == std::string_view::npos)
	{
		return std::nullopt;
	}
	return FInclude{std::string(Line.substr(Open + 1, Close - Open - 1)), Line[Open] == '"',
		static_cast<unsigned>(Hash), static_cast<unsigned>(Close + 1)};
}
}

std::optional<EMarker> ClassifyMarker(std::string_view Word)
{
	if (Word.starts_with("GENERATED_"))
	{
		const std::string_view Form = Word.substr(10);
		const bool bKnown = Form == "BODY" || Form == "UCLASS_BODY" || Form == "USTRUCT_BODY"
			|| Form == "UINTERFACE_BODY" || Form == "IINTERFACE_BODY";
		return bKnown ? std::optional(EMarker::Body) : std::nullopt;
	}
	for (int Index = 0; Word.starts_with('U') && Index < static_cast<int>(EMarker::Body); ++Index)
	{
		if (Word == GetMarkerName(static_cast<EMarker>(Index)))
		{
			return static_cast<EMarker>(Index);
		}
	}
	return std::nullopt;
}

FSourceFile::FSourceFile(std::string InPath, std::string InText)
	: Path(std::move(InPath))
	, Text(std::move(InText))
{
	bWide = Text.starts_with("\xFF\xFE") || Text.starts_with("\xFE\xFF")
		|| std::string_view(Text).substr(0, 4).find('\0') != std::string::npos;
	if (bWide)
	{
		std::erase_if(Text, [](char Byte) { return Byte == '\0' || (Byte & 0x80) != 0; });
	}
	// Compilers take a carriage return alone for the end of a line.
	for (size_t At = Text.find('\r'); At != std::string::npos; At = Text.find('\r', At + 1))
	{
		Text[At] = Text[At + 1] == '\n' ? '\r' : '\n';
	}
	if (MentionsReflection(Text))
	{
		Tokens = Lex(Text);
		FindMarkers();
		LineStarts.push_back(0);
		for (size_t At = Text.find('\n'); At != std::string::npos; At = Text.find('\n', At + 1))
		{
			LineStarts.push_back(static_cast<unsigned>(At + 1));
		}
	}
	FindIncludes();
}

void FSourceFile::FindIncludes()
{
	const auto Add = [this](size_t Hash)
	{
		if (std::optional<FInclude> Include = ParseInclude(Text, Hash))
		{
			Includes.push_back(std::move(*Include));
		}
	};
	for (const FToken& Directive : Tokens.Directives)
	{
		Add(Directive.Offset);
	}
	// In a file that was not lexed this finds includes in comments too, which costs no more than a needless read.
	for (size_t Hash = Text.find('#'); LineStarts.empty() && Hash != std::string::npos; Hash = Text.find('#', Hash + 1))
	{
		Add(Hash);
	}
}

void FSourceFile::FindMarkers()
{
	const FTokens& Code = Tokens.Code;
	for (size_t Index = 0; Index + 1 < Code.size(); ++Index)
	{
		const std::optional<EMarker> Kind = Code[Index + 1] == "(" ? ClassifyMarker(Code[Index].Text) : std::nullopt;
		if (Kind)
		{
			Markers.push_back({*Kind, Index, std::min(FindClosingBracket(Code, Index + 1), Code.size() - 1)});
		}
	}
}

const FInclude* FSourceFile::FindGeneratedInclude() const
{
	const auto Found =
		std::find_if(Includes.begin(), Includes.end(), [](const FInclude& Include) { return Include.IsGenerated(); });
	return Found == Includes.end() ? nullptr : &*Found;
}

unsigned FSourceFile::GetLine(unsigned Offset) const
{
	return static_cast<unsigned>(std::upper_bound(LineStarts.begin(), LineStarts.end(), Offset) - LineStarts.begin());
}

FLocation FSourceFile::Locate(unsigned Offset, size_t Length) const
{
	const unsigned Line = GetLine(Offset);
	return {Path, Line, Line > 0 ? Offset - LineStarts[Line - 1] + 1 : 0, static_cast<unsigned>(Length)};
}

std::string FSourceFile::Spell(size_t First, size_t End) const
{
	std::string Result;
	for (size_t Index = First; Index < End; ++Index)
	{
		if (Index > First && Tokens.Code[Index].Offset != Tokens.Code[Index - 1].End())
		{
			Result += ' ';
		}
		Result += Tokens.Code[Index].Text;
	}
	return Result;
}
}
