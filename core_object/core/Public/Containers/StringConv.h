#pragma once

// Part of Containers/UnrealString.h: conversion between encodings.
#include "Containers/UnrealString.h"

namespace ZConstruct::Detail
{
inline constexpr UTF32CHAR ReplacementCharacter = 0xFFFD;

/** Removes the first character from a text that is not empty. A malformed byte reads as ReplacementCharacter. */
CORE_API UTF32CHAR TakeCodePoint(FStringView& Text);
CORE_API void AppendCodePoint(FString& Text, UTF32CHAR CodePoint);

/** Null-terminated text in another encoding, which lives as long as this does. */
template <typename ToType, typename FromType>
class CORE_API TStringConversion
{
public:
	explicit TStringConversion(const FromType* Text);
	TStringConversion(const FromType* Text, int32 Count);

	[[nodiscard]] const ToType* Get() const { return Units.GetData(); }
	[[nodiscard]] int32 Length() const { return Units.Num() - 1; }

private:
	TArray<ToType> Units;
};
}

using FTCHARToUTF8 = ZConstruct::Detail::TStringConversion<UTF8CHAR, TCHAR>;
using FUTF8ToTCHAR = ZConstruct::Detail::TStringConversion<TCHAR, UTF8CHAR>;
using FTCHARToUTF16 = ZConstruct::Detail::TStringConversion<UTF16CHAR, TCHAR>;
using FUTF16ToTCHAR = ZConstruct::Detail::TStringConversion<TCHAR, UTF16CHAR>;
using FTCHARToWChar = ZConstruct::Detail::TStringConversion<WIDECHAR, TCHAR>;
using FWCharToTCHAR = ZConstruct::Detail::TStringConversion<TCHAR, WIDECHAR>;

/** Converts between UTF-8 and any of char, char16_t, char32_t and wchar_t. Malformed input becomes U+FFFD. */
template <typename ToType, typename FromType, typename... CountType>
[[nodiscard]] auto StringCast(const FromType* Text, CountType... Count)
{
	return ZConstruct::Detail::TStringConversion<ToType, FromType>(Text, Count...);
}

// TCHAR is UTF-8 already, so these four pass the pointer through.
#define TCHAR_TO_UTF8(Text) (reinterpret_cast<const char*>(Text))
#define UTF8_TO_TCHAR(Text) TCHAR_TO_UTF8(Text)
#define TCHAR_TO_ANSI(Text) TCHAR_TO_UTF8(Text)
#define ANSI_TO_TCHAR(Text) TCHAR_TO_UTF8(Text)

// The result of these lasts until the end of the statement.
#define TCHAR_TO_UTF16(Text) (FTCHARToUTF16(Text).Get())
#define UTF16_TO_TCHAR(Text) (FUTF16ToTCHAR(Text).Get())
#define TCHAR_TO_WCHAR(Text) (FTCHARToWChar(Text).Get())
#define WCHAR_TO_TCHAR(Text) (FWCharToTCHAR(Text).Get())
