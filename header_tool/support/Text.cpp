#include "support/Text.h"

#include <algorithm>
#include <charconv>
#include <fmt/core.h>

namespace Zht
{
namespace
{
char LowerAscii(char Character)
{
	return Character >= 'A' && Character <= 'Z' ? static_cast<char>(Character - 'A' + 'a') : Character;
}

bool IsUtf8(std::string_view Text)
{
	int Pending = 0;
	for (const unsigned char Byte : Text)
	{
		const bool bContinuation = (Byte & 0xC0) == 0x80;
		if (bContinuation != (Pending > 0) || Byte == 0xC0 || Byte == 0xC1 || Byte > 0xF4)
		{
			return false;
		}
		Pending = bContinuation ? Pending - 1 : (Byte >= 0xF0) + (Byte >= 0xE0) + (Byte >= 0xC0);
	}
	return Pending == 0;
}

size_t EditDistance(std::string_view Left, std::string_view Right)
{
	std::vector<size_t> Row(Right.size() + 1);
	for (size_t Column = 0; Column < Row.size(); ++Column)
	{
		Row[Column] = Column;
	}
	for (const char Character : Left)
	{
		size_t Diagonal = Row[0]++;
		for (size_t Column = 1; Column < Row.size(); ++Column)
		{
			const size_t Replaced = Diagonal + (LowerAscii(Character) != LowerAscii(Right[Column - 1]));
			Diagonal = Row[Column];
			Row[Column] = std::min({Replaced, Row[Column] + 1, Row[Column - 1] + 1});
		}
	}
	return Row.back();
}
}

bool IsIdentifierCharacter(char Character)
{
	return (Character >= 'a' && Character <= 'z') || (Character >= 'A' && Character <= 'Z')
		|| (Character >= '0' && Character <= '9') || Character == '_' || (Character & 0x80) != 0;
}

bool IsIdentifier(std::string_view Text)
{
	return !Text.empty() && (Text[0] < '0' || Text[0] > '9')
		&& std::all_of(Text.begin(), Text.end(), IsIdentifierCharacter);
}

bool EqualsIgnoreCase(std::string_view Left, std::string_view Right)
{
	return Left.size() == Right.size()
		&& std::equal(
			Left.begin(), Left.end(), Right.begin(), [](char A, char B) { return LowerAscii(A) == LowerAscii(B); });
}

bool Contains(std::string_view Text, std::string_view Part)
{
	return Text.find(Part) != std::string_view::npos;
}

bool ContainsWord(std::string_view Text, std::string_view Word)
{
	for (size_t At = Text.find(Word); At != std::string_view::npos; At = Text.find(Word, At + 1))
	{
		const size_t End = At + Word.size();
		if ((At == 0 || !IsIdentifierCharacter(Text[At - 1]))
			&& (End == Text.size() || !IsIdentifierCharacter(Text[End])))
		{
			return true;
		}
	}
	return false;
}

std::string ToLower(std::string_view Text)
{
	std::string Result(Text);
	std::transform(Result.begin(), Result.end(), Result.begin(), LowerAscii);
	return Result;
}

std::string_view Trim(std::string_view Text)
{
	const size_t First = Text.find_first_not_of(" \t\r\n");
	return First == std::string_view::npos ? Text.substr(0, 0)
										   : Text.substr(First, Text.find_last_not_of(" \t\r\n") - First + 1);
}

std::vector<std::string_view> Split(std::string_view Text, char Separator)
{
	std::vector<std::string_view> Parts;
	for (size_t Start = 0; !Text.empty() && Start <= Text.size();)
	{
		const size_t End = std::min(Text.find(Separator, Start), Text.size());
		Parts.push_back(Text.substr(Start, End - Start));
		Start = End + 1;
	}
	return Parts;
}

std::string Join(const FStrings& Parts, std::string_view Separator)
{
	std::string Result;
	for (const std::string& Part : Parts)
	{
		if (&Part != Parts.data())
		{
			Result += Separator;
		}
		Result += Part;
	}
	return Result;
}

std::string ReplaceAll(std::string_view Text, std::string_view From, std::string_view To)
{
	std::string Result;
	for (size_t At = Text.find(From); At != std::string_view::npos; At = Text.find(From))
	{
		Result.append(Text.substr(0, At)).append(To);
		Text.remove_prefix(At + From.size());
	}
	return Result.append(Text);
}

unsigned ReadNumber(std::string_view Text)
{
	unsigned Number = 0;
	std::from_chars(Text.data(), Text.data() + Text.size(), Number);
	return Number;
}

std::string_view Unqualified(std::string_view Name)
{
	const size_t At = Name.rfind("::");
	return At == std::string_view::npos ? Name : Name.substr(At + 2);
}

std::string ToUtf8(std::string_view Text)
{
	if (IsUtf8(Text))
	{
		return std::string(Text);
	}
	// Windows-1252 is Latin-1 but for the 32 characters from 0x80.
	static constexpr char16_t Departures[] = u"\u20AC\uFFFD\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039"
											 u"\u0152\uFFFD\u017D\uFFFD\uFFFD\u2018\u2019\u201C\u201D\u2022\u2013\u2014"
											 u"\u02DC\u2122\u0161\u203A\u0153\uFFFD\u017E\u0178";
	std::string Result;
	for (const unsigned char Byte : Text)
	{
		const unsigned Code = Byte >= 0x80 && Byte < 0xA0 ? Departures[Byte - 0x80] : Byte;
		if (Code >= 0x800)
		{
			Result += static_cast<char>(0xE0 | Code >> 12);
			Result += static_cast<char>(0x80 | (Code >> 6 & 0x3F));
		}
		else if (Code >= 0x80)
		{
			Result += static_cast<char>(0xC0 | Code >> 6);
		}
		Result += static_cast<char>(Code >= 0x80 ? 0x80 | (Code & 0x3F) : Code);
	}
	return Result;
}

std::uint64_t HashValue(std::string_view Text)
{
	std::uint64_t Hash = 0xCBF29CE484222325; // FNV-1a
	for (const unsigned char Byte : Text)
	{
		Hash = (Hash ^ Byte) * 0x100000001B3;
	}
	return Hash ^ Hash >> 32;
}

std::string HashText(std::string_view Text)
{
	return fmt::format("{:016x}", HashValue(Text));
}

std::string FindClosest(std::string_view Word, const FStrings& Candidates)
{
	std::string Closest;
	size_t Limit = std::max<size_t>(2, Word.size() / 3) + 1;
	for (const std::string& Candidate : Candidates)
	{
		if (const size_t Distance = EditDistance(Word, Candidate); Distance < Limit)
		{
			Limit = Distance;
			Closest = Candidate;
		}
	}
	return Closest;
}
}
