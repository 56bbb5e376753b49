#pragma once

#include "GameFramework/Actor.h"

#include "AITypes.generated.h"

/** Tells one move of an AI controller from another. */
USTRUCT(BlueprintType)
struct ENGINE_API FAIRequestID
{
	GENERATED_BODY()

	FAIRequestID() = default;
	FAIRequestID(uint32 InRequestID)
		: RequestID(InRequestID)
	{
	}

	uint32 GetID() const { return RequestID; }
	bool IsValid() const { return RequestID != 0; }
	operator uint32() const { return RequestID; }

	static const FAIRequestID InvalidRequest;

private:
	UPROPERTY()
	uint32 RequestID = 0;
};

/** Where AAIController::MoveTo is to go, and how near is near enough. */
struct FAIMoveRequest
{
	FAIMoveRequest() = default;
	FAIMoveRequest(const AActor* InGoalActor) { SetGoalActor(InGoalActor); }
	FAIMoveRequest(const FVector& InGoalLocation) { SetGoalLocation(InGoalLocation); }

	void SetGoalActor(const AActor* Actor)
	{
		GoalActor = const_cast<AActor*>(Actor);
		GoalLocation.Reset();
	}
	void SetGoalLocation(const FVector& Location)
	{
		GoalActor = nullptr;
		GoalLocation = Location;
	}

	/** A negative radius is the default, 5. */
	FAIMoveRequest& SetAcceptanceRadius(float Radius) { return Set(AcceptanceRadius, Radius < 0 ? 5 : Radius); }
	FAIMoveRequest& SetReachTestIncludesAgentRadius(bool bInclude) { return Set(bIncludesAgentRadius, bInclude); }
	FAIMoveRequest& SetReachTestIncludesGoalRadius(bool bInclude) { return Set(bIncludesGoalRadius, bInclude); }

	/** Whether the pawn goes on facing the controller's focus, if it has one. */
	FAIMoveRequest& SetCanStrafe(bool bStrafe) { return Set(bCanStrafe, bStrafe); }

	/** These change nothing: every move is straight. */
	FAIMoveRequest& SetUsePathfinding(bool /*bPathfinding*/) { return *this; }
	FAIMoveRequest& SetAllowPartialPath(bool /*bAllowPartial*/) { return *this; }
	FAIMoveRequest& SetProjectGoalLocation(bool /*bProject*/) { return *this; }

	bool IsValid() const { return GoalLocation ? !GoalLocation->ContainsNaN() : GoalActor.IsValid(); }
	bool IsMoveToActorRequest() const { return !GoalLocation; }
	AActor* GetGoalActor() const { return GoalActor.Get(); }
	FVector GetGoalLocation() const { return GoalLocation.Get(FVector::ZeroVector); }
	FVector GetDestination() const { return GoalActor.IsValid() ? GoalActor->GetActorLocation() : GetGoalLocation(); }
	float GetAcceptanceRadius() const { return AcceptanceRadius; }
	bool IsReachTestIncludingAgentRadius() const { return bIncludesAgentRadius; }
	bool IsReachTestIncludingGoalRadius() const { return bIncludesGoalRadius; }
	bool CanStrafe() const { return bCanStrafe; }

private:
	template <class T>
	FAIMoveRequest& Set(T& Member, T Value)
	{
		Member = Value;
		return *this;
	}

	TWeakObjectPtr<AActor> GoalActor;
	TOptional<FVector> GoalLocation;
	float AcceptanceRadius = 5;
	bool bIncludesAgentRadius = true;
	bool bIncludesGoalRadius = true;
	bool bCanStrafe = false;
};
