#include "Async/ParallelFor.h"

#include "Misc/QueuedThreadPool.h"

#include <algorithm>
#include <atomic>

namespace
{
/** A helper that starts after the loop has ended finds no batch, and so never touches the caller's Body. */
struct FParallelLoop : FGraphEvent
{
	void Work(int32 Slot)
	{
		for (int64 First = Next.fetch_add(BatchSize); First < Num; First = Next.fetch_add(BatchSize))
		{
			const int64 End = std::min(First + BatchSize, Num);
			for (int64 Index = First; Index < End; ++Index)
			{
				(*Body)(Slot, static_cast<int32>(Index));
			}
			if (NumDone.fetch_add(End - First) + End - First == Num)
			{
				DispatchSubsequents();
			}
		}
	}

	const TFunctionRef<void(int32, int32)>* Body = nullptr;
	int64 Num = 0;
	int64 BatchSize = 1;
	std::atomic<int64> Next = 0;
	std::atomic<int64> NumDone = 0;
};
}

int32 ZConstruct::Detail::CountParallelSlots(int32 Num, int32 MinBatchSize, EParallelForFlags Flags)
{
	const int32 Most =
		EnumHasAnyFlags(Flags, EParallelForFlags::ForceSingleThread) ? 1 : GThreadPool->GetNumThreads() + 1;
	return Num > 0 ? std::clamp(Num / std::max(MinBatchSize, 1), 1, Most) : 0;
}

void ZConstruct::Detail::RunParallel(int32 Num, int32 MinBatchSize, EParallelForFlags Flags,
	TFunctionRef<void(int32, int32)> Body, TFunctionRef<void()> PreWork)
{
	constexpr int32 BatchesPerThread = 8;
	const int32 NumSlots = CountParallelSlots(Num, MinBatchSize, Flags);
	const bool bUnbalanced = EnumHasAnyFlags(Flags, EParallelForFlags::Unbalanced);
	const bool bInBackground = EnumHasAnyFlags(Flags, EParallelForFlags::BackgroundPriority);

	const TRefCountPtr<FParallelLoop> Loop = new FParallelLoop;
	Loop->Body = &Body;
	Loop->Num = Num;
	Loop->BatchSize = std::max({1, MinBatchSize, bUnbalanced || Num <= 0 ? 1 : Num / (NumSlots * BatchesPerThread)});
	for (int32 Slot = 1; Slot < NumSlots; ++Slot)
	{
		GThreadPool->AddFunction(
			[Loop, Slot] { Loop->Work(Slot); }, bInBackground ? EQueuedWorkPriority::Low : EQueuedWorkPriority::High);
	}
	PreWork();
	if (Num > 0)
	{
		Loop->Work(0);
		Loop->WaitFor(FTimespan::MaxValue(), false);
	}
}
