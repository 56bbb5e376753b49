#pragma once

#include "InputCoreTypes.h"

#include "GameViewportClient.generated.h"

class FViewport;
class UGameInstance;
class ULocalPlayer;

/** A key event for UGameViewportClient::InputKey. There is no window, so the viewport is always null. */
struct FInputKeyEventArgs
{
	FInputKeyEventArgs(FViewport* /*Viewport*/, int32 InControllerId, FKey InKey, EInputEvent InEvent)
		: FInputKeyEventArgs(InKey, InEvent, InControllerId)
	{
	}
	FInputKeyEventArgs(FKey InKey, EInputEvent InEvent, int32 InControllerId = 0)
		: ControllerId(InControllerId)
		, Key(InKey)
		, Event(InEvent)
	{
	}

	int32 ControllerId;
	FKey Key;
	EInputEvent Event;
};

/** Where your window or terminal hands input to the game: `Viewport->InputKey({EKeys::SpaceBar, IE_Pressed});`. */
UCLASS(Transient, Config = Engine)
class ENGINE_API UGameViewportClient : public UObject
{
	GENERATED_BODY()

public:
	virtual void Init(UGameInstance* OwningGameInstance);
	virtual ULocalPlayer* SetupInitialLocalPlayer(FString& OutError);

	/** Runs once a frame, before the world ticks, so it is the place to poll for input. */
	virtual void Tick(float /*DeltaTime*/) {}

	/** Each is false unless the local player with that controller id took the event. */
	virtual bool InputKey(const FInputKeyEventArgs& Event);
	virtual bool InputAxis(FKey Key, float Value, int32 ControllerId = 0);
	void SetIgnoreInput(bool bIgnore) { bIgnoreInput = bIgnore; }

	virtual bool Exec(UWorld* InWorld, const TCHAR* Command, FOutputDevice& Output);

	UGameInstance* GetGameInstance() const { return GameInstance; }
	virtual UWorld* GetWorld() const override;

	UPROPERTY(Config)
	int32 MaxSplitscreenPlayers = 4;

private:
	bool Route(int32 ControllerId, FKey Key, EInputEvent Event, float Value) const;

	bool bIgnoreInput = false;

	UPROPERTY(Transient)
	TObjectPtr<UGameInstance> GameInstance;
};
