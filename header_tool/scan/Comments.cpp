#include "scan/Comments.h"

#include <algorithm>

namespace Zht
{
namespace
{
bool IsLineComment(const FToken& Comment)
{
	return Comment.Text.starts_with("//");
}

bool IsDocComment(const FToken& Comment)
{
	return Comment.Text.size() > 2 && (Comment.Text[2] == Comment.Text[1] || Comment.Text[2] == '!');
}

bool IsTrailingDocComment(const FToken& Comment)
{
	return IsDocComment(Comment) && Comment.Text.substr(3).starts_with('<');
}

void AppendLines(const FToken& Comment, FStrings& Lines)
{
	// Unreal's convention for a comment that is not documentation.
	if (Comment.Text.substr(2).starts_with('~'))
	{
		return;
	}
	std::string_view Body = Comment.Text.substr(2);
	if (!IsLineComment(Comment) && Body.ends_with("*/"))
	{
		Body = Body.substr(0, Body.find_last_not_of('*', Body.size() - 2) + 1);
	}
	Body.remove_prefix(std::min(
		Body.size(), IsTrailingDocComment(Comment) ? 2 : Body.find_first_not_of(IsLineComment(Comment) ? "/!" : "*!")));
	if (Body.empty())
	{
		Lines.emplace_back();
	}
	for (std::string_view Line : Split(Body, '\n'))
	{
		Line = Trim(Line);
		if (!IsLineComment(Comment) && Line.starts_with('*'))
		{
			Line = Trim(Line.substr(1));
		}
		const bool bRule = Line.size() > 2 && Line.find_first_not_of("-=*/") == std::string_view::npos;
		if (!bRule && !Line.starts_with("zht:"))
		{
			Lines.emplace_back(Line);
		}
	}
}

std::string CleanComments(const FTokens& Comments, size_t First, size_t End)
{
	FStrings Lines;
	for (size_t Index = First; Index < End; ++Index)
	{
		AppendLines(Comments[Index], Lines);
	}
	return ToUtf8(Trim(Join(Lines, "\n")));
}
}

std::string ReadLeadingComment(const FSourceFile& File, size_t Index)
{
	const auto& [Code, Comments, Directives] = File.Tokens;
	const unsigned Start = Code[Index].Offset;
	const size_t Directive = FindTokenAt(Directives, Start);
	const unsigned Floor =
		std::max(Index > 0 ? Code[Index - 1].End() : 0, Directive > 0 ? Directives[Directive - 1].End() : 0);

	size_t Lowest = FindTokenAt(Comments, Floor);
	size_t End = FindTokenAt(Comments, Start);
	while (Lowest < End && Floor > 0 && File.GetLine(Comments[Lowest].Offset) == File.GetLine(Floor)
		&& File.GetLine(Floor) != File.GetLine(Start))
	{
		++Lowest; // It ends the line of the code before.
	}
	while (Lowest < End && Trim(Comments[End - 1].Text.substr(2)).starts_with("zht:"))
	{
		--End;
	}
	if (Lowest == End || IsTrailingDocComment(Comments[End - 1]))
	{
		return {};
	}
	const auto IsNextTo = [&](const FToken& Comment, unsigned Next)
	{ return File.GetLine(Next) <= File.GetLine(Comment.End()) + 1; };
	if (!IsDocComment(Comments[End - 1]) && !IsNextTo(Comments[FindTokenAt(Comments, Start) - 1], Start))
	{
		return {};
	}
	size_t First = End - 1;
	while (First > Lowest && IsLineComment(Comments[First]) && IsLineComment(Comments[First - 1])
		&& IsNextTo(Comments[First - 1], Comments[First].Offset))
	{
		--First;
	}
	return CleanComments(Comments, First, End);
}

std::string ReadTrailingComment(const FSourceFile& File, size_t Index, bool bDocOnly)
{
	const auto& [Code, Comments, Directives] = File.Tokens;
	const size_t Found = FindTokenAt(Comments, Code[Index].End());
	const bool bAttached = Found < Comments.size()
		&& File.GetLine(Comments[Found].Offset) == File.GetLine(Code[Index].Offset)
		&& (Index + 1 == Code.size() || Code[Index + 1].Offset > Comments[Found].Offset);
	return bAttached && (!bDocOnly || IsTrailingDocComment(Comments[Found])) ? CleanComments(Comments, Found, Found + 1)
																			 : "";
}

FStrings GetOpenConditions(const FSourceFile& File, unsigned Offset)
{
	FStrings Open;
	for (const FToken& Directive : File.Tokens.Directives)
	{
		const std::string_view Line = Trim(Directive.Text.substr(1));
		if (Directive.Offset > Offset
			|| !(Line.starts_with("if") || Line.starts_with("el") || Line.starts_with("endif")))
		{
			continue;
		}
		const FTokens Words = Lex(Line).Code;
		std::string Condition = Words[0].Text.ends_with("ndef") ? "!" : "";
		for (size_t Index = 1; Index < Words.size(); ++Index)
		{
			Condition +=
				Words[Index] == "(" || Words[Index] == ")" || Words[Index] == "defined" ? "" : Words[Index].Text;
		}
		if (Line.starts_with("if"))
		{
			Open.push_back(Condition);
		}
		else if (!Open.empty() && Line.starts_with("endif"))
		{
			Open.pop_back();
		}
		else if (!Open.empty())
		{
			const std::string& Previous = Open.back();
			Open.back() = Words[0] != "else" ? Condition
				: Previous.starts_with('!')  ? Previous.substr(1)
											 : '!' + Previous;
		}
	}
	return Open;
}
}
