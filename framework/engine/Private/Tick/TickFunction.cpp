#include "Engine/TickFunction.h"

#include "Components/ActorComponent.h"
#include "Engine/World.h"
#include "GameFramework/Actor.h"
#include "Tick/TickScheduler.h"

FTickFunction::~FTickFunction()
{
	UnRegisterTickFunction();
}

FTickFunction& FTickFunction::operator=(const FTickFunction& Other) // NOLINT(bugprone-unhandled-self-assignment)
{
	bCanEverTick = Other.bCanEverTick;
	bStartWithTickEnabled = Other.bStartWithTickEnabled;
	bTickEvenWhenPaused = Other.bTickEvenWhenPaused;
	bAllowTickOnDedicatedServer = Other.bAllowTickOnDedicatedServer;
	SetTickInterval(Other.TickInterval);
	SetTickGroup(Other.TickGroup);
	return *this;
}

void FTickFunction::RegisterTickFunction(ULevel* Level)
{
	UWorld* World = Level ? Level->GetWorld() : nullptr;
	checkf(World, "%s needs a level that is in a world", *DiagnosticMessage());
	if (!Scheduler && (bAllowTickOnDedicatedServer || World->GetNetMode() != NM_DedicatedServer))
	{
		bEnabled = bEnabled || (bStartWithTickEnabled && !bEnableWasChosen);
		World->GetTickScheduler().Add(*this);
	}
}

void FTickFunction::UnRegisterTickFunction()
{
	if (Scheduler)
	{
		Scheduler->Remove(*this);
	}
}

void FTickFunction::SetTickFunctionEnable(bool bInEnabled)
{
	if (bEnabled != bInEnabled)
	{
		SinceLastTick = CoolDown = 0;
	}
	bEnabled = bInEnabled;
	bEnableWasChosen = true;
	if (Scheduler)
	{
		Scheduler->Refresh(*this);
	}
}

void FTickFunction::UpdateTickIntervalAndCoolDown(float NewInterval)
{
	CoolDown = NewInterval;
	SetTickInterval(NewInterval);
}

void FTickFunction::SetTickInterval(float NewInterval)
{
	TickInterval = NewInterval;
	if (Scheduler)
	{
		Scheduler->Refresh(*this);
	}
}

void FTickFunction::SetTickGroup(ETickingGroup NewGroup)
{
	TickGroup = NewGroup;
	if (auto* Current = Scheduler; Current && RegisteredGroup != NewGroup)
	{
		Current->Remove(*this);
		Current->Add(*this);
	}
}

void FTickFunction::AddPrerequisite(UObject* Owner, FTickFunction& Prerequisite)
{
	if (&Prerequisite == this)
	{
		return;
	}
	RemovePrerequisite(Owner, Prerequisite);
	Prerequisites.Add({Owner, &Prerequisite});
	Prerequisite.bHasDependents = true;
	for (FTickFunction* Changed : {this, &Prerequisite})
	{
		if (Changed->Scheduler)
		{
			Changed->Scheduler->Refresh(*Changed);
		}
	}
}

void FTickFunction::RemovePrerequisite(UObject* /*Owner*/, FTickFunction& Prerequisite)
{
	Prerequisites.RemoveAll([&](const FPrerequisite& It) { return It.Function == &Prerequisite; });
}

static FTickFunction& PrimaryTickOf(UObject* ActorOrComponent)
{
	if (auto* Actor = Cast<AActor>(ActorOrComponent))
	{
		return Actor->PrimaryActorTick;
	}
	return CastChecked<UActorComponent>(ActorOrComponent)->PrimaryComponentTick;
}

void FTickFunction::AddPrerequisite(UObject* ActorOrComponent)
{
	if (ActorOrComponent)
	{
		AddPrerequisite(ActorOrComponent, PrimaryTickOf(ActorOrComponent));
	}
}

void FTickFunction::RemovePrerequisite(UObject* ActorOrComponent)
{
	if (ActorOrComponent)
	{
		RemovePrerequisite(ActorOrComponent, PrimaryTickOf(ActorOrComponent));
	}
}

void FActorTickFunction::ExecuteTick(float DeltaTime, ELevelTick TickType, ENamedThreads::Type, const FGraphEventRef&)
{
	if (Target)
	{
		Target->TickActor(DeltaTime * Target->CustomTimeDilation, TickType, *this);
	}
}

FString FActorTickFunction::DiagnosticMessage()
{
	return GetPathNameSafe(Target);
}

AActor* FActorTickFunction::GetDirectTarget() const
{
	return Target && this == &Target->PrimaryActorTick ? Target : nullptr;
}

void FActorComponentTickFunction::ExecuteTick(
	float DeltaTime, ELevelTick TickType, ENamedThreads::Type, const FGraphEventRef&)
{
	if (IsValid(Target) && Target->IsRegistered())
	{
		const AActor* Owner = Target->GetOwner();
		Target->TickComponent(DeltaTime * (Owner ? Owner->CustomTimeDilation : 1), TickType, this);
	}
}

FString FActorComponentTickFunction::DiagnosticMessage()
{
	return GetPathNameSafe(Target);
}
