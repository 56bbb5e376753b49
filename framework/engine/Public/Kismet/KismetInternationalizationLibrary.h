#pragma once

#include "Kismet/BlueprintFunctionLibrary.h"

#include "KismetInternationalizationLibrary.generated.h"

/** Chooses the culture. A choice that is saved goes to GameUserSettings.ini, and the next run starts with it. */
UCLASS()
class ENGINE_API UKismetInternationalizationLibrary : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintCallable)
	static bool SetCurrentCulture(const FString& Culture, bool SaveToConfig = false);

	UFUNCTION(BlueprintCallable)
	static bool SetCurrentLanguage(const FString& Culture, bool SaveToConfig = false);

	UFUNCTION(BlueprintCallable)
	static bool SetCurrentLocale(const FString& Culture, bool SaveToConfig = false);

	UFUNCTION(BlueprintCallable)
	static bool SetCurrentLanguageAndLocale(const FString& Culture, bool SaveToConfig = false);

	UFUNCTION(BlueprintPure)
	static FString GetCurrentCulture() { return GetCurrentLanguage(); }

	UFUNCTION(BlueprintPure)
	static FString GetCurrentLanguage();

	UFUNCTION(BlueprintPure)
	static FString GetCurrentLocale();

	UFUNCTION(BlueprintPure)
	static TArray<FString> GetLocalizedCultures();

	/** The best of the available cultures for one that is wanted: fr for fr-CA. */
	UFUNCTION(BlueprintPure)
	static FString GetSuitableCulture(
		const TArray<FString>& AvailableCultures, const FString& CultureToMatch, const FString& FallbackCulture = "en");

	/** In the current language if Localized, and otherwise in its own. */
	UFUNCTION(BlueprintPure)
	static FString GetCultureDisplayName(const FString& Culture, bool Localized = true);

	UFUNCTION(BlueprintPure)
	static bool IsCultureRightToLeft(const FString& Culture);
};
