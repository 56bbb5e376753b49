#include "GameFramework/DefaultPawn.h"
#include "GameFramework/PlayerController.h"

UMovementComponent::UMovementComponent(const FObjectInitializer& Initializer)
	: Super(Initializer)
{
	PrimaryComponentTick.bCanEverTick = true;
	PrimaryComponentTick.TickGroup = TG_PrePhysics;
	bAutoActivate = true;
}

void UMovementComponent::OnRegister()
{
	Super::OnRegister();
	if (!UpdatedComponent && GetOwner())
	{
		SetUpdatedComponent(GetOwner()->GetRootComponent());
	}
}

void UMovementComponent::StopMovementImmediately()
{
	Velocity = FVector::ZeroVector;
	UpdateComponentVelocity();
}

void UMovementComponent::UpdateComponentVelocity()
{
	if (UpdatedComponent)
	{
		UpdatedComponent->ComponentVelocity = Velocity;
	}
}

APawn* UPawnMovementComponent::GetPawnOwner() const
{
	return GetOwner<APawn>();
}

void UPawnMovementComponent::AddInputVector(FVector WorldVector, bool bForce)
{
	if (APawn* Pawn = GetPawnOwner())
	{
		Pawn->AddMovementInput(WorldVector, 1, bForce);
	}
}

FVector UPawnMovementComponent::ConsumeInputVector()
{
	return GetPawnOwner() ? GetPawnOwner()->ConsumeMovementInputVector() : FVector::ZeroVector;
}

void UFloatingPawnMovement::TickComponent(
	float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction)
{
	Super::TickComponent(DeltaTime, TickType, ThisTickFunction);
	const FVector Input = ConsumeInputVector().GetClampedToMaxSize(1);
	const double LargestChange = (Input.IsNearlyZero() ? Deceleration : Acceleration) * DeltaTime;
	Velocity += (Input * GetMaxSpeed() - Velocity).GetClampedToMaxSize(LargestChange);
	if (IsValid(UpdatedComponent) && !Velocity.IsZero())
	{
		UpdatedComponent->AddWorldOffset(Velocity * DeltaTime, true);
	}
	UpdateComponentVelocity();
}

ADefaultPawn::ADefaultPawn(const FObjectInitializer& Initializer)
	: Super(Initializer)
{
	BaseEyeHeight = 0;
	RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("CollisionComponent0"));
	MovementComponent =
		CreateDefaultSubobject<UPawnMovementComponent, UFloatingPawnMovement>(TEXT("MovementComponent0"));
}

void ADefaultPawn::SetupPlayerInputComponent(UInputComponent* PlayerInputComponent)
{
	const auto* Player = GetController<APlayerController>();
	if (!bAddDefaultMovementBindings || !Player || !Player->PlayerInput)
	{
		return;
	}
	const auto Bind = [&](const TCHAR* Axis, FKey More, FKey Less, void (ADefaultPawn::*Handler)(float))
	{
		Player->PlayerInput->AddAxisMapping({Axis, More, 1});
		Player->PlayerInput->AddAxisMapping({Axis, Less, -1});
		PlayerInputComponent->BindAxis(Axis, this, Handler);
	};
	Bind(TEXT("DefaultPawn_MoveForward"), EKeys::W, EKeys::S, &ADefaultPawn::MoveForward);
	Bind(TEXT("DefaultPawn_MoveRight"), EKeys::D, EKeys::A, &ADefaultPawn::MoveRight);
	Bind(TEXT("DefaultPawn_MoveUp"), EKeys::E, EKeys::Q, &ADefaultPawn::MoveUp_World);
	Bind(TEXT("DefaultPawn_Turn"), EKeys::MouseX, EKeys::Invalid, &ADefaultPawn::AddControllerYawInput);
	Bind(TEXT("DefaultPawn_LookUp"), EKeys::MouseY, EKeys::Invalid, &ADefaultPawn::AddControllerPitchInput);
}
