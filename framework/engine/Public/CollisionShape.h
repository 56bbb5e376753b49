#pragma once

#include "Math/Vector.h"

/** The kind of an FCollisionShape. A sweep of a Line is a line trace. */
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
	bool IsNearlyZero() const { return GetExtent().IsNearlyZero(); }

	/** Half the size of the box around it. */
	FVector GetExtent() const
	{
		switch (ShapeType)
		{
		case ECollisionShape::Box: return {Box.HalfExtentX, Box.HalfExtentY, Box.HalfExtentZ};
		case ECollisionShape::Sphere: return FVector(Sphere.Radius);
		case ECollisionShape::Capsule: return {Capsule.Radius, Capsule.Radius, Capsule.HalfHeight};
		default: return {};
		}
	}

	FVector GetBox() const { return GetExtent(); }
	float GetSphereRadius() const { return static_cast<float>(GetExtent().X); }
	float GetCapsuleRadius() const { return static_cast<float>(GetExtent().X); }
	float GetCapsuleHalfHeight() const { return static_cast<float>(GetExtent().Z); }
	float GetCapsuleAxisHalfLength() const { return GetCapsuleHalfHeight() - GetCapsuleRadius(); }

	bool operator==(const FCollisionShape& Other) const
	{
		return ShapeType == Other.ShapeType && GetExtent() == Other.GetExtent();
	}

	static ENGINE_API const FCollisionShape LineShape;

	ECollisionShape::Type ShapeType = ECollisionShape::Line;

	/** The one that ShapeType names holds the size. */
	struct
	{
		float HalfExtentX = 0;
		float HalfExtentY = 0;
		float HalfExtentZ = 0;
	} Box;

	struct
	{
		float Radius = 0;
	} Sphere;

	struct
	{
		float Radius = 0;
		float HalfHeight = 0;
	} Capsule;

private:
	FCollisionShape(ECollisionShape::Type Type, const FVector& Extent)
		: ShapeType(Type)
	{
		const FVector3f Size(Extent.ComponentMax(FVector::ZeroVector));
		Box = {Size.X, Size.Y, Size.Z};
		Sphere = {Size.X};
		Capsule = {Size.X, Size.Z};
	}
};
