#include "FatalError.h"
#include "TestFramework.h"

#include "Containers/Array.h"
#include "Containers/UnrealString.h"
#include "Math/UnrealMath.h"

template <typename... Ts>
constexpr bool AreReflectableByOffset = ((std::is_trivially_copyable_v<Ts> && std::is_standard_layout_v<Ts>) && ...);

static_assert(AreReflectableByOffset<FVector, FVector3f, FVector2D, FVector4, FRotator, FQuat, FMatrix, FTransform,
	FPlane, FBox, FBox2D, FSphere, FBoxSphereBounds, FIntPoint, FIntVector, FIntRect, FColor, FLinearColor,
	FFloatInterval, FInt32Interval, FRandomStream>);

static_assert(FVector().IsZero() && FMatrix(ForceInit).M[0][0] == 0 && FQuat(ForceInitToZero).W == 0);

static bool bMathConstantsWereSetEarly = false;

// Runs ahead of every ordinary static initializer in this program.
[[gnu::constructor(101)]] static void ReadMathConstantsEarly()
{
	bMathConstantsWereSetEarly = FVector::UpVector.Z == 1 && FQuat4f::Identity.W == 1 && FMatrix::Identity.M[3][3] == 1
		&& FTransform::Identity.GetScale3D() == FVector(1) && FColor::Red.R == 255;
}

TEST_CASE("The named constants can be read before main", "[math]")
{
	CHECK(bMathConstantsWereSetEarly);
}

TEST_CASE("Vectors multiply, measure and project", "[math]")
{
	FVector Vector(3, 4, 12);
	CHECK(Vector.Size() == 13);
	CHECK(Vector.Size2D() == 5);
	CHECK((FVector::ForwardVector ^ FVector::RightVector) == FVector::UpVector);
	CHECK((Vector | FVector(1, 2, 3)) == 47);
	CHECK(2 * Vector / 4.0f == FVector(1.5, 2, 6));
	CHECK(Vector.GetSafeNormal2D() == FVector(0.6, 0.8, 0));
	CHECK(Vector.GetClampedToMaxSize2D(2.5) == FVector(1.5, 2, 12));
	CHECK(Vector.GetClampedToSize(26, 30) == FVector(6, 8, 24));
	CHECK(Vector.ProjectOnTo({0, 5, 0}) == FVector(0, 4, 0));
	CHECK(Vector.MirrorByPlane(FPlane(FVector::UpVector, 10)) == FVector(3, 4, 8));
	CHECK(Vector.RotateAngleAxis(90, FVector::UpVector).Equals({-4, 3, 12}));
	CHECK(FVector2D(3, 4).GetRotated(90).Equals({-4, 3}));
	CHECK(FVector3f(Vector) == FVector3f(3, 4, 12));
	Vector[1] = 7;
	CHECK(Vector.Y == 7);
	CHECK_CONTAINS(FatalErrorOf([&] { Vector[3] = 0; }), "No component has the index 3");
}

TEST_CASE("A vector too short to have a direction is not normalized", "[math]")
{
	FVector Tiny(1e-6, 0, 0);
	CHECK_FALSE(Tiny.Normalize());
	CHECK(Tiny.X == 1e-6);
	CHECK(Tiny.GetSafeNormal().IsZero());
	CHECK(Tiny.GetSafeNormal(SMALL_NUMBER, FVector::UpVector) == FVector::UpVector);
}

TEST_CASE("Equal values hash alike, and swapped components do not", "[math]")
{
	CHECK(GetTypeHash(FVector(0, 1, 2)) == GetTypeHash(FVector(-0.0, 1, 2)));
	CHECK(GetTypeHash(FVector(0, 1, 2)) != GetTypeHash(FVector(2, 1, 0)));
	CHECK(GetTypeHash(FIntPoint(1, 2)) != GetTypeHash(FIntPoint(2, 1)));
	CHECK(GetTypeHash(FTransform()) != GetTypeHash(FTransform(FVector(1))));
}

