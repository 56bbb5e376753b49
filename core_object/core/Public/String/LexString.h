#pragma once

// Part of Containers/UnrealString.h: conversion between values and text, which other types join by overloading.
#include "Containers/UnrealString.h"

namespace ZConstruct::Detail
{
template <typename Type>
concept CLexNumber = std::is_arithmetic_v<Type> && !std::is_same_v<Type, bool>;

/** Each accepts the whole of the text, spaces at its ends aside, or leaves the value alone. */
CORE_API bool TryParseNumber(FStringView Text, int64& OutValue);
CORE_API bool TryParseNumber(FStringView Text, uint64& OutValue);
CORE_API bool TryParseNumber(FStringView Text, float& OutValue);
CORE_API bool TryParseNumber(FStringView Text, double& OutValue);
}

/** Floating-point numbers get six decimal places. */
template <ZConstruct::Detail::CLexNumber NumberType>
[[nodiscard]] FString LexToString(NumberType Value)
{
	return FStringFormatArg(Value).StringValue;
}

template <typename BoolType>
	requires std::is_same_v<BoolType, bool>
[[nodiscard]] FString LexToString(BoolType bValue)
{
	return bValue ? "true" : "false";
}

template <ZConstruct::Detail::CStringLike StringType>
[[nodiscard]] FString LexToString(const StringType& Text)
{
	return FString(FStringView(Text));
}

/** As LexToString, but floating-point numbers lose their trailing zeros. */
template <typename ValueType>
[[nodiscard]] FString LexToSanitizedString(const ValueType& Value)
{
	if constexpr (std::is_floating_point_v<ValueType>)
	{
		return FString::SanitizeFloat(Value);
	}
	else
	{
		return LexToString(Value);
	}
}

/**
 * Fails, leaving the value alone, unless all of the text is a number that the type can hold. Integers may be 0x hex.
 */
template <ZConstruct::Detail::CLexNumber NumberType>
bool LexTryParseString(NumberType& OutValue, FStringView Text)
{
	if constexpr (std::is_floating_point_v<NumberType>)
	{
		return ZConstruct::Detail::TryParseNumber(Text, OutValue);
	}
	else
	{
		std::conditional_t<std::is_signed_v<NumberType>, int64, uint64> Wide = 0;
		if (!ZConstruct::Detail::TryParseNumber(Text, Wide) || static_cast<NumberType>(Wide) != Wide)
		{
			return false;
		}
		OutValue = static_cast<NumberType>(Wide);
		return true;
	}
}

/** Takes true, yes, on, false, no and off in any case, or an integer. */
CORE_API bool LexTryParseString(bool& bOutValue, FStringView Text);

/** Reads the number that the text starts with, or 0. */
template <ZConstruct::Detail::CLexNumber NumberType>
void LexFromString(NumberType& OutValue, FStringView Text)
{
	const FString Terminated(Text);
	if constexpr (std::is_floating_point_v<NumberType>)
	{
		OutValue = static_cast<NumberType>(FCString::Atod(*Terminated));
	}
	else
	{
		OutValue = static_cast<NumberType>(FCString::Strtoui64(*Terminated, nullptr, 10));
	}
}

CORE_API void LexFromString(bool& bOutValue, FStringView Text);
CORE_API void LexFromString(FString& OutValue, FStringView Text);
