#pragma once

#include "Math/Vector.h"

namespace ECollisionShape
{
enum Type
{
	Line,
	Box,
	Sphere,
	Capsule,
};
}

/** A shape to sweep or overlap, centred on its origin. A capsule stands along Z, and its half height has its caps. */
struct FCollisionShape
{
	static FCollisionShape MakeBox(const FVector& HalfExtent) { return {ECollisionShape::Box, HalfExtent}; }
	static FCollisionShape MakeBox(const FVector3f& HalfExtent) { return MakeBox(FVector(HalfExtent)); }
	static FCollisionShape MakeSphere(float Radius) { return {ECollisionShape::Sphere, FVector(Radius)}; }
	static FCollisionShape MakeCapsule(float Radius, float HalfHeight)
	{
		return {ECollisionShape::Capsule, FVector(Radius, Radius, FMath::Max(Radius, HalfHeight))};
	}
	static FCollisionShape MakeCapsule(const FVector& Extent)
	{
		return MakeCapsule(static_cast<float>(FMath::Max(Extent.X, Extent.Y)), static_cast<float>(Extent.Z));
	}

	FCollisionShape() = default;

	void SetBox(const FVector3f& HalfExtent) { *this = MakeBox(HalfExtent); }
	void SetSphere(float Radius) { *this = MakeSphere(Radius); }
	void SetCapsule(float Radius, float HalfHeight) { *this = MakeCapsule(Radius, HalfHeight); }

	bool IsLine() const { return ShapeType == ECollisionShape::Line; }
	bool IsBox() const { return ShapeType == ECollisionShape::Box; }
	bool IsSphere() const { return ShapeType == ECollisionShape::Sphere; }
	bool IsCapsule() const { return ShapeType == ECollisionShape::Capsule; }
	bool IsNearlyZero() const { return Extent.IsNearlyZero(); }

	/** Half the size of the box around it. */
	FVector GetExtent() const { return Extent; }
	FVector GetBox() const { return Extent; }
	float GetSphereRadius() const { return static_cast<float>(Extent.X); }
	float GetCapsuleRadius() const { return static_cast<float>(Extent.X); }
	float GetCapsuleHalfHeight() const { return static_cast<float>(Extent.Z); }
	float GetCapsuleAxisHalfLength() const { return static_cast<float>(Extent.Z - Extent.X); }

	bool operator==(const FCollisionShape& Other) const = default;

	static ENGINE_API const FCollisionShape LineShape;

	ECollisionShape::Type ShapeType = ECollisionShape::Line;

private:
	FCollisionShape(ECollisionShape::Type Type, const FVector& InExtent)
		: ShapeType(Type)
		, Extent(InExtent.ComponentMax(FVector::ZeroVector))
	{
	}

	FVector Extent;
};
