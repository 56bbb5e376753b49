// FText::AsNumber and AsPercent. They round decimal digits, so 2.675 is a half even though its double is not.
#include "Internationalization/Text.h"

#include <charconv>

namespace
{
/** The fewest digits that read back as the same number, with no exponent. */
FString ToPlainDigits(const FFormatArgumentValue& Number)
{
	TCHAR Buffer[400];
	const auto Print = [&](auto... Arguments)
	{ return FString(static_cast<int32>(std::to_chars(Buffer, std::end(Buffer), Arguments...).ptr - Buffer), Buffer); };

	switch (Number.GetType())
	{
	case EFormatArgumentType::Int: return Print(Number.GetIntValue());
	case EFormatArgumentType::UInt: return Print(Number.GetUIntValue());
	case EFormatArgumentType::Float: return Print(Number.GetFloatValue(), std::chars_format::fixed);
	default: return Print(Number.GetDoubleValue(), std::chars_format::fixed);
	}
}

void TrimTrailingZeros(FString& Digits)
{
	Digits.LeftInline(Digits.FindLastCharByPredicate([](TCHAR Digit) { return Digit != '0'; }) + 1);
}

/** Dropped has no trailing zeros. */
bool RoundsAwayFromZero(ERoundingMode Mode, bool bNegative, TCHAR LastKept, const FString& Dropped)
{
	if (Dropped.IsEmpty())
	{
		return false;
	}
	const int32 AgainstHalf = Dropped.Compare("5");
	switch (Mode)
	{
	case HalfToEven: return AgainstHalf > 0 || (AgainstHalf == 0 && (LastKept - '0') % 2 == 1);
	case HalfFromZero: return AgainstHalf >= 0;
	case HalfToZero: return AgainstHalf > 0;
	case FromZero: return true;
	case ToNegativeInfinity: return bNegative;
	case ToPositiveInfinity: return !bNegative;
	default: return false;
	}
}

/** A finite number in decimal. Digits starts with a spare zero, to take a carry. */
struct FDecimalNumber
{
	FDecimalNumber(FString Text, int32 PowerOfTen)
		: bNegative(Text.RemoveFromStart("-"))
	{
		FString Fraction;
		Text.Split(".", &Text, &Fraction);
		Digits = "0" + Text + Fraction + FString::ChrN(PowerOfTen, '0');
		NumWhole = 1 + Text.Len() + PowerOfTen;
	}

	void Round(ERoundingMode Mode, int32 Places)
	{
		FString Dropped = FString(FStringView(Digits).RightChop(NumWhole).RightChop(Places));
		Digits.LeftChopInline(Dropped.Len());
		TrimTrailingZeros(Dropped);
		int32 Index = Digits.Len() - 1;
		if (RoundsAwayFromZero(Mode, bNegative, Digits[Index], Dropped))
		{
			for (; Digits[Index] == '9'; --Index)
			{
				Digits[Index] = '0';
			}
			++Digits[Index];
		}
	}

	[[nodiscard]] FString ToString(const FNumberFormattingOptions& Options) const
	{
		FString Whole = Digits.Left(NumWhole).Right(Options.MaximumIntegralDigits);
		Whole.RightChopInline(FCString::Strspn(*Whole, "0"));
		FString Fraction = Digits.RightChop(NumWhole);
		TrimTrailingZeros(Fraction);
		const bool bIsZero = Whole.IsEmpty() && Fraction.IsEmpty();

		Whole.InsertAt(0, FString::ChrN(Options.MinimumIntegralDigits - Whole.Len(), '0'));
		Fraction += FString::ChrN(Options.MinimumFractionalDigits - Fraction.Len(), '0');
		for (int32 Index = Whole.Len() - 3; Options.UseGrouping && Index > 0; Index -= 3)
		{
			Whole.InsertAt(Index, ',');
		}
		const TCHAR* Sign = bNegative && !bIsZero ? "-" : Options.AlwaysSign ? "+" : "";
		if (Fraction.IsEmpty())
		{
			return Sign + (Whole.IsEmpty() ? FString("0") : Whole);
		}
		return Sign + Whole + "." + Fraction;
	}

	bool bNegative;
	FString Digits;
	int32 NumWhole = 0;
};

FString FormatDecimal(const FFormatArgumentValue& Value, int32 PowerOfTen, const FNumberFormattingOptions& Options)
{
	FString Plain = ToPlainDigits(Value);
	if (!Plain.IsNumeric())
	{
		return Plain.Contains("nan") ? FString("NaN") : Plain.Replace("inf", "∞");
	}
	FDecimalNumber Number(MoveTemp(Plain), PowerOfTen);
	const int32 Minimum = Options.MinimumFractionalDigits;
	Number.Round(
		Options.RoundingMode, Options.MaximumFractionalDigits > Minimum ? Options.MaximumFractionalDigits : Minimum);
	return Number.ToString(Options);
}
}

const FNumberFormattingOptions& FNumberFormattingOptions::DefaultWithGrouping()
{
	static constexpr FNumberFormattingOptions Options;
	return Options;
}

const FNumberFormattingOptions& FNumberFormattingOptions::DefaultNoGrouping()
{
	static constexpr FNumberFormattingOptions Options{.UseGrouping = false};
	return Options;
}

FText FText::AsNumber(const FFormatArgumentValue& Number, const FNumberFormattingOptions* Options)
{
	return FromString(FormatDecimal(Number, 0, Options ? *Options : FNumberFormattingOptions()));
}

FText FText::AsPercent(const FFormatArgumentValue& Fraction, const FNumberFormattingOptions* Options)
{
	return FromString(
		FormatDecimal(Fraction, 2, Options ? *Options : FNumberFormattingOptions{.MaximumFractionalDigits = 0}) + "%");
}
