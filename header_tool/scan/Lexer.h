#pragma once

#include <string_view>
#include <vector>

namespace Zht
{
enum class ETokenKind : unsigned char
{
	Identifier,
	Number,
	String,
	Character,
	Punctuation,
	Comment,
	Directive
};

/** A piece of a header's text. Punctuation is one character long, except for "::". */
struct FToken
{
	ETokenKind Kind = ETokenKind::Punctuation;
	unsigned Offset = 0;
	std::string_view Text;

	[[nodiscard]] unsigned End() const { return Offset + static_cast<unsigned>(Text.size()); }
	bool operator==(std::string_view Other) const { return Text == Other; }
};

using FTokens = std::vector<FToken>;

/** A text split up without preprocessing: both sides of an #if are there, and each directive is one token. */
struct FLexedText
{
	FTokens Code;
	FTokens Comments;
	FTokens Directives;
};

/** Never fails: text that is not C++ is left for the compiler to report. The tokens point into Text. */
FLexedText Lex(std::string_view Text);

/** The index of the bracket that closes the one at Open, or Tokens.size(). */
size_t FindClosingBracket(const FTokens& Tokens, size_t Open);

/** The index of the first token that starts at or after Offset. */
size_t FindTokenAt(const FTokens& Tokens, unsigned Offset);
}
