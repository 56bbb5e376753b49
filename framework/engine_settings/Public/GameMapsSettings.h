#pragma once

#include "GameMapsSettings.generated.h"

/** A short name that `?game=` accepts for a game mode class. */
USTRUCT()
struct ENGINESETTINGS_API FGameModeName
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, Category = DefaultModes)
	FString Name;

	UPROPERTY(EditAnywhere, Category = DefaultModes)
	FSoftClassPath GameMode;
};

/** The section [/Script/EngineSettings.GameMapsSettings] of the Engine config: what a game starts with. */
UCLASS(Config = Engine, DefaultConfig)
class ENGINESETTINGS_API UGameMapsSettings : public UObject
{
	GENERATED_BODY()

public:
	static FString GetGameDefaultMap() { return GetDefault<UGameMapsSettings>()->GameDefaultMap.GetLongPackageName(); }
	static FString GetGlobalDefaultGameMode()
	{
		return GetDefault<UGameMapsSettings>()->GlobalDefaultGameMode.ToString();
	}
	static void SetGameDefaultMap(const FString& Map) { GetMutableDefault<UGameMapsSettings>()->GameDefaultMap = Map; }
	static void SetGlobalDefaultGameMode(const FString& Class)
	{
		GetMutableDefault<UGameMapsSettings>()->GlobalDefaultGameMode = Class;
	}

	/** The class path that an alias stands for, or else Name itself. */
	static FString GetGameModeForName(const FString& Name);

	UPROPERTY(Config, EditAnywhere, Category = DefaultMaps)
	FSoftObjectPath GameDefaultMap{TEXT("/Engine/Maps/Entry")};

	/** Options added to the default map's URL, such as ?Name=Ada. */
	UPROPERTY(Config, EditAnywhere, Category = DefaultMaps)
	FString LocalMapOptions;

	UPROPERTY(Config, EditAnywhere, Category = GameInstance)
	FSoftClassPath GameInstanceClass{TEXT("/Script/Engine.GameInstance")};

	UPROPERTY(Config, EditAnywhere, Category = DefaultModes)
	FSoftClassPath GlobalDefaultGameMode;

	UPROPERTY(Config, EditAnywhere, Category = DefaultModes)
	TArray<FGameModeName> GameModeClassAliases;
};