TEST_CASE("Points find their nearest place on lines and planes", "[math]")
{
	CHECK(FMath::ClosestPointOnSegment({5, 3, 0}, {0, 0, 0}, {4, 0, 0}) == FVector(4, 0, 0));
	CHECK(FMath::ClosestPointOnInfiniteLine({0, 0, 0}, {4, 0, 0}, {5, 3, 0}) == FVector(5, 0, 0));
	CHECK(FMath::PointDistToSegment({3, 4, 0}, FVector(0), FVector(0)) == 5);

	const FPlane Floor({0, 0, 2}, {1, 0, 2}, {0, 1, 2});
	CHECK(Floor == FPlane(0, 0, 1, 2));
	CHECK(Floor.PlaneDot({9, 9, 5}) == 3);
	CHECK(FMath::LinePlaneIntersection({0, 0, 0}, {4, 0, 4}, Floor) == FVector(2, 0, 2));
	CHECK(Floor.TransformBy(FScaleMatrix(3) * FTranslationMatrix({1, 1, 1})).Equals({0, 0, 1, 7}));
}

TEST_CASE("A box grows from empty, overlaps and transforms", "[math]")
{
	const FBox Box(TArray<FVector>{{1, 2, 3}, {3, 6, 4}, {2, 3, 5}});
	CHECK(Box == FBox({1, 2, 3}, {3, 6, 5}));
	CHECK(Box + FBox(ForceInit) == Box);
	CHECK(Box.GetVolume() == 16);
	CHECK_FALSE(Box.IsInside(Box.Min));
	CHECK(Box.IsInsideOrOn(Box.Min));
	CHECK(Box.Overlap(Box.ShiftBy({1, 0, 0})) == FBox({2, 2, 3}, {3, 6, 5}));
	CHECK_FALSE(Box.Overlap(Box.ShiftBy({3, 0, 0})).IsValid);
	CHECK(Box.ComputeSquaredDistanceToPoint({6, 10, 4}) == 25);

	const FTransform Turn(FRotator(0, 90, 0), FVector(10, 0, 0));
	CHECK(Box.TransformBy(Turn).Equals({{4, 1, 3}, {8, 3, 5}}));
	CHECK(Box.TransformBy(Turn).InverseTransformBy(Turn).Equals(Box));
	CHECK((FBox2D() + FVector2D(1, 1) + FVector2D(3, 4)).GetArea() == 6);
}

TEST_CASE("Spheres and bounds enclose what is added to them", "[math]")
{
	const FSphere Left({0, 0, 0}, 1);
	const FSphere Right({10, 0, 0}, 3);
	CHECK(Left + Right == FSphere({6, 0, 0}, 7));
	CHECK(Left.IsInside(Left + Right));
	CHECK_FALSE(Left.Intersects(Right));

	const FBoxSphereBounds Both = FBoxSphereBounds(Left) + FBoxSphereBounds(Right);
	CHECK(Both == FBoxSphereBounds({6, 0, 0}, {7, 3, 3}, 7));
	CHECK(Both.TransformBy(FScaleMatrix(2)) == FBoxSphereBounds({12, 0, 0}, {14, 6, 6}, 14));
}

TEST_CASE("Grid types count in whole cells", "[math]")
{
	CHECK(FIntVector(FVector(1.9, -1.9, 3)) * 2 == FIntVector(2, -2, 6));
	CHECK(FIntPoint(30000, 40000).Size() == 50000);
	FIntRect Rect(0, 0, 4, 3);
	CHECK(Rect.Contains({0, 2}));
	CHECK_FALSE(Rect.Contains({4, 2}));
	Rect.Clip({2, 1, 9, 9});
	CHECK(Rect == FIntRect(2, 1, 4, 3));
	Rect.Clip({7, 7, 9, 9});
	CHECK(Rect.Area() == 0);
}

template <typename T>
static void CheckMathText(const T& Value, const char* Text)
{
	T Read;
	CHECK(std::string(*Value.ToString()) == Text);
	CHECK(Read.InitFromString(Text));
	CHECK(Read == Value);
}

