#pragma once

#include "Async/TaskGraphInterfaces.h"
#include "Misc/EnumClassFlags.h"

/** Options for ParallelFor. ForceSingleThread runs every body on the calling thread. */
enum class EParallelForFlags
{
	None = 0,
	ForceSingleThread = 1,
	Unbalanced = 2, // Hands out the smallest batches, for bodies whose cost varies.
	BackgroundPriority = 4
};
ENUM_CLASS_FLAGS(EParallelForFlags)

namespace ZConstruct::Detail
{
/** How many threads may take part, the caller included. */
CORE_API int32 CountParallelSlots(int32 Num, int32 MinBatchSize, EParallelForFlags Flags);

/** Body gets a slot that no other thread has meanwhile, and an index. The caller runs PreWork before it joins in. */
CORE_API void RunParallel(int32 Num, int32 MinBatchSize, EParallelForFlags Flags, TFunctionRef<void(int32, int32)> Body,
	TFunctionRef<void()> PreWork);
}

/** Calls Body with each index from 0 to Num - 1, on the pool and on this thread, and returns when all are done. */
inline void ParallelFor(const TCHAR* DebugName, int32 Num, int32 MinBatchSize, TFunctionRef<void(int32)> Body,
	EParallelForFlags Flags = EParallelForFlags::None)
{
	const FBootTraceScope Span(DebugName);
	ZConstruct::Detail::RunParallel(Num, MinBatchSize, Flags, [Body](int32, int32 Index) { Body(Index); }, [] {});
}

inline void ParallelFor(int32 Num, TFunctionRef<void(int32)> Body, EParallelForFlags Flags = EParallelForFlags::None)
{
	ParallelFor(nullptr, Num, 1, Body, Flags);
}

inline void ParallelFor(int32 Num, TFunctionRef<void(int32)> Body, bool bForceSingleThread)
{
	ParallelFor(Num, Body, bForceSingleThread ? EParallelForFlags::ForceSingleThread : EParallelForFlags::None);
}

inline void ParallelForTemplate(
	int32 Num, TFunctionRef<void(int32)> Body, EParallelForFlags Flags = EParallelForFlags::None)
{
	ParallelFor(Num, Body, Flags);
}

/** This thread runs PreWork while the pool makes a start. */
inline void ParallelForWithPreWork(int32 Num, TFunctionRef<void(int32)> Body, TFunctionRef<void()> PreWork,
	EParallelForFlags Flags = EParallelForFlags::None)
{
	ZConstruct::Detail::RunParallel(Num, 1, Flags, [Body](int32, int32 Index) { Body(Index); }, PreWork);
}

/** Gives each thread a context of its own, for Body(Context, Index) to gather results in without a lock. */
template <class ContextType, class Allocator, class BodyType>
void ParallelForWithTaskContext(TArray<ContextType, Allocator>& OutContexts, int32 Num, const BodyType& Body,
	EParallelForFlags Flags = EParallelForFlags::None)
{
	OutContexts.Reset();
	OutContexts.SetNum(ZConstruct::Detail::CountParallelSlots(Num, 1, Flags));
	ZConstruct::Detail::RunParallel(
		Num, 1, Flags, [&](int32 Slot, int32 Index) { Body(OutContexts[Slot], Index); }, [] {});
}
