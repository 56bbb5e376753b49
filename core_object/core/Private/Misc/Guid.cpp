#include "Misc/Guid.h"

#include "HAL/PlatformMisc.h"

namespace
{
using FGuidNumber = __uint128_t;

/** Each format writes a 128-bit number in some base, into the places marked # in a pattern. */
struct FGuidFormat
{
	FStringView Pattern;
	FStringView Alphabet;
};

constexpr FStringView UpperHex = "0123456789ABCDEF";
constexpr FStringView LowerHex = "0123456789abcdef";

// In the order of EGuidFormats.
constexpr FGuidFormat GuidFormats[] = {
	{"################################", UpperHex},
	{"################################", LowerHex},
	{"########-####-####-####-############", UpperHex},
	{"########-####-####-####-############", LowerHex},
	{"{########-####-####-####-############}", UpperHex},
	{"(########-####-####-####-############)", UpperHex},
	{"{0x########,0x####,0x####,{0x##,0x##,0x##,0x##,0x##,0x##,0x##,0x##}}", UpperHex},
	{"########-########-########-########", UpperHex},
	{"######################", "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"},
	{"#########################", "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"},
};

/** Base64 pads at the end, so its last digit carries only two bits, in its top. Returns what such a digit counts in. */
int32 GetDigitStep(EGuidFormats Format, int32 Position)
{
	return Format == EGuidFormats::Short && Position == 21 ? 16 : 1;
}

/** Base64 encodes the bytes as they lie in little-endian memory. */
uint32 OrderBytes(uint32 Word, EGuidFormats Format)
{
	return Format == EGuidFormats::Short ? __builtin_bswap32(Word) : Word;
}
}

FGuid FGuid::NewGuid()
{
	FGuid Guid;
	FPlatformMisc::CreateGuid(Guid);
	return Guid;
}

bool FGuid::Parse(FStringView Text, FGuid& OutGuid)
{
	for (SIZE_T Format = 0; Format < std::size(GuidFormats); ++Format)
	{
		if (ParseExact(Text, static_cast<EGuidFormats>(Format), OutGuid))
		{
			return true;
		}
	}
	return false;
}

bool FGuid::ParseExact(FStringView Text, EGuidFormats Format, FGuid& OutGuid)
{
	const auto& [Pattern, Alphabet] = GuidFormats[static_cast<int32>(Format)];
	const ESearchCase::Type Case = Format == EGuidFormats::Short ? ESearchCase::CaseSensitive : ESearchCase::IgnoreCase;
	Text.TrimStartAndEndInline();
	if (Text.Len() != Pattern.Len())
	{
		return false;
	}

	FGuidNumber Number = 0;
	for (int32 Position = 0; Position < Pattern.Len(); ++Position)
	{
		if (Pattern[Position] != '#')
		{
			if (FChar::ToLower(Text[Position]) != Pattern[Position])
			{
				return false;
			}
			continue;
		}
		const int32 Step = GetDigitStep(Format, Position);
		const int32 Digit = Alphabet.Find(Text.Mid(Position, 1), 0, Case);
		const uint32 Base = Alphabet.Len() / Step;
		if (Digit == INDEX_NONE || Digit % Step != 0 || Number > (~FGuidNumber() - Digit / Step) / Base)
		{
			return false;
		}
		Number = Number * Base + Digit / Step;
	}
	for (int32 Word = 3; Word >= 0; --Word, Number >>= 32)
	{
		OutGuid[Word] = OrderBytes(static_cast<uint32>(Number), Format);
	}
	return true;
}

FString FGuid::ToString(EGuidFormats Format) const
{
	FGuidNumber Number = 0;
	for (const uint32 Word : {A, B, C, D})
	{
		Number = Number << 32 | OrderBytes(Word, Format);
	}

	const auto& [Pattern, Alphabet] = GuidFormats[static_cast<int32>(Format)];
	FString Text(Pattern);
	for (int32 Position = Text.Len() - 1; Position >= 0; --Position)
	{
		if (Pattern[Position] == '#')
		{
			const int32 Step = GetDigitStep(Format, Position);
			const uint32 Base = Alphabet.Len() / Step;
			Text[Position] = Alphabet[static_cast<int32>(Number % Base) * Step];
			Number /= Base;
		}
	}
	return Text;
}

uint32& FGuid::operator[](int32 Index)
{
	checkf(Index >= 0 && Index < 4, "An FGuid has no component %d", Index);
	uint32* const Components[] = {&A, &B, &C, &D};
	return *Components[Index];
}
