#pragma once

#include "Components/ChildActorComponent.h"
#include "Components/StaticMeshComponent.h"
#include "Engine/LevelScriptActor.h"
#include "Engine/World.h"

#include "Probes.generated.h"

/** Every callback of the classes below is noted here as "<object>.<event> ", and then handed to GOnEvent. */
extern FString GEvents;
extern TFunction<void(UObject* Object, FStringView Event)> GOnEvent;
void Note(UObject* Object, const TCHAR* Event);

// Declares an override that notes its call and then calls Super.
#define NOTED(Event, Function, Parameters, Arguments) \
	virtual void Function Parameters override \
	{ \
		Note(this, TEXT(Event)); \
		Super::Function Arguments; \
	}

UCLASS()
class UProbeComponent : public USceneComponent
{
	GENERATED_BODY()

public:
	UProbeComponent()
	{
		bWantsInitializeComponent = true;
		bAutoActivate = true;
		PrimaryComponentTick.bCanEverTick = true;
	}

	NOTED("Created", OnComponentCreated, (), ())
	NOTED("Register", OnRegister, (), ())
	NOTED("Activate", Activate, (bool bReset), (bReset))
	NOTED("Initialize", InitializeComponent, (), ())
	NOTED("BeginPlay", BeginPlay, (), ())
	NOTED("Tick", TickComponent, (float Delta, ELevelTick Type, FActorComponentTickFunction* Function),
		(Delta, Type, Function))
	NOTED("EndPlay", EndPlay, (const EEndPlayReason::Type Reason), (Reason))
	NOTED("Uninitialize", UninitializeComponent, (), ())
	NOTED("Unregister", OnUnregister, (), ())
	NOTED("Destroyed", OnComponentDestroyed, (bool bHierarchy), (bHierarchy))
};

/** Ticks, and has no components. */
UCLASS()
class ATicker : public AActor
{
	GENERATED_BODY()

public:
	ATicker() { PrimaryActorTick.bCanEverTick = true; }

	virtual void Tick(float DeltaSeconds) override
	{
		Super::Tick(DeltaSeconds);
		Deltas.Add(DeltaSeconds);
		Note(this, TEXT("Tick"));
	}

	void Ring() { ++Rings; }

	TArray<float> Deltas;
	int32 Rings = 0;
};

UCLASS()
class AProbe : public ATicker
{
	GENERATED_BODY()

public:
	AProbe() { Part = CreateDefaultSubobject<UProbeComponent>(TEXT("Part")); }

	NOTED("Created", PostActorCreated, (), ())
	NOTED("Construct", OnConstruction, (const FTransform& Transform), (Transform))
	NOTED("PreInitialize", PreInitializeComponents, (), ())
	NOTED("PostInitialize", PostInitializeComponents, (), ())
	NOTED("BeginPlay", BeginPlay, (), ())
	NOTED("Destroyed", Destroyed, (), ())

	virtual void EndPlay(const EEndPlayReason::Type Reason) override
	{
		LastReason = Reason;
		Note(this, TEXT("EndPlay"));
		Super::EndPlay(Reason);
	}

	UPROPERTY()
	TObjectPtr<UProbeComponent> Part;

	int32 LastReason = INDEX_NONE;
};

/** A root, with a mesh ten units along X. */
UCLASS()
class ACrate : public AActor
{
	GENERATED_BODY()

public:
	ACrate()
	{
		RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
		Mesh = CreateDefaultSubobject<UStaticMeshComponent>(TEXT("Mesh"));
		Mesh->SetupAttachment(RootComponent);
		Mesh->SetRelativeLocation({10, 0, 0});
	}

	UPROPERTY()
	TObjectPtr<UStaticMeshComponent> Mesh;
};

UCLASS()
class AForgetful : public AActor
{
	GENERATED_BODY()

protected:
	virtual void BeginPlay() override {}
};

UCLASS()
class AProbeScript : public ALevelScriptActor
{
	GENERATED_BODY()

public:
	UFUNCTION()
	void OpenGates() { Note(this, TEXT("OpenGates")); }
};

UCLASS()
class UWeather : public UWorldSubsystem
{
	GENERATED_BODY()

public:
	static inline bool bWanted = false;

	virtual bool ShouldCreateSubsystem(UObject* /*Outer*/) const override { return bWanted; }
	virtual void Initialize(FSubsystemCollectionBase& /*Collection*/) override
	{
		GEvents += TEXT("Weather.Initialize ");
	}
	virtual void Deinitialize() override { GEvents += TEXT("Weather.Deinitialize "); }
};

UCLASS()
class UCrops : public UTickableWorldSubsystem
{
	GENERATED_BODY()

public:
	virtual bool ShouldCreateSubsystem(UObject* /*Outer*/) const override { return UWeather::bWanted; }
	virtual void Initialize(FSubsystemCollectionBase& Collection) override
	{
		Super::Initialize(Collection);
		GEvents += Collection.InitializeDependency<UWeather>() ? TEXT("Crops.Initialize ") : TEXT("");
	}
	virtual void Deinitialize() override
	{
		GEvents += TEXT("Crops.Deinitialize ");
		Super::Deinitialize();
	}
	virtual void OnWorldBeginPlay(UWorld& /*World*/) override { GEvents += TEXT("Crops.BeginPlay "); }
	virtual void Tick(float /*DeltaTime*/) override { GEvents += TEXT("Crops.Tick "); }
};