TEST_CASE("Math types print in Unreal's forms and read them back", "[math]")
{
	CheckMathText(FVector(1, -2.5, 3), "X=1.000 Y=-2.500 Z=3.000");
	CheckMathText(FVector2f(1, 2), "X=1.000 Y=2.000");
	CheckMathText(FVector4(1, 2, 3, 4), "X=1.000 Y=2.000 Z=3.000 W=4.000");
	CheckMathText(FRotator(1, 2, 3), "P=1.000000 Y=2.000000 R=3.000000");
	CheckMathText(FQuat(0, 1, 0, 0), "X=0.000000000 Y=1.000000000 Z=0.000000000 W=0.000000000");
	CheckMathText(FIntPoint(1, -2), "X=1 Y=-2");
	CheckMathText(FIntVector(1, 2, 3), "X=1 Y=2 Z=3");
	CheckMathText(FColor(1, 2, 3, 4), "(R=1,G=2,B=3,A=4)");
	CheckMathText(FLinearColor(1, 0.5f, 0), "(R=1.000000,G=0.500000,B=0.000000,A=1.000000)");
	CheckMathText(FTransform(FVector(1, 2, 3)),
		"1.000000,2.000000,3.000000|0.000000,0.000000,0.000000|1.000000,1.000000,1.000000");
	CHECK(FVector(1, 0, 3).ToCompactString() == "V(X=1.00, Z=3.00)");
	CHECK(FRotator().ToCompactString() == "R(0)");
}

TEST_CASE("Typed text may vary in order, case and spacing", "[math]")
{
	FVector Vector;
	CHECK(Vector.InitFromString("\xEF\xBB\xBF( z = 3e0,\r\n\ty=+2.f, X=1 )"));
	CHECK(Vector == FVector(1, 2, 3));
	FRotator Rotator;
	CHECK(Rotator.InitFromString("(Pitch=1,Yaw=2,Roll=3)"));
	CHECK(Rotator == FRotator(1, 2, 3));
}

TEST_CASE("Bad text is refused and leaves the value as it was", "[math]")
{
	for (const char* Text : {"", "X=1 Y=2", "X=1 Y=2 Z=", "X=1 Y=two Z=3", "X=1 Y=2 Z=nan", "X=1 Y=2 Z=3m",
			 "MAX=1 Y=2 Z=3", "X=1.2.3 Y=2 Z=3"})
	{
		INFO(Text);
		FVector Vector(7);
		CHECK_FALSE(Vector.InitFromString(Text));
		CHECK(Vector == FVector(7));
	}
	CHECK_FALSE(FColor().InitFromString("R=256 G=0 B=0"));
	CHECK_FALSE(FVector3f().InitFromString("X=1e300 Y=0 Z=0"));
	CHECK_FALSE(FLinearColor().InitFromString("R=1e300 G=0 B=0"));
	CHECK_FALSE(FTransform3f().InitFromString("1e300,2,3|0,0,0|1,1,1"));
	CHECK_FALSE(FIntPoint().InitFromString("X=1.5 Y=0"));
	CHECK_FALSE(FTransform().InitFromString("1,2,3|0,0,0|1,1"));
	CHECK_FALSE(FTransform().InitFromString("1,2,3|0,0,0|1,1,1,1"));
}

