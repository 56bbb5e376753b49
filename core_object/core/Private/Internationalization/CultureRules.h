#pragma once

#include "HAL/CriticalSection.h"
#include "Internationalization/LocaleData.h"

namespace ZConstruct::Detail
{
inline constexpr const TCHAR* InvariantCultureName = "en-US-POSIX";

const TCHAR* GetPluralKeyword(ETextPluralForm Form);

/** Answers for a culture. Everyday English is built in, so that it needs no ICU, and also stands in where ICU is
 * absent. */
class FCultureRules
{
public:
	explicit FCultureRules(FString InName);

	static const FCultureRules& Of(const FCulture& Culture) { return *Culture.Rules; }

	/** Loads ICU. Null without it. */
	[[nodiscard]] const FLocaleData* FindLocaleData() const;

	/** The same, but null for built-in English. */
	[[nodiscard]] const FLocaleData* FindForeignData() const { return bIsBuiltIn ? nullptr : FindLocaleData(); }

	[[nodiscard]] const FDecimalNumberFormattingRules& GetNumberRules(
		ETextRecipe Kind, FStringView Currency = {}) const;
	[[nodiscard]] FString ChangeCase(const FString& Text, bool bUpper) const;
	[[nodiscard]] int32 Compare(const FString& Left, const FString& Right, ETextComparisonLevel::Type Level) const;
	[[nodiscard]] bool AreEqual(const FString& Left, const FString& Right, ETextComparisonLevel::Type Level) const;

	const FString Name;
	const bool bIsBuiltIn;

private:
	mutable FCriticalSection Guard;
	mutable TOptional<TUniquePtr<FLocaleData>> Data;

	/** By "#" for numbers, "%" for percentages, or "$" and the code of a currency. */
	mutable TMap<FString, TUniquePtr<FDecimalNumberFormattingRules>> NumberRules;
};
}
