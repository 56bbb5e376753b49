#pragma once

#include "Engine/CollisionTypes.h"
#include "Engine/ComponentReference.h"
#include "Engine/TimerHandle.h"

#include "EngineTypes.generated.h"

/** Why an actor or component stops playing. */
UENUM(BlueprintType)
namespace EEndPlayReason
{
enum Type : int
{
	Destroyed,
	LevelTransition,
	EndPlayInEditor,
	/** Its sublevel was streamed out. */
	RemovedFromWorld,
	Quit,
};
}

/** What a world is for. Only Game and PIE worlds play. */
UENUM()
namespace EWorldType
{
enum Type : int
{
	None,
	Game,
	Editor,
	PIE,
	EditorPreview,
	GamePreview,
	GameRPC,
	Inactive,
};
}

/** How much say this machine has over an actor. */
UENUM(BlueprintType)
enum ENetRole : int
{
	ROLE_None,
	ROLE_SimulatedProxy,
	ROLE_AutonomousProxy,
	ROLE_Authority,
	ROLE_MAX,
};

/** A Static or Stationary component refuses to move once it has begun play. */
UENUM(BlueprintType)
namespace EComponentMobility
{
enum Type : int
{
	Static,
	Stationary,
	Movable,
};
}

/** What SpawnActor does where the actor would start inside something that blocks it. */
UENUM(BlueprintType)
enum class ESpawnActorCollisionHandlingMethod : uint8
{
	Undefined,
	AlwaysSpawn,
	AdjustIfPossibleButAlwaysSpawn,
	AdjustIfPossibleButDontSpawnIfColliding,
	DontSpawnIfColliding,
};

/** Passed on to USceneComponent::OnUpdateTransform. */
UENUM()
enum class ETeleportType : uint8
{
	None,
	TeleportPhysics,
	ResetPhysics,
};

inline ETeleportType TeleportFlagToEnum(bool bTeleport)
{
	return bTeleport ? ETeleportType::TeleportPhysics : ETeleportType::None;
}

/** How a swept move treats something that blocks it and that it starts inside. By default it may move out. */
enum EMoveComponentFlags
{
	MOVECOMP_NoFlags = 0,
	MOVECOMP_NeverIgnoreBlockingOverlaps = 1,
	MOVECOMP_DisableBlockingOverlapDispatch = 2,
};
ENUM_CLASS_FLAGS(EMoveComponentFlags)

/** Passed on to USceneComponent::OnUpdateTransform. */
enum class EUpdateTransformFlags : uint8
{
	None = 0,
	PropagateFromParent = 1,
};
ENUM_CLASS_FLAGS(EUpdateTransformFlags)

/** What attaching keeps: the relative value, the place in the world, or neither, so that it sits on the parent. */
UENUM()
enum class EAttachmentRule : uint8
{
	KeepRelative,
	KeepWorld,
	SnapToTarget,
};

/** The older form of FAttachmentTransformRules. */
UENUM()
namespace EAttachLocation
{
enum Type : int
{
	KeepRelativeOffset,
	KeepWorldPosition,
	/** Keeps the world scale. */
	SnapToTarget,
	SnapToTargetIncludingScale,
};
}

/** What the result of USceneComponent::GetSocketTransform is relative to. */
UENUM()
enum ERelativeTransformSpace : int
{
	RTS_World,
	RTS_Actor,
	RTS_Component,
};

/** What happens to a component's location, rotation and scale when it is attached. */
struct ENGINE_API FAttachmentTransformRules
{
	constexpr FAttachmentTransformRules(EAttachmentRule Rule, bool bInWeld)
		: FAttachmentTransformRules(Rule, Rule, Rule, bInWeld)
	{
	}
	constexpr FAttachmentTransformRules(
		EAttachmentRule Location, EAttachmentRule Rotation, EAttachmentRule Scale, bool bInWeld)
		: LocationRule(Location)
		, RotationRule(Rotation)
		, ScaleRule(Scale)
		, bWeldSimulatedBodies(bInWeld)
	{
	}

	static const FAttachmentTransformRules KeepRelativeTransform;
	static const FAttachmentTransformRules KeepWorldTransform;
	static const FAttachmentTransformRules SnapToTargetNotIncludingScale;
	static const FAttachmentTransformRules SnapToTargetIncludingScale;

	EAttachmentRule LocationRule;
	EAttachmentRule RotationRule;
	EAttachmentRule ScaleRule;
	bool bWeldSimulatedBodies; // Metadata only: there are no simulated bodies.
};

/** What detaching keeps: the relative value, which becomes the world's, or the place in the world. */
UENUM()
enum class EDetachmentRule : uint8
{
	KeepRelative,
	KeepWorld,
};

/** What happens to a component's location, rotation and scale when it is detached. */
struct ENGINE_API FDetachmentTransformRules
{
	constexpr FDetachmentTransformRules(EDetachmentRule Rule, bool bInCallModify)
		: FDetachmentTransformRules(Rule, Rule, Rule, bInCallModify)
	{
	}
	constexpr FDetachmentTransformRules(
		EDetachmentRule Location, EDetachmentRule Rotation, EDetachmentRule Scale, bool bInCallModify)
		: LocationRule(Location)
		, RotationRule(Rotation)
		, ScaleRule(Scale)
		, bCallModify(bInCallModify)
	{
	}

	static const FDetachmentTransformRules KeepRelativeTransform;
	static const FDetachmentTransformRules KeepWorldTransform;

	EDetachmentRule LocationRule;
	EDetachmentRule RotationRule;
	EDetachmentRule ScaleRule;
	bool bCallModify; // Metadata only.
};
