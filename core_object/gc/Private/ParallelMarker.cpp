// Threads that shared the mark bits would spend their time passing cache lines to and fro. So each owns the pages
// whose number leaves its remainder, and only it marks and scans the objects there. They work in rounds: a thread
// marks what was sent to it in the round before, scans a batch, and sends each reference it finds to the owner.

#include "HAL/PlatformTime.h"
#include "Marker.h"

#include <barrier>
#include <latch>
#include <optional>
#include <system_error>
#include <thread>
#include <vector>

namespace ZConstruct::Detail
{
namespace
{
constexpr int32 MaxThreads = 8;
constexpr int32 BatchSize = 32768;

/** With less than this left in all, the rounds cost more than they share. */
constexpr int64 MinWorkForRound = 512;

/** In seconds. The other threads take a moment to start, which is worth waiting for if it is a small part of the whole.
 */
constexpr double ToleratedWaitPerObject = 2e-9;

struct alignas(128) FMarkingThread
{
	TArray<UObject*> Pending;
	TArray<UObject*> ForGameThread;
	int64 NumScanned = 0;

	// Each by the parity of the round: one is written while the other threads read the other.
	TArray<UObject*> Outboxes[2][MaxThreads];
	int64 WorkLeft[2] = {};
	bool bStalled[2] = {};
};

class FParallelMarker
{
public:
	FParallelMarker(int32 InNumThreads, bool bInStopIfStalled)
		: NumThreads(InNumThreads)
		, bStopIfStalled(bInStopIfStalled)
		, EndOfRound(InNumThreads)
	{
		for (SIZE_T Stripe = 0; Stripe < UE_ARRAY_COUNT(Owners); ++Stripe)
		{
			Owners[Stripe] = static_cast<uint8>(Stripe % NumThreads);
		}
	}

	int32 OwnerOf(const UObject* Object) const
	{
		return Owners[reinterpret_cast<UPTRINT>(Object) / FObjectHeap::PageSize % UE_ARRAY_COUNT(Owners)];
	}

	/** Says whether it ended because the game thread, which is the first, had stalled. */
	bool Run(int32 Self)
	{
		const double Started = FPlatformTime::Seconds();
		const double ToleratedWait = static_cast<double>(GObjectHeap.NumObjects) * ToleratedWaitPerObject;
		double Waited = 0;
		for (int32 Parity = 0;; Parity ^= 1)
		{
			ScanBatch(Threads[Self], Parity);
			const double Arrived = FPlatformTime::Seconds();
			Threads[Self].bStalled[Parity] = bStopIfStalled && Waited > (Arrived - Started) / 2 + ToleratedWait;
			EndOfRound.arrive_and_wait();
			Waited += FPlatformTime::Seconds() - Arrived;

			int64 WorkLeft = 0;
			for (int32 Sender = 0; Sender < NumThreads; ++Sender)
			{
				Receive(Threads[Self].Pending, Threads[Sender].Outboxes[Parity][Self]);
				WorkLeft += Threads[Sender].WorkLeft[Parity];
			}
			if (WorkLeft < MinWorkForRound || Threads[0].bStalled[Parity])
			{
				return Threads[0].bStalled[Parity];
			}
		}
	}

	const int32 NumThreads;
	const bool bStopIfStalled;
	FMarkingThread Threads[MaxThreads];

private:
	struct FSender
	{
		FORCEINLINE void Send(UObject* Object) const { Outboxes[Marker.OwnerOf(Object)].Add(Object); }
		FORCEINLINE void VisitSlot(void* Slot) const
		{
			if (UObject* Object = LoadAndClearGarbage(Slot, bAnyGarbage))
			{
				Send(Object);
			}
		}
		void NoteElements(int32 /*Count*/) const {}
		EGarbageKeys GetGarbageKeyPolicy() const { return EGarbageKeys::Visit; }
		FReferenceCollector* GetCollector() const { return nullptr; }

		const FParallelMarker& Marker;
		TArray<UObject*>* Outboxes;
		bool bAnyGarbage;
	};

