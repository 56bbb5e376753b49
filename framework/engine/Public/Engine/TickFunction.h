#pragma once

#include "Async/GraphEvent.h"

#include "TickFunction.generated.h"

class AActor;
class UActorComponent;
class ULevel;

namespace ZConstruct::Detail
{
class FTickScheduler;
}

/** What a frame advances. */
enum ELevelTick
{
	LEVELTICK_TimeOnly,
	LEVELTICK_ViewportsOnly,
	LEVELTICK_All,
	LEVELTICK_PauseTick,
};

/** The parts of a frame, in order. Timers and tickable objects run between PostPhysics and PostUpdateWork. */
UENUM(BlueprintType)
enum ETickingGroup : int
{
	TG_PrePhysics,
	TG_StartPhysics UMETA(Hidden),
	TG_DuringPhysics,
	TG_EndPhysics UMETA(Hidden),
	TG_PostPhysics,
	TG_PostUpdateWork,
	TG_LastDemotable UMETA(Hidden),
	TG_MAX,
};

/**
 * Something that a world calls once a frame. Within a group, functions run in the order in which they were registered,
 * but each after its prerequisites; one whose prerequisite is in a later group waits for that group.
 * Set the fields before it is registered. Afterwards, use the functions.
 */
USTRUCT()
struct ENGINE_API FTickFunction
{
	GENERATED_BODY()

	FTickFunction() = default;
	virtual ~FTickFunction();

	/** Copies the settings only. */
	FTickFunction(const FTickFunction& Other) { *this = Other; }
	FTickFunction& operator=(const FTickFunction& Other);

	void RegisterTickFunction(ULevel* Level);
	void UnRegisterTickFunction();
	bool IsTickFunctionRegistered() const { return Scheduler != nullptr; }

	void SetTickFunctionEnable(bool bInEnabled);
	bool IsTickFunctionEnabled() const { return bEnabled; }

	/** Takes effect after the next tick. */
	void SetTickInterval(float NewInterval);

	/** The next tick comes NewInterval from now. */
	void UpdateTickIntervalAndCoolDown(float NewInterval);
	void SetTickGroup(ETickingGroup NewGroup);

	/** Runs this after Prerequisite, which lives in Owner, for as long as Owner exists. */
	void AddPrerequisite(UObject* Owner, FTickFunction& Prerequisite);
	void RemovePrerequisite(UObject* Owner, FTickFunction& Prerequisite);

	/** The same for the primary tick of an actor or component. Null is ignored. */
	void AddPrerequisite(UObject* ActorOrComponent);
	void RemovePrerequisite(UObject* ActorOrComponent);

	virtual void ExecuteTick(
		float DeltaTime, ELevelTick TickType, ENamedThreads::Type Thread, const FGraphEventRef& CompletionEvent) = 0;

	/** Says whose tick this is, in messages. */
	virtual FString DiagnosticMessage() { return TEXT("a tick function"); }

	UPROPERTY(EditDefaultsOnly, Category = Tick)
	TEnumAsByte<ETickingGroup> TickGroup = TG_PrePhysics;

	UPROPERTY()
	bool bCanEverTick = false;

	UPROPERTY(EditDefaultsOnly, Category = Tick)
	bool bStartWithTickEnabled = true;

	UPROPERTY(EditDefaultsOnly, Category = Tick)
	bool bTickEvenWhenPaused = false;

	UPROPERTY(EditDefaultsOnly, Category = Tick)
	bool bAllowTickOnDedicatedServer = true;

	/** The least time between ticks; 0 is every frame. DeltaTime is then the time since the last tick. */
	UPROPERTY(EditDefaultsOnly, Category = Tick, meta = (ClampMin = 0))
	float TickInterval = 0;

protected:
	/** The actor whose TickActor is all that ExecuteTick calls, if so. The scheduler then calls that itself. */
	virtual AActor* GetDirectTarget() const { return nullptr; }

private:
	friend class ZConstruct::Detail::FTickScheduler;

	struct FPrerequisite
	{
		FWeakObjectPtr Owner;
		FTickFunction* Function;
	};

	bool bEnabled = false;
	bool bEnableWasChosen = false; // If so, bStartWithTickEnabled does not override it.
	bool bHasDependents = false;
	bool bVisiting = false;
	uint8 RegisteredGroup = 0;
	int32 IndexInGroup = 0;
	uint32 LastFrame = 0;
	float SinceLastTick = 0;
	float CoolDown = 0;
	ZConstruct::Detail::FTickScheduler* Scheduler = nullptr;
	TArray<FPrerequisite> Prerequisites;
};

/** Calls AActor::TickActor. */
USTRUCT()
struct ENGINE_API FActorTickFunction : public FTickFunction
{
	GENERATED_BODY()

	FActorTickFunction() = default;
	FActorTickFunction(const FActorTickFunction& Other) = default;
	// NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it copies the settings, and never Target.
	FActorTickFunction& operator=(const FActorTickFunction& Other)
	{
		FTickFunction::operator=(Other);
		return *this;
	}

	void ExecuteTick(float DeltaTime, ELevelTick TickType, ENamedThreads::Type, const FGraphEventRef&) override;
	FString DiagnosticMessage() override;

	AActor* Target = nullptr; // Its owner. zht: allow(untracked-pointer)

protected:
	AActor* GetDirectTarget() const override;
};

/** Calls UActorComponent::TickComponent. */
USTRUCT()
struct ENGINE_API FActorComponentTickFunction : public FTickFunction
{
	GENERATED_BODY()

	FActorComponentTickFunction() = default;
	FActorComponentTickFunction(const FActorComponentTickFunction& Other) = default;
	// NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it copies the settings, and never Target.
	FActorComponentTickFunction& operator=(const FActorComponentTickFunction& Other)
	{
		FTickFunction::operator=(Other);
		return *this;
	}

	void ExecuteTick(float DeltaTime, ELevelTick TickType, ENamedThreads::Type, const FGraphEventRef&) override;
	FString DiagnosticMessage() override;

	UActorComponent* Target = nullptr; // Its owner. zht: allow(untracked-pointer)
};
