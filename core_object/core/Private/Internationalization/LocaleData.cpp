#include "Internationalization/LocaleData.h"

#include "Internationalization/Icu.h"

#if ZC_WITH_ICU
#include "Logging/LogMacros.h"
#include "Misc/ScopeLock.h"

#include <unicode/ucol.h>
#include <unicode/udat.h>
#include <unicode/upluralrules.h>
#include <unicode/ustring.h>

namespace ZConstruct::Detail
{
namespace
{
/** For a call whose failure shows in its result. */
struct FIgnoredIcuStatus
{
	operator UErrorCode*() { return &Code; }

	UErrorCode Code = U_ZERO_ERROR;
};

/** Write takes a buffer, its size and a status, and returns the length that it needs. */
template <typename WriteType>
FString ReadIcuString(const WriteType& Write)
{
	TArray<UChar> Buffer;
	Buffer.SetNumUninitialized(64);
	UErrorCode Status = U_ZERO_ERROR;
	const int32 Length = Write(Buffer.GetData(), Buffer.Num(), &Status);
	if (Status == U_BUFFER_OVERFLOW_ERROR)
	{
		Buffer.SetNumUninitialized(Length);
		Status = U_ZERO_ERROR;
		Write(Buffer.GetData(), Length, &Status);
	}
	return U_SUCCESS(Status) ? FString(FUTF16ToTCHAR(Buffer.GetData(), Length).Get()) : FString();
}

/** For the functions whose last three parameters are those of ReadIcuString's Write. */
template <typename FunctionType, typename... ArgumentTypes>
FString CallForString(FunctionType Function, ArgumentTypes... Arguments)
{
	return ReadIcuString(
		[&](UChar* Buffer, int32 Size, UErrorCode* Status) { return Function(Arguments..., Buffer, Size, Status); });
}

/** Turns FDateTime::ToString's pattern into ICU's. */
FString ToIcuDatePattern(FStringView Pattern)
{
	constexpr FStringView Letters = "YymbBdejaAHIhMSpPs";
	constexpr const TCHAR* Fields[] = {"yyyy", "yy", "MM", "MMM", "MMMM", "dd", "d", "DDD", "EEE", "EEEE", "HH", "hh",
		"hh", "mm", "ss", "a", "a", "SSS"};
	FString Result;
	bool bQuoting = false;
	for (; !Pattern.IsEmpty(); Pattern.RemovePrefix(1))
	{
		const bool bIsCode = Pattern.Len() > 1 && Pattern[0] == '%';
		Pattern.RemovePrefix(bIsCode ? 1 : 0);
		const int32 Field = bIsCode ? Letters.Find(Pattern.Left(1)) : INDEX_NONE;
		if (Field == INDEX_NONE && Pattern[0] == '\'')
		{
			Result += "''";
			continue;
		}
		Result += bQuoting == (Field == INDEX_NONE) ? "" : "'";
		bQuoting = Field == INDEX_NONE;
		Result += bQuoting ? Pattern.Left(1) : FStringView(Fields[Field]);
	}
	return Result + (bQuoting ? "'" : "");
}

/** Lives as long as its culture, which is for good, and so closes nothing. */
class FIcuLocaleData final : public FLocaleData
{
public:
	explicit FIcuLocaleData(const FString& CultureName)
		: Id(CultureName.Replace("-", "_"))
	{
	}

	[[nodiscard]] FString GetThreeLetterLanguage() const override { return ZC_ICU(uloc_getISO3Language)(*Id); }
	[[nodiscard]] int32 GetLcid() const override { return static_cast<int32>(ZC_ICU(uloc_getLCID)(*Id)); }
	[[nodiscard]] bool IsRightToLeft() const override { return ZC_ICU(uloc_isRightToLeft)(*Id); }

	[[nodiscard]] FString GetName(ELocaleName Part, const FString& InCulture) const override
	{
		return CallForString(Part == ELocaleName::Whole ? ZC_ICU(uloc_getDisplayName)
				: Part == ELocaleName::Language         ? ZC_ICU(uloc_getDisplayLanguage)
														: ZC_ICU(uloc_getDisplayCountry),
			*Id, *InCulture);
	}

