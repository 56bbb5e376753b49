#pragma once

#include "UObject/NameTypes.h"

/** The part of TStringBuilder that does not depend on its size. Functions that write to a builder take one of these. */
class CORE_API FStringBuilderBase
{
public:
	FStringBuilderBase() = default;
	~FStringBuilderBase();
	UE_NONCOPYABLE(FStringBuilderBase)

	[[nodiscard]] int32 Len() const { return Length; }
	[[nodiscard]] TCHAR* GetData() { return Data; }
	[[nodiscard]] const TCHAR* GetData() const { return Data; }
	[[nodiscard]] TCHAR LastChar() const { return ToView()[Length - 1]; }

	/** These are valid until the builder next changes. The pointers are to null-terminated text. */
	[[nodiscard]] const TCHAR* ToString() const { return Length > 0 ? Data : ""; }
	[[nodiscard]] const TCHAR* operator*() const { return ToString(); }
	[[nodiscard]] FStringView ToView() const { return {ToString(), Length}; }
	operator std::string_view() const { return ToView(); }

	FStringBuilderBase& Append(FStringView Text);
	FStringBuilderBase& Append(const TCHAR* Text, int32 Count) { return Append(FStringView(Text, Count)); }
	FStringBuilderBase& AppendChar(TCHAR Char) { return Append(&Char, 1); }
	FStringBuilderBase& Appendf(const TCHAR* Format, ...) ZC_PRINTF_FORMAT(2, 3);

	void ReplaceAt(int32 Index, int32 Count, FStringView Text);
	void InsertAt(int32 Index, FStringView Text) { ReplaceAt(Index, 0, Text); }
	void Prepend(FStringView Text) { InsertAt(0, Text); }
	void RemoveAt(int32 Index, int32 Count) { ReplaceAt(Index, Count, {}); }
	void RemoveSuffix(int32 Count);
	void Reset() { RemoveSuffix(Length); }

	template <typename RangeType, typename DelimiterType>
	FStringBuilderBase& Join(const RangeType& Range, const DelimiterType& Delimiter)
	{
		bool bIsFirst = true;
		for (const auto& Element : Range)
		{
			(bIsFirst ? *this : *this << Delimiter) << Element;
			bIsFirst = false;
		}
		return *this;
	}

	FStringBuilderBase& operator+=(FStringView Text) { return Append(Text); }
	FStringBuilderBase& operator+=(TCHAR Char) { return AppendChar(Char); }

	/** Appends a string, a character, or whatever LexToString takes, such as a number or a name. */
	template <typename ValueType>
		requires requires(const ValueType& Value) { LexToString(Value); }
	FStringBuilderBase& operator<<(const ValueType& Value)
	{
		if constexpr (ZConstruct::Detail::CStringLike<ValueType> || std::is_same_v<ValueType, TCHAR>)
		{
			return *this += Value;
		}
		else
		{
			return Append(LexToString(Value));
		}
	}

protected:
	FStringBuilderBase(TCHAR* Buffer, int32 Size)
		: Data(Buffer)
		, Capacity(Size)
	{
	}

private:
	TCHAR* Data = nullptr;
	int32 Length = 0;
	int32 Capacity = 0;
	bool bOwnsData = false;
};

/**
 * Builds text in a buffer of its own, and moves to the heap only if it outgrows that: `Builder << Name << ':' << 3`.
 */
template <int32 InlineSize>
class TStringBuilder : public FStringBuilderBase
{
public:
	TStringBuilder()
		: FStringBuilderBase(Buffer, InlineSize)
	{
	}

	template <typename... ValueTypes>
	explicit TStringBuilder(EInPlace, const ValueTypes&... Values)
		: TStringBuilder()
	{
		(*this << ... << Values);
	}

private:
	TCHAR Buffer[InlineSize];
};

template <int32 InlineSize>
using TAnsiStringBuilder = TStringBuilder<InlineSize>;
template <int32 InlineSize>
using TUtf8StringBuilder = TStringBuilder<InlineSize>;
using FAnsiStringBuilderBase = FStringBuilderBase;
using FUtf8StringBuilderBase = FStringBuilderBase;

/** A temporary builder holding the values, for an argument: `*WriteToString<64>(Name, '.', Index)`. */
template <int32 InlineSize, typename... ValueTypes>
[[nodiscard]] TStringBuilder<InlineSize> WriteToString(const ValueTypes&... Values)
{
	return TStringBuilder<InlineSize>(InPlace, Values...);
}
