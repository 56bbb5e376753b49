#pragma once

#include "Subsystems/SubsystemCollection.h"

#include "LocalPlayerSubsystem.generated.h"

class APlayerController;
class ULocalPlayer;

/** A subsystem that lives as long as a local player. Get it with LocalPlayer->GetSubsystem<T>(). */
UCLASS(Abstract)
class ENGINE_API ULocalPlayerSubsystem : public USubsystem
{
	GENERATED_BODY()

public:
	template <class T = ULocalPlayer>
	T* GetLocalPlayer() const
	{
		return Cast<T>(GetOuter());
	}

	virtual void PlayerControllerChanged(APlayerController* /*NewController*/) {}
};
