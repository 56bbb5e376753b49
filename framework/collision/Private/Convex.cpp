#if ZCONSTRUCT_WITH_BULLET
#include "Convex.h"

#include <BulletCollision/CollisionShapes/btConvexPointCloudShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpa2.h>

namespace ZConstruct::Detail
{
/** A sweep has arrived when the gap is this small. Below it, rounding decides the direction between two hulls. */
static constexpr double ArrivalGap = 1e-6;

FConvex::FConvex(const FPlacedShape& Placed)
{
	const FVector Extent = Placed.Shape.GetExtent();
	const auto Add = [&](const FVector& Corner)
	{ Corners.Add(ToBullet(Placed.Location + Placed.Rotation.RotateVector(Corner))); };
	if (Placed.Shape.IsBox())
	{
		for (int32 Index = 0; Index < 8; ++Index)
		{
			Add(Extent * FVector(Index & 1 ? 1 : -1, Index & 2 ? 1 : -1, Index & 4 ? 1 : -1));
		}
		return;
	}
	Radius = Extent.X;
	Add({0, 0, Extent.Z - Radius});
	if (Extent.Z > Radius)
	{
		Add({0, 0, Radius - Extent.Z});
	}
}

FConvex::FConvex(const FVector& A, const FVector& B, const FVector& C)
	: Corners{ToBullet(A), ToBullet(B), ToBullet(C)}
{
}

FBox FConvex::GetBounds() const
{
	FBox Box;
	for (const btVector3& Corner : Corners)
	{
		Box += FromBullet(Corner);
	}
	return Box.ExpandBy(Radius);
}

// Hulls that meet but span no volume between them, such as two crossing segments, part at right angles to both.
static FVector PartFlatHulls(const FConvex& Shape, const FConvex& Obstacle)
{
	FVector Line;
	for (const FConvex* Hull : {&Obstacle, &Shape})
	{
		for (const btVector3& Corner : Hull->Corners)
		{
			const FVector Edge = FromBullet(Corner - Hull->Corners[0]).GetSafeNormal();
			if (const FVector Across = Line.Cross(Edge); !Across.IsNearlyZero())
			{
				return Across.GetUnsafeNormal();
			}
			Line = Line.IsZero() ? Edge : Line;
		}
	}
	return FVector::RightVector.Cross(Line).GetSafeNormal(UE_SMALL_NUMBER, FVector::ForwardVector);
}

FContact Measure(const FConvex& Shape, const FVector& Offset, const FConvex& Obstacle)
{
	const auto HullOf = [](const FConvex& Convex)
	{
		// Bullet only reads the points.
		return btConvexPointCloudShape(
			const_cast<btVector3*>(Convex.Corners.GetData()), Convex.Corners.Num(), {1, 1, 1}, false);
	};
	const btConvexPointCloudShape Fixed = HullOf(Obstacle);
	const btConvexPointCloudShape Moved = HullOf(Shape);
	const btTransform& Origin = btTransform::getIdentity();
	const btTransform Shift(btMatrix3x3::getIdentity(), ToBullet(Offset));
	const btVector3 Guess(1, 0, 0);

	FContact Contact;
	btGjkEpaSolver2::sResults Result{};
	const bool bApart = btGjkEpaSolver2::Distance(&Fixed, Origin, &Moved, Shift, Guess, Result);
	if (bApart && Result.distance > ArrivalGap / 100)
	{
		Contact.Distance = Result.distance;
		Contact.Point = FromBullet(Result.witnesses[0]);
		Contact.Normal = FromBullet(Result.witnesses[1] - Result.witnesses[0]) / Result.distance;
	}
	else
	{
		Contact.Point = bApart ? FromBullet(Result.witnesses[0]) : FromBullet(Shape.Corners[0]) + Offset;
		Contact.Normal = PartFlatHulls(Shape, Obstacle);
		// A little way towards the obstacle's middle, hulls that only touch overlap, and so have a direction to part
		// in.
		const FVector Inward =
			(Obstacle.GetBounds().GetCenter() - Shape.GetBounds().GetCenter() - Offset).GetSafeNormal() * ArrivalGap;
		const btTransform Nudged(btMatrix3x3::getIdentity(), ToBullet(Offset + Inward));
		if (Shape.Corners.Num() + Obstacle.Corners.Num() > 4
			&& btGjkEpaSolver2::Penetration(&Fixed, Origin, &Moved, Nudged, Guess, Result, false))
		{
			Contact.Point = FromBullet(Result.witnesses[0]);
			Contact.Normal = -FromBullet(Result.normal);
			Contact.Distance = FMath::Min(0.0, Result.distance - Inward.Dot(Contact.Normal));
		}
	}
	Contact.Distance -= Shape.Radius + Obstacle.Radius;
	Contact.Point += Contact.Normal * Obstacle.Radius;
	Contact.SurfaceNormal = Contact.Normal;
	return Contact;
}

// Each step goes as far as the plane that lies between the two shapes, so none can pass through the obstacle.
TOptional<FContact> SweepConvex(
	const FConvex& Shape, const FVector& Delta, const FConvex& Obstacle, EInitialOverlap Rule)
{
	constexpr int32 MaxSteps = 64;
	const double Parallel = Delta.Size() * 1e-7;
	FContact Contact = Measure(Shape, FVector::ZeroVector, Obstacle);
	if (Contact.IsPenetrating())
	{
		const bool bIgnore = Rule == EInitialOverlap::Ignore
			|| (Rule == EInitialOverlap::IgnoreIfLeaving && Delta.Dot(Contact.Normal) > Parallel);
		return bIgnore ? TOptional<FContact>() : Contact;
	}
	for (int32 Step = 0; Step < MaxSteps; ++Step)
	{
		const double Approach = -Delta.Dot(Contact.Normal);
		if (Approach <= Parallel || Contact.Distance > Approach * (1 - Contact.Time) + ArrivalGap)
		{
			return {};
		}
		if (Contact.Distance <= ArrivalGap)
		{
			break;
		}
		const double Time = FMath::Min(1.0, Contact.Time + (Contact.Distance - ArrivalGap / 2) / Approach);
		const FVector LastNormal = Contact.Normal;
		Contact = Measure(Shape, Delta * Time, Obstacle);
		Contact.Time = Time;
		if (Contact.Distance + Shape.Radius + Obstacle.Radius <= ArrivalGap)
		{
			Contact.Normal = Contact.SurfaceNormal = LastNormal;
			break;
		}
	}
	Contact.Distance = 0;
	return Contact;
}
}
#endif
