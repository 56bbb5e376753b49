#pragma once

#include "Engine/GameViewportClient.h"

#include <termios.h>

#include "TerminalViewport.generated.h"

/** The game's window. In a terminal it reads keys and draws the scene; anywhere else it does neither. */
UCLASS()
class UTerminalViewport : public UGameViewportClient
{
	GENERATED_BODY()

public:
	virtual void Init(UGameInstance* OwningGameInstance) override;
	virtual void Tick(float DeltaTime) override;
	virtual void BeginDestroy() override;

private:
	void ReadKeys();
	void Press(FKey Key);
	void Draw() const;

	/** Set while the terminal is ours. */
	TOptional<termios> SavedMode;

	/** A terminal reports no releases, so a direction is held until another key is pressed. */
	FKey HeldKey;
};
