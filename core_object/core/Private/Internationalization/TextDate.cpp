// Dates, times and lengths of time as text.
#include "Internationalization/CultureRules.h"
#include "Internationalization/TextData.h"

#include <cmath>

using namespace ZConstruct::Detail;

namespace
{
FText GenerateDate(FTextRecipe Recipe, const FDateTime& DateTime, FStringView TimeZone, const FCulturePtr& Culture)
{
	Recipe.Subject = DateTime.ToUnixTimestamp();
	if (Recipe.Kind == ETextRecipe::CustomDateTime && DateTime.GetMillisecond() != 0)
	{
		Recipe.Subject = static_cast<double>(DateTime.ToUnixTimestamp()) + DateTime.GetMillisecond() / 1000.0;
	}
	Recipe.TimeZone = TimeZone;
	Recipe.Culture = Culture;
	return FTextData::Generate(MoveTemp(Recipe));
}

/** With no locale data there are no time zones either. */
FString FormatDateInEnglish(const FTextRecipe& Recipe, double Milliseconds)
{
	constexpr const TCHAR* Dates[] = {"%b %d, %Y", "%m/%d/%y", "%b %d, %Y", "%B %d, %Y", "%A, %B %d, %Y", "%b %d, %Y"};
	const FString Date = Dates[Recipe.DateStyle];
	const FString Time = Recipe.TimeStyle == EDateTimeStyle::Short ? "%I:%M %p" : "%I:%M:%S %p";
	const FString Pattern = Recipe.Kind == ETextRecipe::Date ? Date
		: Recipe.Kind == ETextRecipe::Time                   ? Time
		: Recipe.Kind == ETextRecipe::DateTime               ? Date + ", " + Time
															 : Recipe.Detail;
	const FTimespan SinceEpoch(static_cast<int64>(Milliseconds) * ETimespan::TicksPerMillisecond);
	return (FDateTime::FromUnixTimestamp(0) + SinceEpoch).ToString(*Pattern);
}
}

FString ZConstruct::Detail::BuildDateText(const FTextRecipe& Recipe, const FCulture& Culture)
{
	// A file may give any number, NaN included.
	const auto Earliest = static_cast<double>(FDateTime::MinValue().ToUnixTimestamp());
	const double Latest = static_cast<double>(FDateTime::MaxValue().ToUnixTimestamp()) + 0.999;
	const double Seconds = std::fmin(std::fmax(GetDisplayedNumber(Recipe.Subject, {}), Earliest), Latest);
	const double Milliseconds = std::round(Seconds * 1000);
	const FLocaleData* Data = FCultureRules::Of(Culture).FindLocaleData();
	return Data ? Data->FormatDate(Recipe, Milliseconds) : FormatDateInEnglish(Recipe, Milliseconds);
}

FText FText::AsDate(
	const FDateTime& DateTime, EDateTimeStyle::Type Style, FStringView TimeZone, const FCulturePtr& Culture)
{
	return GenerateDate({.Kind = ETextRecipe::Date, .DateStyle = Style}, DateTime, TimeZone, Culture);
}

FText FText::AsTime(
	const FDateTime& DateTime, EDateTimeStyle::Type Style, FStringView TimeZone, const FCulturePtr& Culture)
{
	return GenerateDate({.Kind = ETextRecipe::Time, .TimeStyle = Style}, DateTime, TimeZone, Culture);
}

FText FText::AsDateTime(const FDateTime& DateTime, EDateTimeStyle::Type DateStyle, EDateTimeStyle::Type TimeStyle,
	FStringView TimeZone, const FCulturePtr& Culture)
{
	return GenerateDate(
		{.Kind = ETextRecipe::DateTime, .DateStyle = DateStyle, .TimeStyle = TimeStyle}, DateTime, TimeZone, Culture);
}

FText FText::AsDateTime(
	const FDateTime& DateTime, FStringView CustomPattern, FStringView TimeZone, const FCulturePtr& Culture)
{
	return GenerateDate(
		{.Kind = ETextRecipe::CustomDateTime, .Detail = FString(CustomPattern)}, DateTime, TimeZone, Culture);
}

FText FText::AsTimespan(const FTimespan& Timespan, const FCulturePtr& Culture)
{
	const int64 Signed = Timespan.GetTicks() / ETimespan::TicksPerSecond;
	const int64 Seconds = Signed < 0 ? -Signed : Signed;
	const FNumberFormattingOptions TwoDigits{.UseGrouping = false, .MinimumIntegralDigits = 2};
	return Format(INVTEXT(Signed < 0 ? "-{0}:{1}:{2}" : "{0}:{1}:{2}"), AsNumber(Seconds / 3600, &TwoDigits, Culture),
		AsNumber(Seconds / 60 % 60, &TwoDigits, Culture), AsNumber(Seconds % 60, &TwoDigits, Culture));
}
