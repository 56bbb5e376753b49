#pragma once

#include "InputCoreTypes.h"

#include "InputSettings.generated.h"

/** A key that triggers an action, while the chosen modifiers are held. */
USTRUCT(BlueprintType)
struct ENGINE_API FInputActionKeyMapping
{
	GENERATED_BODY()

	FInputActionKeyMapping(FName InActionName = NAME_None, FKey InKey = {}, bool bInShift = false, bool bInCtrl = false,
		bool bInAlt = false, bool bInCmd = false)
		: ActionName(InActionName)
		, bShift(bInShift)
		, bCtrl(bInCtrl)
		, bAlt(bInAlt)
		, bCmd(bInCmd)
		, Key(InKey)
	{
	}
	bool operator==(const FInputActionKeyMapping& Other) const = default;

	UPROPERTY(EditAnywhere, Category = Input)
	FName ActionName;

	UPROPERTY(EditAnywhere, Category = Input)
	bool bShift;

	UPROPERTY(EditAnywhere, Category = Input)
	bool bCtrl;

	UPROPERTY(EditAnywhere, Category = Input)
	bool bAlt;

	UPROPERTY(EditAnywhere, Category = Input)
	bool bCmd;

	UPROPERTY(EditAnywhere, Category = Input)
	FKey Key;
};

/** A key that adds its value, times Scale, to an axis. A held key's value is 1. */
USTRUCT(BlueprintType)
struct ENGINE_API FInputAxisKeyMapping
{
	GENERATED_BODY()

	FInputAxisKeyMapping(FName InAxisName = NAME_None, FKey InKey = {}, float InScale = 1)
		: AxisName(InAxisName)
		, Scale(InScale)
		, Key(InKey)
	{
	}
	bool operator==(const FInputAxisKeyMapping& Other) const = default;

	UPROPERTY(EditAnywhere, Category = Input)
	FName AxisName;

	UPROPERTY(EditAnywhere, Category = Input)
	float Scale;

	UPROPERTY(EditAnywhere, Category = Input)
	FKey Key;
};

/**
 * The project's key mappings, from DefaultInput.ini. A change applies to every player at once.
 *   [/Script/Engine.InputSettings]
 *   +ActionMappings=(ActionName="Jump",Key=SpaceBar)
 *   +AxisMappings=(AxisName="MoveForward",Scale=-1,Key=S)
 */
UCLASS(Config = Input, DefaultConfig)
class ENGINE_API UInputSettings : public UObject
{
	GENERATED_BODY()

public:
	static UInputSettings* GetInputSettings() { return GetMutableDefault<UInputSettings>(); }

	const TArray<FInputActionKeyMapping>& GetActionMappings() const { return ActionMappings; }
	const TArray<FInputAxisKeyMapping>& GetAxisMappings() const { return AxisMappings; }
	void AddActionMapping(const FInputActionKeyMapping& Mapping) { ActionMappings.AddUnique(Mapping); }
	void AddAxisMapping(const FInputAxisKeyMapping& Mapping) { AxisMappings.AddUnique(Mapping); }
	void RemoveActionMapping(const FInputActionKeyMapping& Mapping) { ActionMappings.Remove(Mapping); }
	void RemoveAxisMapping(const FInputAxisKeyMapping& Mapping) { AxisMappings.Remove(Mapping); }
	void SaveKeyMappings() { SaveConfig(); }

private:
	UPROPERTY(Config, EditAnywhere, Category = Bindings)
	TArray<FInputActionKeyMapping> ActionMappings;

	UPROPERTY(Config, EditAnywhere, Category = Bindings)
	TArray<FInputAxisKeyMapping> AxisMappings;
};
