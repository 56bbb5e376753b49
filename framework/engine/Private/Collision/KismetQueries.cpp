// UKismetSystemLibrary's traces and overlaps.

#include "Collision/WorldCollisionState.h"
#include "Components/PrimitiveComponent.h"
#include "Kismet/KismetSystemLibrary.h"
#include "Kismet/WorldContextObject.h"

using namespace ZConstruct::Detail;

static FQueryFilter ToFilter(ETraceTypeQuery TraceType, const FCollisionQueryParams& Params)
{
	const ECollisionChannel Channel = UEngineTypes::ConvertToCollisionChannel(TraceType);
	UE_CLOG(Channel == ECC_MAX, LogCollision, Warning,
		TEXT("A trace finds nothing: config sets up no channel for TraceTypeQuery%d."), TraceType + 1);
	return {Channel, Params, {}};
}

static FQueryFilter ToFilter(const UKismetSystemLibrary::FObjectTypes& ObjectTypes, const FCollisionQueryParams& Params)
{
	return {FCollisionObjectQueryParams(ObjectTypes), Params};
}

static FQueryFilter ToFilter(FName ProfileName, const FCollisionQueryParams& Params)
{
	return {ProfileName, Params};
}

static FCollisionQueryParams Ignoring(const TArray<AActor*>& Actors, const UObject* Self)
{
	FCollisionQueryParams Params;
	Params.AddIgnoredActors(Actors);
	if (Self)
	{
		Params.AddIgnoredActor(Self->IsA<AActor>() ? Cast<AActor>(Self) : Self->GetTypedOuter<AActor>());
	}
	return Params;
}

