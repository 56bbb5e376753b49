#include "AIController.h"
#include "EngineLogs.h"
#include "GameFramework/PawnMovementComponent.h"

const FAIRequestID FAIRequestID::InvalidRequest;

UPathFollowingComponent::UPathFollowingComponent(const FObjectInitializer& Initializer)
	: Super(Initializer)
{
	PrimaryComponentTick.bCanEverTick = true;
	PrimaryComponentTick.TickGroup = TG_PrePhysics;
}

APawn* UPathFollowingComponent::GetPawn() const
{
	const auto* Controller = GetOwner<AController>();
	APawn* Pawn = Controller ? Controller->GetPawn() : nullptr;
	return Pawn && Pawn->GetMovementComponent() ? Pawn : nullptr;
}

static bool IsBoundToGround(const APawn& Pawn)
{
	return Pawn.GetMovementComponent()->IsMovingOnGround() || Pawn.GetMovementComponent()->IsFalling();
}

/** Whether the pawn came near enough anywhere on its way from From. */
bool UPathFollowingComponent::HasReached(const FAIMoveRequest& Goal, const FVector& From) const
{
	const APawn& Pawn = *GetPawn();
	const FVector Own = Pawn.GetSimpleCollisionCylinderExtent();
	const FVector Theirs =
		Goal.GetGoalActor() ? Goal.GetGoalActor()->GetSimpleCollisionCylinderExtent() : FVector::ZeroVector;
	const double Radius = Goal.GetAcceptanceRadius() + (Goal.IsReachTestIncludingAgentRadius() ? Own.X * 1.1 : 0)
		+ (Goal.IsReachTestIncludingGoalRadius() ? Theirs.X : 0);
	const double Height = Goal.GetAcceptanceRadius() + Own.Z * 1.1 + Theirs.Z;

	const FVector Weights(1, 1, IsBoundToGround(Pawn) ? 0 : 1);
	const FVector Step = (Pawn.GetActorLocation() - From) * Weights;
	const double Along =
		Step.IsNearlyZero() ? 1 : FMath::Clamp((Goal.GetDestination() - From).Dot(Step) / Step.SizeSquared(), 0.0, 1.0);
	const FVector Miss = Goal.GetDestination() - FMath::Lerp(From, Pawn.GetActorLocation(), Along);
	return Miss.Size2D() <= FMath::Max(Radius, 1.0) && FMath::Abs(Miss.Z) <= FMath::Max(Height, 1.0);
}

FPathFollowingRequestResult UPathFollowingComponent::RequestMove(FAIMoveRequest NewRequest)
{
	// The aborted move's handler may ask for another, which this one replaces too. Its handler is not heeded again.
	for (int32 Round = 0; Round < 2 && Status != EPathFollowingStatus::Idle; ++Round)
	{
		const TGuardValue<bool> Replacing(bRefuseRequests, Round > 0);
		Finish(EPathFollowingResult::Aborted);
	}
	if (bRefuseRequests)
	{
		return {};
	}
	const FAIRequestID Id = RequestId = ++NumRequests;
	Request = MoveTemp(NewRequest);
	Status = EPathFollowingStatus::Moving;
	APawn* Pawn = GetPawn();
	if (!Pawn || !Request.IsValid())
	{
		UE_LOG(LogPlayer, Warning, TEXT("%s cannot move: %s."), *GetPathNameSafe(GetOwner()),
			Pawn ? TEXT("its goal is null or not finite") : TEXT("it has no pawn with a movement component"));
		Finish(EPathFollowingResult::Invalid);
		return {Id, EPathFollowingRequestResult::Failed};
	}
	Anchor = LastLocation = Pawn->GetActorLocation();
	TimeNearAnchor = 0;
	if (HasReached(Request, LastLocation))
	{
		Halt();
		Finish(EPathFollowingResult::Success);
		return {Id, EPathFollowingRequestResult::AlreadyAtGoal};
	}
	GetOwner()->AddTickPrerequisiteComponent(this);
	return {Id, EPathFollowingRequestResult::RequestSuccessful};
}

void UPathFollowingComponent::Halt()
{
	if (APawn* Pawn = GetPawn(); Pawn && !Pawn->GetMovementComponent()->IsFalling())
	{
		Pawn->GetMovementComponent()->StopMovementKeepPathing();
	}
}

void UPathFollowingComponent::Finish(EPathFollowingResult::Type Code)
{
	Status = EPathFollowingStatus::Idle;
	bReachedGoal = Code == EPathFollowingResult::Success;
	OnRequestFinished.Broadcast(std::exchange(RequestId, {}), FPathFollowingResult{Code});
}

void UPathFollowingComponent::AbortMove()
{
	if (Status != EPathFollowingStatus::Idle)
	{
		Halt();
		Finish(EPathFollowingResult::Aborted);
	}
}

