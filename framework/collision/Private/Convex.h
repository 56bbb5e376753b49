#pragma once

#include "CollisionScene.h"

#include <LinearMath/btVector3.h>

namespace ZConstruct::Detail
{
inline btVector3 ToBullet(const FVector& Vector)
{
	return {Vector.X, Vector.Y, Vector.Z};
}

inline FVector FromBullet(const btVector3& Vector)
{
	return {Vector.x(), Vector.y(), Vector.z()};
}

/**
 * All points within Radius of the hull of a few corners: a point, sphere, capsule, triangle or box. Bullet measures
 * between the hulls alone, which it does exactly, and the radii are taken off afterwards.
 */
struct FConvex
{
	explicit FConvex(const FPlacedShape& Placed);
	FConvex(const FVector& A, const FVector& B, const FVector& C);

	FBox GetBounds() const;

	TArray<btVector3, TInlineAllocator<8>> Corners;
	double Radius = 0;
};

/** The nearest or deepest contact of Shape, moved by Offset, with Obstacle. */
FContact Measure(const FConvex& Shape, const FVector& Offset, const FConvex& Obstacle);

/** As ICollisionBody::Sweep. SurfaceNormal is left equal to Normal. */
TOptional<FContact> SweepConvex(
	const FConvex& Shape, const FVector& Delta, const FConvex& Obstacle, EInitialOverlap Rule);
}