#define DEFINE_TRACE(Name, Filter, Result, Shape, Rotation, ...) \
	bool UKismetSystemLibrary::Name(const UObject* Context, const FVector& Start, const FVector& End, \
		__VA_ARGS__ __VA_OPT__(, ) Filter By, bool, const TArray<AActor*>& ActorsToIgnore, EDrawDebugTrace::Type, \
		Result& Out, bool bIgnoreSelf, FLinearColor, FLinearColor, float) \
	{ \
		Out = {}; \
		const UWorld* World = RequireWorldOf(Context, TEXT(#Name)); \
		const FCollisionQueryParams Params = Ignoring(ActorsToIgnore, bIgnoreSelf ? Context : nullptr); \
		return World && FWorldCollision::Of(*World).Sweep(Out, {Shape, Start, Rotation}, End, ToFilter(By, Params)); \
	}
#define DEFINE_TRACES_OF(Name, ...) \
	DEFINE_TRACE(Name, ETraceTypeQuery, __VA_ARGS__) \
	DEFINE_TRACE(Name##ForObjects, const FObjectTypes&, __VA_ARGS__) \
	DEFINE_TRACE(Name##ByProfile, FName, __VA_ARGS__)
#define DEFINE_TRACES(Name, ...) \
	DEFINE_TRACES_OF(Name##TraceSingle, FHitResult, __VA_ARGS__) \
	DEFINE_TRACES_OF(Name##TraceMulti, TArray<FHitResult>, __VA_ARGS__)

DEFINE_TRACES(Line, FCollisionShape::LineShape, FQuat::Identity, )
DEFINE_TRACES(Sphere, FCollisionShape::MakeSphere(Radius), FQuat::Identity, float Radius)
DEFINE_TRACES(Box, FCollisionShape::MakeBox(HalfSize), Orientation.Quaternion(), const FVector& HalfSize,
	const FRotator& Orientation)
DEFINE_TRACES(
	Capsule, FCollisionShape::MakeCapsule(Radius, HalfHeight), FQuat::Identity, float Radius, float HalfHeight)

#undef DEFINE_TRACES
#undef DEFINE_TRACES_OF
#undef DEFINE_TRACE

/** T is AActor or UPrimitiveComponent. */
template <class T>
static bool FindOverlapping(const UObject* Context, const FPlacedShape& Shape,
	const UKismetSystemLibrary::FObjectTypes& ObjectTypes, const UClass* ClassFilter,
	const FCollisionQueryParams& Params, TArray<T*>& OutFound)
{
	TSet<T*> Found;
	if (const UWorld* World = RequireWorldOf(Context, TEXT("An overlap query")))
	{
		using FObjects = FCollisionObjectQueryParams;
		FWorldCollision::Of(*World).ForEachOverlap(Shape,
			{ObjectTypes.IsEmpty() ? FObjects(FObjects::AllObjects) : FObjects(ObjectTypes), Params},
			[&](UPrimitiveComponent& Component, ECollisionResponse, const FContact&)
			{
				T* Object =
					Cast<T>(std::is_same_v<T, AActor> ? static_cast<UObject*>(Component.GetOwner()) : &Component);
				if (Object && (!ClassFilter || Object->IsA(ClassFilter)))
				{
					Found.Add(Object);
				}
			});
	}
	OutFound = Found.Array();
	return !OutFound.IsEmpty();
}

template <class T>
static bool FindOverlappingComponent(const UPrimitiveComponent* Component, const FTransform& Transform,
	const UKismetSystemLibrary::FObjectTypes& ObjectTypes, const UClass* ClassFilter,
	const TArray<AActor*>& ActorsToIgnore, TArray<T*>& OutFound)
{
	FCollisionQueryParams Params = Ignoring(ActorsToIgnore, nullptr);
	Params.AddIgnoredComponent(Component);
	return FindOverlapping(Component,
		Component ? ShapeOf(*Component, Transform.GetLocation(), Transform.GetRotation()) : FPlacedShape(), ObjectTypes,
		ClassFilter, Params, OutFound);
}

#define DEFINE_OVERLAP(Name, Result, Shape, ...) \
	bool UKismetSystemLibrary::Name(const UObject* Context, const FVector& Position, __VA_ARGS__, \
		const FObjectTypes& ObjectTypes, UClass* ClassFilter, const TArray<AActor*>& ActorsToIgnore, Result& Out) \
	{ \
		return FindOverlapping(Context, {Shape, Position, FQuat::Identity}, ObjectTypes, ClassFilter, \
			Ignoring(ActorsToIgnore, nullptr), Out); \
	}
#define DEFINE_OVERLAPS(Name, ...) \
	DEFINE_OVERLAP(Name##OverlapActors, TArray<AActor*>, __VA_ARGS__) \
	DEFINE_OVERLAP(Name##OverlapComponents, TArray<UPrimitiveComponent*>, __VA_ARGS__)

DEFINE_OVERLAPS(Sphere, FCollisionShape::MakeSphere(Radius), float Radius)
DEFINE_OVERLAPS(Box, FCollisionShape::MakeBox(Extent), const FVector& Extent)
DEFINE_OVERLAPS(Capsule, FCollisionShape::MakeCapsule(Radius, HalfHeight), float Radius, float HalfHeight)

#undef DEFINE_OVERLAPS
#undef DEFINE_OVERLAP

bool UKismetSystemLibrary::ComponentOverlapActors(UPrimitiveComponent* Component, const FTransform& Transform,
	const FObjectTypes& ObjectTypes, UClass* ClassFilter, const TArray<AActor*>& ActorsToIgnore,
	TArray<AActor*>& OutActors)
{
	return FindOverlappingComponent(Component, Transform, ObjectTypes, ClassFilter, ActorsToIgnore, OutActors);
}

bool UKismetSystemLibrary::ComponentOverlapComponents(UPrimitiveComponent* Component, const FTransform& Transform,
	const FObjectTypes& ObjectTypes, UClass* ClassFilter, const TArray<AActor*>& ActorsToIgnore,
	TArray<UPrimitiveComponent*>& OutComponents)
{
	return FindOverlappingComponent(Component, Transform, ObjectTypes, ClassFilter, ActorsToIgnore, OutComponents);
}
