#pragma once

// The LOCGEN forms of a generated text, for TextStringHelper's reader and writer.
#include "Internationalization/TextData.h"

namespace ZConstruct::Detail
{
struct FTextMacro
{
	const TCHAR* Name;
	ETextRecipe Kind;

	/**
	 * A letter for each parameter: n number, x text, o options, d date style, t time style, s detail, z time zone,
	 * c culture. A final * takes values and + takes names with values. A final G or U is no parameter: it implies
	 * options with grouping or without.
	 */
	FStringView Parameters;
};

/** The writer takes the first that fits. */
inline constexpr FTextMacro TextMacros[] = {
	{"LOCGEN_NUMBER", ETextRecipe::Number, "nc"},
	{"LOCGEN_NUMBER_CUSTOM", ETextRecipe::Number, "noc"},
	{"LOCGEN_NUMBER_GROUPED", ETextRecipe::Number, "ncG"},
	{"LOCGEN_NUMBER_UNGROUPED", ETextRecipe::Number, "ncU"},
	{"LOCGEN_PERCENT", ETextRecipe::Percent, "nc"},
	{"LOCGEN_PERCENT_CUSTOM", ETextRecipe::Percent, "noc"},
	{"LOCGEN_PERCENT_GROUPED", ETextRecipe::Percent, "ncG"},
	{"LOCGEN_PERCENT_UNGROUPED", ETextRecipe::Percent, "ncU"},
	{"LOCGEN_CURRENCY", ETextRecipe::CurrencyBase, "nsc"},
	{"LOCGEN_AMOUNT", ETextRecipe::Currency, "nsc"},
	{"LOCGEN_AMOUNT_CUSTOM", ETextRecipe::Currency, "nsoc"},
	{"LOCGEN_DATE_UTC", ETextRecipe::Date, "ndzc"},
	{"LOCGEN_DATE_LOCAL", ETextRecipe::Date, "ndc"},
	{"LOCGEN_TIME_UTC", ETextRecipe::Time, "ntzc"},
	{"LOCGEN_TIME_LOCAL", ETextRecipe::Time, "ntc"},
	{"LOCGEN_DATETIME_UTC", ETextRecipe::DateTime, "ndtzc"},
	{"LOCGEN_DATETIME_LOCAL", ETextRecipe::DateTime, "ndtc"},
	{"LOCGEN_DATETIME_CUSTOM_UTC", ETextRecipe::CustomDateTime, "nszc"},
	{"LOCGEN_DATETIME_CUSTOM_LOCAL", ETextRecipe::CustomDateTime, "nsc"},
	{"LOCGEN_TOUPPER", ETextRecipe::Upper, "x"},
	{"LOCGEN_TOLOWER", ETextRecipe::Lower, "x"},
	{"LOCGEN_FORMAT_ORDERED", ETextRecipe::OrderedFormat, "x*"},
	{"LOCGEN_FORMAT_NAMED", ETextRecipe::NamedFormat, "x+"},
};

struct FDigitOption
{
	const TCHAR* Setter;
	int32 FNumberFormattingOptions::* Member;
};

inline constexpr FDigitOption DigitOptions[] = {
	{"SetMinimumIntegralDigits", &FNumberFormattingOptions::MinimumIntegralDigits},
	{"SetMaximumIntegralDigits", &FNumberFormattingOptions::MaximumIntegralDigits},
	{"SetMinimumFractionalDigits", &FNumberFormattingOptions::MinimumFractionalDigits},
	{"SetMaximumFractionalDigits", &FNumberFormattingOptions::MaximumFractionalDigits},
};

/** More digits than a double has. A file that asks for more is malformed. */
inline constexpr int32 MaxOptionDigits = 1100;

inline constexpr const TCHAR* GenderNames[] = {"Masculine", "Feminine", "Neuter"};
inline constexpr const TCHAR* DateStyleNames[] = {"Default", "Short", "Medium", "Long", "Full", "Custom"};
inline constexpr const TCHAR* RoundingModeNames[] = {
	"HalfToEven", "HalfFromZero", "HalfToZero", "FromZero", "ToZero", "ToNegativeInfinity", "ToPositiveInfinity"};
}
