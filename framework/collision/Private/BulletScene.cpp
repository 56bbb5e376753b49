#if ZCONSTRUCT_WITH_BULLET
#include "Convex.h"

#include <BulletCollision/BroadphaseCollision/btDbvt.h>

namespace ZConstruct::Detail
{
namespace
{
btDbvtVolume ToVolume(const FBox& Box)
{
	return btDbvtVolume::FromMM(ToBullet(Box.Min), ToBullet(Box.Max));
}

bool SweptBoxMeets(const FBox& Box, const FVector& Delta, const btDbvtVolume& Volume)
{
	double Enter = 0;
	double Leave = 1;
	for (int32 Axis = 0; Axis < 3; ++Axis)
	{
		const double Near = Volume.Mins()[Axis] - Box.Max[Axis] - TouchDepth;
		const double Far = Volume.Maxs()[Axis] - Box.Min[Axis] + TouchDepth;
		if (Delta[Axis] != 0)
		{
			Enter = FMath::Max(Enter, (Delta[Axis] > 0 ? Near : Far) / Delta[Axis]);
			Leave = FMath::Min(Leave, (Delta[Axis] > 0 ? Far : Near) / Delta[Axis]);
		}
		else if (Near > 0 || Far < 0)
		{
			return false;
		}
	}
	return Enter <= Leave;
}

void ForEachLeafAlong(const btDbvt& Tree, const FBox& Box, const FVector& Delta, TFunctionRef<void(void*)> Visit)
{
	TArray<const btDbvtNode*, TInlineAllocator<64>> Pending{Tree.m_root};
	while (!Pending.IsEmpty())
	{
		const btDbvtNode* Node = Pending.Pop(EAllowShrinking::No);
		if (Node && SweptBoxMeets(Box, Delta, Node->volume))
		{
			Node->isleaf() ? Visit(Node->data) : Pending.Append({Node->childs[0], Node->childs[1]});
		}
	}
}

/** Keeps its geometry in its own frame, and brings each query there, so that moving it costs little. */
class FBody : public ICollisionBody
{
public:
	FBody(TSharedRef<btDbvt> InTree, uint64 InSerial, const FBox& InLocalBounds)
		: Serial(InSerial)
		, Tree(MoveTemp(InTree))
		, LocalBounds(InLocalBounds)
	{
	}

	~FBody() override { LeaveTree(); }

	void Place(const FVector& Location, const FQuat& Rotation) override
	{
		// A leaf is this much larger than its body, so that most moves leave the tree alone.
		constexpr double Slack = 8;
		Frame = FTransform(Rotation, Location);
		const FBox Bounds = LocalBounds.TransformBy(Frame);
		btDbvtVolume Volume = ToVolume(Bounds);
		if (Frame.ContainsNaN() || !IsWithinReach(Bounds.Min) || !IsWithinReach(Bounds.Max))
		{
			LeaveTree();
		}
		else if (Leaf)
		{
			Tree->update(Leaf, Volume, Slack);
		}
		else
		{
			Leaf = Tree->insert(Volume, this);
			Tree->optimizeIncremental(1);
		}
	}

	TOptional<FContact> Sweep(const FPlacedShape& Shape, const FVector& Delta, EInitialOverlap Rule) const override
	{
		if (!Leaf || !Shape.IsValid() || !IsWithinReach(Delta))
		{
			return {};
		}
		return ToWorld(SweepLocally(ToLocal(Shape), Frame.InverseTransformVectorNoScale(Delta), Rule));
	}

	TOptional<FContact> FindNearest(const FPlacedShape& Shape, double Reach) const override
	{
		const TOptional<FContact> Nearest =
			Leaf && Shape.IsValid() ? FindNearestLocally(ToLocal(Shape), Reach) : TOptional<FContact>();
		return Nearest && Nearest->Distance < Reach ? ToWorld(Nearest) : TOptional<FContact>();
	}

	const uint64 Serial;

private:
	virtual TOptional<FContact> SweepLocally(
		const FConvex& Shape, const FVector& Delta, EInitialOverlap Rule) const = 0;
	virtual TOptional<FContact> FindNearestLocally(const FConvex& Shape, double Reach) const = 0;

	FConvex ToLocal(const FPlacedShape& Shape) const
	{
		return FConvex({Shape.Shape, Frame.InverseTransformVectorNoScale(Shape.Location - Frame.GetLocation()),
			Frame.InverseTransformRotation(Shape.Rotation)});
	}

	TOptional<FContact> ToWorld(TOptional<FContact> Contact) const
	{
		if (Contact)
		{
			Contact->Point = Frame.TransformPosition(Contact->Point);
			Contact->Normal = Frame.TransformVector(Contact->Normal);
			Contact->SurfaceNormal = Frame.TransformVector(Contact->SurfaceNormal);
		}
		return Contact;
	}

	void LeaveTree()
	{
		if (Leaf)
		{
			Tree->remove(std::exchange(Leaf, nullptr));
		}
	}

