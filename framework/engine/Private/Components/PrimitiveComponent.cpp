#include "Components/PrimitiveComponent.h"

#include "Engine/World.h"
#include "GameFramework/Actor.h"
#include "Scene.h"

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
	if (Body)
	{
		UpdateBody();
	}
}
