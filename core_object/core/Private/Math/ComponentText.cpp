#include "Math/ComponentText.h"

#include "Math/UnrealMathUtility.h"

#include <algorithm>
#include <cctype>
#include <charconv>

namespace ZConstruct::Detail
{
static void SkipComponentBlanks(std::string_view& Text)
{
	Text.remove_prefix(std::min(Text.find_first_not_of(" \t\r\n"), Text.size()));
}

static bool IsComponentName(std::string_view Word, std::string_view Name)
{
	return std::equal(
		Word.begin(), Word.end(), Name.begin(), Name.end(), [](char A, char B) { return (A | 0x20) == (B | 0x20); });
}

std::optional<double> TakeNumber(std::string_view& Text)
{
	SkipComponentBlanks(Text);
	Text.remove_prefix(Text.starts_with('+') && !Text.starts_with("+-") ? 1 : 0);
	double Value = 0;
	const auto [End, Error] = std::from_chars(Text.data(), Text.data() + Text.size(), Value);
	Text.remove_prefix(End - Text.data());
	Text.remove_prefix(Text.starts_with('f') ? 1 : 0);
	const bool bRunsOn = !Text.empty() && (std::isalnum(static_cast<uint8>(Text[0])) || Text[0] == '.');
	SkipComponentBlanks(Text);
	return Error == std::errc() && !bRunsOn && FMath::IsFinite(Value) ? std::optional(Value) : std::nullopt;
}

std::optional<std::string_view> FComponentReader::FindValue(std::string_view Name) const
{
	for (std::string_view Rest = Text; !Rest.empty();)
	{
		const auto WordEnd = std::find_if_not(Rest.begin(), Rest.end(), [](uint8 Char) { return std::isalpha(Char); });
		const std::string_view Word(Rest.begin(), WordEnd);
		Rest.remove_prefix(std::max<size_t>(Word.size(), 1));
		SkipComponentBlanks(Rest);
		if (Rest.starts_with('=') && IsComponentName(Word, Name))
		{
			return Rest.substr(1);
		}
	}
	return std::nullopt;
}

double FComponentReader::Read(std::string_view Name)
{
	std::optional<std::string_view> Value = FindValue(Name);
	const std::optional<double> Number = Value ? TakeNumber(*Value) : std::nullopt;
	bFailed |= !Number;
	return Number.value_or(0);
}

int32 FComponentReader::ReadInteger(std::string_view Name, int32 Lowest, int32 Highest)
{
	const double Number = Read(Name);
	const int32 Integer = FMath::Clamp(FMath::TruncToInt32(Number), Lowest, Highest);
	bFailed |= Integer != Number;
	return Integer;
}

FString CompactComponents(char Prefix, const char* Names, const double (&Values)[3])
{
	FString List;
	for (int32 Index = 0; Index < 3; ++Index)
	{
		if (!FMath::IsNearlyZero(Values[Index], UE_KINDA_SMALL_NUMBER))
		{
			List += FString::Printf("%s%c=%.2f", List.IsEmpty() ? "" : ", ", Names[Index], Values[Index]);
		}
	}
	return FString::Printf("%c(%s)", Prefix, List.IsEmpty() ? "0" : *List);
}
}
