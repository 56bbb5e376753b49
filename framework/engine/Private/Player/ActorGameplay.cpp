// The parts of AActor that know of players: input, instigators and damage.

#include "Components/PrimitiveComponent.h"
#include "Engine/DamageEvents.h"
#include "GameFramework/PlayerController.h"
#include "UObject/CollectionBlock.h"

UGameInstance* AActor::GetGameInstance() const
{
	return GetWorld() ? GetWorld()->GetGameInstance() : nullptr;
}

APawn* AActor::GetInstigator() const
{
	return Instigator;
}

void AActor::SetInstigator(APawn* Pawn)
{
	Instigator = Pawn;
}

AController* AActor::GetInstigatorController() const
{
	return Instigator ? Instigator->GetController() : nullptr;
}

void AActor::CreateInputComponent()
{
	if (!IsValid(InputComponent))
	{
		InputComponent = NewObject<UInputComponent>(this);
		InputComponent->Priority = InputPriority;
		InputComponent->bBlockInput = bBlockInput;
		InputComponent->RegisterComponent();
	}
}

void AActor::EnableInput(APlayerController* PlayerController)
{
	if (PlayerController)
	{
		CreateInputComponent();
		PlayerController->PushInputComponent(InputComponent);
	}
}

void AActor::DisableInput(APlayerController* PlayerController)
{
	for (auto It = GetWorld()->GetPlayerControllerIterator(); It && InputComponent; ++It)
	{
		if (It->IsValid() && (!PlayerController || *It == PlayerController))
		{
			(*It)->PopInputComponent(InputComponent);
		}
	}
}

float FRadialDamageParams::GetDamageScale(float Distance) const
{
	if (Distance <= InnerRadius || Distance >= OuterRadius)
	{
		return Distance <= InnerRadius ? 1 : 0;
	}
	return FMath::Pow(1 - (Distance - InnerRadius) / (OuterRadius - InnerRadius), DamageFalloff);
}

float AActor::TakeDamage(
	float DamageAmount, const FDamageEvent& DamageEvent, AController* EventInstigator, AActor* DamageCauser)
{
	if (!bCanBeDamaged || DamageAmount == 0 || IsPendingKillPending())
	{
		return 0;
	}
	const ZConstruct::Detail::FCollectionBlock Block;
	const UDamageType* Type =
		DamageEvent.DamageTypeClass ? DamageEvent.DamageTypeClass.GetDefaultObject() : GetDefault<UDamageType>();
	if (DamageEvent.IsOfType(FPointDamageEvent::ClassID))
	{
		const auto& Point = static_cast<const FPointDamageEvent&>(DamageEvent);
		OnTakePointDamage.Broadcast(this, DamageAmount, EventInstigator, Point.HitInfo.ImpactPoint,
			Point.HitInfo.GetComponent(), Point.HitInfo.BoneName, Point.ShotDirection, Type, DamageCauser);
	}
	else if (DamageEvent.IsOfType(FRadialDamageEvent::ClassID))
	{
		const auto& Radial = static_cast<const FRadialDamageEvent&>(DamageEvent);
		const auto DistanceTo = [&](const FHitResult& Hit)
		{ return static_cast<float>(FVector::Dist(Radial.Origin, Hit.ImpactPoint)); };
		FHitResult Hit = Radial.ComponentHits.IsEmpty()
			? FHitResult(this, nullptr, GetActorLocation(), (Radial.Origin - GetActorLocation()).GetSafeNormal())
			: Radial.ComponentHits[0];
		for (const FHitResult& Other : Radial.ComponentHits)
		{
			Hit = DistanceTo(Other) < DistanceTo(Hit) ? Other : Hit;
		}
		DamageAmount =
			FMath::Lerp(Radial.Params.MinimumDamage, DamageAmount, Radial.Params.GetDamageScale(DistanceTo(Hit)));
		OnTakeRadialDamage.Broadcast(this, DamageAmount, Type, Radial.Origin, Hit, EventInstigator, DamageCauser);
	}
	ReceiveAnyDamage(DamageAmount, Type, EventInstigator, DamageCauser);
	OnTakeAnyDamage.Broadcast(this, DamageAmount, Type, EventInstigator, DamageCauser);
	return DamageAmount;
}