TEST_CASE("Rays, segments, triangles and planes meet where they should", "[math]")
{
	const FPlane Floor(FVector::UpVector, 2);
	const FBox Box({0, 0, 0}, {2, 2, 2});
	FVector Point;
	FVector Direction;

	CHECK(FMath::RayPlaneIntersection({1, 1, 6}, {0.6, 0, -0.8}, Floor).Equals({4, 1, 2}));
	CHECK(FMath::GetTForSegmentPlaneIntersect({0, 0, 0}, {0, 0, 8}, Floor) == 0.25f);
	CHECK(FMath::ClosestPointOnLine({0, 0, 0}, {4, 0, 0}, {9, 3, 0}) == FVector(4, 0, 0));
	CHECK(FMath::ClosestPointOnSegment2D({1, 3}, {0, 0}, {4, 0}) == FVector2D(1, 0));
	CHECK(FMath::PointDistToLine({9, 3, 0}, {2, 0, 0}, {1, 0, 0}, Point) == 3);
	CHECK(Point == FVector(9, 0, 0));
	CHECK(FMath::PointDistToLine({9, 3, 0}, {2, 0, 0}, {1, 0, 0}) == 3);
	CHECK(FMath::ClosestPointOnTriangleToPoint({1, 1, 5}, {0, 0, 0}, {4, 0, 0}, {0, 4, 0}).Equals({1, 1, 0}));
	CHECK(FMath::GetBaryCentric2D({1, 2, 9}, {0, 0, 1}, {4, 0, 2}, {0, 4, 3}).Equals({0.25, 0.25, 0.5}));
	CHECK(FMath::GetReflectionVector({1, 0, -1}, {0, 0, 5}).Equals({1, 0, 1}));
	CHECK(FVector::PointPlaneProject({1, 1, 6}, Floor) == FVector(1, 1, 2));
	CHECK(FMath::SphereAABBIntersection(FSphere({5, 6, 1}, 5), Box));
	CHECK_FALSE(FMath::SphereAABBIntersection(FSphere({5, 6, 1}, 4.9), Box));
	CHECK(FMath::PlaneAABBIntersection(Floor, Box));
	CHECK_FALSE(FMath::PlaneAABBIntersection(Floor.TranslateBy({0, 0, 1}), Box));
	CHECK(FMath::IntersectPlanes2(Point, Direction, Floor, FPlane(FVector::ForwardVector, 3)));
	CHECK((Point.Equals({3, 0, 2}) && FVector::Parallel(Direction, FVector::RightVector)));
	CHECK_FALSE(FMath::IntersectPlanes2(Point, Direction, Floor, Floor.Flip()));
}

TEST_CASE("Flat boxes, rectangles and spheres enclose and overlap", "[math]")
{
	const FVector2D Corners[] = {{4, 1}, {0, 3}};
	const FBox2D Flat(Corners, 2);
	CHECK(Flat.Overlap(Flat.ShiftBy({3, 1})).Equals(FBox2D({3, 2}, {4, 3})));
	CHECK_FALSE(Flat.Intersect(Flat.ShiftBy({0, 3})));
	CHECK((Flat.IsInside({1, 2}) && !Flat.IsInside(Corners[1]) && Flat.IsInsideOrOn(Corners[1])));

	FIntRect Rect({0, 0}, {2, 2});
	CHECK_FALSE(Rect.Intersect(Rect + FIntPoint(2, 0)));
	Rect.Include({5, -1});
	CHECK(Rect == FIntRect({0, -1}, {5, 2}));

	const FVector Points[] = {{0, 0, 0}, {6, 8, 0}};
	const FSphere Sphere(Points, 2);
	const FTransform Stretch(FQuat::Identity, {1, 0, 0}, {1, -2, 1});
	CHECK(Sphere.Equals({{3, 4, 0}, 5}));
	CHECK(Sphere.TransformBy(Stretch).Equals({{4, -8, 0}, 10}));
	CHECK(FBoxSphereBounds(Points, 2).TransformBy(Stretch).GetBox().Equals(FBox({1, -16, 0}, {7, 0, 0})));
}

TEST_CASE("Rotations are undone, and a matrix gives up its scale", "[math]")
{
	const FRotator Turn(20, 30, 40);
	const FVector Vector(1, 2, 3);
	FMatrix Matrix = FTransform(Turn, Vector, {2, 3, 4}).ToMatrixWithScale();

	CHECK(Turn.UnrotateVector(Turn.RotateVector(Vector)).Equals(Vector));
	CHECK(Turn.GetInverse().RotateVector(Vector).Equals(Turn.UnrotateVector(Vector)));
	CHECK(Vector.ToOrientationQuat().Vector().Equals(Vector.GetSafeNormal()));
	CHECK(Matrix.InverseTransformPosition(Matrix.TransformPosition(Vector)).Equals(Vector));
	CHECK(Matrix.ExtractScaling().Equals({2, 3, 4}));
	CHECK(FRotator(FQuat(Matrix)).Equals(Turn));
	CHECK(Matrix.ApplyScale(2).GetOrigin() == Vector);
}
