#pragma once

#include "GameFramework/Controller.h"
#include "GenericTeamAgentInterface.h"
#include "Navigation/PathFollowingComponent.h"

#include "AIController.generated.h"

DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(
	FAIMoveCompletedSignature, FAIRequestID, RequestID, EPathFollowingResult::Type, Result);

/** A controller that code drives. Override Tick to decide, and steer with the MoveTo functions or AddMovementInput. */
UCLASS(BlueprintType, Blueprintable)
class ENGINE_API AAIController : public AController, public IGenericTeamAgentInterface
{
	GENERATED_BODY()

public:
	AAIController(const FObjectInitializer& Initializer = FObjectInitializer::Get());

	/**
	 * These go straight to the goal: there is no navigation mesh, so the parameters about paths change nothing. With
	 * bStopOnOverlap the pawn's radius is added to AcceptanceRadius. Each request ends in one OnMoveCompleted.
	 */
	EPathFollowingRequestResult::Type MoveToActor(AActor* Goal, float AcceptanceRadius = -1, bool bStopOnOverlap = true,
		bool bUsePathfinding = true, bool bCanStrafe = true, TSubclassOf<UObject> FilterClass = nullptr,
		bool bAllowPartialPath = true);
	EPathFollowingRequestResult::Type MoveToLocation(const FVector& Destination, float AcceptanceRadius = -1,
		bool bStopOnOverlap = true, bool bUsePathfinding = true, bool bProjectDestinationToNavigation = false,
		bool bCanStrafe = true, TSubclassOf<UObject> FilterClass = nullptr, bool bAllowPartialPath = true);
	virtual FPathFollowingRequestResult MoveTo(const FAIMoveRequest& Request)
	{
		return PathFollowingComponent->RequestMove(Request);
	}
	virtual void StopMovement() override { PathFollowingComponent->AbortMove(); }
	bool PauseMove(FAIRequestID RequestToPause);
	bool ResumeMove(FAIRequestID RequestToResume);
	virtual void OnMoveCompleted(FAIRequestID RequestID, const FPathFollowingResult& Result);

	UPathFollowingComponent* GetPathFollowingComponent() const { return PathFollowingComponent; }
	EPathFollowingStatus::Type GetMoveStatus() const { return PathFollowingComponent->GetStatus(); }
	FAIRequestID GetCurrentMoveRequestID() const { return PathFollowingComponent->GetCurrentRequestId(); }
	bool IsFollowingAPath() const { return GetMoveStatus() != EPathFollowingStatus::Idle; }
	FVector GetImmediateMoveDestination() const { return PathFollowingComponent->GetPathDestination(); }

	/** What its control rotation turns to, each tick. Without a focus, a moving pawn faces its goal. */
	virtual void SetFocus(AActor* NewFocus);
	virtual void SetFocalPoint(FVector NewFocus);
	virtual void ClearFocus();
	AActor* GetFocusActor() const { return FocusActor.Get(); }
	FVector GetFocalPoint() const;
	virtual void UpdateControlRotation(float DeltaTime, bool bUpdatePawn = true);

	virtual void SetGenericTeamId(const FGenericTeamId& NewTeamID) override { TeamID = NewTeamID; }
	virtual FGenericTeamId GetGenericTeamId() const override { return TeamID; }

	virtual void PostInitializeComponents() override;
	virtual void Tick(float DeltaSeconds) override;

	/** Makes it a bot: it has a player state, and outlives its pawn. */
	UPROPERTY(EditAnywhere, Category = AI)
	bool bWantsPlayerState = false;

	UPROPERTY(BlueprintAssignable)
	FAIMoveCompletedSignature ReceiveMoveCompleted;

protected:
	virtual void OnUnPossess() override;

private:
	UPROPERTY(VisibleDefaultsOnly, Category = AI)
	TObjectPtr<UPathFollowingComponent> PathFollowingComponent;

	TWeakObjectPtr<AActor> FocusActor;
	TOptional<FVector> FocalPoint;
	FGenericTeamId TeamID;
};
