// The server's side: making a client's moves within the network manager's limits, and answering them.

#include "EngineLogs.h"
#include "GameFramework/Character.h"
#include "GameFramework/CharacterMovementComponent.h"
#include "GameFramework/GameNetworkManager.h"
#include "Movement/MoveMessage.h"
#include "UObject/CoreNet.h"

namespace MoveMessage = ZConstruct::Detail::MoveMessage;

namespace
{
/** Names are never freed, so a client's moves must not make any. */
struct FKnownNamesMap final : UPackageMap
{
	bool SerializeName(FArchive& Archive, FName& Name) override
	{
		FString Text;
		Archive << Text;
		Name = FName(Text, FNAME_Find);
		return !Archive.IsError();
	}
};
}

const AGameNetworkManager& UCharacterMovementComponent::GetLimits() const
{
	const AGameNetworkManager* Manager = GetWorld()->NetworkManager;
	return Manager ? *Manager : *GetDefault<AGameNetworkManager>();
}

/** False for a message that no honest client sends. */
bool UCharacterMovementComponent::ReadMoves(
	const TArray<uint8>& PackedMoves, TFunctionRef<void(uint32, FCharacterNetworkMoveData&)> Visit)
{
	using enum FCharacterNetworkMoveData::ENetworkMoveType;
	FKnownNamesMap Map;
	FNetBitReader Reader(&Map, PackedMoves.GetData(), PackedMoves.Num() * int64{8});
	uint32 FirstId = 0;
	uint8 Count = 0;
	Reader << FirstId << Count;
	if (Count == 0 || Count > MoveMessage::MaxMoves)
	{
		return false;
	}
	FCharacterNetworkMoveData& Move = *MoveDataContainer->GetNewMoveData();
	for (uint32 Index = 0; Index < Count; ++Index)
	{
		if (!Move.Serialize(*this, Reader, &Map, Index + 1 == Count ? NewMove : OldMove) || Reader.IsError()
			|| !FMath::IsFinite(Move.DeltaTime) || Move.DeltaTime <= 0 || Move.Acceleration.ContainsNaN()
			|| Move.Location.ContainsNaN() || Move.LocationOnBase.Get(FVector::ZeroVector).ContainsNaN())
		{
			return false;
		}
		Visit(FirstId + Index, Move);
	}
	return Reader.GetBitsLeft() < 8;
}

void UCharacterMovementComponent::ServeMove(uint32 MoveId, FCharacterNetworkMoveData& Move)
{
	if (MoveId <= Server.LastMoveId || !HasValidData() || !IsActive() || GetWorld()->IsPaused())
	{
		return;
	}
	const double Now = GetWorld()->GetTimeSeconds();
	if (!Server.FirstMoveTime)
	{
		Server.FirstMoveTime = Server.LastChargeTime = Now;
		Server.TimeWaited = 0;
	}
	Server.LastMoveId = MoveId;
	Server.bAnswerDue = true;

	const float Time = FMath::Min(Move.DeltaTime, GetLimits().MaxMoveDeltaTime);
	Server.ClaimedTime += Time;
	// Very short moves must not keep the wait from running out. Counting each twice lets a client recover from loss.
	Server.TimeWaited = FMath::Max(0.0f, Server.TimeWaited - 2 * Time);
	SetControlRotation(Move.ControlRotation);
	CharacterOwner->FaceRotation(Move.ControlRotation, Time);
	if (ChargeTime(Time))
	{
		const TGuardValue<FCharacterNetworkMoveData*> Current(CurrentMoveData, &Move);
		MoveAutonomous(static_cast<float>(Server.ClaimedTime), Time, Move.CompressedMoveFlags, Move.Acceleration);
	}
	if (Move.NetworkMoveType != FCharacterNetworkMoveData::ENetworkMoveType::NewMove || !HasValidData())
	{
		return;
	}
	Server.bClientIsWrong = !bIgnoreClientMovementErrorChecksAndCorrection && IsClientWrong(Move);
	constexpr double FarthestClaim = 1e12;
	if (bIgnoreClientMovementErrorChecksAndCorrection && bServerAcceptClientAuthoritativePosition
		&& Move.Location.GetAbsMax() < FarthestClaim)
	{
		UpdatedComponent->SetWorldLocation(Move.Location);
	}
}

