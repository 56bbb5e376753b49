#pragma once

#include "Engine/CollisionTypes.h"

#include "CharacterMovementReplication.generated.h"

class FSavedMove_Character;
class UCharacterMovementComponent;
class UPackageMap;
class UPrimitiveComponent;

/** One move as it goes to the server. To send more, derive from it and override both functions, calling the base. */
struct ENGINE_API FCharacterNetworkMoveData
{
	/** A message ends with its NewMove. The moves before it are OldMoves. */
	enum class ENetworkMoveType
	{
		NewMove,
		PendingMove,
		OldMove,
	};

	virtual ~FCharacterNetworkMoveData() = default;
	virtual void ClientFillNetworkMoveData(const FSavedMove_Character& ClientMove, ENetworkMoveType MoveType);

	/** Returning false while reading costs the client its connection. */
	virtual bool Serialize(
		UCharacterMovementComponent& CharacterMovement, FArchive& Archive, UPackageMap* Map, ENetworkMoveType MoveType);

	ENetworkMoveType NetworkMoveType = ENetworkMoveType::NewMove;
	float DeltaTime = 0;
	FVector Acceleration;
	FRotator ControlRotation;
	uint8 CompressedMoveFlags = 0;

	/** How the move ended on the client. Only a NewMove carries these. */
	FVector Location;
	TOptional<FVector> LocationOnBase;
	uint8 MovementMode = 0;
};

/** Holds the move data that a movement component uses. A subclass points NewMoveData at its own kind. */
struct FCharacterNetworkMoveDataContainer
{
	FCharacterNetworkMoveDataContainer() = default;
	FCharacterNetworkMoveDataContainer(const FCharacterNetworkMoveDataContainer&) = delete;
	FCharacterNetworkMoveDataContainer& operator=(const FCharacterNetworkMoveDataContainer&) = delete;
	virtual ~FCharacterNetworkMoveDataContainer() = default;

	FCharacterNetworkMoveData* GetNewMoveData() const { return NewMoveData; }

protected:
	/** Every move passes through this one in turn. The other two may be set, and are not used. */
	FCharacterNetworkMoveData* NewMoveData = &DefaultMoveData;
	FCharacterNetworkMoveData* PendingMoveData = nullptr;
	FCharacterNetworkMoveData* OldMoveData = nullptr;

private:
	FCharacterNetworkMoveData DefaultMoveData;
};

/** The state of a character on the server, after a move at which its client went wrong. */
USTRUCT()
struct FClientAdjustment
{
	GENERATED_BODY()

	UPROPERTY()
	uint32 MoveId = 0;

	UPROPERTY()
	FVector NewLoc;

	UPROPERTY()
	FVector NewVel;

	/** What it stands on, if that can move and replicates. */
	UPROPERTY()
	TObjectPtr<UPrimitiveComponent> NewBase;

	UPROPERTY()
	FVector LocationOnBase;

	UPROPERTY()
	uint8 MovementMode = 0;

	UPROPERTY()
	bool bIsCrouched = false;

	UPROPERTY()
	bool bWasJumping = false;

	UPROPERTY()
	int32 JumpCurrentCount = 0;

	UPROPERTY()
	float JumpKeyHoldTime = 0;

	UPROPERTY()
	float JumpForceTimeRemaining = 0;
};
