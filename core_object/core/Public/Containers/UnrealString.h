#pragma once

#include "Containers/Array.h"
#include "Containers/StringView.h"

#include <cstdarg>

class FString;
struct FStringFormatArg;

namespace ZConstruct::Detail
{
/** Finds the text for the name between a pair of braces, or returns null. */
using FFindFormatArgument = const FStringFormatArg* (*)(const void* Arguments, FStringView Name);

CORE_API FString FormatString(FStringView Pattern, const void* Arguments, FFindFormatArgument Find);
}

/**
 * Owned, null-terminated UTF-8 text. `*String` gives a C string, and it converts to FStringView and std::string_view.
 * Lengths and positions count bytes. As in Unreal, the operators, the hash and searches ignore ASCII case by default;
 * Equals and Compare do not. Zeroed memory is an empty string.
 */
class CORE_API FString
{
	using FShrinkChoice = ZConstruct::Detail::FShrinkChoice;

public:
	using ElementType = TCHAR;

	FString() = default;
	FString(const TCHAR* Text);
	FString(const WIDECHAR* Text);
	explicit FString(FStringView Text);
	FString(int32 Count, const TCHAR* Text);
	FString(FStringView Text, int32 ExtraSlack);
	FString(const FString& Other);
	FString(FString&& Other) noexcept = default;
	~FString() = default;

	FString& operator=(const FString& Other);
	FString& operator=(FString&& Other) noexcept = default;
	FString& operator=(FStringView Text);
	FString& operator=(const TCHAR* Text);

	static FString ConstructFromPtrSize(const TCHAR* Text, int32 Count) { return FString(Count, Text); }
	static FString Chr(TCHAR Char) { return ChrN(1, Char); }
	static FString ChrN(int32 Count, TCHAR Char);
	static FString FromInt(int64 Number);

	/** Bytes as three decimal digits each, or as two hex digits. The To forms refuse other text, or too little room. */
	static FString FromBlob(const uint8* Bytes, uint32 Count);
	static FString FromHexBlob(const uint8* Bytes, uint32 Count);
	static bool ToBlob(const FString& Text, uint8* OutBytes, uint32 Capacity);
	static bool ToHexBlob(const FString& Text, uint8* OutBytes, uint32 Capacity);

	/** As 1,234,567. */
	static FString FormatAsNumber(int64 Number);

	/** Six decimal places, without the trailing zeros beyond MinFractionalDigits. */
	static FString SanitizeFloat(double Number, int32 MinFractionalDigits = 1);

	/** As printf in the "C" locale, with no limit on the length. */
	[[nodiscard]] static FString Printf(const TCHAR* Format, ...) ZC_PRINTF_FORMAT(1, 2);

	/** Replaces {0}, {1} and so on. A backtick escapes a brace, and a placeholder with no argument stays as it is. */
	[[nodiscard]] static FString Format(FStringView Pattern, const TArray<FStringFormatArg>& Arguments);

	/** Replaces each {Name} from an FStringFormatNamedArguments. */
	template <typename MapType>
		requires requires(const MapType& Map) { Map.FindRef(DeclVal<FString>()); }
	[[nodiscard]] static FString Format(FStringView Pattern, const MapType& Arguments)
	{
		return ZConstruct::Detail::FormatString(Pattern, &Arguments,
			[](const void* Map, FStringView Name) -> const FStringFormatArg*
			{ return static_cast<const MapType*>(Map)->Find(FString(Name)); });
	}

	template <typename RangeType>
	[[nodiscard]] static FString Join(const RangeType& Range, FStringView Separator)
	{
		return JoinBy(Range, Separator, [](const auto& Element) -> const auto& { return Element; });
	}

	/** Projection is a function of an element, or a pointer to one of its members. */
	template <typename RangeType, typename ProjectionType>
	[[nodiscard]] static FString JoinBy(const RangeType& Range, FStringView Separator, ProjectionType Projection)
	{
		FString Result;
		FStringView Pending;
		for (const auto& Element : Range)
		{
			Result += Pending;
			Result += ::Invoke(Projection, Element);
			Pending = Separator;
		}
		return Result;
	}

	[[nodiscard]] const TCHAR* operator*() const { return Data.Num() ? Data.GetData() : ""; }
	operator std::string_view() const { return {**this, static_cast<SIZE_T>(Len())}; }

	[[nodiscard]] int32 Len() const { return Data.Num() ? Data.Num() - 1 : 0; }
	[[nodiscard]] bool IsEmpty() const { return Data.Num() <= 1; }
	[[nodiscard]] bool IsValidIndex(int32 Index) const { return Index >= 0 && Index < Len(); }
	[[nodiscard]] SIZE_T GetAllocatedSize() const;

