// A move as a client keeps it, and as it travels.

#include "GameFramework/Character.h"
#include "GameFramework/CharacterMovementComponent.h"

void FSavedMove_Character::Clear()
{
	*this = FSavedMove_Character();
}

void FSavedMove_Character::SetMoveFor(ACharacter* Character, float InDeltaTime, const FVector& NewAccel,
	FNetworkPredictionData_Client_Character& ClientData)
{
	const UCharacterMovementComponent& Movement = *Character->GetCharacterMovement();
	TimeStamp = ClientData.CurrentTimeStamp;
	DeltaTime = InDeltaTime;
	// Rounded as it is sent, so that both sides make the same move.
	Acceleration = FVector(FVector3f(NewAccel));
	bPressedJump = Character->bPressedJump;
	bWantsToCrouch = Movement.bWantsToCrouch;
	StartRotation = Character->GetActorRotation();
	SavedControlRotation = Character->GetControlRotation();
	PendingLaunch = Movement.PendingLaunchVelocity;
	PendingImpulse = Movement.PendingImpulseToApply;
	PendingForce = Movement.PendingForceToApply;
}

void FSavedMove_Character::PrepMoveFor(ACharacter* Character)
{
	UCharacterMovementComponent& Movement = *Character->GetCharacterMovement();
	Character->SetActorRotation(StartRotation);
	Movement.SetControlRotation(SavedControlRotation);
	Movement.PendingLaunchVelocity = PendingLaunch;
	Movement.PendingImpulseToApply = PendingImpulse;
	Movement.PendingForceToApply = PendingForce;
}

void FSavedMove_Character::PostUpdate(ACharacter* Character, EPostUpdateMode /*PostUpdateMode*/)
{
	const UCharacterMovementComponent& Movement = *Character->GetCharacterMovement();
	SavedLocation = Character->GetActorLocation();
	SavedVelocity = Movement.Velocity;
	SavedLocationOnBase = Movement.GetLocationOnBase();
	EndPackedMovementMode = Movement.PackNetworkMovementMode();
}

uint8 FSavedMove_Character::GetCompressedFlags() const
{
	return (bPressedJump ? FLAG_JumpPressed : 0) | (bWantsToCrouch ? FLAG_WantsToCrouch : 0);
}

FSavedMovePtr FNetworkPredictionData_Client_Character::AllocateNewMove()
{
	return MakeShared<FSavedMove_Character>();
}

void FCharacterNetworkMoveData::ClientFillNetworkMoveData(
	const FSavedMove_Character& ClientMove, ENetworkMoveType MoveType)
{
	NetworkMoveType = MoveType;
	DeltaTime = ClientMove.DeltaTime;
	Acceleration = ClientMove.Acceleration;
	ControlRotation = ClientMove.SavedControlRotation;
	CompressedMoveFlags = ClientMove.GetCompressedFlags();
	Location = ClientMove.SavedLocation;
	LocationOnBase = ClientMove.SavedLocationOnBase;
	MovementMode = ClientMove.EndPackedMovementMode;
}

/** One bit says whether there is a vector, and three floats follow if so. */
static void SerializeIfSet(FArchive& Archive, TOptional<FVector>& Vector)
{
	uint8 bIsSet = Vector.IsSet();
	FVector3f Value(Vector.Get(FVector::ZeroVector));
	Archive.SerializeBits(&bIsSet, 1);
	if (bIsSet & 1)
	{
		Archive << Value.X << Value.Y << Value.Z;
	}
	Vector = bIsSet & 1 ? FVector(Value) : TOptional<FVector>();
}

bool FCharacterNetworkMoveData::Serialize(UCharacterMovementComponent& /*CharacterMovement*/, FArchive& Archive,
	UPackageMap* /*Map*/, ENetworkMoveType MoveType)
{
	NetworkMoveType = MoveType;
	Archive << DeltaTime << CompressedMoveFlags;
	TOptional<FVector> Input = Acceleration.IsZero() ? TOptional<FVector>() : Acceleration;
	SerializeIfSet(Archive, Input);
	Acceleration = Input.Get(FVector::ZeroVector);
	for (double* Angle : {&ControlRotation.Pitch, &ControlRotation.Yaw, &ControlRotation.Roll})
	{
		uint16 Short = FRotator::CompressAxisToShort(*Angle);
		Archive << Short;
		*Angle = FRotator::NormalizeAxis(FRotator::DecompressAxisFromShort(Short));
	}
	if (MoveType == ENetworkMoveType::NewMove)
	{
		Archive << Location.X << Location.Y << Location.Z << MovementMode;
		SerializeIfSet(Archive, LocationOnBase);
	}
	else
	{
		Location = FVector::ZeroVector;
		LocationOnBase.Reset();
	}
	return !Archive.IsError();
}

uint8 UCharacterMovementComponent::PackNetworkMovementMode() const
{
	return static_cast<uint8>(FMath::Min(MovementMode + CustomMovementMode, MAX_uint8 - 1));
}

void UCharacterMovementComponent::ApplyNetworkMovementMode(const uint8 ReceivedMode)
{
	const int32 Mode = FMath::Min<int32>(ReceivedMode, MOVE_Custom);
	SetMovementMode(static_cast<EMovementMode>(Mode), static_cast<uint8>(ReceivedMode - Mode));
}

void UCharacterMovementComponent::UpdateFromCompressedFlags(uint8 Flags)
{
	CharacterOwner->bPressedJump = (Flags & FSavedMove_Character::FLAG_JumpPressed) != 0;
	bWantsToCrouch = (Flags & FSavedMove_Character::FLAG_WantsToCrouch) != 0;
}

void UCharacterMovementComponent::MoveAutonomous(
	float /*ClientTimeStamp*/, float DeltaTime, uint8 CompressedFlags, const FVector& NewAccel)
{
	if (HasValidData())
	{
		UpdateFromCompressedFlags(CompressedFlags);
		MoveWithInput(DeltaTime, NewAccel);
	}
}
