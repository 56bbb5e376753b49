#pragma once

#include "Internationalization/TextData.h"

namespace ZConstruct::Detail
{
enum class ELocaleName : uint8
{
	Whole,
	Language,
	Region
};

/** What ICU knows of one culture. Any thread may ask. */
class FLocaleData
{
public:
	/** Both load ICU. Without it they give null and nothing. */
	static TUniquePtr<FLocaleData> Open(const FString& CultureName);
	static TArray<FString> GetCultureNames();

	virtual ~FLocaleData() = default;

	/** Empty for a language that does not exist. */
	[[nodiscard]] virtual FString GetThreeLetterLanguage() const = 0;
	[[nodiscard]] virtual FString GetName(ELocaleName Part, const FString& InCulture) const = 0;
	[[nodiscard]] virtual int32 GetLcid() const = 0;
	[[nodiscard]] virtual bool IsRightToLeft() const = 0;

	virtual void ReadNumberRules(
		ETextRecipe Kind, const FString& Currency, FDecimalNumberFormattingRules& Rules) const = 0;
	[[nodiscard]] virtual FString GetPluralKeyword(double Value, ETextPluralType Type) const = 0;
	[[nodiscard]] virtual TArray<FString> GetPluralKeywords(ETextPluralType Type) const = 0;
	[[nodiscard]] virtual FString FormatDate(const FTextRecipe& Recipe, double UnixMilliseconds) const = 0;
	[[nodiscard]] virtual FString ChangeCase(const FString& Text, bool bUpper) const = 0;
	[[nodiscard]] virtual int32 Compare(
		const FString& Left, const FString& Right, ETextComparisonLevel::Type Level) const = 0;
};
}