/** Sets a move against the time that has passed. False if the client has not the time for it. */
bool UCharacterMovementComponent::ChargeTime(float DeltaTime)
{
	const AGameNetworkManager& Limits = GetLimits();
	const double Now = GetWorld()->GetTimeSeconds();
	const double Earned = FMath::Max(0.0, Now - std::exchange(Server.LastChargeTime, Now))
		* CharacterOwner->CustomTimeDilation * (1 + Limits.MovementTimeDiscrepancyDriftAllowance);
	Server.TimeAhead = FMath::Max<double>(Server.TimeAhead - Earned, Limits.MovementTimeDiscrepancyMinTimeMargin);
	const double Ahead = Server.TimeAhead + FMath::Max(DeltaTime, MoveMessage::ShortestMove);
	if (Limits.bMovementTimeDiscrepancyDetection && Ahead > Limits.MovementTimeDiscrepancyMaxTimeMargin)
	{
		const double Lifetime = Now - Server.FirstMoveTime.Get(Now);
		OnTimeDiscrepancyDetected(static_cast<float>(Ahead), static_cast<float>(Server.ClaimedTime - Lifetime),
			static_cast<float>(Lifetime), DeltaTime);
		return !Limits.bMovementTimeDiscrepancyResolution;
	}
	Server.TimeAhead = Ahead;
	return true;
}

void UCharacterMovementComponent::OnTimeDiscrepancyDetected(
	float CurrentTimeDiscrepancy, float /*LifetimeRawTimeDiscrepancy*/, float Lifetime, float /*CurrentMoveError*/)
{
	UE_CLOG(!std::exchange(Server.bWarned, true), LogPlayer, Warning,
		TEXT("The client of %s is %.2f s ahead of the server after %.1f s: it moves too fast, or its messages were "
			 "held up."),
		*CharacterOwner->GetPathName(), CurrentTimeDiscrepancy, Lifetime);
}

bool UCharacterMovementComponent::IsClientWrong(const FCharacterNetworkMoveData& Move) const
{
	// A landing may come one move apart on the two sides. If that matters, the locations soon differ.
	const auto Family = [](uint8 Mode) { return Mode == MOVE_Falling ? uint8{MOVE_Walking} : Mode; };
	if (Family(Move.MovementMode) != Family(PackNetworkMovementMode()))
	{
		return true;
	}
	// A client sees a moving base where it was a while ago, so there its place on the base counts.
	const TOptional<FVector> OnBase = GetLocationOnBase();
	return !UpdatedComponent->GetAttachParent()
		&& GetLimits().ExceedsAllowablePositionError(Move.Location - GetLocation())
		&& (!OnBase || !Move.LocationOnBase
			|| GetLimits().ExceedsAllowablePositionError(*Move.LocationOnBase - *OnBase));
}

void UCharacterMovementComponent::ServeClient(float DeltaTime)
{
	// A client that has yet to make its first move is given time to load.
	constexpr float LongestWaitForFirstMove = 5;
	const float LongestWait = Server.FirstMoveTime ? GetLimits().MAXCLIENTUPDATEINTERVAL : LongestWaitForFirstMove;
	if (Server.TimeWaited >= LongestWait)
	{
		// This time is the client's no longer.
		Server.LastChargeTime += GetWorld()->GetDeltaSeconds();
		CharacterOwner->StopJumping();
		MoveWithInput(DeltaTime, FVector::ZeroVector);
	}
	else
	{
		UpdateBasedMovement(DeltaTime);
	}
	Server.TimeWaited = FMath::Min(Server.TimeWaited + DeltaTime, LongestWait);
	if (!std::exchange(Server.bAnswerDue, false) || !HasValidData())
	{
		return;
	}
	if (!std::exchange(Server.bForceCorrection, false) && !Server.bClientIsWrong)
	{
		CharacterOwner->ClientAckGoodMove(Server.LastMoveId);
		return;
	}
	const TOptional<FVector> OnBase = GetLocationOnBase();
	FClientAdjustment Adjustment;
	Adjustment.MoveId = Server.LastMoveId;
	Adjustment.NewLoc = GetLocation();
	Adjustment.NewVel = Velocity;
	Adjustment.NewBase = OnBase ? GetMovementBase() : nullptr;
	Adjustment.LocationOnBase = OnBase.Get(FVector::ZeroVector);
	Adjustment.MovementMode = PackNetworkMovementMode();
	Adjustment.bIsCrouched = IsCrouching();
	Adjustment.bWasJumping = CharacterOwner->bWasJumping;
	Adjustment.JumpCurrentCount = CharacterOwner->JumpCurrentCount;
	Adjustment.JumpKeyHoldTime = CharacterOwner->JumpKeyHoldTime;
	Adjustment.JumpForceTimeRemaining = CharacterOwner->JumpForceTimeRemaining;
	CharacterOwner->ClientAdjustPosition(Adjustment);
}