	/** The bytes and their terminator, or nothing at all. Whoever changes it must leave it so. */
	[[nodiscard]] TArray<TCHAR>& GetCharArray() { return Data; }
	[[nodiscard]] const TArray<TCHAR>& GetCharArray() const { return Data; }

	const TCHAR& operator[](int32 Index) const { return View()[Index]; }
	TCHAR& operator[](int32 Index) { return const_cast<TCHAR&>(View()[Index]); }
	[[nodiscard]] TCHAR* begin() { return Data.GetData(); }
	[[nodiscard]] TCHAR* end() { return begin() + Len(); }
	[[nodiscard]] const TCHAR* begin() const { return Data.GetData(); }
	[[nodiscard]] const TCHAR* end() const { return begin() + Len(); }

	/** Empty gives up the memory beyond Slack; Reset keeps it. */
	void Empty(int32 Slack = 0);
	void Reset(int32 Slack = 0);
	void Reserve(int32 Count);
	void Shrink();
	void TrimToNullTerminator();

	/** Fails a check if a change through GetCharArray has left it without its terminator. */
	void CheckInvariants() const
	{
		checkf(Data.IsEmpty() || Data.Last() == '\0', "The string has lost its terminator");
	}

	FString& Append(FStringView Text);
	FString& Append(const TCHAR* Text, int32 Count) { return Append(FStringView(Text, Count)); }
	void AppendChars(const TCHAR* Text, int32 Count) { Append(Text, Count); }

	/** Does nothing with a null character. */
	FString& AppendChar(TCHAR Char);
	void AppendInt(int64 Number);
	FString& Appendf(const TCHAR* Format, ...) ZC_PRINTF_FORMAT(2, 3);
	FString& AppendV(const TCHAR* Format, va_list Arguments) ZC_PRINTF_FORMAT(2, 0);

	FString& operator+=(FStringView Text) { return Append(Text); }
	FString& operator+=(TCHAR Char) { return AppendChar(Char); }

	/** A number would be taken for a character. Use AppendInt. */
	FString& operator+=(int32) = delete;

	/** Appends a part of a path, with one slash between. */
	FString& operator/=(FStringView Part);
	void PathAppend(const TCHAR* Text, int32 Count) { *this /= FStringView(Text, Count); }

	friend FString operator+(const FString& Left, FStringView Right) { return Concatenate(Left, Right); }
	friend FString operator+(FString&& Left, FStringView Right) { return MoveTemp(Left += Right); }
	friend FString operator+(const TCHAR* Left, const FString& Right) { return Concatenate(Left, Right); }
	friend FString operator+(FString Left, TCHAR Right) { return MoveTemp(Left += Right); }
	friend FString operator+(TCHAR Left, const FString& Right) { return Chr(Left) + Right; }
	friend FString operator+(FString, int32) = delete;
	friend FString operator/(FString Left, FStringView Right) { return MoveTemp(Left /= Right); }

	void InsertAt(int32 Index, FStringView Text);
	void InsertAt(int32 Index, TCHAR Char) { InsertAt(Index, Chr(Char)); }
	void RemoveAt(int32 Index, int32 Count = 1, FShrinkChoice Shrinking = {});
	bool RemoveFromStart(FStringView Prefix, ESearchCase::Type Case = ESearchCase::IgnoreCase);
	bool RemoveFromEnd(FStringView Suffix, ESearchCase::Type Case = ESearchCase::IgnoreCase);
	void RemoveSpacesInline() { ReplaceInline(" ", ""); }

	[[nodiscard]] FString Left(int32 Count) const { return FString(View().Left(Count)); }
	[[nodiscard]] FString LeftChop(int32 Count) const { return FString(View().LeftChop(Count)); }
	[[nodiscard]] FString Right(int32 Count) const { return FString(View().Right(Count)); }
	[[nodiscard]] FString RightChop(int32 Count) const { return FString(View().RightChop(Count)); }
	[[nodiscard]] FString Mid(int32 Start, int32 Count = INT32_MAX) const { return FString(View().Mid(Start, Count)); }

	// A string keeps its memory when it gets shorter, until Shrink or Empty.
	void LeftInline(int32 Count, FShrinkChoice = {}) { *this = View().Left(Count); }
	void LeftChopInline(int32 Count, FShrinkChoice = {}) { *this = View().LeftChop(Count); }
	void RightInline(int32 Count, FShrinkChoice = {}) { *this = View().Right(Count); }
	void RightChopInline(int32 Count, FShrinkChoice = {}) { *this = View().RightChop(Count); }
	void MidInline(int32 Start, int32 Count = INT32_MAX, FShrinkChoice = {}) { *this = View().Mid(Start, Count); }

	/** The position of a match, or INDEX_NONE. From the end, the match lies wholly before Start. */
	[[nodiscard]] int32 Find(FStringView Part, ESearchCase::Type Case = ESearchCase::IgnoreCase,
		ESearchDir::Type Direction = ESearchDir::FromStart, int32 Start = INDEX_NONE) const;

