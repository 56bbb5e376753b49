#pragma once

#include "Containers/UnrealString.h"

/** The spellings for FGuid::ToString and ParseExact. */
enum class EGuidFormats
{
	/** 00000000000000000000000000000000 */
	Digits,
	DigitsLower,
	/** 00000000-0000-0000-0000-000000000000 */
	DigitsWithHyphens,
	DigitsWithHyphensLower,
	DigitsWithHyphensInBraces,
	DigitsWithHyphensInParentheses,
	/** {0x00000000,0x0000,0x0000,{0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00}} */
	HexValuesInBraces,
	/** 00000000-00000000-00000000-00000000 */
	UniqueObjectGuid,
	/** 22 characters of URL-safe Base64. */
	Short,
	/** 25 digits and letters, safe where case is ignored. */
	Base36Encoded
};

/** A 128-bit identifier. All zeros, the default, is the invalid one; NewGuid makes a random one. */
struct CORE_API FGuid
{
	constexpr FGuid() = default;

	constexpr FGuid(uint32 InA, uint32 InB, uint32 InC, uint32 InD)
		: A(InA)
		, B(InB)
		, C(InC)
		, D(InD)
	{
	}

	/** Invalid if the text is in none of the formats. */
	explicit FGuid(FStringView Text) { Parse(Text, *this); }

	[[nodiscard]] static FGuid NewGuid();

	/** Parse takes any format. Hex digits may have either case. On failure both leave OutGuid alone. */
	static bool Parse(FStringView Text, FGuid& OutGuid);
	static bool ParseExact(FStringView Text, EGuidFormats Format, FGuid& OutGuid);

	[[nodiscard]] FString ToString(EGuidFormats Format = EGuidFormats::Digits) const;
	void AppendString(FString& OutText, EGuidFormats Format = EGuidFormats::Digits) const
	{
		OutText += ToString(Format);
	}

	[[nodiscard]] constexpr bool IsValid() const { return (A | B | C | D) != 0; }
	constexpr void Invalidate() { *this = FGuid(); }

	uint32& operator[](int32 Index);
	const uint32& operator[](int32 Index) const { return (*const_cast<FGuid*>(this))[Index]; }

	constexpr auto operator<=>(const FGuid&) const = default;

	friend constexpr uint32 GetTypeHash(const FGuid& Guid)
	{
		return HashCombine(HashCombine(Guid.A, Guid.B), HashCombine(Guid.C, Guid.D));
	}

	uint32 A = 0;
	uint32 B = 0;
	uint32 C = 0;
	uint32 D = 0;
};

[[nodiscard]] inline FString LexToString(const FGuid& Guid)
{
	return Guid.ToString();
}

inline void LexFromString(FGuid& OutGuid, FStringView Text)
{
	OutGuid = FGuid(Text);
}
