// The owning client's side: predicting moves, sending them, and making them again after a correction.

#include "Engine/ScopedMovementUpdate.h"
#include "GameFramework/Character.h"
#include "GameFramework/CharacterMovementComponent.h"
#include "GameFramework/Controller.h"
#include "GameFramework/GameNetworkManager.h"
#include "Movement/MoveMessage.h"
#include "UObject/CoreNet.h"

namespace MoveMessage = ZConstruct::Detail::MoveMessage;

FNetworkPredictionData_Client* UCharacterMovementComponent::GetPredictionData_Client() const
{
	if (!ClientPredictionData)
	{
		ClientPredictionData = new FNetworkPredictionData_Client_Character(*this);
	}
	return ClientPredictionData;
}

FNetworkPredictionData_Client_Character* UCharacterMovementComponent::GetPredictionData_Client_Character() const
{
	return static_cast<FNetworkPredictionData_Client_Character*>(GetPredictionData_Client());
}

void UCharacterMovementComponent::ResetPredictionData_Client()
{
	delete std::exchange(ClientPredictionData, nullptr);
}

void UCharacterMovementComponent::SetControlRotation(const FRotator& Rotation)
{
	if (AController* Controller = CharacterOwner->GetController())
	{
		Controller->SetControlRotation(Rotation);
	}
}

FSavedMovePtr UCharacterMovementComponent::SaveMove(float DeltaTime, const FVector& NewAcceleration)
{
	FNetworkPredictionData_Client_Character& Client = *GetPredictionData_Client_Character();
	FSavedMovePtr Move = Client.AllocateNewMove();
	Move->Clear();
	Move->SetMoveFor(CharacterOwner, DeltaTime, NewAcceleration, Client);
	return Move;
}

void UCharacterMovementComponent::PredictMove(float DeltaTime, const FVector& NewAcceleration)
{
	FNetworkPredictionData_Client_Character& Client = *GetPredictionData_Client_Character();
	Client.TimeUnmoved += DeltaTime;
	if (Client.TimeUnmoved < MoveMessage::ShortestMove)
	{
		return;
	}
	const float Time = FMath::Min(std::exchange(Client.TimeUnmoved, 0.0f), GetLimits().MaxMoveDeltaTime);
	Client.CurrentTimeStamp += Time;
	const FSavedMovePtr Move = SaveMove(Time, NewAcceleration);
	Move->MoveId = ++LastMoveId;
	MoveWithInput(Move->DeltaTime, Move->Acceleration);
	// A callback may have destroyed the character, or reset its data.
	if (!HasValidData() || ClientPredictionData != &Client)
	{
		return;
	}
	Move->PostUpdate(CharacterOwner, FSavedMove_Character::PostUpdate_Record);
	Client.SavedMoves.Add(Move);
	if (Client.SavedMoves.Num() > FMath::Max(Client.MaxSavedMoveCount, MoveMessage::MaxMoves))
	{
		Client.SavedMoves.RemoveAt(0);
	}
	Client.TimeUnsent += Time;
	if (++Client.NumUnsent == MoveMessage::MaxMoves - MoveMessage::NumRepeated
		|| Client.TimeUnsent + Time / 2 >= GetLimits().ClientNetSendMoveDeltaTime)
	{
		SendMoves();
	}
}

void UCharacterMovementComponent::SendMoves()
{
	using enum FCharacterNetworkMoveData::ENetworkMoveType;
	FNetworkPredictionData_Client_Character& Client = *GetPredictionData_Client_Character();
	const TArray<FSavedMovePtr>& Moves = Client.SavedMoves;
	auto Count = static_cast<uint8>(FMath::Min3(
		Moves.Num(), std::exchange(Client.NumUnsent, 0) * (1 + MoveMessage::NumRepeated), MoveMessage::MaxMoves));
	Client.TimeUnsent = 0;

	UPackageMap Map;
	FNetBitWriter Writer(&Map, 0);
	Writer << Moves[Moves.Num() - Count]->MoveId << Count;
	FCharacterNetworkMoveData& Data = *MoveDataContainer->GetNewMoveData();
	for (int32 Index = Moves.Num() - Count; Index < Moves.Num(); ++Index)
	{
		const auto Type = Index + 1 == Moves.Num() ? NewMove : OldMove;
		Data.ClientFillNetworkMoveData(*Moves[Index], Type);
		Data.Serialize(*this, Writer, &Map, Type);
	}
	CharacterOwner->ServerMovePacked(TArray<uint8>(Writer.GetData(), static_cast<int32>(Writer.GetNumBytes())));
}

