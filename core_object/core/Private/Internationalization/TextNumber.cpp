// Numbers, percentages and money as text. They round decimal digits, so 2.675 is a half even though its double is not.
#include "Internationalization/TextData.h"

#include <charconv>
#include <cmath>

using namespace ZConstruct::Detail;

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
	case EFormatArgumentType::Double: return Print(Number.GetDoubleValue(), std::chars_format::fixed);
	default: return "nan";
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

FString AddSign(const FString& Number, bool bNegative, bool bAlwaysSign, const FDecimalNumberFormattingRules& Rules)
{
	if (!bNegative && !bAlwaysSign)
	{
		return Rules.PositivePrefixString + Number + Rules.PositiveSuffixString;
	}
	const FString& Sign = bNegative ? Rules.MinusString : Rules.PlusString;
	return Rules.NegativePrefixString.Replace(Rules.MinusString, Sign) + Number
		+ Rules.NegativeSuffixString.Replace(Rules.MinusString, Sign);
}

bool StartsGroup(int32 DigitsLeft, int32 NumDigits, const FDecimalNumberFormattingRules& Rules)
{
	const int32 Beyond = DigitsLeft - Rules.PrimaryGroupingSize;
	return Rules.PrimaryGroupingSize > 0 && NumDigits >= Rules.PrimaryGroupingSize + Rules.MinimumGroupingDigits
		&& DigitsLeft < NumDigits && Beyond >= 0 && Beyond % Rules.SecondaryGroupingSize == 0;
}

/** A finite number in decimal. Digits starts with a spare zero, to take a carry. */
struct FDecimalNumber
{
	FDecimalNumber(FString Text, int32 PowerOfTen)
		: bNegative(Text.RemoveFromStart("-"))
	{
		FString Fraction;
		Text.Split(".", &Text, &Fraction);
		Digits = "0" + FString::ChrN(-PowerOfTen, '0') + Text + Fraction + FString::ChrN(PowerOfTen, '0');
		NumWhole = 1 + Text.Len() + (PowerOfTen > 0 ? PowerOfTen : 0);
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

	[[nodiscard]] FString ToString(
		const FNumberFormattingOptions& Options, const FDecimalNumberFormattingRules& Rules) const
	{
		FString Whole = Digits.Left(NumWhole).Right(Options.MaximumIntegralDigits);
		Whole.RightChopInline(FCString::Strspn(*Whole, "0"));
		FString Fraction = Digits.RightChop(NumWhole);
		TrimTrailingZeros(Fraction);
		const bool bIsZero = Whole.IsEmpty() && Fraction.IsEmpty();

		Whole.InsertAt(0, FString::ChrN(Options.MinimumIntegralDigits - Whole.Len(), '0'));
		Fraction += FString::ChrN(Options.MinimumFractionalDigits - Fraction.Len(), '0');
		if (Whole.IsEmpty() && Fraction.IsEmpty())
		{
			Whole = "0";
		}
		FString Result;
		for (int32 Index = 0; Index < Whole.Len(); ++Index)
		{
			if (Options.UseGrouping && StartsGroup(Whole.Len() - Index, Whole.Len(), Rules))
			{
				Result += Rules.GroupingSeparatorCharacter;
			}
			Result += Rules.DigitCharacters[Whole[Index] - '0'];
		}
		Result += Fraction.IsEmpty() ? FStringView() : FStringView(Rules.DecimalSeparatorCharacter);
		for (const TCHAR Digit : Fraction)
		{
			Result += Rules.DigitCharacters[Digit - '0'];
		}
		return AddSign(Result, bNegative && !bIsZero, Options.AlwaysSign, Rules);
	}

	bool bNegative;
	FString Digits;
	int32 NumWhole = 0;
};

FString FormatDecimal(const FFormatArgumentValue& Value, int32 PowerOfTen, const FNumberFormattingOptions& Options,
	const FDecimalNumberFormattingRules& Rules)
{
	FString Plain = ToPlainDigits(Value);
	if (!Plain.IsNumeric())
	{
		return Plain.Contains("nan") ? Rules.NaNString : AddSign("∞", Plain.StartsWith("-"), Options.AlwaysSign, Rules);
	}
	FDecimalNumber Number(MoveTemp(Plain), PowerOfTen);
	const int32 Minimum = Options.MinimumFractionalDigits;
	Number.Round(
		Options.RoundingMode, Options.MaximumFractionalDigits > Minimum ? Options.MaximumFractionalDigits : Minimum);
	return Number.ToString(Options, Rules);
}

FText GenerateNumber(ETextRecipe Kind, const FFormatArgumentValue& Number, const FNumberFormattingOptions* Options,
	const FCulturePtr& Culture, FStringView CurrencyCode = {})
{
	return FTextData::Generate({.Kind = Kind,
		.Subject = Number,
		.Options = Options ? TOptional<FNumberFormattingOptions>(*Options) : TOptional<FNumberFormattingOptions>(),
		.Detail = FString(CurrencyCode),
		.Culture = Culture});
}
}