	void ReadNumberRules(ETextRecipe Kind, const FString& Currency, FDecimalNumberFormattingRules& Rules) const override
	{
		const bool bMoney = Kind == ETextRecipe::Currency;
		const UNumberFormatStyle Style = bMoney ? UNUM_CURRENCY
			: Kind == ETextRecipe::Percent      ? UNUM_PERCENT
												: UNUM_DECIMAL;
		const FString Locale = Currency.IsEmpty() ? Id : Id + "@currency=" + Currency;
		UNumberFormat* Format = ZC_ICU(unum_open)(Style, nullptr, 0, *Locale, nullptr, FIgnoredIcuStatus());
		if (!Format)
		{
			return;
		}
		const auto Symbol = [&](int32 Which)
		{ return CallForString(ZC_ICU(unum_getSymbol), Format, static_cast<UNumberFormatSymbol>(Which)); };
		const auto Attribute = [&](UNumberFormatAttribute Which) { return ZC_ICU(unum_getAttribute)(Format, Which); };
		Rules.NaNString = Symbol(UNUM_NAN_SYMBOL);
		Rules.PlusString = Symbol(UNUM_PLUS_SIGN_SYMBOL);
		Rules.MinusString = Symbol(UNUM_MINUS_SIGN_SYMBOL);
		Rules.GroupingSeparatorCharacter =
			Symbol(bMoney ? UNUM_MONETARY_GROUPING_SEPARATOR_SYMBOL : UNUM_GROUPING_SEPARATOR_SYMBOL);
		Rules.DecimalSeparatorCharacter =
			Symbol(bMoney ? UNUM_MONETARY_SEPARATOR_SYMBOL : UNUM_DECIMAL_SEPARATOR_SYMBOL);
		for (int32 Digit = 0; Digit < 10; ++Digit)
		{
			Rules.DigitCharacters[Digit] =
				Symbol(Digit == 0 ? UNUM_ZERO_DIGIT_SYMBOL : UNUM_ONE_DIGIT_SYMBOL + Digit - 1);
		}
		const int32 Primary = Attribute(UNUM_GROUPING_SIZE);
		const int32 Secondary = Attribute(UNUM_SECONDARY_GROUPING_SIZE);
		Rules.PrimaryGroupingSize = Primary > 0 ? Primary : 0;
		Rules.SecondaryGroupingSize = Secondary > 0 ? Secondary : Rules.PrimaryGroupingSize;
		Rules.CultureDefaultFormattingOptions.MinimumFractionalDigits = Attribute(UNUM_MIN_FRACTION_DIGITS);
		Rules.CultureDefaultFormattingOptions.MaximumFractionalDigits = Attribute(UNUM_MAX_FRACTION_DIGITS);

		// The rest shows only in a formatted number: ICU adds the space beside a currency's code as it formats.
		ZC_ICU(unum_setAttribute)(Format, UNUM_FRACTION_DIGITS, 0);
		ZC_ICU(unum_setAttribute)(Format, UNUM_MINIMUM_GROUPING_DIGITS, UNUM_MINIMUM_GROUPING_DIGITS_AUTO);
		const auto Sample = [&](double Value)
		{
			return ReadIcuString(
				[&](UChar* Buffer, int32 Size, UErrorCode* Status)
				{
					return ZC_ICU(unum_formatDouble)(
						Format, Kind == ETextRecipe::Percent ? Value / 100 : Value, Buffer, Size, nullptr, Status);
				});
		};
		Sample(7).Split(Rules.DigitCharacters[7], &Rules.PositivePrefixString, &Rules.PositiveSuffixString);
		Sample(-7).Split(Rules.DigitCharacters[7], &Rules.NegativePrefixString, &Rules.NegativeSuffixString);
		Rules.MinimumGroupingDigits =
			Sample(7000).Contains(Rules.DigitCharacters[7] + Rules.DigitCharacters[0]) ? 2 : 1;
		ZC_ICU(unum_close)(Format);
	}

	[[nodiscard]] FString GetPluralKeyword(double Value, ETextPluralType Type) const override
	{
		return CallForString(ZC_ICU(uplrules_select), GetPluralRules(Type), Value);
	}

	[[nodiscard]] TArray<FString> GetPluralKeywords(ETextPluralType Type) const override
	{
		TArray<FString> Keywords;
		UEnumeration* List = ZC_ICU(uplrules_getKeywords)(GetPluralRules(Type), FIgnoredIcuStatus());
		while (const char* Keyword = ZC_ICU(uenum_next)(List, nullptr, FIgnoredIcuStatus()))
		{
			Keywords.Emplace(Keyword);
		}
		ZC_ICU(uenum_close)(List);
		return Keywords;
	}

