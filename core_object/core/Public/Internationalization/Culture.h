#pragma once

#include "Internationalization/Internationalization.h"
#include "Templates/UniquePtr.h"

namespace ZConstruct::Detail
{
class FCultureRules;
}

/** How a culture writes one kind of number. Separators and digits are strings, since many take several bytes. */
struct FDecimalNumberFormattingRules
{
	FString NaNString = "NaN";
	FString NegativePrefixString = "-";
	FString NegativeSuffixString;
	FString PositivePrefixString;
	FString PositiveSuffixString;
	FString PlusString = "+";
	FString MinusString = "-";
	FString GroupingSeparatorCharacter = ",";
	FString DecimalSeparatorCharacter = ".";
	uint8 PrimaryGroupingSize = 3;
	uint8 SecondaryGroupingSize = 3;
	uint8 MinimumGroupingDigits = 1;
	FString DigitCharacters[10] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};
	FNumberFormattingOptions CultureDefaultFormattingOptions;
};

/** A language with an optional script and region, such as pt-BR. FInternationalization has them. Any thread may ask. */
class CORE_API FCulture
{
public:
	explicit FCulture(FStringView InName);
	~FCulture();
	UE_NONCOPYABLE(FCulture)

	/** "pt_br.UTF-8" is "pt-BR", and "C" is the invariant culture. Empty if it cannot be the name of a culture. */
	static FString GetCanonicalName(FStringView Name);
	static FString CreateCultureName(FStringView Language, FStringView Script, FStringView Region);

	/** From the most specific to the language alone: zh-Hans-CN, zh-CN, zh-Hans, zh. */
	static TArray<FString> GetPrioritizedParentCultureNames(
		FStringView Language, FStringView Script, FStringView Region);
	[[nodiscard]] TArray<FString> GetPrioritizedParentCultureNames() const;

	[[nodiscard]] const FString& GetName() const { return Name; }
	[[nodiscard]] const FString& GetTwoLetterISOLanguageName() const { return Language; }
	[[nodiscard]] const FString& GetScript() const { return Script; }
	[[nodiscard]] const FString& GetRegion() const { return Region; }
	[[nodiscard]] const FString& GetVariant() const { return Variant; }
	[[nodiscard]] FString GetThreeLetterISOLanguageName() const;
	[[nodiscard]] int32 GetLCID() const;
	[[nodiscard]] bool IsRightToLeft() const;

	/** Its name in the current language, in English, and in itself. */
	[[nodiscard]] FString GetDisplayName() const;
	[[nodiscard]] FString GetEnglishName() const;
	[[nodiscard]] FString GetNativeName() const;
	[[nodiscard]] FString GetNativeLanguage() const;
	[[nodiscard]] FString GetNativeRegion() const;

	[[nodiscard]] const FDecimalNumberFormattingRules& GetDecimalNumberFormattingRules() const;
	[[nodiscard]] const FDecimalNumberFormattingRules& GetPercentFormattingRules() const;
	[[nodiscard]] const FDecimalNumberFormattingRules& GetCurrencyFormattingRules(FStringView CurrencyCode) const;

	[[nodiscard]] ETextPluralForm GetPluralForm(double Value, ETextPluralType Type) const;
	[[nodiscard]] TArray<ETextPluralForm> GetValidPluralForms(ETextPluralType Type) const;

private:
	friend class ZConstruct::Detail::FCultureRules;

	FString Name;
	FString Language;
	FString Script;
	FString Region;
	FString Variant;
	TUniquePtr<ZConstruct::Detail::FCultureRules> Rules;
};
