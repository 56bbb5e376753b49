#include "Internationalization/CultureRules.h"

#include "Misc/ScopeLock.h"

namespace ZConstruct::Detail
{
namespace
{
/** No two different strings of these characters are equal in English, except by case. */
bool IsPlainAscii(const FString& Text)
{
	for (const TCHAR Char : Text)
	{
		if (!FChar::IsPrint(Char) && !FChar::IsWhitespace(Char))
		{
			return false;
		}
	}
	return true;
}

int32 CompareAscii(const FString& Left, const FString& Right, ETextComparisonLevel::Type Level)
{
	const int32 Order = Left.Compare(Right, ESearchCase::IgnoreCase);
	if (Order != 0 || Level == ETextComparisonLevel::Primary || Level == ETextComparisonLevel::Secondary)
	{
		return Order;
	}
	// Reversed, since a dictionary puts lower case first and ASCII does not.
	return Right.Compare(Left);
}
}

const TCHAR* GetPluralKeyword(ETextPluralForm Form)
{
	constexpr const TCHAR* Keywords[] = {"zero", "one", "two", "few", "many", "other", "other"};
	return Keywords[static_cast<int32>(Form)];
}

FCultureRules::FCultureRules(FString InName)
	: Name(MoveTemp(InName))
	, bIsBuiltIn(Name == "en" || Name == "en-US" || Name == InvariantCultureName)
{
}

const FLocaleData* FCultureRules::FindLocaleData() const
{
	const FScopeLock Lock(&Guard);
	if (!Data.IsSet())
	{
		// ICU's POSIX locale would sort by byte.
		Data.Emplace(FLocaleData::Open(bIsBuiltIn && Name != "en" ? FString("en-US") : Name));
	}
	return Data->Get();
}

const FDecimalNumberFormattingRules& FCultureRules::GetNumberRules(ETextRecipe Kind, FStringView Currency) const
{
	const bool bMoney = Kind == ETextRecipe::Currency;
	const FString Key = bMoney ? "$" + FString(Currency) : FString(Kind == ETextRecipe::Percent ? "%" : "#");
	const FScopeLock Lock(&Guard);
	TUniquePtr<FDecimalNumberFormattingRules>& Rules = NumberRules.FindOrAdd(Key);
	if (Rules)
	{
		return *Rules;
	}
	Rules = MakeUnique<FDecimalNumberFormattingRules>();
	const FString Code = FString(Currency).ToUpper();
	if (const FLocaleData* Locale = bMoney ? FindLocaleData() : FindForeignData())
	{
		// A language alone has no currency.
		Locale->ReadNumberRules(Kind, bMoney && Code.IsEmpty() && bIsBuiltIn ? FString("USD") : Code, *Rules);
	}
	else if (bMoney)
	{
		Rules->PositivePrefixString = Code.IsEmpty() || Code == "USD" ? FString("$") : Code + "\u00A0";
		Rules->NegativePrefixString += Rules->PositivePrefixString;
		Rules->CultureDefaultFormattingOptions.SetMinimumFractionalDigits(2).SetMaximumFractionalDigits(2);
	}
	else if (Kind == ETextRecipe::Percent)
	{
		Rules->PositiveSuffixString = Rules->NegativeSuffixString = "%";
		Rules->CultureDefaultFormattingOptions.SetMaximumFractionalDigits(0);
	}
	if (Name == InvariantCultureName)
	{
		Rules->CultureDefaultFormattingOptions.SetUseGrouping(false);
	}
	return *Rules;
}

FString FCultureRules::ChangeCase(const FString& Text, bool bUpper) const
{
	const FLocaleData* Locale = IsPlainAscii(Text) ? FindForeignData() : FindLocaleData();
	return Locale ? Locale->ChangeCase(Text, bUpper) : bUpper ? Text.ToUpper() : Text.ToLower();
}

int32 FCultureRules::Compare(const FString& Left, const FString& Right, ETextComparisonLevel::Type Level) const
{
	if (Left.Equals(Right))
	{
		return 0;
	}
	const FLocaleData* Locale = FindLocaleData();
	return Locale ? Locale->Compare(Left, Right, Level) : CompareAscii(Left, Right, Level);
}

bool FCultureRules::AreEqual(const FString& Left, const FString& Right, ETextComparisonLevel::Type Level) const
{
	const bool bIsSimple = bIsBuiltIn && IsPlainAscii(Left) && IsPlainAscii(Right);
	return (bIsSimple ? CompareAscii(Left, Right, Level) : Compare(Left, Right, Level)) == 0;
}
}
