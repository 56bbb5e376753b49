#pragma once

#include "Engine/CollisionTypes.h"

#include "BodyInstance.generated.h"

/** Whether the angle of an FWalkableSlopeOverride is the least or the most that a character's own limit becomes. */
UENUM(BlueprintType)
enum EWalkableSlopeBehavior : int
{
	WalkableSlope_Default,
	WalkableSlope_Increase,
	WalkableSlope_Decrease,
	WalkableSlope_Unwalkable,
};

/** Raises or lowers the steepest slope on which characters can stand, for one component. */
USTRUCT(BlueprintType)
struct ENGINE_API FWalkableSlopeOverride
{
	GENERATED_BODY()

	FWalkableSlopeOverride() = default;
	FWalkableSlopeOverride(EWalkableSlopeBehavior Behavior, float Degrees)
		: WalkableSlopeBehavior(Behavior)
		, WalkableSlopeAngle(Degrees)
	{
	}

	/** Takes and gives the least Z of a walkable normal. */
	float ModifyWalkableFloorZ(float FloorZ) const;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = WalkableSlopeOverride)
	TEnumAsByte<EWalkableSlopeBehavior> WalkableSlopeBehavior = WalkableSlope_Default;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = WalkableSlopeOverride)
	float WalkableSlopeAngle = 0;
};

/** A primitive's collision settings. Set them here in a constructor, and afterwards through the component. */
USTRUCT(BlueprintType)
struct ENGINE_API FBodyInstance
{
	GENERATED_BODY()

	FName GetCollisionProfileName() const { return CollisionProfileName; }
	ECollisionEnabled::Type GetCollisionEnabled() const { return CollisionEnabled; }
	ECollisionChannel GetObjectType() const { return ObjectType; }
	const FCollisionResponseContainer& GetResponseToChannels() const { return CollisionResponses; }
	ECollisionResponse GetResponseToChannel(ECollisionChannel Channel) const
	{
		return CollisionResponses.GetResponse(Channel);
	}

	/** A name that no profile has is reported, naming User, and changes nothing. */
	void SetCollisionProfileName(FName ProfileName, const UObject* User = nullptr);

	// A change by any of these makes the profile Custom.
	void SetCollisionEnabled(ECollisionEnabled::Type Enabled);
	void SetObjectType(ECollisionChannel Channel);
	void SetResponseToChannel(ECollisionChannel Channel, ECollisionResponse Response);
	void SetResponseToAllChannels(ECollisionResponse Response) { SetResponseToChannels(Response); }
	void SetResponseToChannels(const FCollisionResponseContainer& Responses);

	/** Takes the settings of a profile whose name came from a file or a template, or that config has changed since. */
	void LoadProfileData(const UObject* User);

	/** There are no simulated bodies: a component that registers with this set reports it and clears it. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Physics)
	bool bSimulatePhysics = false;

	/** Metadata only: every swept move that is blocked reports its hit. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Collision)
	bool bNotifyRigidBodyCollision = false;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Physics)
	FWalkableSlopeOverride WalkableSlopeOverride;

private:
	void MakeCustomIf(bool bChanged);

	/** The profile that the values below were last taken from, and which reading of config that was. */
	FName LoadedProfileName;
	int32 LoadedResolve = 0;

	UPROPERTY(EditAnywhere, Category = Collision)
	FName CollisionProfileName;

	UPROPERTY(EditAnywhere, Category = Collision)
	TEnumAsByte<ECollisionEnabled::Type> CollisionEnabled = ECollisionEnabled::QueryAndPhysics;

	UPROPERTY(EditAnywhere, Category = Collision)
	TEnumAsByte<ECollisionChannel> ObjectType = ECC_WorldStatic;

	UPROPERTY(EditAnywhere, Category = Collision)
	FCollisionResponseContainer CollisionResponses;
};
