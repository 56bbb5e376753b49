#pragma once

#include "CollisionShape.h"
#include "CoreMinimal.h"
#include "UObject/WeakObjectPtr.h"

/** What the engine asks of a collision library. It knows geometry, and nothing of channels or components. */
namespace ZConstruct::Detail
{
/** Shapes that reach into each other by less than this only touch. */
inline constexpr double TouchDepth = 1e-4;

/** Nothing collides beyond this distance from the origin, where the arithmetic would lose its meaning. */
inline bool IsWithinReach(const FVector& Vector)
{
	return !Vector.ContainsNaN() && Vector.GetAbsMax() < 1e15;
}

/** A shape in the world. */
struct FPlacedShape
{
	bool IsValid() const
	{
		return IsWithinReach(Location) && IsWithinReach(Shape.GetExtent()) && !Rotation.ContainsNaN();
	}

	FCollisionShape Shape;
	FVector Location;
	FQuat Rotation;
};

/** Where a shape meets a body, in world space. */
struct FContact
{
	/** The share of a sweep that was made. */
	double Time = 0;

	/** The gap between them, negative if they overlap. */
	double Distance = 0;

	/** On the body. */
	FVector Point;

	/** The direction that parts the shape from the body. */
	FVector Normal;

	/** The body's surface at Point. At an edge, that of the face which most opposes the sweep. */
	FVector SurfaceNormal;
	int32 FaceIndex = INDEX_NONE;

	bool IsPenetrating() const { return Distance < -TouchDepth; }
};

/** What a sweep does about a body, or a triangle, that it starts inside. */
enum class EInitialOverlap : uint8
{
	Report,
	IgnoreIfLeaving,
	Ignore,
};

/** A body stays in its scene until it is deleted, and may outlive it. */
class ICollisionBody
{
public:
	virtual ~ICollisionBody() = default;

	virtual void Place(const FVector& Location, const FQuat& Rotation) = 0;

	/** The first contact as the shape moves by Delta. Sliding along the body or leaving its surface is none. */
	virtual TOptional<FContact> Sweep(const FPlacedShape& Shape, const FVector& Delta, EInitialOverlap Rule) const = 0;

	/** The nearest or deepest contact, if the gap is less than Reach. */
	virtual TOptional<FContact> FindNearest(const FPlacedShape& Shape, double Reach) const = 0;

	FWeakObjectPtr Owner;
};

class ICollisionScene
{
public:
	using FBodyList = TArray<const ICollisionBody*, TInlineAllocator<16>>;

	virtual ~ICollisionScene() = default;

	/** A body is found once it has been placed. A mesh's corners come three to a triangle. */
	virtual TUniquePtr<ICollisionBody> AddShape(const FCollisionShape& Shape) = 0;
	virtual TUniquePtr<ICollisionBody> AddMesh(TArray<FVector> Corners) = 0;

	/** The bodies that the shape may meet as it moves by Delta, oldest first. */
	virtual FBodyList FindCandidates(const FPlacedShape& Shape, const FVector& Delta) const = 0;
};

/** Defined in the layer `collision`. Null in a build without Bullet. */
TUniquePtr<ICollisionScene> CreateCollisionScene();
}
