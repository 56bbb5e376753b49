#pragma once

#include "Misc/Guid.h"

#include "GeneralProjectSettings.generated.h"

/**
 * The section [/Script/EngineSettings.GeneralProjectSettings] of the Game config, for a game to read with GetDefault.
 * All of it is metadata only.
 */
UCLASS(Config = Game, DefaultConfig)
class ENGINESETTINGS_API UGeneralProjectSettings : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY(Config, EditAnywhere, Category = About)
	FString ProjectName;

	UPROPERTY(Config, EditAnywhere, Category = About)
	FString ProjectVersion;

	UPROPERTY(Config, EditAnywhere, Category = About)
	FGuid ProjectID;

	UPROPERTY(Config, EditAnywhere, Category = About)
	FString Description;

	UPROPERTY(Config, EditAnywhere, Category = Publisher)
	FString CompanyName;

	UPROPERTY(Config, EditAnywhere, Category = Publisher)
	FString CompanyDistinguishedName;

	UPROPERTY(Config, EditAnywhere, Category = Publisher)
	FString Homepage;

	UPROPERTY(Config, EditAnywhere, Category = Publisher)
	FString SupportContact;

	UPROPERTY(Config, EditAnywhere, Category = Legal)
	FString CopyrightNotice;

	UPROPERTY(Config, EditAnywhere, Category = Legal)
	FString LicensingTerms;

	UPROPERTY(Config, EditAnywhere, Category = Legal)
	FString PrivacyPolicy;

	UPROPERTY(Config, EditAnywhere, Category = Displayed)
	FText ProjectDisplayedTitle;

	UPROPERTY(Config, EditAnywhere, Category = Displayed)
	FText ProjectDebugTitleInfo;
};
