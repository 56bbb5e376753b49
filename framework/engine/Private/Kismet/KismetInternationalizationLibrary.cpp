#include "Kismet/KismetInternationalizationLibrary.h"

#include "Internationalization/Internationalization.h"
#include "Internationalization/TextLocalizationManager.h"
#include "Misc/ConfigCacheIni.h"

static bool SaveCultureChoice()
{
	const FInternationalization& Cultures = FInternationalization::Get();
	GConfig->SetString(
		"Internationalization", "Language", Cultures.GetCurrentLanguage()->GetName(), GGameUserSettingsIni);
	GConfig->SetString("Internationalization", "Locale", Cultures.GetCurrentLocale()->GetName(), GGameUserSettingsIni);
	GConfig->Flush(false, GGameUserSettingsIni);
	return true;
}

bool UKismetInternationalizationLibrary::SetCurrentCulture(const FString& Culture, bool SaveToConfig)
{
	return FInternationalization::Get().SetCurrentCulture(Culture) && (!SaveToConfig || SaveCultureChoice());
}

bool UKismetInternationalizationLibrary::SetCurrentLanguage(const FString& Culture, bool SaveToConfig)
{
	return FInternationalization::Get().SetCurrentLanguage(Culture) && (!SaveToConfig || SaveCultureChoice());
}

bool UKismetInternationalizationLibrary::SetCurrentLocale(const FString& Culture, bool SaveToConfig)
{
	return FInternationalization::Get().SetCurrentLocale(Culture) && (!SaveToConfig || SaveCultureChoice());
}

bool UKismetInternationalizationLibrary::SetCurrentLanguageAndLocale(const FString& Culture, bool SaveToConfig)
{
	return FInternationalization::Get().SetCurrentLanguageAndLocale(Culture) && (!SaveToConfig || SaveCultureChoice());
}

FString UKismetInternationalizationLibrary::GetCurrentLanguage()
{
	return FInternationalization::Get().GetCurrentLanguage()->GetName();
}

FString UKismetInternationalizationLibrary::GetCurrentLocale()
{
	return FInternationalization::Get().GetCurrentLocale()->GetName();
}

TArray<FString> UKismetInternationalizationLibrary::GetLocalizedCultures()
{
	return FTextLocalizationManager::Get().GetLocalizedCultureNames();
}

FString UKismetInternationalizationLibrary::GetSuitableCulture(
	const TArray<FString>& AvailableCultures, const FString& CultureToMatch, const FString& FallbackCulture)
{
	for (const FString& Name : FInternationalization::Get().GetPrioritizedCultureNames(CultureToMatch))
	{
		if (AvailableCultures.Contains(Name))
		{
			return Name;
		}
	}
	return FallbackCulture;
}

FString UKismetInternationalizationLibrary::GetCultureDisplayName(const FString& Culture, bool Localized)
{
	const FCulturePtr Found = FInternationalization::Get().GetCulture(Culture);
	return !Found ? Culture : Localized ? Found->GetDisplayName() : Found->GetNativeName();
}

bool UKismetInternationalizationLibrary::IsCultureRightToLeft(const FString& Culture)
{
	const FCulturePtr Found = FInternationalization::Get().GetCulture(Culture);
	return Found && Found->IsRightToLeft();
}
