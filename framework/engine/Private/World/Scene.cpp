#include "Scene.h"

#include "Components/PrimitiveComponent.h"
#include "GameFramework/Actor.h"

FPrimitiveSceneProxy::FPrimitiveSceneProxy(const UPrimitiveComponent* InComponent)
	: Transform(InComponent->GetComponentTransform())
	, Bounds(InComponent->Bounds)
	, Component(InComponent)
	, bShown(InComponent->IsVisible() && !(InComponent->GetOwner() && InComponent->GetOwner()->IsHidden()))
{
}

FBoxSphereBounds FPrimitiveSceneProxy::GetLocalBounds() const
{
	return Component->CalcBounds(FTransform::Identity);
}

FName FPrimitiveSceneProxy::GetOwnerName() const
{
	return GetFNameSafe(Component->GetOwner());
}

FScene::~FScene()
{
	while (!Proxies.IsEmpty())
	{
		RemovePrimitive(const_cast<UPrimitiveComponent*>(Proxies.Last()->Component));
	}
}

void FScene::AddPrimitive(UPrimitiveComponent* Component)
{
	if (FPrimitiveSceneProxy* Proxy = Component->CreateSceneProxy())
	{
		Proxy->IndexInScene = Proxies.Add(Proxy);
		Component->SceneProxy = Proxy;
		Component->Scene = this;
	}
}

void FScene::RemovePrimitive(UPrimitiveComponent* Component)
{
	const FPrimitiveSceneProxy* Proxy = std::exchange(Component->SceneProxy, nullptr);
	Component->Scene = nullptr;
	Proxies.Last()->IndexInScene = Proxy->IndexInScene;
	Proxies.RemoveAtSwap(Proxy->IndexInScene, 1, EAllowShrinking::No);
	delete Proxy;
}

void FScene::UpdatePrimitiveTransform(UPrimitiveComponent* Component)
{
	FPrimitiveSceneProxy* Proxy = Component->SceneProxy;
	Proxy->Transform = Component->GetComponentTransform();
	Proxy->Bounds = Component->Bounds;
	Proxy->OnTransformChanged();
}
