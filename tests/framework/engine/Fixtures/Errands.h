#pragma once

#include "Engine/CancellableAsyncAction.h"
#include "GameFramework/PlayerController.h"
#include "Probes.h"

#include "Errands.generated.h"

UINTERFACE()
class UFlammable : public UInterface
{
	GENERATED_BODY()
};

class IFlammable
{
	GENERATED_BODY()
};

UCLASS()
class UFuse : public UActorComponent, public IFlammable
{
	GENERATED_BODY()
};

/** Notes the callbacks that it gets. Its root starts off the origin, at twice the size. */
UCLASS()
class ACourier : public AActor
{
	GENERATED_BODY()

public:
	ACourier()
	{
		RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
		RootComponent->SetRelativeTransform({FQuat::Identity, {0, 0, 5}, FVector(2)});
	}

	FLatentActionInfo Then(int32 Number) { return {Number, Number, TEXT("Arrive"), this}; }

	UFUNCTION()
	void Arrive(int32 Number) { Note(this, *LexToString(Number)); }

	UFUNCTION()
	void Ring() { ++Rings; }

	UFUNCTION()
	void Receive(UObject* Asset) { Parcel = Asset; }

	UFUNCTION()
	void NoteController(APawn* /*Pawn*/, AController* Controller)
	{
		Note(this, Controller ? TEXT("Taken") : TEXT("Left"));
	}

	UPROPERTY()
	TObjectPtr<UObject> Parcel;

	UPROPERTY()
	int32 Rings = 0;
};

UCLASS()
class UParcel : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	int32 Weight = 0;
};

UCLASS()
class UErrand : public UCancellableAsyncAction
{
	GENERATED_BODY()
};

UCLASS()
class AMoodyController : public APlayerController
{
	GENERATED_BODY()

public:
	NOTED("+Spectating", BeginSpectatingState, (), ())
	NOTED("+Playing", BeginPlayingState, (), ())
	NOTED("-Playing", EndPlayingState, (), ())
	NOTED("+Inactive", BeginInactiveState, (), ())
	NOTED("-Inactive", EndInactiveState, (), ())
};
