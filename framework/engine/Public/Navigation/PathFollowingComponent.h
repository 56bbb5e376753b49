#pragma once

#include "AITypes.h"

#include "PathFollowingComponent.generated.h"

class APawn;

/** What AAIController::GetMoveStatus answers. No move is ever Waiting, since there is no path to wait for. */
UENUM(BlueprintType)
namespace EPathFollowingStatus
{
enum Type : int
{
	Idle,
	Waiting,
	Paused,
	Moving,
};
}

/** How a move ended. */
UENUM(BlueprintType)
namespace EPathFollowingResult
{
enum Type : int
{
	Success,
	/** The pawn got nowhere for a while. */
	Blocked,
	OffPath,
	/** It was stopped or replaced, or its pawn or goal is gone. */
	Aborted,
	/** It could not begin. */
	Invalid,
};
}

/** How a request for a move was taken. Only after RequestSuccessful is the pawn on its way. */
UENUM(BlueprintType)
namespace EPathFollowingRequestResult
{
enum Type : int
{
	Failed,
	AlreadyAtGoal,
	RequestSuccessful,
};
}

/** What AAIController::OnMoveCompleted is told. */
struct FPathFollowingResult
{
	bool IsSuccess() const { return Code == EPathFollowingResult::Success; }
	bool IsFailure() const { return !IsSuccess(); }
	bool IsInterrupted() const { return Code == EPathFollowingResult::Aborted; }

	TEnumAsByte<EPathFollowingResult::Type> Code = EPathFollowingResult::Invalid;
};

/** What AAIController::MoveTo returns. Keep MoveId to pause the move, or to know it in OnMoveCompleted. */
struct FPathFollowingRequestResult
{
	operator EPathFollowingRequestResult::Type() const { return Code; }

	FAIRequestID MoveId;
	TEnumAsByte<EPathFollowingRequestResult::Type> Code = EPathFollowingRequestResult::Failed;
};

/** Steers its controller's pawn straight to a goal, through the pawn's movement input. It finds no way round things. */
UCLASS()
class ENGINE_API UPathFollowingComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	UPathFollowingComponent(const FObjectInitializer& Initializer = FObjectInitializer::Get());

	/** Aborts the move before. Every request is finished exactly once, perhaps before this returns. */
	FPathFollowingRequestResult RequestMove(FAIMoveRequest NewRequest);
	void AbortMove();
	void PauseMove();
	void ResumeMove();

	EPathFollowingStatus::Type GetStatus() const { return Status; }
	FAIRequestID GetCurrentRequestId() const { return RequestId; }
	const FAIMoveRequest& GetCurrentRequest() const { return Request; }
	AActor* GetMoveGoal() const { return Request.GetGoalActor(); }
	FVector GetPathDestination() const { return Request.GetDestination(); }
	bool DidMoveReachGoal() const { return bReachedGoal; }

	/** A move is blocked once the pawn has stayed within the distance for Interval times NumSamples seconds. */
	void SetBlockDetection(float DistanceThreshold, float Interval, int32 NumSamples);
	void SetBlockDetectionState(bool bEnable) { bUseBlockDetection = bEnable; }

	virtual void TickComponent(
		float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction) override;

	TMulticastDelegate<void(FAIRequestID, const FPathFollowingResult&)> OnRequestFinished;

private:
	APawn* GetPawn() const;
	bool HasReached(const FAIMoveRequest& Goal, const FVector& From) const;
	void Halt();
	void Finish(EPathFollowingResult::Type Code);

	FAIMoveRequest Request;
	FAIRequestID RequestId;
	uint32 NumRequests = 0;
	EPathFollowingStatus::Type Status = EPathFollowingStatus::Idle;
	bool bReachedGoal = false;
	bool bRefuseRequests = false;
	bool bUseBlockDetection = true;
	float BlockedDistance = 10;
	float BlockedTime = 5;
	float TimeNearAnchor = 0;
	FVector Anchor;
	FVector LastLocation;
};
