#include "scan/Lexer.h"

#include "support/Text.h"

#include <algorithm>

namespace Zht
{
namespace
{
class FLexer
{
public:
	explicit FLexer(std::string_view InText)
		: Text(InText)
		, At(InText.starts_with("\xEF\xBB\xBF") ? 3 : 0)
	{
	}

	FLexedText Run()
	{
		FLexedText Result;
		bool bLineStart = true;
		while (At < Text.size())
		{
			const char Character = Text[At];
			if (Character == '\0' || Character == ' ' || (Character >= '\t' && Character <= '\r') || Character == '\\')
			{
				bLineStart |= Character == '\n';
				++At;
				continue;
			}
			const size_t Start = At;
			const ETokenKind Kind = bLineStart && Character == '#' ? SkipDirective() : SkipToken();
			bLineStart &= Kind == ETokenKind::Comment;
			FTokens& List = Kind == ETokenKind::Comment ? Result.Comments
				: Kind == ETokenKind::Directive         ? Result.Directives
														: Result.Code;
			List.push_back({Kind, static_cast<unsigned>(Start), Text.substr(Start, At - Start)});
		}
		return Result;
	}

private:
	[[nodiscard]] char Peek(size_t Ahead = 0) const { return At + Ahead < Text.size() ? Text[At + Ahead] : '\0'; }

	/** Whether the line ends here and no backslash joins it to the next. */
	[[nodiscard]] bool AtLineEnd() const
	{
		return At >= Text.size()
			|| (Text[At] == '\n' && !Text.substr(0, At).ends_with('\\') && !Text.substr(0, At).ends_with("\\\r"));
	}

	void SkipPast(std::string_view Terminator, size_t From)
	{
		const size_t End = Text.find(Terminator, From);
		At = End == std::string_view::npos ? Text.size() : End + Terminator.size();
	}

	ETokenKind SkipDirective()
	{
		while (!AtLineEnd())
		{
			SkipToken();
		}
		return ETokenKind::Directive;
	}

	ETokenKind SkipToken()
	{
		const char Character = Text[At];
		if (Character == '/' && Peek(1) == '/')
		{
			while (!AtLineEnd())
			{
				++At;
			}
			return ETokenKind::Comment;
		}
		if (Character == '/' && Peek(1) == '*')
		{
			SkipPast("*/", At + 2);
			return ETokenKind::Comment;
		}
		if (Character == '"' || Character == '\'')
		{
			return SkipQuoted();
		}
		if (Character >= '0' && Character <= '9')
		{
			while (IsIdentifierCharacter(Peek()) || Peek() == '.' || (Peek() == '\'' && IsIdentifierCharacter(Peek(1))))
			{
				++At;
			}
			return ETokenKind::Number;
		}
		if (IsIdentifierCharacter(Character))
		{
			return SkipWord();
		}
		At += Character == ':' && Peek(1) == ':' ? 2 : 1;
		return ETokenKind::Punctuation;
	}

	/** An unclosed quote, such as an apostrophe in prose under #if 0, ends with its line. */
	ETokenKind SkipQuoted()
	{
		const char Quote = Text[At++];
		while (!AtLineEnd() && Text[At] != Quote)
		{
			At += Text[At] == '\\' && At + 1 < Text.size() ? 2 : 1;
		}
		At += Peek() == Quote ? 1 : 0;
		return Quote == '"' ? ETokenKind::String : ETokenKind::Character;
	}

	ETokenKind SkipWord()
	{
		const size_t Start = At;
		while (At < Text.size() && IsIdentifierCharacter(Text[At]))
		{
			++At;
		}
		if (Peek() != '"')
		{
			return ETokenKind::Identifier;
		}
		const std::string_view Prefix = Text.substr(Start, At - Start);
		if (Prefix == "R" || Prefix == "LR" || Prefix == "uR" || Prefix == "UR" || Prefix == "u8R")
		{
			const size_t Open = std::min(Text.find('(', At), Text.size());
			SkipPast(std::string(")").append(Text.substr(At + 1, Open - At - 1)).append("\""), Open);
			return ETokenKind::String;
		}
		return Prefix == "L" || Prefix == "u" || Prefix == "U" || Prefix == "u8" ? SkipQuoted()
																				 : ETokenKind::Identifier;
	}

	std::string_view Text;
	size_t At;
};
}

FLexedText Lex(std::string_view Text)
{
	return FLexer(Text).Run();
}

size_t FindClosingBracket(const FTokens& Tokens, size_t Open)
{
	const char Opening = Tokens[Open].Text[0];
	const char Closing = Opening == '(' ? ')' : Opening == '[' ? ']' : '}';
	int Depth = 0;
	for (size_t Index = Open; Index < Tokens.size(); ++Index)
	{
		const char First = Tokens[Index].Text[0];
		Depth += (First == Opening) - (First == Closing);
		if (Depth == 0)
		{
			return Index;
		}
	}
	return Tokens.size();
}

size_t FindTokenAt(const FTokens& Tokens, unsigned Offset)
{
	const auto Found = std::partition_point(
		Tokens.begin(), Tokens.end(), [Offset](const FToken& Token) { return Token.Offset < Offset; });
	return Found - Tokens.begin();
}
}
