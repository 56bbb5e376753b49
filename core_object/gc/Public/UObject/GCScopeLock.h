#pragma once

#include "CoreTypes.h"

/**
 * Holds collection off while this thread uses objects. Guards nest, and many threads may hold one at a time.
 *
 * Taking one waits while the collector marks or runs destructors. While another thread holds one, CollectGarbage
 * waits and TryCollectGarbage gives up. While the game thread holds one, a collection is put off to a later safe point.
 */
class COREUOBJECT_API FGCScopeGuard
{
public:
	UE_NONCOPYABLE(FGCScopeGuard)
	FGCScopeGuard();
	~FGCScopeGuard();
};
