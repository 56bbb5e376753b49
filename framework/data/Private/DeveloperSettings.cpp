#include "Engine/DeveloperSettings.h"

FName UDeveloperSettings::GetContainerName() const
{
	const FString Config = GetClass()->GetConfigName();
	return Config == "EditorPerProjectUserSettings" || Config == "EditorSettings" ? "Editor" : "Project";
}

FName UDeveloperSettings::GetCategoryName() const
{
	return CategoryName.IsNone() ? FName(GetClass()->GetConfigName()) : CategoryName;
}

FName UDeveloperSettings::GetSectionName() const
{
	return SectionName.IsNone() ? GetClass()->GetFName() : SectionName;
}

void UDeveloperSettings::PostEditChangeProperty(FPropertyChangedEvent& Event)
{
	Super::PostEditChangeProperty(Event);
	SettingsChangedDelegate.Broadcast(this, Event);
}