FString ZConstruct::Detail::BuildNumberText(const FTextRecipe& Recipe, const FCulture& Culture)
{
	const FDecimalNumberFormattingRules& Rules = Recipe.Kind == ETextRecipe::Number
		? Culture.GetDecimalNumberFormattingRules()
		: Recipe.Kind == ETextRecipe::Percent ? Culture.GetPercentFormattingRules()
											  : Culture.GetCurrencyFormattingRules(Recipe.Detail);
	const FNumberFormattingOptions& Usual = Rules.CultureDefaultFormattingOptions;
	const int32 PowerOfTen = Recipe.Kind == ETextRecipe::Percent ? 2
		: Recipe.Kind == ETextRecipe::CurrencyBase               ? -Usual.MaximumFractionalDigits
																 : 0;
	return FormatDecimal(Recipe.Subject, PowerOfTen, Recipe.Options.Get(Usual), Rules);
}

double ZConstruct::Detail::GetDisplayedNumber(
	const FFormatArgumentValue& Number, const FNumberFormattingOptions& Options)
{
	const FString Digits = FormatDecimal(Number, 0, FNumberFormattingOptions(Options).SetUseGrouping(false), {});
	return FCString::Atod(*Digits);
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

FText FText::AsNumber(
	const FFormatArgumentValue& Number, const FNumberFormattingOptions* Options, const FCulturePtr& Culture)
{
	return GenerateNumber(ETextRecipe::Number, Number, Options, Culture);
}

FText FText::AsPercent(
	const FFormatArgumentValue& Fraction, const FNumberFormattingOptions* Options, const FCulturePtr& Culture)
{
	return GenerateNumber(ETextRecipe::Percent, Fraction, Options, Culture);
}

FText FText::AsCurrency(const FFormatArgumentValue& Amount, FStringView CurrencyCode,
	const FNumberFormattingOptions* Options, const FCulturePtr& Culture)
{
	return GenerateNumber(ETextRecipe::Currency, Amount, Options, Culture, CurrencyCode);
}

FText FText::AsCurrencyBase(
	int64 BaseValue, FStringView CurrencyCode, const FCulturePtr& Culture, int32 ForceDecimalPlaces)
{
	if (ForceDecimalPlaces < 0)
	{
		return GenerateNumber(ETextRecipe::CurrencyBase, BaseValue, nullptr, Culture, CurrencyCode);
	}
	const FNumberFormattingOptions Options{
		.MinimumFractionalDigits = ForceDecimalPlaces, .MaximumFractionalDigits = ForceDecimalPlaces};
	return AsCurrency(
		static_cast<double>(BaseValue) / std::pow(10.0, ForceDecimalPlaces), CurrencyCode, &Options, Culture);
}

FText FText::AsMemory(
	uint64 NumBytes, const FNumberFormattingOptions* Options, const FCulturePtr& Culture, EMemoryUnitStandard Standard)
{
	const double Step = Standard == IEC ? 1024 : 1000;
	auto Amount = static_cast<double>(NumBytes);
	FString Unit;
	for (const TCHAR* Prefix = Standard == IEC ? "KMGTPE" : "kMGTPE"; Amount >= Step; ++Prefix)
	{
		Amount /= Step;
		Unit = FString::Chr(*Prefix) + (Standard == IEC ? "i" : "");
	}
	return Format(INVTEXT("{0} {1}B"), AsNumber(Amount, Options, Culture), Unit);
}
