#include "Tick/TickScheduler.h"

#include "EngineLogs.h"
#include "GameFramework/Actor.h"

namespace ZConstruct::Detail
{
// Actors that each spawn another in their first tick would otherwise never let the frame end.
static constexpr int32 MaxRoundsOfNewFunctions = 100;

// Ten frames of 0.1f must count as a second.
static constexpr float IntervalTolerance = 1e-5f;

FTickScheduler::~FTickScheduler()
{
	for (FGroup& Group : Groups)
	{
		for (FTickFunction* Function : Group.Functions)
		{
			if (Function)
			{
				Function->Scheduler = nullptr;
				Function->LastFrame = 0;
			}
		}
	}
}

void FTickScheduler::Add(FTickFunction& Function)
{
	Function.Scheduler = this;
	Function.RegisteredGroup = FMath::Min<uint8>(Function.TickGroup, TG_LastDemotable);
	FGroup& Group = Groups[Function.RegisteredGroup];
	if (CurrentGroup == TG_MAX && Group.NumRemoved * 2 > Group.Entries.Num())
	{
		Compact(Group);
	}
	Function.IndexInGroup = Group.Functions.Add(&Function);
	Group.Entries.Add({});
	Refresh(Function);
}

// A direct call leaves no trace in the function, so this makes one before the function is run any other way.
void FTickScheduler::NoteIfReached(FTickFunction& Function) const
{
	const FGroup& Group = Groups[Function.RegisteredGroup];
	if (CurrentGroup != TG_MAX && Function.IndexInGroup < Group.NumReached
		&& Group.Entries[Function.IndexInGroup].DirectTarget)
	{
		Function.LastFrame = Frame;
	}
}

void FTickScheduler::Remove(FTickFunction& Function)
{
	NoteIfReached(Function);
	FGroup& Group = Groups[Function.RegisteredGroup];
	Group.Entries[Function.IndexInGroup] = {};
	Group.Functions[Function.IndexInGroup] = nullptr;
	++Group.NumRemoved;
	Function.Scheduler = nullptr;
	Function.bVisiting = false;
	for (TArray<FTickFunction*>* List : {&Waiting, &Chain})
	{
		for (FTickFunction*& Listed : *List)
		{
			Listed = Listed == &Function ? nullptr : Listed;
		}
	}
}

void FTickScheduler::Refresh(FTickFunction& Function)
{
	NoteIfReached(Function);
	const FGroup& Group = Groups[Function.RegisteredGroup];
	const bool bMayRunTwice =
		CurrentGroup != TG_MAX && Function.LastFrame == Frame && Function.IndexInGroup >= Group.NumReached;
	const bool bDirect = Function.bEnabled && Function.TickInterval <= 0 && Function.Prerequisites.IsEmpty()
		&& !Function.bHasDependents && !bMayRunTwice;
	Groups[Function.RegisteredGroup].Entries[Function.IndexInGroup] = {
		Function.bEnabled ? &Function : nullptr, bDirect ? Function.GetDirectTarget() : nullptr};
}

void FTickScheduler::Compact(FGroup& Group)
{
	int32 Kept = 0;
	for (int32 Index = 0; Index < Group.Entries.Num(); ++Index)
	{
		if (FTickFunction* Function = Group.Functions[Index])
		{
			Function->IndexInGroup = Kept;
			Group.Functions[Kept] = Function;
			Group.Entries[Kept++] = Group.Entries[Index];
		}
	}
	Group.Entries.SetNum(Kept);
	Group.Functions.SetNum(Kept);
	Group.NumRemoved = 0;
}

void FTickScheduler::BeginFrame(float InDeltaTime, ELevelTick InTickType)
{
	// Shared by all worlds, since seamless travel moves functions from one to another.
	static uint32 LastFrameNumber = 0;
	Frame = ++LastFrameNumber;
	DeltaTime = InDeltaTime;
	TickType = InTickType;
	CurrentGroup = -1;
	for (FGroup& Group : Groups)
	{
		Group.NumReached = 0;
		if (Group.NumRemoved * 4 > Group.Entries.Num())
		{
			Compact(Group);
		}
	}
}

void FTickScheduler::RunThrough(ETickingGroup Last)
{
	while (CurrentGroup < Last)
	{
		++CurrentGroup;
		const int32 NumWaiting = Waiting.Num();
		RunRestOf(Groups[CurrentGroup]);
		for (int32 Index = 0; Index < NumWaiting; ++Index)
		{
			if (FTickFunction* Function = std::exchange(Waiting[Index], nullptr))
			{
				RunAfterPrerequisites(*Function);
			}
		}
		Waiting.RemoveAt(0, NumWaiting);

		bool bRanAny = true;
		for (int32 Round = 0; bRanAny && Round < MaxRoundsOfNewFunctions; ++Round)
		{
			bRanAny = false;
			for (int32 Group = 0; Group <= CurrentGroup; ++Group)
			{
				bRanAny |= RunRestOf(Groups[Group]);
			}
		}
	}
	if (Last == TG_LastDemotable)
	{
		CurrentGroup = TG_MAX;
		Waiting.Reset();
	}
}

bool FTickScheduler::RunRestOf(FGroup& Group)
{
	const int32 Start = Group.NumReached;
	const int32 End = Group.Entries.Num();
	const bool bPaused = TickType == LEVELTICK_PauseTick;
	const float Delta = DeltaTime;
	const ELevelTick Type = TickType;
	for (int32 Index = Start; Index < End; ++Index)
	{
		const FEntry Entry = Group.Entries.GetData()[Index];
		Group.NumReached = Index + 1;
		if (LIKELY(Entry.DirectTarget && !bPaused))
		{
			AActor* Actor = Entry.DirectTarget;
			Actor->TickActor(Delta * Actor->CustomTimeDilation, Type, Actor->PrimaryActorTick);
		}
		else if (Entry.Active)
		{
			RunAfterPrerequisites(*Entry.Active);
		}
	}
	return End > Start;
}

FTickFunction* FTickScheduler::FindPendingPrerequisite(FTickFunction& Function)
{
	for (int32 Index = 0; Index < Function.Prerequisites.Num(); ++Index)
	{
		FTickFunction* Other =
			Function.Prerequisites[Index].Owner.IsValid() ? Function.Prerequisites[Index].Function : nullptr;
		if (Other && Other->bVisiting)
		{
			UE_LOG(LogWorld, Warning, TEXT("%s and %s wait for each other to tick. The first no longer waits."),
				*Function.DiagnosticMessage(), *Other->DiagnosticMessage());
			Other = nullptr;
		}
		if (!Other)
		{
			Function.Prerequisites.RemoveAt(Index--);
		}
		else if (Other->Scheduler == this && Other->bEnabled && Other->LastFrame != Frame)
		{
			return Other;
		}
	}
	return nullptr;
}

void FTickScheduler::RunAfterPrerequisites(FTickFunction& Function)
{
	if (Function.Prerequisites.IsEmpty())
	{
		RunIfDue(Function);
		return;
	}
	Function.bVisiting = true;
	Chain.Add(&Function);
	while (!Chain.IsEmpty())
	{
		FTickFunction* Innermost = Chain.Last();
		FTickFunction* Pending =
			Innermost && Innermost->LastFrame != Frame ? FindPendingPrerequisite(*Innermost) : nullptr;
		if (!Pending)
		{
			Chain.Pop(EAllowShrinking::No);
			if (Innermost)
			{
				Innermost->bVisiting = false;
				RunIfDue(*Innermost);
			}
		}
		else if (Pending->RegisteredGroup <= CurrentGroup)
		{
			Pending->bVisiting = true;
			Chain.Add(Pending);
		}
		else
		{
			// The whole chain waits. Each of the others is put off in its own turn.
			Waiting.Add(Chain[0]);
			for (FTickFunction* Link : Chain)
			{
				if (Link)
				{
					Link->bVisiting = false;
				}
			}
			Chain.Reset();
		}
	}
}

void FTickScheduler::RunIfDue(FTickFunction& Function)
{
	if (Function.LastFrame == Frame || !Function.bEnabled)
	{
		return;
	}
	Function.LastFrame = Frame;
	if (TickType == LEVELTICK_PauseTick && !Function.bTickEvenWhenPaused)
	{
		return;
	}

	float Elapsed = DeltaTime;
	if (Function.TickInterval > 0)
	{
		Function.SinceLastTick += DeltaTime;
		Function.CoolDown -= DeltaTime;
		if (Function.CoolDown > IntervalTolerance)
		{
			return;
		}
		// What this frame overshot comes off the next wait, so the rate does not drift. The first tick overshot
		// nothing.
		const bool bFirst = Function.CoolDown <= -Function.SinceLastTick;
		Function.CoolDown = FMath::Max(0.0f, Function.TickInterval + (bFirst ? 0 : Function.CoolDown));
		Elapsed = std::exchange(Function.SinceLastTick, 0.0f);
	}
	else if (Function.GetDirectTarget())
	{
		Refresh(Function);
	}
	Function.ExecuteTick(Elapsed, TickType, ENamedThreads::GameThread, {});
}
}