	[[nodiscard]] FString FormatDate(const FTextRecipe& Recipe, double UnixMilliseconds) const override
	{
		constexpr UDateFormatStyle Styles[] = {UDAT_MEDIUM, UDAT_SHORT, UDAT_MEDIUM, UDAT_LONG, UDAT_FULL, UDAT_MEDIUM};
		const bool bCustom = Recipe.Kind == ETextRecipe::CustomDateTime;
		const UDateFormatStyle Date = bCustom  ? UDAT_PATTERN
			: Recipe.Kind == ETextRecipe::Time ? UDAT_NONE
											   : Styles[Recipe.DateStyle];
		const UDateFormatStyle Time = bCustom  ? UDAT_PATTERN
			: Recipe.Kind == ETextRecipe::Date ? UDAT_NONE
											   : Styles[Recipe.TimeStyle];
		const FTCHARToUTF16 Zone(*Recipe.TimeZone);
		const FTCHARToUTF16 Pattern(*ToIcuDatePattern(Recipe.Detail));
		if (Zone.Length() > 0 && Recipe.TimeZone != FText::GetInvariantTimeZone()
			&& CallForString([&](UChar* Buffer, int32 Size, UErrorCode* Status)
				{ return ZC_ICU(ucal_getCanonicalTimeZoneID)(Zone.Get(), -1, Buffer, Size, nullptr, Status); })
				.IsEmpty())
		{
			UE_LOG(LogLocalization, Warning,
				"There is no time zone '%s', so UTC is shown. Use a name such as Europe/Paris", *Recipe.TimeZone);
		}
		UDateFormat* Format = ZC_ICU(udat_open)(
			Time, Date, *Id, Zone.Length() ? Zone.Get() : nullptr, -1, Pattern.Get(), -1, FIgnoredIcuStatus());
		if (!Format)
		{
			return {};
		}
		// FDateTime is Gregorian before 1582 too.
		ZC_ICU(ucal_setGregorianChange)(
			const_cast<UCalendar*>(ZC_ICU(udat_getCalendar)(Format)), -1e15, FIgnoredIcuStatus());
		FString Text = ReadIcuString([&](UChar* Buffer, int32 Size, UErrorCode* Status)
			{ return ZC_ICU(udat_format)(Format, UnixMilliseconds, Buffer, Size, nullptr, Status); });
		ZC_ICU(udat_close)(Format);
		return Text;
	}

	[[nodiscard]] FString ChangeCase(const FString& Text, bool bUpper) const override
	{
		const FTCHARToUTF16 Wide(*Text);
		const auto Convert = bUpper ? ZC_ICU(u_strToUpper) : ZC_ICU(u_strToLower);
		return ReadIcuString([&](UChar* Buffer, int32 Size, UErrorCode* Status)
			{ return Convert(Buffer, Size, Wide.Get(), Wide.Length(), *Id, Status); });
	}

	[[nodiscard]] int32 Compare(
		const FString& Left, const FString& Right, ETextComparisonLevel::Type Level) const override
	{
		constexpr UCollationStrength Strengths[] = {
			UCOL_TERTIARY, UCOL_PRIMARY, UCOL_SECONDARY, UCOL_TERTIARY, UCOL_QUATERNARY, UCOL_IDENTICAL};
		const FScopeLock Lock(&Guard);
		Collator = Collator ? Collator : ZC_ICU(ucol_open)(*Id, FIgnoredIcuStatus());
		checkf(Collator, "ICU has no collation data for %s", *Id);
		ZC_ICU(ucol_setStrength)(Collator, Strengths[Level]);
		return ZC_ICU(ucol_strcollUTF8)(Collator, *Left, Left.Len(), *Right, Right.Len(), FIgnoredIcuStatus());
	}

private:
	[[nodiscard]] const UPluralRules* GetPluralRules(ETextPluralType Type) const
	{
		const FScopeLock Lock(&Guard);
		UPluralRules*& Rules = PluralRules[static_cast<int32>(Type)];
		const UPluralType Kind = Type == ETextPluralType::Ordinal ? UPLURAL_TYPE_ORDINAL : UPLURAL_TYPE_CARDINAL;
		Rules = Rules ? Rules : ZC_ICU(uplrules_openForType)(*Id, Kind, FIgnoredIcuStatus());
		checkf(Rules, "ICU has no plural rules for %s", *Id);
		return Rules;
	}

	FString Id;
	mutable FCriticalSection Guard;
	mutable UCollator* Collator = nullptr;
	mutable UPluralRules* PluralRules[2] = {};
};
}
}
#endif

namespace ZConstruct::Detail
{
TUniquePtr<FLocaleData> FLocaleData::Open([[maybe_unused]] const FString& CultureName)
{
#if ZC_WITH_ICU
	if (LoadIcu())
	{
		return MakeUnique<FIcuLocaleData>(CultureName);
	}
#endif
	return nullptr;
}

TArray<FString> FLocaleData::GetCultureNames()
{
	TArray<FString> Names;
#if ZC_WITH_ICU
	for (int32 Index = 0; LoadIcu() && Index < ZC_ICU(uloc_countAvailable)(); ++Index)
	{
		Names.Add(FCulture::GetCanonicalName(ZC_ICU(uloc_getAvailable)(Index)));
	}
#endif
	return Names;
}
}
