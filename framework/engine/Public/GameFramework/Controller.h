#pragma once

#include "Engine/World.h"
#include "GameFramework/Pawn.h"

#include "Controller.generated.h"

/** The states of a controller. */
inline const FName NAME_Inactive(TEXT("Inactive"));
inline const FName NAME_Playing(TEXT("Playing"));
inline const FName NAME_Spectating(TEXT("Spectating"));

class ACharacter;

DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FOnPossessedPawnChanged, APawn*, OldPawn, APawn*, NewPawn);

/** The will behind a pawn, a player's or an AI's. It outlives its pawns, and ticks before the one it possesses. */
UCLASS(Abstract, NotBlueprintable)
class ENGINE_API AController : public AActor
{
	GENERATED_BODY()

public:
	AController(const FObjectInitializer& Initializer = FObjectInitializer::Get());

	APawn* GetPawn() const { return GetValid(Pawn.Get()); }

	template <class T>
	T* GetPawn() const
	{
		return Cast<T>(GetPawn());
	}

	template <class T>
	T* GetPlayerState() const
	{
		return Cast<T>(PlayerState);
	}

	/** Lets go of its pawn, and takes InPawn from whoever has it. Override OnPossess to react. */
	UFUNCTION(BlueprintCallable, Category = Pawn)
	void Possess(APawn* InPawn);

	UFUNCTION(BlueprintCallable, Category = Pawn)
	void UnPossess();

	/** Only sets the pointer. The game mode calls it just before Possess. */
	virtual void SetPawn(APawn* InPawn);

	/** The pawn is being destroyed. A controller with no player state is destroyed with it. */
	virtual void PawnPendingDestroy(APawn* InPawn);

	/** Where it looks. */
	virtual FRotator GetControlRotation() const { return ControlRotation; }
	virtual void SetControlRotation(const FRotator& Rotation) { ControlRotation = Rotation; }
	virtual void GetPlayerViewPoint(FVector& OutLocation, FRotator& OutRotation) const;
	virtual FRotator GetDesiredRotation() const { return GetControlRotation(); }
	virtual void GetActorEyesViewPoint(FVector& OutLocation, FRotator& OutRotation) const override
	{
		GetPlayerViewPoint(OutLocation, OutRotation);
	}
	virtual FString GetHumanReadableName() const override;
	APawn* K2_GetPawn() const { return GetPawn(); }

	/** It is Playing from when it possesses a pawn, and Inactive before that and once the pawn is destroyed. */
	FName GetStateName() const { return StateName; }
	bool IsInState(FName State) const { return StateName == State; }
	virtual void ChangeState(FName NewState);

	/** For the game mode to tell each controller who has won. */
	virtual void GameHasEnded(AActor* /*EndGameFocus*/ = nullptr, bool /*bIsWinner*/ = false) {}

	/** Calls nest: input counts again once each true has had its false. */
	virtual void SetIgnoreMoveInput(bool bIgnore)
	{
		IgnoreMoveCount = FMath::Max(0, IgnoreMoveCount + (bIgnore ? 1 : -1));
	}
	virtual void SetIgnoreLookInput(bool bIgnore)
	{
		IgnoreLookCount = FMath::Max(0, IgnoreLookCount + (bIgnore ? 1 : -1));
	}
	virtual bool IsMoveInputIgnored() const { return IgnoreMoveCount > 0; }
	virtual bool IsLookInputIgnored() const { return IgnoreLookCount > 0; }
	virtual void ResetIgnoreMoveInput() { IgnoreMoveCount = 0; }
	virtual void ResetIgnoreLookInput() { IgnoreLookCount = 0; }
	virtual void ResetIgnoreInputFlags() { IgnoreMoveCount = IgnoreLookCount = 0; }

	/** Its pawn, if that is a character. */
	ACharacter* GetCharacter() const;

	/** Aborts the move that it is making, if it is an AI controller. */
	virtual void StopMovement() {}

	/** Whether a Visibility trace from the point, by default its view point, reaches the middle or top of Other. */
	virtual bool LineOfSightTo(
		const AActor* Other, FVector ViewPoint = FVector::ZeroVector, bool bAlternateChecks = false) const;

	bool IsPlayerController() const;
	virtual bool IsLocalController() const { return HasAuthority(); }
	bool IsLocalPlayerController() const { return IsPlayerController() && IsLocalController(); }

	/** Spawns a player state of the game mode's class, with its default name. */
	virtual void InitPlayerState();
	virtual void CleanupPlayerState();

	/** These move the pawn and turn the view, on the machine that has the player. */
	UFUNCTION(Client, Reliable)
	void ClientSetLocation(FVector NewLocation, FRotator NewRotation);

	UFUNCTION(Client, Reliable)
	void ClientSetRotation(FRotator NewRotation, bool bResetCamera = false);

	UFUNCTION()
	virtual void OnRep_Pawn();

	UFUNCTION()
	virtual void OnRep_PlayerState() {}

	virtual void PostInitializeComponents() override;
	virtual void Destroyed() override;
	virtual void Reset() override { StartSpot = nullptr; }

	UPROPERTY(Transient, BlueprintReadOnly, ReplicatedUsing = OnRep_PlayerState, Category = Controller)
	TObjectPtr<APlayerState> PlayerState;

	/** Where its pawn appears. */
	UPROPERTY(Transient)
	TWeakObjectPtr<AActor> StartSpot;

	UPROPERTY(BlueprintAssignable, Category = Pawn)
	FOnPossessedPawnChanged OnPossessedPawnChanged;

protected:
	virtual void OnPossess(APawn* InPawn);
	virtual void OnUnPossess();
	virtual void BeginInactiveState() {}
	virtual void EndInactiveState() {}

	FName StateName = NAME_Inactive;

private:
	int32 IgnoreMoveCount = 0;
	int32 IgnoreLookCount = 0;

	/** What SetPawn was given last, which on a client may not be what has just arrived. */
	TWeakObjectPtr<APawn> LinkedPawn;

	UPROPERTY(Transient, ReplicatedUsing = OnRep_Pawn)
	TObjectPtr<APawn> Pawn;

	UPROPERTY()
	FRotator ControlRotation;
};
