#pragma once

#include "Components/PrimitiveComponent.h"

#include "MeshComponent.generated.h"

/** A primitive that shows a mesh asset, which its proxy gives as GetResource(). It has no proxy without one. */
UCLASS(Abstract)
class ENGINE_API UMeshComponent : public UPrimitiveComponent
{
	GENERATED_BODY()

public:
	virtual const UObject* GetMeshAsset() const { return nullptr; }
	virtual FPrimitiveSceneProxy* CreateSceneProxy() override;
};
