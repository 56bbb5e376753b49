#include "Internationalization/Culture.h"

#include "Internationalization/CultureRules.h"

#include <cmath>

using namespace ZConstruct::Detail;

namespace
{
bool ConsistsOf(const FString& Text, bool (*IsWanted)(TCHAR))
{
	return Text.FindLastCharByPredicate([&](TCHAR Char) { return !IsWanted(Char); }) == INDEX_NONE;
}

struct FCultureNameParts
{
	/** Leaves the language empty if the name is malformed. */
	explicit FCultureNameParts(FStringView Name)
	{
		const auto Suffix = static_cast<int32>(std::string_view(Name).find_first_of(".@"));
		const FString Bare((Suffix == INDEX_NONE ? Name : Name.Left(Suffix)).TrimStartAndEnd());
		TArray<FString> Parts;
		(Bare == "C" || Bare == "POSIX" ? FString(InvariantCultureName) : Bare.Replace("_", "-"))
			.ParseIntoArray(Parts, "-", false);
		const auto Take = [&](int32 Min, int32 Max, bool (*IsWanted)(TCHAR))
		{
			FString Part;
			if (!Parts.IsEmpty() && Parts[0].Len() >= Min && Parts[0].Len() <= Max && ConsistsOf(Parts[0], IsWanted))
			{
				Part = Parts[0].ToUpper();
				Parts.RemoveAt(0);
			}
			return Part;
		};
		Language = Take(2, 3, FChar::IsAlpha).ToLower();
		Script = Take(4, 4, FChar::IsAlpha);
		Script = Script.Left(1) + Script.RightChop(1).ToLower();
		Region = Take(2, 2, FChar::IsAlpha);
		Region = Region.IsEmpty() ? Take(3, 3, FChar::IsDigit) : Region;
		Variant = Take(4, 8, FChar::IsAlnum);
		if (!Parts.IsEmpty())
		{
			Language.Reset();
		}
	}

	FString Language;
	FString Script;
	FString Region;
	FString Variant;
};

ETextPluralForm GetEnglishPluralForm(double Value, ETextPluralType Type)
{
	const double Last = Type == ETextPluralType::Cardinal ? Value : std::fmod(Value, 10);
	if (Type == ETextPluralType::Cardinal || std::fmod(Value, 100) - Last == 10)
	{
		return Value == 1 ? ETextPluralForm::One : ETextPluralForm::Other;
	}
	return Last == 1 ? ETextPluralForm::One
		: Last == 2  ? ETextPluralForm::Two
		: Last == 3  ? ETextPluralForm::Few
					 : ETextPluralForm::Other;
}

ETextPluralForm ParsePluralForm(const FString& Keyword)
{
	auto Form = ETextPluralForm::Zero;
	while (Form != ETextPluralForm::Other && Keyword != GetPluralKeyword(Form))
	{
		Form = static_cast<ETextPluralForm>(static_cast<int32>(Form) + 1);
	}
	return Form;
}

FString GetLocaleName(const FCulture& Culture, ELocaleName Part, const FString& InCulture, const FString& Code)
{
	const FLocaleData* Data = FCultureRules::Of(Culture).FindLocaleData();
	return Data ? Data->GetName(Part, InCulture) : Code;
}
}

FCulture::FCulture(FStringView InName)
	: Name(GetCanonicalName(InName))
	, Rules(MakeUnique<FCultureRules>(Name))
{
	const FCultureNameParts Parts(Name);
	Language = Parts.Language;
	Script = Parts.Script;
	Region = Parts.Region;
	Variant = Parts.Variant;
}

FCulture::~FCulture() = default;

FString FCulture::GetCanonicalName(FStringView Name)
{
	const FCultureNameParts Parts(Name);
	const FString Variant = Parts.Variant.IsEmpty() ? FString() : "-" + Parts.Variant;
	return Parts.Language.IsEmpty() ? FString()
									: CreateCultureName(Parts.Language, Parts.Script, Parts.Region) + Variant;
}

