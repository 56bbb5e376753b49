#include "GameMapsSettings.h"

FString UGameMapsSettings::GetGameModeForName(const FString& Name)
{
	const FGameModeName* Alias = GetDefault<UGameMapsSettings>()->GameModeClassAliases.FindByPredicate(
		[&](const FGameModeName& It) { return It.Name == Name; });
	return Alias ? Alias->GameMode.ToString() : Name;
}