	[[nodiscard]] bool Contains(FStringView Part, ESearchCase::Type Case = ESearchCase::IgnoreCase,
		ESearchDir::Type Direction = ESearchDir::FromStart) const
	{
		return Find(Part, Case, Direction) != INDEX_NONE;
	}

	bool FindChar(TCHAR Char, int32& OutIndex) const { return View().FindChar(Char, OutIndex); }
	bool FindLastChar(TCHAR Char, int32& OutIndex) const { return View().FindLastChar(Char, OutIndex); }

	/** Looks among the first Count bytes. */
	template <typename PredicateType>
	[[nodiscard]] int32 FindLastCharByPredicate(PredicateType Predicate, int32 Count = INT32_MAX) const
	{
		int32 Index = View().Left(Count).Len() - 1;
		while (Index >= 0 && !Predicate((*this)[Index]))
		{
			--Index;
		}
		return Index;
	}

	/** As in Unreal, no string starts or ends with an empty one. */
	[[nodiscard]] bool StartsWith(FStringView Prefix, ESearchCase::Type Case = ESearchCase::IgnoreCase) const;
	[[nodiscard]] bool EndsWith(FStringView Suffix, ESearchCase::Type Case = ESearchCase::IgnoreCase) const;

	/** In the pattern, * stands for any text and ? for one character. */
	[[nodiscard]] bool MatchesWildcard(FStringView Pattern, ESearchCase::Type Case = ESearchCase::IgnoreCase) const;

	[[nodiscard]] bool Equals(FStringView Other, ESearchCase::Type Case = ESearchCase::CaseSensitive) const
	{
		return View().Equals(Other, Case);
	}
	[[nodiscard]] int32 Compare(FStringView Other, ESearchCase::Type Case = ESearchCase::CaseSensitive) const
	{
		return View().Compare(Other, Case);
	}

	/** Splits at one separator. Either output may be null or this string, and neither changes if there is none. */
	bool Split(FStringView Separator, FString* OutLeft, FString* OutRight,
		ESearchCase::Type Case = ESearchCase::IgnoreCase, ESearchDir::Type Direction = ESearchDir::FromStart) const;

	/** These replace the array's contents with the parts between delimiters, and return how many there are. */
	int32 ParseIntoArray(TArray<FString>& OutParts, FStringView Delimiter, bool bCullEmpty = true) const;
	int32 ParseIntoArray(
		TArray<FString>& OutParts, const TCHAR* const* Delimiters, int32 NumDelimiters, bool bCullEmpty = true) const;
	int32 ParseIntoArrayWS(
		TArray<FString>& OutParts, const TCHAR* ExtraDelimiter = nullptr, bool bCullEmpty = true) const;
	int32 ParseIntoArrayLines(TArray<FString>& OutParts, bool bCullEmpty = true) const;

	/** Removes the empty strings, and returns how many strings are left. */
	static int32 CullArray(TArray<FString>* Strings);

	[[nodiscard]] FString Replace(
		FStringView From, FStringView To, ESearchCase::Type Case = ESearchCase::IgnoreCase) const;

	/** Returns the number of replacements. */
	int32 ReplaceInline(FStringView From, FStringView To, ESearchCase::Type Case = ESearchCase::IgnoreCase);
	void ReplaceCharInline(TCHAR From, TCHAR To, ESearchCase::Type Case = ESearchCase::IgnoreCase);

	/** To and from the escapes \\ \n \r \t \' and \". Chars, if given, says which of those characters to convert. */
	[[nodiscard]] FString ReplaceCharWithEscapedChar(const TArray<TCHAR>* Chars = nullptr) const;
	[[nodiscard]] FString ReplaceEscapedCharWithChar(const TArray<TCHAR>* Chars = nullptr) const;
	void ReplaceCharWithEscapedCharInline(const TArray<TCHAR>* Chars = nullptr)
	{
		*this = ReplaceCharWithEscapedChar(Chars);
	}
	void ReplaceEscapedCharWithCharInline(const TArray<TCHAR>* Chars = nullptr)
	{
		*this = ReplaceEscapedCharWithChar(Chars);
	}

	/** Puts a backslash before each double quote that has none. */
	[[nodiscard]] FString ReplaceQuotesWithEscapedQuotes() const;
	[[nodiscard]] FString ConvertTabsToSpaces(int32 SpacesPerTab) const;
	void ConvertTabsToSpacesInline(int32 SpacesPerTab) { *this = ConvertTabsToSpaces(SpacesPerTab); }

