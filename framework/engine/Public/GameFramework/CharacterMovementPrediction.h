#pragma once

#include "CoreMinimal.h"

class ACharacter;
class FNetworkPredictionData_Client_Character;
class UCharacterMovementComponent;

using FSavedMovePtr = TSharedPtr<class FSavedMove_Character>;

/**
 * What a client needs to send a move and to make it again. To predict an input of your own, derive from it: save the
 * input in SetMoveFor, add it to GetCompressedFlags, and read it in the component's UpdateFromCompressedFlags.
 */
class ENGINE_API FSavedMove_Character
{
public:
	enum CompressedFlags
	{
		FLAG_JumpPressed = 0x01,
		FLAG_WantsToCrouch = 0x02,
		FLAG_Reserved_1 = 0x04,
		FLAG_Reserved_2 = 0x08,
		FLAG_Custom_0 = 0x10,
		FLAG_Custom_1 = 0x20,
		FLAG_Custom_2 = 0x40,
		FLAG_Custom_3 = 0x80,
	};

	enum EPostUpdateMode
	{
		PostUpdate_Record,
		PostUpdate_Replay,
	};

	virtual ~FSavedMove_Character() = default;

	/** Runs on each new move, before SetMoveFor. */
	virtual void Clear();

	/** Runs before the move is first made. */
	virtual void SetMoveFor(ACharacter* Character, float InDeltaTime, const FVector& NewAccel,
		FNetworkPredictionData_Client_Character& ClientData);

	/** Runs before the move is made again, to put back what SetMoveFor saved. */
	virtual void PrepMoveFor(ACharacter* Character);

	/** Runs after either. */
	virtual void PostUpdate(ACharacter* Character, EPostUpdateMode PostUpdateMode);
	virtual uint8 GetCompressedFlags() const;

	/** These two are never asked: moves are not combined, and every move is sent several times. */
	virtual bool CanCombineWith(const FSavedMovePtr& /*NewMove*/, ACharacter* /*Character*/, float /*MaxDelta*/) const
	{
		return false;
	}
	virtual bool IsImportantMove(const FSavedMovePtr& /*LastAckedMove*/) const { return true; }

	uint32 MoveId = 0;
	float TimeStamp = 0;
	float DeltaTime = 0;
	FVector Acceleration;
	bool bPressedJump = false;
	bool bWantsToCrouch = false;
	FRotator StartRotation;
	FRotator SavedControlRotation;

	/** How it ended. */
	FVector SavedLocation;
	FVector SavedVelocity;
	TOptional<FVector> SavedLocationOnBase;
	uint8 EndPackedMovementMode = 0;

private:
	FVector PendingLaunch;
	FVector PendingImpulse;
	FVector PendingForce;
};

/** What GetPredictionData_Client returns. Derive from FNetworkPredictionData_Client_Character, not from this. */
class FNetworkPredictionData_Client
{
public:
	virtual ~FNetworkPredictionData_Client() = default;
};

/** What a client keeps for a character: its own moves that await an answer, or the smoothing of another's. */
class ENGINE_API FNetworkPredictionData_Client_Character : public FNetworkPredictionData_Client
{
public:
	explicit FNetworkPredictionData_Client_Character(const UCharacterMovementComponent& /*ClientMovement*/) {}

	/** Override to make your own kind of saved move. */
	virtual FSavedMovePtr AllocateNewMove();

	/** Oldest first. Beyond MaxSavedMoveCount the oldest is dropped. */
	TArray<FSavedMovePtr> SavedMoves;
	int32 MaxSavedMoveCount = 512;
	float CurrentTimeStamp = 0;

	/** How many of the server's corrections it has taken. */
	int32 NumCorrections = 0;

	/** How far the mesh is from where it belongs. */
	FVector MeshTranslationOffset;
	FQuat MeshRotationOffset;

private:
	friend class UCharacterMovementComponent;

	uint32 LastAnsweredMoveId = 0;
	int32 NumUnsent = 0;
	float TimeUnsent = 0;
	float TimeUnmoved = 0;
	float TimeSinceUpdate = 0;
};