FString FCulture::CreateCultureName(FStringView Language, FStringView Script, FStringView Region)
{
	return FString(Language) + (Script.IsEmpty() ? "" : "-") + Script + (Region.IsEmpty() ? "" : "-") + Region;
}

TArray<FString> FCulture::GetPrioritizedParentCultureNames(FStringView Language, FStringView Script, FStringView Region)
{
	TArray<FString> Names;
	Names.AddUnique(CreateCultureName(Language, Script, Region));
	if (!Region.IsEmpty())
	{
		Names.AddUnique(CreateCultureName(Language, {}, Region));
	}
	Names.AddUnique(CreateCultureName(Language, Script, {}));
	Names.AddUnique(FString(Language));
	return Names;
}

TArray<FString> FCulture::GetPrioritizedParentCultureNames() const
{
	// Chinese is translated by script, and chosen by region.
	const bool bTraditional = Region == "TW" || Region == "HK" || Region == "MO";
	const bool bImplied = Language == "zh" && Script.IsEmpty() && !Region.IsEmpty();
	TArray<FString> Names = GetPrioritizedParentCultureNames(Language,
		!bImplied          ? *Script
			: bTraditional ? "Hant"
						   : "Hans",
		Region);
	if (!Variant.IsEmpty())
	{
		Names.Insert(Name, 0);
	}
	return Names;
}

FString FCulture::GetThreeLetterISOLanguageName() const
{
	const FLocaleData* Data = Rules->FindForeignData();
	return Data ? Data->GetThreeLetterLanguage() : Language == "en" ? FString("eng") : Language;
}

int32 FCulture::GetLCID() const
{
	const FLocaleData* Data = Rules->FindLocaleData();
	return Data ? Data->GetLcid() : 0;
}

bool FCulture::IsRightToLeft() const
{
	const FLocaleData* Data = Rules->FindForeignData();
	return Data && Data->IsRightToLeft();
}

FString FCulture::GetDisplayName() const
{
	return GetLocaleName(*this, ELocaleName::Whole, GetTextLanguage().Name, Name);
}

FString FCulture::GetEnglishName() const
{
	return GetLocaleName(*this, ELocaleName::Whole, "en", Name);
}

FString FCulture::GetNativeName() const
{
	return GetLocaleName(*this, ELocaleName::Whole, Name, Name);
}

FString FCulture::GetNativeLanguage() const
{
	return GetLocaleName(*this, ELocaleName::Language, Name, Language);
}

FString FCulture::GetNativeRegion() const
{
	return GetLocaleName(*this, ELocaleName::Region, Name, Region);
}

const FDecimalNumberFormattingRules& FCulture::GetDecimalNumberFormattingRules() const
{
	return Rules->GetNumberRules(ETextRecipe::Number);
}

const FDecimalNumberFormattingRules& FCulture::GetPercentFormattingRules() const
{
	return Rules->GetNumberRules(ETextRecipe::Percent);
}

const FDecimalNumberFormattingRules& FCulture::GetCurrencyFormattingRules(FStringView CurrencyCode) const
{
	return Rules->GetNumberRules(ETextRecipe::Currency, CurrencyCode);
}

ETextPluralForm FCulture::GetPluralForm(double Value, ETextPluralType Type) const
{
	const FLocaleData* Data = Rules->FindForeignData();
	return Data ? ParsePluralForm(Data->GetPluralKeyword(std::fabs(Value), Type))
				: GetEnglishPluralForm(std::fabs(Value), Type);
}

TArray<ETextPluralForm> FCulture::GetValidPluralForms(ETextPluralType Type) const
{
	using enum ETextPluralForm;
	const FLocaleData* Data = Rules->FindForeignData();
	if (!Data)
	{
		return Type == ETextPluralType::Cardinal ? TArray<ETextPluralForm>{One, Other}
												 : TArray<ETextPluralForm>{One, Two, Few, Other};
	}
	TArray<ETextPluralForm> Forms;
	for (const FString& Keyword : Data->GetPluralKeywords(Type))
	{
		Forms.AddUnique(ParsePluralForm(Keyword));
	}
	Forms.Sort();
	return Forms;
}
