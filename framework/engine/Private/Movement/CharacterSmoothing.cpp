// Other players' characters on a client: the capsule takes each update at once, and the mesh eases after it.

#include "Components/SkeletalMeshComponent.h"
#include "GameFramework/Character.h"
#include "GameFramework/CharacterMovementComponent.h"

void UCharacterMovementComponent::SimulateMovement(float DeltaTime)
{
	constexpr float LongestGuess = 0.5f;
	float& TimeSinceUpdate = GetPredictionData_Client_Character()->TimeSinceUpdate;
	TimeSinceUpdate += DeltaTime;
	UpdatePhysicsVolume();
	if (Velocity.IsZero() || MovementMode == MOVE_None || TimeSinceUpdate > LongestGuess || !HasValidData()
		|| UpdatedComponent->GetAttachParent())
	{
		return;
	}
	// Only the server changes the velocity, but for gravity.
	const FVector Before = Velocity;
	const FVector After = IsFalling() ? NewFallVelocity(Before, FVector(0, 0, GetGravityZ()), DeltaTime) : Before;
	if (IsMovingOnGround())
	{
		FindFloor(GetLocation(), CurrentFloor);
		WalkBy(FVector(Before.X, Before.Y, 0) * DeltaTime, DeltaTime);
	}
	else
	{
		MoveAndSlide((Before + After) * (DeltaTime / 2), DeltaTime);
	}
	Velocity = After;
	UpdateComponentVelocity();
}

void UCharacterMovementComponent::SmoothCorrection(
	const FVector& OldLocation, const FQuat& OldRotation, const FVector& NewLocation, const FQuat& NewRotation)
{
	if (!UpdatedComponent || !CharacterOwner)
	{
		return;
	}
	FNetworkPredictionData_Client_Character& Client = *GetPredictionData_Client_Character();
	const bool bSmooth = NetworkSmoothingMode != ENetworkSmoothingMode::Disabled && HasBegunPlay()
		&& FVector::Dist(OldLocation, NewLocation) <= NetworkNoSmoothUpdateDistance;
	Client.TimeSinceUpdate = 0;
	Client.MeshTranslationOffset = bSmooth
		? (Client.MeshTranslationOffset + OldLocation - NewLocation).GetClampedToMaxSize(NetworkMaxSmoothUpdateDistance)
		: FVector::ZeroVector;
	Client.MeshRotationOffset =
		bSmooth ? (NewRotation.Inverse() * OldRotation * Client.MeshRotationOffset).GetNormalized() : FQuat::Identity;
	UpdatedComponent->SetWorldLocationAndRotation(NewLocation, NewRotation);
	if (HasBegunPlay())
	{
		PlaceMesh();
	}
}

void UCharacterMovementComponent::SmoothClientPosition(float DeltaSeconds)
{
	FNetworkPredictionData_Client_Character& Client = *GetPredictionData_Client_Character();
	if (!HasValidData() || (Client.MeshTranslationOffset.IsZero() && Client.MeshRotationOffset == FQuat::Identity))
	{
		return;
	}
	const auto ShareKept = [&](float SmoothTime) -> double
	{
		if (NetworkSmoothingMode == ENetworkSmoothingMode::Exponential && SmoothTime > 0)
		{
			return FMath::Exp(-DeltaSeconds / SmoothTime);
		}
		const float Left = SmoothTime - Client.TimeSinceUpdate;
		return Left > 0 && GetOwnerRole() == ROLE_SimulatedProxy ? Left / (Left + DeltaSeconds) : 0;
	};
	Client.MeshTranslationOffset *= ShareKept(NetworkSimulatedSmoothLocationTime);
	Client.MeshRotationOffset =
		FQuat::Slerp(FQuat::Identity, Client.MeshRotationOffset, ShareKept(NetworkSimulatedSmoothRotationTime));
	if (Client.MeshTranslationOffset.IsNearlyZero(0.01) && Client.MeshRotationOffset.IsIdentity(1e-5))
	{
		Client.MeshTranslationOffset = FVector::ZeroVector;
		Client.MeshRotationOffset = FQuat::Identity;
	}
	PlaceMesh();
}

void UCharacterMovementComponent::PlaceMesh()
{
	USkeletalMeshComponent* Mesh = CharacterOwner->GetMesh();
	if (Mesh && HasValidData() && Mesh->GetAttachParent() == UpdatedComponent)
	{
		const FNetworkPredictionData_Client_Character& Client = *GetPredictionData_Client_Character();
		Mesh->SetRelativeLocationAndRotation(CharacterOwner->GetBaseTranslationOffset()
				+ UpdatedComponent->GetComponentTransform().InverseTransformVector(Client.MeshTranslationOffset),
			Client.MeshRotationOffset * CharacterOwner->GetBaseRotationOffset());
	}
}