	TSharedRef<btDbvt> Tree;
	btDbvtNode* Leaf = nullptr;
	FBox LocalBounds;
	FTransform Frame;
};

class FShapeBody final : public FBody
{
public:
	FShapeBody(TSharedRef<btDbvt> InTree, uint64 InSerial, const FCollisionShape& Shape)
		: FBody(MoveTemp(InTree), InSerial, {-Shape.GetExtent(), Shape.GetExtent()})
		, Convex({Shape, FVector::ZeroVector, FQuat::Identity})
		, bIsBox(Shape.IsBox())
	{
	}

private:
	TOptional<FContact> SweepLocally(const FConvex& Shape, const FVector& Delta, EInitialOverlap Rule) const override
	{
		TOptional<FContact> Contact = SweepConvex(Shape, Delta, Convex, Rule);
		if (Contact && bIsBox && !Contact->IsPenetrating())
		{
			// The faces that meet at the contact are those that its normal leans towards.
			double MostOpposed = UE_BIG_NUMBER;
			for (int32 Axis = 0; Axis < 3; ++Axis)
			{
				FVector Face;
				Face[Axis] = FMath::Sign(Contact->Normal[Axis]);
				if (FMath::Abs(Contact->Normal[Axis]) > UE_KINDA_SMALL_NUMBER && Face.Dot(Delta) < MostOpposed)
				{
					MostOpposed = Face.Dot(Delta);
					Contact->SurfaceNormal = Face;
				}
			}
		}
		return Contact;
	}

	TOptional<FContact> FindNearestLocally(const FConvex& Shape, double /*Reach*/) const override
	{
		return Measure(Shape, FVector::ZeroVector, Convex);
	}

	FConvex Convex;
	bool bIsBox;
};

/** Triangles that collide from both sides, and enclose nothing. */
class FMeshBody final : public FBody
{
public:
	FMeshBody(TSharedRef<btDbvt> InTree, uint64 InSerial, TArray<FVector> InCorners)
		: FBody(MoveTemp(InTree), InSerial, FBox(InCorners))
		, Corners(MoveTemp(InCorners))
	{
	}

private:
	void ForEachTriangleAlong(
		const FBox& Box, const FVector& Delta, TFunctionRef<void(const FConvex&, const FVector&, int32)> Visit) const
	{
		if (!std::exchange(bSorted, true))
		{
			for (int32 First = 0; First < Corners.Num(); First += 3)
			{
				if (!NormalOf(&Corners[First]).IsZero())
				{
					Triangles.insert(ToVolume(FBox(&Corners[First], 3)), const_cast<FVector*>(&Corners[First]));
				}
			}
			Triangles.optimizeTopDown(4);
		}
		ForEachLeafAlong(Triangles, Box, Delta,
			[&](void* Data)
			{
				const auto* First = static_cast<const FVector*>(Data);
				Visit(
					{First[0], First[1], First[2]}, NormalOf(First), static_cast<int32>(First - Corners.GetData()) / 3);
			});
	}

	static FVector NormalOf(const FVector* First)
	{
		return (First[1] - First[0]).Cross(First[2] - First[0]).GetSafeNormal();
	}

	TOptional<FContact> SweepLocally(const FConvex& Shape, const FVector& Delta, EInitialOverlap Rule) const override
	{
		const double Length = Delta.Size();
		const auto IsSooner = [&](const FContact& A, const FContact& B)
		{
			const double Lead = (B.Time - A.Time) * Length + B.Distance - A.Distance;
			return FMath::Abs(Lead) > TouchDepth ? Lead > 0 : A.SurfaceNormal.Dot(Delta) < B.SurfaceNormal.Dot(Delta);
		};
		TOptional<FContact> First;
		ForEachTriangleAlong(Shape.GetBounds(), Delta,
			[&](const FConvex& Triangle, const FVector& Face, int32 Index)
			{
				if (TOptional<FContact> Contact = SweepConvex(Shape, Delta, Triangle, Rule))
				{
					Contact->FaceIndex = Index;
					const double Side = Face.Dot(Contact->Normal);
					if (!Contact->IsPenetrating() && FMath::Abs(Side) > UE_KINDA_SMALL_NUMBER)
					{
						Contact->SurfaceNormal = Side > 0 ? Face : -Face;
					}
					First = !First || IsSooner(*Contact, *First) ? Contact : First;
				}
			});
		return First;
	}

	TOptional<FContact> FindNearestLocally(const FConvex& Shape, double Reach) const override
	{
		TOptional<FContact> Nearest;
		ForEachTriangleAlong(Shape.GetBounds().ExpandBy(FMath::Max(Reach, 0.0)), FVector::ZeroVector,
			[&](const FConvex& Triangle, const FVector& /*Face*/, int32 Index)
			{
				FContact Contact = Measure(Shape, FVector::ZeroVector, Triangle);
				Contact.FaceIndex = Index;
				Nearest = !Nearest || Contact.Distance < Nearest->Distance ? Contact : *Nearest;
			});
		return Nearest;
	}

	TArray<FVector> Corners;

	/** Filled by the first query that comes near. */
	mutable btDbvt Triangles;
	mutable bool bSorted = false;
};

class FBulletScene final : public ICollisionScene
{
public:
	TUniquePtr<ICollisionBody> AddShape(const FCollisionShape& Shape) override
	{
		return MakeUnique<FShapeBody>(Tree, ++NumAdded, Shape);
	}

	TUniquePtr<ICollisionBody> AddMesh(TArray<FVector> Corners) override
	{
		return MakeUnique<FMeshBody>(Tree, ++NumAdded, MoveTemp(Corners));
	}

	FBodyList FindCandidates(const FPlacedShape& Shape, const FVector& Delta) const override
	{
		FBodyList Found;
		ForEachLeafAlong(
			*Tree, FConvex(Shape).GetBounds(), Delta, [&](void* Body) { Found.Add(static_cast<FBody*>(Body)); });
		Found.Sort([](const ICollisionBody& A, const ICollisionBody& B)
			{ return static_cast<const FBody&>(A).Serial < static_cast<const FBody&>(B).Serial; });
		return Found;
	}

private:
	TSharedRef<btDbvt> Tree = MakeShared<btDbvt>();
	uint64 NumAdded = 0;
};
}

TUniquePtr<ICollisionScene> CreateCollisionScene()
{
	return MakeUnique<FBulletScene>();
}
}
#endif
