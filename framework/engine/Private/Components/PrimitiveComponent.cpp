#include "Components/PrimitiveComponent.h"

#include "Engine/HitResult.h"
#include "Engine/World.h"
#include "GameFramework/Actor.h"
#include "Scene.h"

FHitResult::FHitResult(
	AActor* InActor, UPrimitiveComponent* InComponent, const FVector& HitLocation, const FVector& HitNormal)
	: Location(HitLocation)
	, Normal(HitNormal)
	, ImpactPoint(HitLocation)
	, ImpactNormal(HitNormal)
	, Component(InComponent)
	, Actor(InActor)
{
}

FPrimitiveSceneProxy* UPrimitiveComponent::CreateSceneProxy()
{
	return new FPrimitiveSceneProxy(this);
}

void UPrimitiveComponent::MarkRenderStateDirty()
{
	UpdateBounds();
	if (IsRegistered())
	{
		CreateRenderState();
	}
}

void UPrimitiveComponent::CreateRenderState()
{
	DestroyRenderState();
	GetWorld()->Scene->AddPrimitive(this);
}

void UPrimitiveComponent::DestroyRenderState()
{
	if (Scene)
	{
		Scene->RemovePrimitive(this);
	}
}

void UPrimitiveComponent::SendRenderTransform()
{
	if (Scene)
	{
		Scene->UpdatePrimitiveTransform(this);
	}
}
