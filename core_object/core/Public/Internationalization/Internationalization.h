#pragma once

#include "Delegates/Delegate.h"
#include "Internationalization/Text.h"

/**
 * The current language, which chooses translations, plural forms, case and order, and the current locale, which writes
 * numbers and dates. Both start as "en", whatever the system's are. Change them on the game thread; read them on any.
 */
class CORE_API FInternationalization
{
public:
	struct FCultureStateSnapshot
	{
		FString Language;
		FString Locale;
	};

	using FCultureChangedEvent = FSimpleMulticastDelegate;

	static FInternationalization& Get();
	static bool IsAvailable() { return true; }
	[[nodiscard]] bool IsInitialized() const { return true; }

	/** Whether ICU can be loaded. Without it, every culture has the rules of English, and only translations differ. */
	[[nodiscard]] static bool HasLocaleData();

	/** These return false, with a warning and no change, for a name that is no culture's. */
	bool SetCurrentLanguage(FStringView Name);
	bool SetCurrentLocale(FStringView Name);
	bool SetCurrentLanguageAndLocale(FStringView Name);
	bool SetCurrentCulture(FStringView Name) { return SetCurrentLanguageAndLocale(Name); }

	[[nodiscard]] FCultureRef GetCurrentLanguage() const;
	[[nodiscard]] FCultureRef GetCurrentLocale() const;
	[[nodiscard]] FCultureRef GetCurrentCulture() const { return GetCurrentLanguage(); }
	[[nodiscard]] TArray<FCultureRef> GetCurrentCultures(
		bool bIncludeLanguage, bool bIncludeLocale, bool = false) const;

	/** The system's, from LC_ALL, LC_MESSAGES or LC_NUMERIC, and LANG. */
	[[nodiscard]] FCultureRef GetDefaultLanguage() const;
	[[nodiscard]] FCultureRef GetDefaultLocale() const;
	[[nodiscard]] FCultureRef GetDefaultCulture() const { return GetDefaultLanguage(); }
	[[nodiscard]] FCultureRef GetInvariantCulture() const;

	/** Null for a name that is no culture's. */
	[[nodiscard]] FCulturePtr GetCulture(FStringView Name) const;
	void GetCultureNames(TArray<FString>& OutNames) const;

	/** Where translations are looked for, in order. */
	[[nodiscard]] TArray<FString> GetPrioritizedCultureNames(FStringView Name) const;

	/** The cultures of those names and, if asked, all that fall back on them, as fr-CA does on fr. */
	[[nodiscard]] TArray<FCultureRef> GetAvailableCultures(const TArray<FString>& Names, bool bIncludeDerived) const;

	void BackupCultureState(FCultureStateSnapshot& OutSnapshot) const;
	void RestoreCultureState(const FCultureStateSnapshot& Snapshot);

	/** Texts already display the new culture when it fires. */
	FCultureChangedEvent& OnCultureChanged() { return CultureChanged; }

	static FText ForUseOnlyByLocMacroAndGraphNodeTextLiterals_CreateText(
		const TCHAR* Source, const TCHAR* Namespace, const TCHAR* Key)
	{
		return NSLOCTEXT(Namespace, Key, Source);
	}

private:
	FInternationalization() = default;

	bool SetCultures(FStringView LanguageName, FStringView LocaleName);

	FCultureChangedEvent CultureChanged;
};

// Users expect these with FInternationalization, and they need it complete.
#include "Internationalization/Culture.h"
#include "Internationalization/TextGenerators.h"
