#pragma once

#include "CollisionTypes.generated.h"

/** What kind of thing a shape or a trace is. Config gives names and default responses to the game's channels. */
UENUM(BlueprintType)
enum ECollisionChannel : int
{
	ECC_WorldStatic,
	ECC_WorldDynamic,
	ECC_Pawn,
	ECC_Visibility,
	ECC_Camera,
	ECC_PhysicsBody,
	ECC_Vehicle,
	ECC_Destructible,
	ECC_EngineTraceChannel1,
	ECC_EngineTraceChannel2,
	ECC_EngineTraceChannel3,
	ECC_EngineTraceChannel4,
	ECC_EngineTraceChannel5,
	ECC_EngineTraceChannel6,
	ECC_GameTraceChannel1,
	ECC_GameTraceChannel2,
	ECC_GameTraceChannel3,
	ECC_GameTraceChannel4,
	ECC_GameTraceChannel5,
	ECC_GameTraceChannel6,
	ECC_GameTraceChannel7,
	ECC_GameTraceChannel8,
	ECC_GameTraceChannel9,
	ECC_GameTraceChannel10,
	ECC_GameTraceChannel11,
	ECC_GameTraceChannel12,
	ECC_GameTraceChannel13,
	ECC_GameTraceChannel14,
	ECC_GameTraceChannel15,
	ECC_GameTraceChannel16,
	ECC_GameTraceChannel17,
	ECC_GameTraceChannel18,
	ECC_MAX,
};

/** The object channels by number: WorldStatic, WorldDynamic, Pawn, PhysicsBody, Vehicle, Destructible, the game's. */
UENUM(BlueprintType)
enum EObjectTypeQuery : int
{
	ObjectTypeQuery1,
	ObjectTypeQuery2,
	ObjectTypeQuery3,
	ObjectTypeQuery4,
	ObjectTypeQuery5,
	ObjectTypeQuery6,
	ObjectTypeQuery7,
	ObjectTypeQuery8,
	ObjectTypeQuery9,
	ObjectTypeQuery10,
	ObjectTypeQuery11,
	ObjectTypeQuery12,
	ObjectTypeQuery13,
	ObjectTypeQuery14,
	ObjectTypeQuery15,
	ObjectTypeQuery16,
	ObjectTypeQuery17,
	ObjectTypeQuery18,
	ObjectTypeQuery19,
	ObjectTypeQuery20,
	ObjectTypeQuery21,
	ObjectTypeQuery22,
	ObjectTypeQuery23,
	ObjectTypeQuery24,
	ObjectTypeQuery25,
	ObjectTypeQuery26,
	ObjectTypeQuery27,
	ObjectTypeQuery28,
	ObjectTypeQuery29,
	ObjectTypeQuery30,
	ObjectTypeQuery31,
	ObjectTypeQuery32,
	ObjectTypeQuery_MAX,
};

/** The trace channels by number: Visibility, Camera, and then the game's. */
UENUM(BlueprintType)
enum ETraceTypeQuery : int
{
	TraceTypeQuery1,
	TraceTypeQuery2,
	TraceTypeQuery3,
	TraceTypeQuery4,
	TraceTypeQuery5,
	TraceTypeQuery6,
	TraceTypeQuery7,
	TraceTypeQuery8,
	TraceTypeQuery9,
	TraceTypeQuery10,
	TraceTypeQuery11,
	TraceTypeQuery12,
	TraceTypeQuery13,
	TraceTypeQuery14,
	TraceTypeQuery15,
	TraceTypeQuery16,
	TraceTypeQuery17,
	TraceTypeQuery18,
	TraceTypeQuery19,
	TraceTypeQuery20,
	TraceTypeQuery21,
	TraceTypeQuery22,
	TraceTypeQuery23,
	TraceTypeQuery24,
	TraceTypeQuery25,
	TraceTypeQuery26,
	TraceTypeQuery27,
	TraceTypeQuery28,
	TraceTypeQuery29,
	TraceTypeQuery30,
	TraceTypeQuery31,
	TraceTypeQuery32,
	TraceTypeQuery_MAX,
};

/** Two things meet with the lesser of their responses to each other's channel. */
UENUM(BlueprintType)
enum ECollisionResponse : int
{
	ECR_Ignore,
	ECR_Overlap,
	ECR_Block,
	ECR_MAX,
};

/** Only the values that name Query collide, since there are no simulated bodies. */
UENUM(BlueprintType)
namespace ECollisionEnabled
{
enum Type : int
{
	NoCollision,
	QueryOnly,
	PhysicsOnly,
	QueryAndPhysics,
	ProbeOnly,
	QueryAndProbe,
};
}

constexpr bool CollisionEnabledHasQuery(ECollisionEnabled::Type Enabled)
{
	return Enabled == ECollisionEnabled::QueryOnly || Enabled == ECollisionEnabled::QueryAndPhysics
		|| Enabled == ECollisionEnabled::QueryAndProbe;
}

/** How a character moves. There are no navigation meshes, so MOVE_NavWalking is walking. */
UENUM(BlueprintType)
enum EMovementMode : int
{
	MOVE_None,
	MOVE_Walking,
	MOVE_NavWalking,
	MOVE_Falling,
	MOVE_Swimming,
	MOVE_Flying,
	MOVE_Custom,
	MOVE_MAX,
};

/** A response to each channel. The functions that set one say whether anything changed. */
USTRUCT(BlueprintType)
struct ENGINE_API FCollisionResponseContainer
{
	GENERATED_BODY()

	FCollisionResponseContainer() { SetAllChannels(ECR_Block); }
	FCollisionResponseContainer(ECollisionResponse Response) { SetAllChannels(Response); }

	ECollisionResponse GetResponse(ECollisionChannel Channel) const;
	bool SetResponse(ECollisionChannel Channel, ECollisionResponse Response);
	bool SetAllChannels(ECollisionResponse Response);
	bool ReplaceChannels(ECollisionResponse OldResponse, ECollisionResponse NewResponse);
	bool operator==(const FCollisionResponseContainer& Other) const;

	/** Block, but for the game's channels, which are as config says. */
	static const FCollisionResponseContainer& GetDefaultResponseContainer();

	UPROPERTY(EditAnywhere, Category = Collision)
	uint8 EnumArray[32] = {};
};

/** Converts between channels and their numbers. What has no counterpart gives the enum's MAX. */
UCLASS(Abstract)
class ENGINE_API UEngineTypes : public UObject
{
	GENERATED_BODY()

public:
	static ECollisionChannel ConvertToCollisionChannel(ETraceTypeQuery TraceType);
	static ECollisionChannel ConvertToCollisionChannel(EObjectTypeQuery ObjectType);
	static EObjectTypeQuery ConvertToObjectType(ECollisionChannel Channel);
	static ETraceTypeQuery ConvertToTraceType(ECollisionChannel Channel);
};
