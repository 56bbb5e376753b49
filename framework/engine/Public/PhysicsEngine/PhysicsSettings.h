#pragma once

#include "PhysicsSettings.generated.h"

/** The project's defaults for falling and swimming, from [/Script/Engine.PhysicsSettings]. */
UCLASS(Config = Engine, DefaultConfig)
class ENGINE_API UPhysicsSettings : public UObject
{
	GENERATED_BODY()

public:
	static UPhysicsSettings* Get() { return GetMutableDefault<UPhysicsSettings>(); }

	UPROPERTY(Config, EditAnywhere, Category = Constants)
	float DefaultGravityZ = -980;

	UPROPERTY(Config, EditAnywhere, Category = Constants)
	float DefaultTerminalVelocity = 4000;

	UPROPERTY(Config, EditAnywhere, Category = Constants)
	float DefaultFluidFriction = 0.3f;
};
