#pragma once

// The macros that FTextStringHelper writes for generated texts, as C++. A culture is a name, or "" for the current one.
#include "Internationalization/Internationalization.h"
#include "Misc/DateTime.h"

namespace ZConstruct::Detail
{
inline FCulturePtr FindTargetCulture(FStringView Name)
{
	return Name.IsEmpty() ? nullptr : FInternationalization::Get().GetCulture(Name);
}

/** Lets a temporary stand where a pointer is taken. It lasts until the end of the statement. */
inline const FNumberFormattingOptions* PointAtOptions(const FNumberFormattingOptions& Options)
{
	return &Options;
}
}

#define ZC_CULTURE(Name) ::ZConstruct::Detail::FindTargetCulture(Name)
#define ZC_OPTIONS(Setters) ::ZConstruct::Detail::PointAtOptions(FNumberFormattingOptions().Setters)

#define LOCGEN_NUMBER(Number, Culture) FText::AsNumber(Number, nullptr, ZC_CULTURE(Culture))
#define LOCGEN_NUMBER_CUSTOM(Number, Setters, Culture) FText::AsNumber(Number, ZC_OPTIONS(Setters), ZC_CULTURE(Culture))
#define LOCGEN_NUMBER_GROUPED(Number, Culture) LOCGEN_NUMBER_CUSTOM(Number, SetUseGrouping(true), Culture)
#define LOCGEN_NUMBER_UNGROUPED(Number, Culture) LOCGEN_NUMBER_CUSTOM(Number, SetUseGrouping(false), Culture)
#define LOCGEN_PERCENT(Number, Culture) FText::AsPercent(Number, nullptr, ZC_CULTURE(Culture))
#define LOCGEN_PERCENT_CUSTOM(Number, Setters, Culture) \
	FText::AsPercent(Number, ZC_OPTIONS(Setters), ZC_CULTURE(Culture))
#define LOCGEN_PERCENT_GROUPED(Number, Culture) LOCGEN_PERCENT_CUSTOM(Number, SetUseGrouping(true), Culture)
#define LOCGEN_PERCENT_UNGROUPED(Number, Culture) LOCGEN_PERCENT_CUSTOM(Number, SetUseGrouping(false), Culture)
#define LOCGEN_CURRENCY(BaseValue, Code, Culture) FText::AsCurrencyBase(BaseValue, Code, ZC_CULTURE(Culture))
#define LOCGEN_AMOUNT(Amount, Code, Culture) FText::AsCurrency(Amount, Code, nullptr, ZC_CULTURE(Culture))
#define LOCGEN_AMOUNT_CUSTOM(Amount, Code, Setters, Culture) \
	FText::AsCurrency(Amount, Code, ZC_OPTIONS(Setters), ZC_CULTURE(Culture))
#define LOCGEN_DATE_UTC(UnixTime, Style, Zone, Culture) \
	FText::AsDate(FDateTime::FromUnixTimestamp(UnixTime), Style, Zone, ZC_CULTURE(Culture))
#define LOCGEN_DATE_LOCAL(UnixTime, Style, Culture) \
	LOCGEN_DATE_UTC(UnixTime, Style, FText::GetInvariantTimeZone(), Culture)
#define LOCGEN_TIME_UTC(UnixTime, Style, Zone, Culture) \
	FText::AsTime(FDateTime::FromUnixTimestamp(UnixTime), Style, Zone, ZC_CULTURE(Culture))
#define LOCGEN_TIME_LOCAL(UnixTime, Style, Culture) \
	LOCGEN_TIME_UTC(UnixTime, Style, FText::GetInvariantTimeZone(), Culture)
#define LOCGEN_DATETIME_UTC(UnixTime, DateStyle, TimeStyle, Zone, Culture) \
	FText::AsDateTime(FDateTime::FromUnixTimestamp(UnixTime), DateStyle, TimeStyle, Zone, ZC_CULTURE(Culture))
#define LOCGEN_DATETIME_LOCAL(UnixTime, DateStyle, TimeStyle, Culture) \
	LOCGEN_DATETIME_UTC(UnixTime, DateStyle, TimeStyle, FText::GetInvariantTimeZone(), Culture)
#define LOCGEN_DATETIME_CUSTOM_UTC(UnixTime, Pattern, Zone, Culture) \
	FText::AsDateTime(FDateTime::FromUnixTimestamp(UnixTime), Pattern, Zone, ZC_CULTURE(Culture))
#define LOCGEN_DATETIME_CUSTOM_LOCAL(UnixTime, Pattern, Culture) \
	LOCGEN_DATETIME_CUSTOM_UTC(UnixTime, Pattern, FText::GetInvariantTimeZone(), Culture)
#define LOCGEN_TOUPPER(Text) (Text).ToUpper()
#define LOCGEN_TOLOWER(Text) (Text).ToLower()
#define LOCGEN_FORMAT_ORDERED(...) FText::FormatOrdered(__VA_ARGS__)
#define LOCGEN_FORMAT_NAMED(...) FText::FormatNamed(__VA_ARGS__)
