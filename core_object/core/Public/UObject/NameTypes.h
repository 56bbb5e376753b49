#pragma once

#include "Containers/UnrealString.h"

/** Tells FName's constructor whether it may add to the table of names. */
enum EFindName
{
	/**
	 * Yields None for a text that no name has had, and adds nothing. Use it on untrusted text: names are never freed.
	 */
	FNAME_Find,
	FNAME_Add
};

/** For FName::IsEqual. Operator == always ignores case. */
enum class ENameCase : uint8
{
	CaseSensitive,
	IgnoreCase
};

/** EName::None converts to an empty FName. The other well-known names are in UObject/UnrealNames.h. */
enum class EName : uint32
{
	None
};

/** A name stores its suffix plus one, so that 0 means it has none. */
inline constexpr int32 NAME_NO_NUMBER_INTERNAL = 0;
#define NAME_EXTERNAL_TO_INTERNAL(Number) ((Number) + 1)
#define NAME_INTERNAL_TO_EXTERNAL(Number) ((Number) - 1)

/** A buffer size that ported code expects. Names may be longer. */
inline constexpr int32 NAME_SIZE = 1024;

#define INVALID_NAME_CHARACTERS TEXT("\"' ,\n\r\t")
#define INVALID_OBJECTNAME_CHARACTERS TEXT("\"' ,/.:|&!~\n\r\t@#(){}[]=;^%$`")
#define INVALID_LONGPACKAGE_CHARACTERS TEXT("\\:*?\"<>|' ,.&!~\n\r\t@#")

/**
 * Text that is copied, compared and hashed as one integer. Equality ignores ASCII case, yet each name prints as it was
 * spelt. A suffix such as the 3 of Door_3 is held as a number, so numbered names share one copy of their text.
 * Zeroed memory is None, as is the empty text. Usable on any thread, before main and after it.
 */
class CORE_API FName
{
public:
	constexpr FName() = default;
	constexpr FName(EName) {}
	constexpr explicit FName(ENoInit) {}

	FName(const TCHAR* Text, EFindName FindType = FNAME_Add)
		: FName(FStringView(Text), FindType)
	{
	}

	explicit FName(FStringView Text, EFindName FindType = FNAME_Add)
		: Bits(FindType == FNAME_Add ? AddBits(Text) : FindBits(Text))
	{
	}

	FName(int32 Length, const TCHAR* Text, EFindName FindType = FNAME_Add)
		: FName(FStringView(Text, Length), FindType)
	{
	}

	/** Number is the suffix plus one: FName("Door", 4) is Door_3. */
	FName(FStringView PlainText, int32 Number);

	FName(const TCHAR* PlainText, int32 Number)
		: FName(FStringView(PlainText), Number)
	{
	}

	constexpr FName(FName Other, int32 Number)
		: Bits(Other.Bits)
	{
		SetNumber(Number);
	}

	[[nodiscard]] constexpr bool IsNone() const { return ToUnstableInt() == 0; }

	/** False only for bytes that were never a name. None is valid. */
	[[nodiscard]] bool IsValid() const;
	[[nodiscard]] bool IsValidIndexFast() const { return IsValid(); }

	/** The same for equal names and different for others, within one run of the program. 0 for None. */
	[[nodiscard]] constexpr uint64 ToUnstableInt() const { return Bits >> SpellingBits; }

	/** The suffix plus one, or NAME_NO_NUMBER_INTERNAL. */
	[[nodiscard]] constexpr int32 GetNumber() const { return static_cast<int32>(Bits >> NumberShift); }

	constexpr void SetNumber(int32 Number)
	{
		checkf(Number >= 0, "A name's number cannot be %d", Number);
		Bits = (Bits & ((1ull << NumberShift) - 1)) | static_cast<uint64>(Number) << NumberShift;
	}

	/** The text without its suffix. It is null-terminated and lasts as long as the program. */
	[[nodiscard]] FStringView GetPlainNameView() const;
	[[nodiscard]] FString GetPlainNameString() const { return FString(GetPlainNameView()); }

	[[nodiscard]] FString ToString() const;
	void ToString(FString& OutText) const;
	void AppendString(FString& OutText) const;
	[[nodiscard]] uint32 GetStringLength() const;

	[[nodiscard]] constexpr bool IsEqual(
		FName Other, ENameCase Case = ENameCase::IgnoreCase, bool bCompareNumber = true) const
	{
		const uint64 Difference = (Bits ^ Other.Bits) & (bCompareNumber ? ~0ull : (1ull << NumberShift) - 1);
		return Difference >> (Case == ENameCase::IgnoreCase ? SpellingBits : 0) == 0;
	}

	/** Alphabetical order of the plain text, ignoring case, then numeric order of the suffix. */
	[[nodiscard]] int32 Compare(FName Other) const;
	[[nodiscard]] bool LexicalLess(FName Other) const { return Compare(Other) < 0; }

	/** An order that reads no text, and differs from run to run. */
	[[nodiscard]] constexpr bool FastLess(FName Other) const { return ToUnstableInt() < Other.ToUnstableInt(); }
	[[nodiscard]] constexpr int32 CompareIndexes(FName Other) const { return Other.FastLess(*this) - FastLess(Other); }

	/** Makes a label of an identifier: bIsHTTPReady2 becomes "Is HTTP Ready 2", if it is a bool. */
	[[nodiscard]] static FString NameToDisplayString(FStringView Identifier, bool bIsBool);

	/** Whether the text has none of the given characters. */
	[[nodiscard]] bool IsValidXName(FStringView InvalidChars = INVALID_NAME_CHARACTERS) const;

	constexpr bool operator==(const FName& Other) const { return IsEqual(Other); }

	/** Compares with a text without making a name of it. */
	template <ZConstruct::Detail::CStringLike StringType>
	bool operator==(const StringType& Text) const
	{
		return EqualsText(Text);
	}

	friend constexpr uint32 GetTypeHash(FName Name)
	{
		return static_cast<uint32>(Name.ToUnstableInt() * 0x9E3779B97F4A7C15 >> 32);
	}

	template <typename Traits>
	friend std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& Stream, const FName& Name)
	{
		return Stream << Name.ToString();
	}

private:
	static constexpr int32 SpellingBits = 8;
	static constexpr int32 NumberShift = 33;

	static uint64 AddBits(FStringView Text);
	static uint64 FindBits(FStringView Text);
	[[nodiscard]] bool EqualsText(FStringView Text) const;

	uint64 Bits = 0; // From the top: the number, the text's place in the name table, and which of its spellings.
};

inline constexpr FName NAME_None;

/** Sorts names alphabetically. */
struct FNameLexicalLess
{
	bool operator()(FName Left, FName Right) const { return Left.LexicalLess(Right); }
};

/** Sorts names quickly, in an order that differs from run to run. */
struct FNameFastLess
{
	constexpr bool operator()(FName Left, FName Right) const { return Left.FastLess(Right); }
};

[[nodiscard]] inline FString LexToString(const FName& Name)
{
	return Name.ToString();
}

inline void LexFromString(FName& OutName, FStringView Text)
{
	OutName = FName(Text);
}
