#pragma once

#include "PrimitiveSceneProxy.h"

/**
 * The proxies of a world's registered primitive components, for your renderer to read between frames:
 *   for (const FPrimitiveSceneProxy* Proxy : World->Scene->GetPrimitives()) { Draw(Proxy->GetBounds()); }
 */
class ENGINE_API FScene
{
public:
	UE_NONCOPYABLE(FScene)
	FScene() = default;
	~FScene();

	/** In no particular order. */
	TConstArrayView<FPrimitiveSceneProxy*> GetPrimitives() const { return Proxies; }

	// Components call these.
	void AddPrimitive(UPrimitiveComponent* Component);
	void RemovePrimitive(UPrimitiveComponent* Component);
	void UpdatePrimitiveTransform(UPrimitiveComponent* Component);

private:
	TArray<FPrimitiveSceneProxy*> Proxies;
};