	[[nodiscard]] FString TrimStart() const { return FString(View().TrimStart()); }
	[[nodiscard]] FString TrimEnd() const { return FString(View().TrimEnd()); }
	[[nodiscard]] FString TrimStartAndEnd() const { return FString(View().TrimStartAndEnd()); }
	void TrimStartInline() { *this = View().TrimStart(); }
	void TrimEndInline() { *this = View().TrimEnd(); }
	void TrimStartAndEndInline() { *this = View().TrimStartAndEnd(); }

	/** These remove at most one of the character from each end. */
	[[nodiscard]] FString TrimChar(TCHAR Char, bool* bOutRemoved = nullptr) const;
	[[nodiscard]] FString TrimQuotes(bool* bOutRemoved = nullptr) const { return TrimChar('"', bOutRemoved); }
	void TrimCharInline(TCHAR Char, bool* bOutRemoved = nullptr) { *this = TrimChar(Char, bOutRemoved); }
	void TrimQuotesInline(bool* bOutRemoved = nullptr) { TrimCharInline('"', bOutRemoved); }

	[[nodiscard]] FString ToUpper() const;
	[[nodiscard]] FString ToLower() const;
	void ToUpperInline();
	void ToLowerInline();

	/** These two, and Reverse, work in whole characters rather than bytes. */
	[[nodiscard]] FString LeftPad(int32 Width) const;
	[[nodiscard]] FString RightPad(int32 Width) const;
	[[nodiscard]] FString Reverse() const;
	void ReverseString() { *this = Reverse(); }

	[[nodiscard]] bool IsNumeric() const { return FCString::IsNumeric(**this); }
	[[nodiscard]] bool ToBool() const { return FCString::ToBool(**this); }

	template <ZConstruct::Detail::CStringLike OtherType>
	bool operator==(const OtherType& Other) const
	{
		return Equals(Other, ESearchCase::IgnoreCase);
	}

	template <ZConstruct::Detail::CStringLike OtherType>
	std::weak_ordering operator<=>(const OtherType& Other) const
	{
		return Compare(Other, ESearchCase::IgnoreCase) <=> 0;
	}

	friend uint32 GetTypeHash(const FString& Text) { return GetTypeHash(Text.View()); }

	template <typename Traits>
	friend std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& Stream, const FString& Text)
	{
		return Stream << Text.View();
	}

private:
	static FString Concatenate(FStringView Left, FStringView Right);

	[[nodiscard]] FStringView View() const { return {**this, Len()}; }

	/** Adds Count unset bytes and a terminator, and returns the first of them. */
	TCHAR* Extend(int32 Count);

	TArray<TCHAR> Data;
};

template <>
struct TIsTriviallyRelocatable<FString>
{
	static constexpr bool Value = true;
};

using FAnsiString = FString;
using FUtf8String = FString;

/** An argument of FString::Format: a string or a number. */
struct CORE_API FStringFormatArg
{
	FStringFormatArg() = default;

	template <ZConstruct::Detail::CStringLike StringType>
	FStringFormatArg(const StringType& Value)
		: StringValue(FStringView(Value))
	{
	}

	FStringFormatArg(int32 Value);
	FStringFormatArg(uint32 Value);
	FStringFormatArg(long Value);
	FStringFormatArg(unsigned long Value);
	FStringFormatArg(int64 Value);
	FStringFormatArg(uint64 Value);
	FStringFormatArg(double Value);

	FString StringValue;
};

using FStringFormatOrderedArguments = TArray<FStringFormatArg>;
using FStringFormatNamedArguments = TMap<FString, FStringFormatArg>;

/** Two upper-case digits for each byte. */
CORE_API FString BytesToHex(const uint8* Bytes, int32 Count);

/** Writes a byte for each two digits, stopping at anything else, and returns how many. An odd first digit is a byte. */
CORE_API int32 HexToBytes(FStringView Hex, uint8* OutBytes);
CORE_API FString BytesToHexLower(const uint8* Bytes, int32 Count);

constexpr TCHAR NibbleToTChar(uint8 Nibble)
{
	return "0123456789ABCDEF"[Nibble & 15];
}
constexpr bool CheckTCharIsHex(TCHAR Char)
{
	return FChar::IsHexDigit(Char);
}
constexpr uint8 TCharToNibble(TCHAR Char)
{
	return static_cast<uint8>(FChar::IsDigit(Char) ? Char - '0' : FChar::ToLower(Char) - 'a' + 10);
}
inline void ByteToHex(uint8 Byte, FString& Result)
{
	Result += BytesToHex(&Byte, 1);
}

/** Carries any bytes in a string, each as the character whose number is one higher. It is not a text conversion. */
CORE_API FString BytesToString(const uint8* Bytes, int32 Count);

/** The reverse. Returns how many bytes it wrote. */
CORE_API int32 StringToBytes(FStringView Text, uint8* OutBytes, int32 Capacity);

// Users expect these with FString, and they need it complete.
#include "Containers/StringConv.h"
#include "String/LexString.h"
