#pragma once

#include "CoreTypes.h"

namespace ZConstruct::Detail
{
/** How many FCollectionBlocks are open on this thread. */
extern COREUOBJECT_API __thread int32 GCollectionBlockDepth __attribute__((tls_model("initial-exec")));

/**
 * Open while objects are held where the collector cannot see them: construction, loading and reflected calls.
 * A collection that is asked for meanwhile runs at the next safe point. Closing the block is not one.
 */
struct FCollectionBlock
{
	UE_NONCOPYABLE(FCollectionBlock)
	FCollectionBlock() { ++GCollectionBlockDepth; }
	~FCollectionBlock() { --GCollectionBlockDepth; }
};
}