void UPathFollowingComponent::PauseMove()
{
	if (Status == EPathFollowingStatus::Moving)
	{
		Status = EPathFollowingStatus::Paused;
		Halt();
	}
}

void UPathFollowingComponent::ResumeMove()
{
	if (Status == EPathFollowingStatus::Paused)
	{
		Status = EPathFollowingStatus::Moving;
		LastLocation = GetPawn() ? GetPawn()->GetActorLocation() : LastLocation;
	}
}

void UPathFollowingComponent::SetBlockDetection(float DistanceThreshold, float Interval, int32 NumSamples)
{
	BlockedDistance = DistanceThreshold;
	BlockedTime = Interval * static_cast<float>(NumSamples);
}

void UPathFollowingComponent::TickComponent(
	float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction)
{
	Super::TickComponent(DeltaTime, TickType, ThisTickFunction);
	if (Status != EPathFollowingStatus::Moving)
	{
		return;
	}
	APawn* Pawn = GetPawn();
	if (!Pawn || !Request.IsValid())
	{
		AbortMove();
		return;
	}
	const FVector Location = Pawn->GetActorLocation();
	const bool bStayed = FVector::Dist(Location, Anchor) <= BlockedDistance;
	Anchor = bStayed ? Anchor : Location;
	TimeNearAnchor = bStayed ? TimeNearAnchor + DeltaTime : 0;
	const bool bReached = HasReached(Request, std::exchange(LastLocation, Location));
	if (bReached || (bUseBlockDetection && TimeNearAnchor >= BlockedTime))
	{
		Halt();
		Finish(bReached ? EPathFollowingResult::Success : EPathFollowingResult::Blocked);
		return;
	}
	// It eases off over the last stretch, so that it neither overshoots nor circles.
	const FVector Way = (Request.GetDestination() - Location) * FVector(1, 1, IsBoundToGround(*Pawn) ? 0 : 1);
	const double Stretch = FMath::Max(1.0f, Pawn->GetMovementComponent()->GetMaxSpeed() * FMath::Max(0.15f, DeltaTime));
	Pawn->AddMovementInput((Way / Stretch).GetClampedToMaxSize(1), 1, true);
}

AAIController::AAIController(const FObjectInitializer& Initializer)
	: Super(Initializer)
	, PathFollowingComponent(CreateDefaultSubobject<UPathFollowingComponent>(TEXT("PathFollowingComponent")))
{
	PathFollowingComponent->OnRequestFinished.AddWeakLambda(
		this, [this](FAIRequestID Id, const FPathFollowingResult& Result) { OnMoveCompleted(Id, Result); });
}

EPathFollowingRequestResult::Type AAIController::MoveToActor(AActor* Goal, float AcceptanceRadius, bool bStopOnOverlap,
	bool /*bUsePathfinding*/, bool bCanStrafe, TSubclassOf<UObject> /*FilterClass*/, bool /*bAllowPartialPath*/)
{
	return MoveTo(FAIMoveRequest(Goal)
			.SetAcceptanceRadius(AcceptanceRadius)
			.SetReachTestIncludesAgentRadius(bStopOnOverlap)
			.SetCanStrafe(bCanStrafe));
}

EPathFollowingRequestResult::Type AAIController::MoveToLocation(const FVector& Destination, float AcceptanceRadius,
	bool bStopOnOverlap, bool /*bUsePathfinding*/, bool /*bProjectDestinationToNavigation*/, bool bCanStrafe,
	TSubclassOf<UObject> /*FilterClass*/, bool /*bAllowPartialPath*/)
{
	return MoveTo(FAIMoveRequest(Destination)
			.SetAcceptanceRadius(AcceptanceRadius)
			.SetReachTestIncludesAgentRadius(bStopOnOverlap)
			.SetCanStrafe(bCanStrafe));
}

void AAIController::OnMoveCompleted(FAIRequestID RequestID, const FPathFollowingResult& Result)
{
	ReceiveMoveCompleted.Broadcast(RequestID, Result.Code);
}

bool AAIController::PauseMove(FAIRequestID RequestToPause)
{
	const bool bCurrent = RequestToPause.IsValid() && RequestToPause.GetID() == GetCurrentMoveRequestID().GetID();
	if (bCurrent)
	{
		PathFollowingComponent->PauseMove();
	}
	return bCurrent;
}

bool AAIController::ResumeMove(FAIRequestID RequestToResume)
{
	const bool bCurrent = RequestToResume.IsValid() && RequestToResume.GetID() == GetCurrentMoveRequestID().GetID();
	if (bCurrent)
	{
		PathFollowingComponent->ResumeMove();
	}
	return bCurrent;
}

void AAIController::OnUnPossess()
{
	StopMovement();
	Super::OnUnPossess();
}