	static void Receive(TArray<UObject*>& Pending, const TArray<UObject*>& Inbox)
	{
		const int32 First = Pending.AddUninitialized(Inbox.Num());
		FMarkStack Stack;
		Stack.Top = Pending.GetData() + First;
		UObject* const* Objects = Inbox.GetData();
		for (int32 Index = 0, Count = Inbox.Num(); Index < Count; ++Index)
		{
			Stack.PrefetchMark(Objects[FMath::Min(Index + PrefetchDistance, Count - 1)]);
			Stack.MarkAndPush(Objects[Index]);
		}
		Pending.SetNumUninitialized(static_cast<int32>(Stack.Top - Pending.GetData()), EAllowShrinking::No);
	}

	void ScanBatch(FMarkingThread& Thread, int32 Parity) const
	{
		const FSender Sender{*this, Thread.Outboxes[Parity], GObjectHeap.NumGarbage != 0};
		for (TArray<UObject*>& Outbox : Thread.Outboxes[Parity])
		{
			Outbox.Reset();
		}
		const int32 Count = FMath::Min(Thread.Pending.Num(), BatchSize);
		UObject* const* Batch = Thread.Pending.GetData() + Thread.Pending.Num() - Count;
		const UClass* LastClass = nullptr;
		const UObject* LastOuter = nullptr;
		for (int32 Index = 0; Index < Count; ++Index)
		{
			PrefetchObject(Batch[FMath::Min(Index + PrefetchDistance, Count - 1)]);
			UObject* Object = Batch[Index];
			const FTokenStream* Stream = FindTokenStream(Object->GetClass());
			if (UNLIKELY(!Stream || Stream->Traits.bNeedsGameThread || (Sender.bAnyGarbage && Stream->Traits.bHasKeys)))
			{
				Thread.ForGameThread.Add(Object);
				continue;
			}
			if (Object->GetClass() != LastClass)
			{
				LastClass = Object->GetClass();
				Sender.Send(Object->GetClass());
			}
			if (Object->GetOuter() != LastOuter && Object->GetOuter())
			{
				LastOuter = Object->GetOuter();
				Sender.Send(Object->GetOuter());
			}
			RunStream(*Stream, Object, Sender);
		}
		Thread.Pending.SetNumUninitialized(Thread.Pending.Num() - Count, EAllowShrinking::No);
		Thread.NumScanned += Count;
		Thread.WorkLeft[Parity] = Thread.Pending.Num();
		for (const TArray<UObject*>& Outbox : Thread.Outboxes[Parity])
		{
			Thread.WorkLeft[Parity] += Outbox.Num();
		}
	}

	uint8 Owners[64] = {};
	std::barrier<> EndOfRound;
};
}

void MarkInParallel(FParallelMarking& Work, bool bStopIfStalled)
{
	// The pages are shared out only once it is known how many threads the system will give.
	std::optional<FParallelMarker> Marker;
	std::latch Ready(1);
	std::vector<std::thread> Helpers;
	Helpers.reserve(MaxThreads);
	try
	{
		for (int32 Self = 1; Self < FMath::Min(Work.NumThreads, MaxThreads); ++Self)
		{
			Helpers.emplace_back(
				[&, Self]
				{
					Ready.wait();
					Marker->Run(Self);
				});
		}
	}
	catch (const std::system_error& Error)
	{
		UE_LOG(LogObject, Verbose, TEXT("Marking with fewer threads: %s."), Error.what());
	}

	Marker.emplace(static_cast<int32>(Helpers.size()) + 1, bStopIfStalled);
	for (UObject* Object : Work.Pending)
	{
		Marker->Threads[Marker->OwnerOf(Object)].Pending.Add(Object);
	}
	Ready.count_down();
	Work.bStalled = Marker->Run(0);
	for (std::thread& Helper : Helpers)
	{
		Helper.join();
	}

	Work.Pending.Reset();
	for (const FMarkingThread& Thread : Marker->Threads)
	{
		Work.Pending.Append(Thread.Pending);
		Work.ForGameThread.Append(Thread.ForGameThread);
		Work.NumScanned += Thread.NumScanned;
	}
	Work.NumThreads = Marker->NumThreads;
}
}
