#pragma once

#include "DeveloperSettings.generated.h"

/**
 * The base of a class of project settings. Give it `UCLASS(Config = Game, DefaultConfig)` and Config properties, and
 * read them with GetDefault. The names and texts are for tools that list settings.
 */
UCLASS(Abstract)
class ENGINEDATA_API UDeveloperSettings : public UObject
{
	GENERATED_BODY()

public:
	DECLARE_MULTICAST_DELEGATE_TwoParams(FOnSettingsChanged, UObject*, FPropertyChangedEvent&);

	UDeveloperSettings(const FObjectInitializer& Initializer = FObjectInitializer::Get())
		: Super(Initializer)
	{
	}

	/** "Editor" for a class in the EditorPerProjectUserSettings or EditorSettings config, and otherwise "Project". */
	virtual FName GetContainerName() const;

	/** CategoryName, or else the name of the class's config. */
	virtual FName GetCategoryName() const;

	/** SectionName, or else the name of the class. */
	virtual FName GetSectionName() const;
	virtual FText GetSectionText() const { return GetClass()->GetDisplayNameText(); }
	virtual FText GetSectionDescription() const { return GetClass()->GetToolTipText(); }

	/** Whether tools should list it by themselves. */
	virtual bool SupportsAutoRegistration() const { return true; }

	/** Fires when a tool has changed a property. */
	FOnSettingsChanged& OnSettingChanged() { return SettingsChangedDelegate; }
	void PostEditChangeProperty(FPropertyChangedEvent& Event) override;

protected:
	FName CategoryName;
	FName SectionName;
	FOnSettingsChanged SettingsChangedDelegate;
};
