// The values that go into and come out of queries.

#include "Components/PrimitiveComponent.h"
#include "Engine/CollisionProfile.h"
#include "GameFramework/Actor.h"

const FCollisionShape FCollisionShape::LineShape;
const FCollisionQueryParams FCollisionQueryParams::DefaultQueryParam;
const FCollisionResponseParams FCollisionResponseParams::DefaultResponseParam;

FHitResult::FHitResult(
	AActor* InActor, UPrimitiveComponent* InComponent, const FVector& HitLocation, const FVector& HitNormal)
	: Location(HitLocation)
	, Normal(HitNormal)
	, ImpactPoint(HitLocation)
	, ImpactNormal(HitNormal)
	, Actor(InActor)
	, Component(InComponent)
{
}

FHitResult FHitResult::GetReversedHit(const FHitResult& Hit)
{
	FHitResult Reversed = Hit;
	Reversed.Normal = -Hit.Normal;
	Reversed.ImpactNormal = -Hit.ImpactNormal;
	return Reversed;
}

FHitResult* FHitResult::GetFirstBlockingHit(TArray<FHitResult>& Hits)
{
	return Hits.FindByPredicate([](const FHitResult& Hit) { return Hit.bBlockingHit; });
}

FString FHitResult::ToString() const
{
	return FString::Printf(TEXT("%s %s at time %g, point (%s), normal (%s)"),
		bStartPenetrating ? TEXT("Starts inside") : (bBlockingHit ? TEXT("Blocked by") : TEXT("Touches")),
		GetComponent() ? *GetComponent()->GetReadableName() : TEXT("nothing"), Time, *ImpactPoint.ToString(),
		*ImpactNormal.ToString());
}

AActor* FOverlapResult::GetActor() const
{
	return GetComponent() ? GetComponent()->GetOwner() : nullptr;
}

UPrimitiveComponent* FOverlapResult::GetComponent() const
{
	return Component.Get();
}

ECollisionResponse FCollisionResponseContainer::GetResponse(ECollisionChannel Channel) const
{
	return Channel >= 0 && Channel < ECC_MAX
		? static_cast<ECollisionResponse>(FMath::Min<uint8>(EnumArray[Channel], ECR_Block))
		: ECR_Ignore;
}

bool FCollisionResponseContainer::SetResponse(ECollisionChannel Channel, ECollisionResponse Response)
{
	return Channel >= 0 && Channel < ECC_MAX
		&& std::exchange(EnumArray[Channel], static_cast<uint8>(Response)) != Response;
}

bool FCollisionResponseContainer::SetAllChannels(ECollisionResponse Response)
{
	bool bChanged = false;
	for (uint8& Each : EnumArray)
	{
		bChanged |= std::exchange(Each, static_cast<uint8>(Response)) != Response;
	}
	return bChanged;
}

bool FCollisionResponseContainer::ReplaceChannels(ECollisionResponse OldResponse, ECollisionResponse NewResponse)
{
	bool bChanged = false;
	for (uint8& Each : EnumArray)
	{
		bChanged |= Each == OldResponse && std::exchange(Each, static_cast<uint8>(NewResponse)) != NewResponse;
	}
	return bChanged;
}

bool FCollisionResponseContainer::operator==(const FCollisionResponseContainer& Other) const
{
	return FMemory::Memcmp(EnumArray, Other.EnumArray, sizeof(EnumArray)) == 0;
}

FCollisionQueryParams::FCollisionQueryParams(FName InTraceTag, bool bInTraceComplex, const AActor* IgnoredActor)
	: TraceTag(InTraceTag)
	, bTraceComplex(bInTraceComplex)
{
	AddIgnoredActor(IgnoredActor);
}

void FCollisionQueryParams::AddIgnoredActor(const AActor* Actor)
{
	if (Actor)
	{
		IgnoredActors.Emplace(Actor);
	}
}

void FCollisionQueryParams::AddIgnoredComponent(const UPrimitiveComponent* Component)
{
	if (Component)
	{
		IgnoredComponents.Emplace(Component);
	}
}

bool FCollisionQueryParams::Ignores(const UPrimitiveComponent& Component) const
{
	const auto Holds = [](const auto& List, const UObject* Object)
	{ return Object && List.ContainsByPredicate([Object](const FWeakObjectPtr& It) { return It.Get() == Object; }); };
	const bool bMoves = Component.Mobility == EComponentMobility::Movable;
	return MobilityType == (bMoves ? EQueryMobilityType::Static : EQueryMobilityType::Dynamic)
		|| Holds(IgnoredActors, Component.GetOwner()) || Holds(IgnoredComponents, &Component);
}

FCollisionObjectQueryParams::FCollisionObjectQueryParams(const TArray<TEnumAsByte<EObjectTypeQuery>>& ObjectTypes)
{
	for (const TEnumAsByte<EObjectTypeQuery> Type : ObjectTypes)
	{
		AddObjectTypesToQuery(UEngineTypes::ConvertToCollisionChannel(Type.GetValue()));
	}
}

FCollisionObjectQueryParams::FCollisionObjectQueryParams(InitType Kind)
{
	const int32 Static = UCollisionProfile::Get()->StaticObjects.ObjectTypesToQuery;
	ObjectTypesToQuery = (Kind != AllDynamicObjects ? Static : 0) | (Kind != AllStaticObjects ? ~Static : 0);
}
