#pragma once

#include "Engine/CollisionTypes.h"

class AActor;
class UPrimitiveComponent;

#define ECC_TO_BITFIELD(Channel) (1 << (Channel))

/** The first argument of FCollisionQueryParams, as Unreal's code writes it. */
#define SCENE_QUERY_STAT(Name) FName(TEXT(#Name))

/** Set it in FCollisionQueryParams to meet only the components that are static, or only those that can move. */
enum class EQueryMobilityType
{
	Any,
	Static,
	Dynamic,
};

/** What a trace, sweep or overlap leaves out. */
struct ENGINE_API FCollisionQueryParams
{
	FCollisionQueryParams() = default;
	FCollisionQueryParams(FName InTraceTag, bool bInTraceComplex = false, const AActor* IgnoredActor = nullptr);

	void AddIgnoredActor(const AActor* Actor);
	void AddIgnoredComponent(const UPrimitiveComponent* Component);
	void ClearIgnoredActors() { IgnoredActors.Reset(); }
	void ClearIgnoredSourceObjects() { IgnoredActors.Reset(); }
	void ClearIgnoredComponents() { IgnoredComponents.Reset(); }

	/** These take any array of raw, object or weak pointers. */
	template <class TActors = TArray<AActor*>>
	void AddIgnoredActors(const TActors& Actors)
	{
		for (const auto& Actor : Actors)
		{
			AddIgnoredActor(Unwrap(Actor));
		}
	}

	template <class TComponents = TArray<UPrimitiveComponent*>>
	void AddIgnoredComponents(const TComponents& Components)
	{
		for (const auto& Component : Components)
		{
			AddIgnoredComponent(Unwrap(Component));
		}
	}

	/** Whether the component, its actor or its mobility is left out. */
	bool Ignores(const UPrimitiveComponent& Component) const;

	static const FCollisionQueryParams DefaultQueryParam;

	/** Whether to report what the shape overlaps at its start. */
	bool bFindInitialOverlaps = true;
	bool bIgnoreBlocks = false;
	bool bIgnoreTouches = false;
	EQueryMobilityType MobilityType = EQueryMobilityType::Any;

	// Metadata only: a body has one shape and no material, and a mesh's hit always has its FaceIndex.
	FName TraceTag;
	FName OwnerTag;
	bool bTraceComplex = false;
	bool bReturnFaceIndex = false;
	bool bReturnPhysicalMaterial = false;

private:
	template <class T>
	static T* Unwrap(T* Pointer)
	{
		return Pointer;
	}

	template <class T>
	static auto* Unwrap(const T& Pointer)
	{
		return Pointer.Get();
	}

	TArray<FWeakObjectPtr, TInlineAllocator<4>> IgnoredActors;
	TArray<FWeakObjectPtr> IgnoredComponents;
};

/** The same, for a query that takes its shape from a component. */
struct FComponentQueryParams : FCollisionQueryParams
{
	FComponentQueryParams() = default;
	FComponentQueryParams(FName InTraceTag, const AActor* IgnoredActor = nullptr)
		: FCollisionQueryParams(InTraceTag, false, IgnoredActor)
	{
	}
};

/** A query's own responses to the object channels. */
struct ENGINE_API FCollisionResponseParams
{
	FCollisionResponseParams(ECollisionResponse Response = ECR_Block)
		: CollisionResponse(Response)
	{
	}
	FCollisionResponseParams(const FCollisionResponseContainer& Responses)
		: CollisionResponse(Responses)
	{
	}

	static const FCollisionResponseParams DefaultResponseParam;

	FCollisionResponseContainer CollisionResponse;
};

/** The object channels that a query looks for. */
struct ENGINE_API FCollisionObjectQueryParams
{
	enum InitType
	{
		AllObjects,
		AllStaticObjects,
		AllDynamicObjects,
	};

	FCollisionObjectQueryParams() = default;
	FCollisionObjectQueryParams(ECollisionChannel Channel) { AddObjectTypesToQuery(Channel); }
	FCollisionObjectQueryParams(const TArray<TEnumAsByte<EObjectTypeQuery>>& ObjectTypes);
	FCollisionObjectQueryParams(InitType Kind);

	/** Made with ECC_TO_BITFIELD. */
	FCollisionObjectQueryParams(int32 Bitfield)
		: ObjectTypesToQuery(Bitfield)
	{
	}

	void AddObjectTypesToQuery(ECollisionChannel Channel) { ObjectTypesToQuery |= BitOf(Channel); }
	void RemoveObjectTypesToQuery(ECollisionChannel Channel) { ObjectTypesToQuery &= ~BitOf(Channel); }
	bool Contains(ECollisionChannel Channel) const { return (ObjectTypesToQuery & BitOf(Channel)) != 0; }
	int32 GetQueryBitfield() const { return ObjectTypesToQuery; }
	bool IsValid() const { return ObjectTypesToQuery != 0; }

	int32 ObjectTypesToQuery = 0;

private:
	static int32 BitOf(ECollisionChannel Channel) { return Channel >= 0 && Channel < ECC_MAX ? 1 << Channel : 0; }
};
