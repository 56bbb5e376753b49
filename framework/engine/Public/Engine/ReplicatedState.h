#pragma once

#include "Engine/NetSerialization.h"

#include "ReplicatedState.generated.h"

class AActor;
class USceneComponent;

/** How finely FRepMovement sends a location or a velocity. Set it in the actor's constructor. */
UENUM()
enum class EVectorQuantization : uint8
{
	RoundWholeNumber,
	RoundOneDecimal,
	RoundTwoDecimals,
};

/** Whether FRepMovement sends each angle in 8 bits, to about 1.4 degrees, or in 16. */
UENUM()
enum class ERotatorQuantization : uint8
{
	ByteComponents,
	ShortComponents,
};

/** Where an actor is and how it moves, as the server last said. */
USTRUCT()
struct ENGINE_API FRepMovement
{
	GENERATED_BODY()

	bool NetSerialize(FArchive& Archive, UPackageMap* Map, bool& bOutSuccess);

	UPROPERTY(Transient)
	FVector LinearVelocity;

	UPROPERTY(Transient)
	FVector Location;

	UPROPERTY(Transient)
	FRotator Rotation;

	UPROPERTY(EditDefaultsOnly, Category = Replication)
	EVectorQuantization LocationQuantizationLevel = EVectorQuantization::RoundWholeNumber;

	UPROPERTY(EditDefaultsOnly, Category = Replication)
	EVectorQuantization VelocityQuantizationLevel = EVectorQuantization::RoundWholeNumber;

	UPROPERTY(EditDefaultsOnly, Category = Replication)
	ERotatorQuantization RotationQuantizationLevel = ERotatorQuantization::ByteComponents;
};

ZC_NET_SERIALIZED(FRepMovement)

/** What an actor is attached to, as the server last said. */
USTRUCT()
struct FRepAttachment
{
	GENERATED_BODY()

	UPROPERTY()
	TObjectPtr<AActor> AttachParent;

	UPROPERTY()
	TObjectPtr<USceneComponent> AttachComponent;

	UPROPERTY()
	FName AttachSocket;

	UPROPERTY()
	FVector3f LocationOffset;

	UPROPERTY()
	FRotator3f RotationOffset;

	UPROPERTY()
	FVector3f RelativeScale3D{1, 1, 1};
};

/** A dormant actor is not compared, and stays on its clients as it is. */
UENUM(BlueprintType)
enum ENetDormancy : int
{
	DORM_Never,
	DORM_Awake,
	DORM_DormantAll,
	/** The same as DORM_Awake. */
	DORM_DormantPartial,
	/** For an actor in a map: dormant from the start, and not sent until it is flushed. */
	DORM_Initial,
	DORM_MAX,
};
