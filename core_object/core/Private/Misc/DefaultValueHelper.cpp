#include "Misc/DefaultValueHelper.h"

#include <charconv>

template <class T>
static bool ParseIntegerLiteral(const FString& Source, T& OutValue)
{
	const FString Text = Source.TrimStartAndEnd();
	const FString Digits = Text.RightChop(Text.StartsWith("-") || Text.StartsWith("+") ? 1 : 0);
	if (Digits.Len() < 2 || Digits[0] != '0' || !FChar::IsDigit(Digits[1]))
	{
		return LexTryParseString(OutValue, Text);
	}
	T Value = 0;
	const TCHAR* const End = *Text + Text.Len();
	const std::from_chars_result Result = std::from_chars(*Text + (Text[0] == '+' ? 1 : 0), End, Value, 8);
	const bool bIsWhole = Result.ec == std::errc() && Result.ptr == End;
	OutValue = bIsWhole ? Value : OutValue;
	return bIsWhole;
}

template <class T>
static bool ParseRealLiteral(const FString& Source, T& OutValue)
{
	FString Text = Source.TrimStartAndEnd();
	Text.RemoveFromEnd("f");
	T Value = 0;
	// "inf" and "nan" are names in C++, not numbers.
	const bool bIsNumber = LexTryParseString(Value, Text) && FMath::IsFinite(Value);
	OutValue = bIsNumber ? Value : OutValue;
	return bIsNumber;
}

/** Reads at least Required numbers. Those of Parts that the text does not reach keep their values. */
template <class ResultType, class... PartTypes>
static bool ParseLiteralList(const FString& Source, ResultType& OutValue, int32 Required, PartTypes... Parts)
{
	TArray<FString> Texts;
	Source.ParseIntoArray(Texts, ",", false);
	int32 Index = 0;
	const auto ParsePart = [&]<class T>(T& Part)
	{
		if (Index == Texts.Num())
		{
			return true;
		}
		const FString& Text = Texts[Index++];
		if constexpr (std::is_integral_v<T>)
		{
			return ParseIntegerLiteral(Text, Part);
		}
		else
		{
			return ParseRealLiteral(Text, Part);
		}
	};
	const bool bIsGood = Texts.Num() >= Required && (ParsePart(Parts) && ...) && Index == Texts.Num();
	OutValue = bIsGood ? ResultType(Parts...) : OutValue;
	return bIsGood;
}

bool FDefaultValueHelper::ParseInt(const FString& Source, int32& OutValue)
{
	return ParseIntegerLiteral(Source, OutValue);
}

bool FDefaultValueHelper::ParseInt64(const FString& Source, int64& OutValue)
{
	return ParseIntegerLiteral(Source, OutValue);
}

bool FDefaultValueHelper::ParseFloat(const FString& Source, float& OutValue)
{
	return ParseRealLiteral(Source, OutValue);
}

bool FDefaultValueHelper::ParseDouble(const FString& Source, double& OutValue)
{
	return ParseRealLiteral(Source, OutValue);
}

bool FDefaultValueHelper::ParseVector(const FString& Source, FVector& OutValue)
{
	return ParseLiteralList(Source, OutValue, 3, 0.0, 0.0, 0.0);
}

bool FDefaultValueHelper::ParseVector2D(const FString& Source, FVector2D& OutValue)
{
	return ParseLiteralList(Source, OutValue, 2, 0.0, 0.0);
}

bool FDefaultValueHelper::ParseVector4(const FString& Source, FVector4& OutValue)
{
	return ParseLiteralList(Source, OutValue, 4, 0.0, 0.0, 0.0, 0.0);
}

bool FDefaultValueHelper::ParseRotator(const FString& Source, FRotator& OutValue)
{
	return ParseLiteralList(Source, OutValue, 3, 0.0, 0.0, 0.0);
}

bool FDefaultValueHelper::ParseLinearColor(const FString& Source, FLinearColor& OutValue)
{
	return ParseLiteralList(Source, OutValue, 3, 0.f, 0.f, 0.f, 1.f);
}

bool FDefaultValueHelper::ParseColor(const FString& Source, FColor& OutValue)
{
	return ParseLiteralList(Source, OutValue, 3, uint8(0), uint8(0), uint8(0), uint8(255));
}

FString FDefaultValueHelper::RemoveWhitespaces(const FString& Source)
{
	TArray<FString> Words;
	Source.ParseIntoArrayWS(Words);
	return FString::Join(Words, "");
}
