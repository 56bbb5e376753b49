#include "GameFramework/DefaultPawn.h"
#include "GameFramework/PlayerController.h"

ADefaultPawn::ADefaultPawn(const FObjectInitializer& Initializer)
	: Super(Initializer)
{
	BaseEyeHeight = 0;
	SpawnCollisionHandlingMethod = ESpawnActorCollisionHandlingMethod::AlwaysSpawn;
	RootComponent = CollisionComponent = CreateDefaultSubobject<USphereComponent>(TEXT("CollisionComponent0"));
	CollisionComponent->InitSphereRadius(35);
	CollisionComponent->SetCollisionProfileName(TEXT("Pawn"));
	CollisionComponent->CanCharacterStepUpOn = ECB_No;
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