/** False for an answer that a later one has overtaken, or that is to no move of this client's. */
bool UCharacterMovementComponent::ForgetMovesThrough(uint32 MoveId)
{
	FNetworkPredictionData_Client_Character& Client = *GetPredictionData_Client_Character();
	if (MoveId < Client.LastAnsweredMoveId || MoveId > LastMoveId)
	{
		return false;
	}
	Client.LastAnsweredMoveId = MoveId;
	Client.SavedMoves.RemoveAll([MoveId](const FSavedMovePtr& Move) { return Move->MoveId <= MoveId; });
	return true;
}

void UCharacterMovementComponent::OnClientCorrectionReceived(
	FNetworkPredictionData_Client_Character& /*ClientData*/, const FClientAdjustment& /*Adjustment*/)
{
}

void UCharacterMovementComponent::TakeCorrection(const FClientAdjustment& Adjustment)
{
	if (!HasValidData() || GetOwnerRole() != ROLE_AutonomousProxy || Adjustment.NewLoc.ContainsNaN()
		|| Adjustment.NewVel.ContainsNaN() || Adjustment.LocationOnBase.ContainsNaN()
		|| !ForgetMovesThrough(Adjustment.MoveId))
	{
		return;
	}
	// The inputs for the next move are put aside as a move of their own, so that a user's are kept too.
	const FSavedMovePtr Present = SaveMove(0, Acceleration);
	FScopedMovementUpdate Scope(UpdatedComponent);
	const TGuardValue<bool> Updating(CharacterOwner->bClientUpdating, true);

	CharacterOwner->SetBase(nullptr, NAME_None, false);
	Adjustment.bIsCrouched ? Crouch(true) : UnCrouch(true);
	UpdatedComponent->SetWorldLocation(Adjustment.NewBase
			? Adjustment.NewBase->GetComponentTransform().TransformPositionNoScale(Adjustment.LocationOnBase)
			: Adjustment.NewLoc);
	UpdatePhysicsVolume();
	ApplyNetworkMovementMode(Adjustment.MovementMode);
	if (IsMovingOnGround() && HasValidData())
	{
		SettleOnFloor();
	}
	Velocity = Adjustment.NewVel;
	CharacterOwner->bWasJumping = Adjustment.bWasJumping;
	CharacterOwner->JumpCurrentCount = Adjustment.JumpCurrentCount;
	CharacterOwner->JumpKeyHoldTime = Adjustment.JumpKeyHoldTime;
	CharacterOwner->JumpForceTimeRemaining = Adjustment.JumpForceTimeRemaining;
	++GetPredictionData_Client_Character()->NumCorrections;
	OnClientCorrectionReceived(*GetPredictionData_Client_Character(), Adjustment);

	ReplayMoves();
	Present->PrepMoveFor(CharacterOwner);
	UpdateFromCompressedFlags(Present->GetCompressedFlags());
	UpdateComponentVelocity();
	Scope.DropBlockingHits();
	Scope.DropCrossedOverlaps();
}

void UCharacterMovementComponent::ReplayMoves()
{
	const TGuardValue<FCharacterNetworkMoveData*> Current(CurrentMoveData, MoveDataContainer->GetNewMoveData());
	const TArray<FSavedMovePtr> Moves = GetPredictionData_Client_Character()->SavedMoves;
	for (int32 Index = 0; Index < Moves.Num() && HasValidData(); ++Index)
	{
		FSavedMove_Character& Move = *Moves[Index];
		CurrentMoveData->ClientFillNetworkMoveData(Move, FCharacterNetworkMoveData::ENetworkMoveType::NewMove);
		Move.PrepMoveFor(CharacterOwner);
		MoveAutonomous(Move.TimeStamp, Move.DeltaTime, Move.GetCompressedFlags(), Move.Acceleration);
		Move.PostUpdate(CharacterOwner, FSavedMove_Character::PostUpdate_Replay);
	}
}
