#pragma once

#include "CoreMinimal.h"
#include "UObject/WeakObjectPtrTemplates.h"

class FScene;
class UPrimitiveComponent;

/**
 * What a renderer reads of one primitive component. It is kept current as the component moves, and made afresh when
 * anything else about the component changes. Derive from it, and override CreateSceneProxy, to carry more.
 */
class ENGINE_API FPrimitiveSceneProxy
{
public:
	UE_NONCOPYABLE(FPrimitiveSceneProxy)
	explicit FPrimitiveSceneProxy(const UPrimitiveComponent* InComponent);
	virtual ~FPrimitiveSceneProxy() = default;

	const FTransform& GetTransform() const { return Transform; }
	FMatrix GetLocalToWorld() const { return Transform.ToMatrixWithScale(); }
	const FBoxSphereBounds& GetBounds() const { return Bounds; }
	FBoxSphereBounds GetLocalBounds() const;

	/** False if the component is invisible or hidden in game, or its actor is hidden. */
	bool IsShown() const { return bShown; }
	const UPrimitiveComponent* GetComponent() const { return Component; }
	FName GetOwnerName() const;

	/** The mesh asset, if it shows one. */
	virtual const UObject* GetResource() const { return nullptr; }

protected:
	virtual void OnTransformChanged() {}

private:
	friend class FScene;

	FTransform Transform;
	FBoxSphereBounds Bounds;
	const UPrimitiveComponent* Component; // It removes the proxy before it dies.
	int32 IndexInScene = INDEX_NONE;
	bool bShown;
};
