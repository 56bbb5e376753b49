#pragma once

#include "Components/InputComponent.h"
#include "GameFramework/InputSettings.h"

#include "PlayerInput.generated.h"

/** One event from an input device. */
struct FInputKeyParams
{
	FInputKeyParams(FKey InKey, EInputEvent InEvent, double InDelta = 1)
		: Key(InKey)
		, Event(InEvent)
		, Delta(InDelta)
	{
	}

	FKey Key;
	EInputEvent Event;

	/** For IE_Axis. A mouse axis adds up over a frame and then returns to 0; any other keeps its last value. */
	double Delta;
};

/**
 * One local player's keys. Events are queued as they come, and reach the bindings in order when the controller ticks.
 */
UCLASS(Transient)
class ENGINE_API UPlayerInput : public UObject
{
	GENERATED_BODY()

public:
	/** False for a key that does not exist. */
	virtual bool InputKey(const FInputKeyParams& Params);

	/** The stack is given bottom first. */
	virtual void ProcessInputStack(const TArray<UInputComponent*>& Stack, float DeltaTime, bool bGamePaused);

	/** Queues a release for each key that is down. */
	void FlushPressedKeys();

	// As of the last ProcessInputStack.
	bool IsPressed(FKey Key) const { return Keys.FindRef(Key).bDown; }
	bool WasJustPressed(FKey Key) const { return Keys.FindRef(Key).bJustPressed; }
	bool WasJustReleased(FKey Key) const { return Keys.FindRef(Key).bJustReleased; }
	float GetKeyValue(FKey Key) const;

	/** Mappings for this player alone, beside the project's. */
	void AddActionMapping(const FInputActionKeyMapping& Mapping) { ActionMappings.AddUnique(Mapping); }
	void AddAxisMapping(const FInputAxisKeyMapping& Mapping) { AxisMappings.AddUnique(Mapping); }
	void RemoveActionMapping(const FInputActionKeyMapping& Mapping) { ActionMappings.Remove(Mapping); }
	void RemoveAxisMapping(const FInputAxisKeyMapping& Mapping) { AxisMappings.Remove(Mapping); }

private:
	struct FKeyState
	{
		bool bDown = false;
		bool bJustPressed = false;
		bool bJustReleased = false;
		uint8 ModifiersAtPress = 0;
		float Analog = 0;
	};

	struct FKeyEvent
	{
		FKey Key;
		EInputEvent Event;
		uint8 Modifiers;
	};

	TArray<FKeyEvent> ApplyQueuedEvents();
	uint8 GetHeldModifiers() const;
	bool Triggers(const FInputActionBinding& Binding, FKey Key, uint8 Modifiers) const;
	float SumAxis(FName AxisName, const TArray<FKey>& Consumed, TArray<FKey>& OutUsed) const;

	TArray<FInputKeyParams> Queued;
	TMap<FKey, FKeyState> Keys;
	TArray<FInputActionKeyMapping> ActionMappings;
	TArray<FInputAxisKeyMapping> AxisMappings;
};
