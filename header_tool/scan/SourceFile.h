#pragma once

#include "model/Specifiers.h"
#include "scan/Lexer.h"
#include "support/Diagnostics.h"

#include <optional>

namespace Zht
{
inline constexpr std::string_view GeneratedSuffix = ".generated.h";

/** An #include line, whether or not an #if leaves it out. */
struct FInclude
{
	std::string Name;
	bool bQuoted = false;

	/** From the '#' to the end of the name's closing quote. */
	unsigned Offset = 0;
	unsigned Length = 0;

	[[nodiscard]] bool IsGenerated() const { return Name.ends_with(GeneratedSuffix); }
};

/** One use of UCLASS, GENERATED_BODY or their kin, whether or not an #if leaves it out. */
struct FMarker
{
	EMarker Kind = EMarker::Class;

	/** Indices in the file's code tokens of the macro's name and of its closing bracket. */
	size_t First = 0;
	size_t Last = 0;
};

/** A file as text: what can be known about it before the compiler has seen it. Tokens point into it. */
class FSourceFile
{
public:
	FSourceFile(std::string InPath, std::string InText);
	FSourceFile(const FSourceFile&) = delete;
	FSourceFile& operator=(const FSourceFile&) = delete;

	/** Whether it has a marker or includes a generated header. */
	[[nodiscard]] bool IsReflected() const { return !Markers.empty() || FindGeneratedInclude(); }
	[[nodiscard]] const FInclude* FindGeneratedInclude() const;

	[[nodiscard]] unsigned GetLine(unsigned Offset) const;
	[[nodiscard]] FLocation Locate(unsigned Offset, size_t Length) const;
	[[nodiscard]] FLocation Locate(const FToken& Token) const { return Locate(Token.Offset, Token.Text.size()); }
	[[nodiscard]] FLocation Locate(const FMarker& Marker) const { return Locate(Tokens.Code[Marker.First]); }

	/** The code tokens from First to before End, on one line and without comments. */
	[[nodiscard]] std::string Spell(size_t First, size_t End) const;

	std::string Path;
	std::string Text;
	std::vector<FInclude> Includes;

	/** Saved as UTF-16 or UTF-32, which compilers do not read. Text then holds its ASCII characters. */
	bool bWide = false;

	// These two are empty unless the text mentions a marker or a generated header.
	FLexedText Tokens;
	std::vector<FMarker> Markers;

private:
	void FindIncludes();
	void FindMarkers();

	std::vector<unsigned> LineStarts;
};

/** Which marker a word is, if any. */
std::optional<EMarker> ClassifyMarker(std::string_view Word);
}
