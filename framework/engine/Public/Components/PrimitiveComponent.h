#pragma once

#include "Components/SceneComponent.h"

#include "PrimitiveComponent.generated.h"

class FPrimitiveSceneProxy;
class FScene;

/** A scene component with a shape. While registered it has a proxy in its world's FScene. Override CalcBounds. */
UCLASS(Abstract)
class ENGINE_API UPrimitiveComponent : public USceneComponent
{
	GENERATED_BODY()

public:
	/** Return a new proxy, which the scene then owns, or null to stay out of the scene. */
	virtual FPrimitiveSceneProxy* CreateSceneProxy();
	virtual void MarkRenderStateDirty() override;

	/** Null unless it is in a scene. */
	FPrimitiveSceneProxy* SceneProxy = nullptr;

protected:
	virtual void CreateRenderState() override;
	virtual void DestroyRenderState() override;
	virtual void SendRenderTransform() override;

private:
	friend class FScene;

	FScene* Scene = nullptr;
};
