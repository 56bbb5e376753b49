#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace Zht
{
using FStrings = std::vector<std::string>;

bool IsIdentifierCharacter(char Character);
bool IsIdentifier(std::string_view Text);
bool EqualsIgnoreCase(std::string_view Left, std::string_view Right);
bool Contains(std::string_view Text, std::string_view Part);

/** Whether Word stands in Text as a whole identifier. */
bool ContainsWord(std::string_view Text, std::string_view Word);

std::string ToLower(std::string_view Text);
std::string_view Trim(std::string_view Text);
std::vector<std::string_view> Split(std::string_view Text, char Separator);
std::string Join(const FStrings& Parts, std::string_view Separator);
std::string ReplaceAll(std::string_view Text, std::string_view From, std::string_view To);

/** The decimal number that Text starts with, or 0. */
unsigned ReadNumber(std::string_view Text);

/** What follows the last "::". */
std::string_view Unqualified(std::string_view Name);

/** Text itself if it is UTF-8. Otherwise reads it as Windows-1252, which is what older editors save. */
std::string ToUtf8(std::string_view Text);

/** Sixteen hexadecimal digits that are the same on every platform and in every run. */
std::string HashText(std::string_view Text);
std::uint64_t HashValue(std::string_view Text);

/** The candidate that Word is most likely a misspelling of, or nothing if none is close. */
std::string FindClosest(std::string_view Word, const FStrings& Candidates);
}
