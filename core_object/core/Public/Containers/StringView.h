#pragma once

#include "Misc/AssertionMacros.h"
#include "Misc/CString.h"

#include <compare>
#include <iosfwd>
#include <string_view>
#include <type_traits>

namespace ZConstruct::Detail
{
/** A literal, a pointer to text, or any string or view of ours or of the standard library. */
template <typename Type>
concept CStringLike = std::is_convertible_v<const Type&, std::string_view>;
}

/**
 * A stretch of UTF-8 text that someone else owns, not always null-terminated. Take one by value to accept literals,
 * FString, std::string and std::string_view alike. Positions count bytes, and those out of range are clamped.
 * As in Unreal, the operators and the hash ignore case, while Equals, Compare and Find heed it unless told otherwise.
 */
class CORE_API FStringView
{
public:
	using ElementType = TCHAR;

	constexpr FStringView() = default;

	constexpr FStringView(const TCHAR* Text)
		: Data(Text ? Text : "")
		, Length(Text ? FCString::Strlen(Text) : 0)
	{
	}

	constexpr FStringView(const TCHAR* Text, int32 InLength)
		: Data(Text ? Text : "")
		, Length(InLength)
	{
	}

	template <ZConstruct::Detail::CStringLike StringType>
		requires std::is_class_v<StringType>
	constexpr FStringView(const StringType& Text)
	{
		const std::string_view View = Text;
		*this = FStringView(View.data(), static_cast<int32>(View.size()));
	}

	constexpr operator std::string_view() const { return {Data, static_cast<SIZE_T>(Length)}; }

	/** Never null. */
	[[nodiscard]] constexpr const TCHAR* GetData() const { return Data; }
	[[nodiscard]] constexpr int32 Len() const { return Length; }
	[[nodiscard]] constexpr bool IsEmpty() const { return Length == 0; }
	[[nodiscard]] constexpr bool IsValidIndex(int32 Index) const { return Index >= 0 && Index < Length; }
	[[nodiscard]] constexpr const TCHAR* begin() const { return Data; }
	[[nodiscard]] constexpr const TCHAR* end() const { return Data + Length; }

	constexpr const TCHAR& operator[](int32 Index) const
	{
		checkf(IsValidIndex(Index), "Index %d is outside a string of length %d", Index, Length);
		return Data[Index];
	}

	[[nodiscard]] constexpr FStringView Left(int32 Count) const { return {Data, Clamp(Count)}; }
	[[nodiscard]] constexpr FStringView LeftChop(int32 Count) const { return {Data, Length - Clamp(Count)}; }
	[[nodiscard]] constexpr FStringView Right(int32 Count) const { return RightChop(Length - Clamp(Count)); }
	[[nodiscard]] constexpr FStringView RightChop(int32 Count) const
	{
		return {Data + Clamp(Count), Length - Clamp(Count)};
	}
	[[nodiscard]] constexpr FStringView SubStr(int32 Start, int32 Count) const { return Mid(Start, Count); }

	[[nodiscard]] constexpr FStringView Mid(int32 Start, int32 Count = INT32_MAX) const
	{
		return Left(Clamp(static_cast<int64>(Start) + Count)).RightChop(Start);
	}

	[[nodiscard]] FStringView TrimStart() const;
	[[nodiscard]] FStringView TrimEnd() const;
	[[nodiscard]] FStringView TrimStartAndEnd() const { return TrimStart().TrimEnd(); }

	constexpr void Reset() { *this = FStringView(); }
	constexpr void RemovePrefix(int32 Count) { *this = RightChop(Count); }
	constexpr void RemoveSuffix(int32 Count) { *this = LeftChop(Count); }
	constexpr void LeftInline(int32 Count) { *this = Left(Count); }
	constexpr void LeftChopInline(int32 Count) { *this = LeftChop(Count); }
	constexpr void RightInline(int32 Count) { *this = Right(Count); }
	constexpr void RightChopInline(int32 Count) { *this = RightChop(Count); }
	constexpr void MidInline(int32 Start, int32 Count = INT32_MAX) { *this = Mid(Start, Count); }
	void TrimStartInline() { *this = TrimStart(); }
	void TrimEndInline() { *this = TrimEnd(); }
	void TrimStartAndEndInline() { *this = TrimStartAndEnd(); }

	/** Copies up to Count bytes from Start, with no terminator, and returns how many. */
	int32 CopyString(TCHAR* Destination, int32 Count, int32 Start = 0) const;

	[[nodiscard]] int32 Compare(FStringView Other, ESearchCase::Type Case = ESearchCase::CaseSensitive) const;

	[[nodiscard]] bool Equals(FStringView Other, ESearchCase::Type Case = ESearchCase::CaseSensitive) const
	{
		return Length == Other.Length && Compare(Other, Case) == 0;
	}

	[[nodiscard]] constexpr bool StartsWith(TCHAR Char) const { return Length > 0 && Data[0] == Char; }
	[[nodiscard]] constexpr bool EndsWith(TCHAR Char) const { return Length > 0 && Data[Length - 1] == Char; }

	[[nodiscard]] bool StartsWith(FStringView Prefix, ESearchCase::Type Case = ESearchCase::IgnoreCase) const
	{
		return Left(Prefix.Length).Equals(Prefix, Case);
	}

	[[nodiscard]] bool EndsWith(FStringView Suffix, ESearchCase::Type Case = ESearchCase::IgnoreCase) const
	{
		return Right(Suffix.Length).Equals(Suffix, Case);
	}

	/** The position of the first match at or after Start, or INDEX_NONE. */
	[[nodiscard]] int32 Find(
		FStringView Part, int32 Start = 0, ESearchCase::Type Case = ESearchCase::CaseSensitive) const;
	[[nodiscard]] int32 FindLast(FStringView Part, ESearchCase::Type Case = ESearchCase::CaseSensitive) const;

	[[nodiscard]] bool Contains(FStringView Part, ESearchCase::Type Case = ESearchCase::CaseSensitive) const
	{
		return Find(Part, 0, Case) != INDEX_NONE;
	}

	bool FindChar(TCHAR Char, int32& OutIndex) const;
	bool FindLastChar(TCHAR Char, int32& OutIndex) const;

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

	friend uint32 GetTypeHash(FStringView Text) { return Text.HashIgnoringCase(); }

	template <typename Traits>
	friend std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& Stream, FStringView Text)
	{
		return Stream << std::string_view(Text);
	}

private:
	[[nodiscard]] constexpr int32 Clamp(int64 Count) const
	{
		return Count < 0 ? 0 : static_cast<int32>(Count < Length ? Count : Length);
	}

	[[nodiscard]] uint32 HashIgnoringCase() const;

	const TCHAR* Data = "";
	int32 Length = 0;
};

using FAnsiStringView = FStringView;
using FUtf8StringView = FStringView;

#define TEXTVIEW(Literal) FStringView(Literal, static_cast<int32>(sizeof(Literal) - 1))
#define ANSITEXTVIEW(Literal) TEXTVIEW(Literal)
#define UTF8TEXTVIEW(Literal) TEXTVIEW(Literal)
