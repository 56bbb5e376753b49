#include "Internationalization/Internationalization.h"

#include "HAL/PlatformMisc.h"
#include "Internationalization/CultureRules.h"
#include "Internationalization/Icu.h"
#include "Logging/LogMacros.h"
#include "Misc/ScopeLock.h"

using namespace ZConstruct::Detail;

namespace
{
constinit FCriticalSection CulturesGuard;

/** Null stands for English. */
constinit std::atomic<const FCulture*> CurrentLanguage = nullptr;
constinit std::atomic<const FCulture*> CurrentLocale = nullptr;

FCulturePtr FindOrAddCulture(FStringView Spelling)
{
	static auto& Cultures = *new TMap<FString, FCulturePtr>;
	const FString Name = FCulture::GetCanonicalName(Spelling);
	const FScopeLock Lock(&CulturesGuard);
	if (Name.IsEmpty() || Cultures.Contains(Name))
	{
		return Cultures.FindRef(Name);
	}
	const FCultureRef Culture = MakeShared<FCulture>(Name);
	return Culture->GetThreeLetterISOLanguageName().IsEmpty() ? FCulturePtr() : Cultures.Add(Name, Culture);
}

const FCulture& OrEnglish(const FCulture* Culture)
{
	static const FCulture& English = *FindOrAddCulture("en");
	return Culture ? *Culture : English;
}

FCultureRef GetSystemCulture(const TCHAR* Category)
{
	FString Name;
	for (const TCHAR* Variable : {"LC_ALL", Category, "LANG"})
	{
		Name = Name.IsEmpty() ? FPlatformMisc::GetEnvironmentVariable(Variable) : Name;
	}
	const FCulturePtr Culture = FindOrAddCulture(Name);
	return (Culture && Culture->GetName() != InvariantCultureName ? Culture : FindOrAddCulture("en")).ToSharedRef();
}

void WarnOnceIfNoLocaleData(const FCulture& Culture)
{
	static std::atomic<bool> bWarned = false;
	if (!FCultureRules::Of(Culture).bIsBuiltIn && !LoadIcu() && !bWarned.exchange(true))
	{
		UE_LOG(LogLocalization, Warning, "The numbers, dates, plurals and order of '%s' will follow English: %s",
			*Culture.GetName(), *LoadIcu().GetError());
	}
}
}

const FCulture& ZConstruct::Detail::GetTextLanguage(bool bAsSource)
{
	return OrEnglish(bAsSource ? nullptr : CurrentLanguage.load());
}

const FCulture& ZConstruct::Detail::GetTextLocale(bool bAsSource)
{
	return OrEnglish(bAsSource ? nullptr : CurrentLocale.load());
}

FInternationalization& FInternationalization::Get()
{
	static auto& Instance = *new FInternationalization;
	return Instance;
}

bool FInternationalization::HasLocaleData()
{
	return LoadIcu().IsOk();
}

bool FInternationalization::SetCultures(FStringView LanguageName, FStringView LocaleName)
{
	const FCulturePtr Language = GetCulture(LanguageName);
	const FCulturePtr Locale = GetCulture(LocaleName);
	if (!Language || !Locale)
	{
		UE_LOG(LogLocalization, Warning, "There is no culture '%s'. Use a name such as fr or pt-BR",
			*FString(Language ? LocaleName : LanguageName));
		return false;
	}
	if (Language.Get() == &GetTextLanguage() && Locale.Get() == &GetTextLocale())
	{
		return true;
	}
	WarnOnceIfNoLocaleData(*Language);
	WarnOnceIfNoLocaleData(*Locale);
	CurrentLanguage = Language.Get();
	CurrentLocale = Locale.Get();
	LoadCurrentTranslations();
	AnnounceTextChange();
	CultureChanged.Broadcast();
	return true;
}

bool FInternationalization::SetCurrentLanguage(FStringView Name)
{
	return SetCultures(Name, GetTextLocale().GetName());
}

bool FInternationalization::SetCurrentLocale(FStringView Name)
{
	return SetCultures(GetTextLanguage().GetName(), Name);
}

bool FInternationalization::SetCurrentLanguageAndLocale(FStringView Name)
{
	return SetCultures(Name, Name);
}

FCultureRef FInternationalization::GetCurrentLanguage() const
{
	return GetCulture(GetTextLanguage().GetName()).ToSharedRef();
}

FCultureRef FInternationalization::GetCurrentLocale() const
{
	return GetCulture(GetTextLocale().GetName()).ToSharedRef();
}

TArray<FCultureRef> FInternationalization::GetCurrentCultures(bool bIncludeLanguage, bool bIncludeLocale, bool) const
{
	TArray<FCultureRef> Cultures;
	if (bIncludeLanguage)
	{
		Cultures.Add(GetCurrentLanguage());
	}
	if (bIncludeLocale)
	{
		Cultures.AddUnique(GetCurrentLocale());
	}
	return Cultures;
}

FCultureRef FInternationalization::GetDefaultLanguage() const
{
	return GetSystemCulture("LC_MESSAGES");
}

FCultureRef FInternationalization::GetDefaultLocale() const
{
	return GetSystemCulture("LC_NUMERIC");
}

FCultureRef FInternationalization::GetInvariantCulture() const
{
	return GetCulture(InvariantCultureName).ToSharedRef();
}

FCulturePtr FInternationalization::GetCulture(FStringView Name) const
{
	return FindOrAddCulture(Name);
}

void FInternationalization::GetCultureNames(TArray<FString>& OutNames) const
{
	OutNames = FLocaleData::GetCultureNames();
	for (const TCHAR* BuiltIn : {"en", "en-US", InvariantCultureName})
	{
		OutNames.AddUnique(BuiltIn);
	}
}

TArray<FString> FInternationalization::GetPrioritizedCultureNames(FStringView Name) const
{
	const FCulture Culture(Name);
	return Culture.GetName().IsEmpty() ? TArray<FString>() : Culture.GetPrioritizedParentCultureNames();
}

TArray<FCultureRef> FInternationalization::GetAvailableCultures(
	const TArray<FString>& Names, bool bIncludeDerived) const
{
	TArray<FString> Known;
	if (bIncludeDerived)
	{
		GetCultureNames(Known);
	}
	TArray<FCultureRef> Cultures;
	for (const FString& Name : Names)
	{
		const FString Parent = FCulture::GetCanonicalName(Name);
		TArray<FString> Family = Known.FilterByPredicate(
			[&](const FString& Other) { return GetPrioritizedCultureNames(Other).Contains(Parent); });
		Family.Insert(Parent, 0);
		for (const FString& Member : Family)
		{
			if (const FCulturePtr Culture = GetCulture(Member))
			{
				Cultures.AddUnique(Culture.ToSharedRef());
			}
		}
	}
	return Cultures;
}

void FInternationalization::BackupCultureState(FCultureStateSnapshot& OutSnapshot) const
{
	OutSnapshot = {GetTextLanguage().GetName(), GetTextLocale().GetName()};
}

void FInternationalization::RestoreCultureState(const FCultureStateSnapshot& Snapshot)
{
	SetCultures(Snapshot.Language, Snapshot.Locale);
}
