#include "TestFramework.h"

#include "Math/UnrealMath.h"

TEST_CASE("Yaw turns right, pitch looks up and roll lowers the right side", "[math]")
{
	CHECK(FRotator(0, 90, 0).RotateVector(FVector::ForwardVector).Equals(FVector::RightVector));
	CHECK(FRotator(90, 0, 0).RotateVector(FVector::ForwardVector).Equals(FVector::UpVector));
	CHECK(FRotator(0, 0, 90).RotateVector(FVector::RightVector).Equals(FVector::DownVector));
	CHECK(FRotator(30, 60, 10).Vector().Equals({0.4330127, 0.75, 0.5}));
	CHECK(FVector(0.4330127, 0.75, 0.5).Rotation().Equals({30, 60, 0}));
	// Worked out by hand from the sines and cosines of the half angles.
	CHECK(FRotator(30, 60, 90).Quaternion().Equals({-0.5, -0.5, 0.1830127, 0.6830127}));
}

TEST_CASE("Rotators compare and normalize across whole turns", "[math]")
{
	CHECK(FRotator(370, -180, 270).GetNormalized() == FRotator(10, 180, -90));
	CHECK(FRotator(-10, 720, -1e-20).Clamp() == FRotator(350, 0, 0));
	CHECK(FRotator(0, 180, 0).Equals({360, -180, 0}));
	CHECK(FRotator(10, 20, 30).EqualsOrientation(FRotator(10, 20, 30).GetEquivalentRotator()));
	CHECK(FRotator::DecompressAxisFromByte(FRotator::CompressAxisToByte(-90)) == 270);
}

TEMPLATE_TEST_CASE("Rotators, quaternions and matrices convert into one another", "[math]", float, double)
{
	using FAngles = UE::Math::TRotator<TestType>;
	for (const TestType Pitch : {-90.0f, -89.9999f, -89.99f, -45.0f, 0.0f, 30.0f, 89.0f, 89.999f, 90.0f, 135.0f})
	{
		for (int32 Step = 0; Step < 64; ++Step)
		{
			const int32 YawStep = Step / 8;
			const FAngles Angles(Pitch, YawStep * 45 - 135, Step % 8 * 45 - 135);
			CAPTURE(Angles.Pitch, Angles.Yaw, Angles.Roll);
			const auto Quat = Angles.Quaternion();
			const UE::Math::TRotationMatrix<TestType> Matrix(Angles);
			REQUIRE(Matrix.GetScaledAxis(EAxis::X).Equals(Angles.Vector()));
			REQUIRE(Matrix.ToQuat().Equals(Quat));
			REQUIRE(Quat.Rotator().EqualsOrientation(Angles));
			REQUIRE((FMath::Abs(Pitch) > 89 || Matrix.Rotator().Equals(Angles, 0.01f)));
		}
	}
}

TEST_CASE("In gimbal lock the roll is folded into the yaw", "[math]")
{
	CHECK(FRotator(90, 50, 20).Quaternion().Rotator().Equals({90, 30, 0}));
	CHECK(FRotator3f(-90, 50, 20).Quaternion().Rotator().Equals({-90, 70, 0}));
}

TEST_CASE("Quaternions apply the right operand first, and matrices the left", "[math]")
{
	const FRotator Yaw(0, 90, 0);
	const FRotator Roll(0, 0, 90);
	CHECK((FQuat(Roll) * FQuat(Yaw)).GetForwardVector().Equals(FVector::DownVector));
	CHECK((FRotationMatrix(Yaw) * FRotationMatrix(Roll)).GetUnitAxis(EAxis::X).Equals(FVector::DownVector));
}

TEST_CASE("Slerp turns at a steady rate the short way", "[math]")
{
	const FQuat From(FRotator(0, 160, 0));
	const FQuat To(FRotator(0, -160, 0));
	CHECK(FQuat::Slerp(From, To, 0.25).Rotator().Equals({0, 170, 0}));
	CHECK(FMath::Lerp(From, To, 0.25f).Rotator().Equals({0, 170, 0}));
	CHECK(FQuat::SlerpFullPath(From, To, 0.25).Rotator().Equals({0, 80, 0}));
	CHECK(FQuat::Slerp(From, -From, 0.5).Equals(From));
	CHECK(FMath::RadiansToDegrees(From.AngularDistance(To)) == Approx(40));
}

TEST_CASE("FindBetween handles equal, opposite and zero directions", "[math]")
{
	const FVector From(1, 2, 3);
	for (const FVector To : {FVector(-4, 0, 1), From, From * -2})
	{
		CHECK((FQuat::FindBetween(From, To) * From.GetSafeNormal()).Equals(To.GetSafeNormal()));
	}
	CHECK(FQuat::FindBetween(-From, FVector::ZeroVector).IsIdentity());
}

TEST_CASE("A rotation splits into swing and twist", "[math]")
{
	const FQuat Tilt(FVector::RightVector, 0.4);
	const FQuat Rotation = Tilt * FQuat(FVector::UpVector, -1);
	FQuat Swing;
	FQuat Twist;
	Rotation.ToSwingTwist(FVector::UpVector, Swing, Twist);
	CHECK(Swing.Equals(Tilt));
	CHECK(Twist.ToRotationVector().Equals({0, 0, -1}));
	CHECK(Rotation.GetTwistAngle(FVector::UpVector) == Approx(-1));
}

TEST_CASE("Any two axes rebuild a rotation matrix", "[math]")
{
	const FMatrix Expected = FRotationMatrix({20, 50, -70});
	FVector X;
	FVector Y;
	FVector Z;
	Expected.GetUnitAxes(X, Y, Z);
	CHECK(FRotationMatrix::MakeFromXY(X * 2, Y + X).Equals(Expected));
	CHECK(FRotationMatrix::MakeFromXZ(X, Z).Equals(Expected));
	CHECK(FRotationMatrix::MakeFromYX(Y, X).Equals(Expected));
	CHECK(FRotationMatrix::MakeFromYZ(Y, Z).Equals(Expected));
	CHECK(FRotationMatrix::MakeFromZX(Z, X).Equals(Expected));
	CHECK(FRotationMatrix::MakeFromZY(Z, Y).Equals(Expected));
	CHECK(FRotationMatrix::MakeFromX(X).Rotator().Equals({20, 50, 0}));
	CHECK(FRotationMatrix::MakeFromZ(FVector::UpVector).Equals(FMatrix::Identity));
	CHECK(FRotationMatrix::MakeFromX(FVector::UpVector).Determinant() == Approx(1));
	CHECK(FRotationMatrix::MakeFromXY(X, X).Determinant() == Approx(1));
}

TEST_CASE("A matrix inverts unless it is singular", "[math]")
{
	const FMatrix Matrix(FPlane(1, 0, 2, -1), FPlane(3, 0, 0, 5), FPlane(2, 1, 4, -3), FPlane(1, 0, 5, 0));
	CHECK(Matrix.Determinant() == 30);
	CHECK((Matrix * Matrix.Inverse()).Equals(FMatrix::Identity, 1e-12));
	CHECK(FScaleMatrix({1, 0, 1}).Inverse() == FMatrix::Identity);
	CHECK(FScaleMatrix44f(1e-20f).Inverse().M[0][0] == Approx(1e20));
}

TEST_CASE("A transform scales, then rotates, then moves", "[math]")
{
	const FTransform Transform(FRotator(0, 90, 0), {10, 0, 0}, {2, 3, 4});
	CHECK(Transform.TransformPosition({1, 1, 1}).Equals({7, 2, 4}));
	CHECK(Transform.TransformVector({1, 1, 1}).Equals({-3, 2, 4}));
	CHECK(Transform.InverseTransformPosition({7, 2, 4}).Equals({1, 1, 1}));
	CHECK(Transform.ToMatrixWithScale().Equals(
		FScaleMatrix({2, 3, 4}) * FRotationTranslationMatrix({0, 90, 0}, {10, 0, 0})));
	CHECK((Transform * Transform.Inverse()).Equals(FTransform::Identity));

	FTransform Halfway;
	Halfway.BlendWith(Transform, 0.5f);
	CHECK(Halfway.Equals({FRotator(0, 45, 0), {5, 0, 0}, {1.5, 2, 2.5}}));
}

TEST_CASE("Transforms compose and invert as their matrices do, mirrors included", "[math]")
{
	const FTransform Child(FRotator(10, 20, 30), {1, 2, 3}, {1, -2, 3});
	for (const FVector Scale : {FVector(2), FVector(-2, 2, 2), FVector(2, -2, -2), FVector(-2)})
	{
		const FTransform Parent(FRotator(-40, 100, 5), {7, -8, 9}, Scale);
		const FTransform World = Child * Parent;
		CHECK(World.ToMatrixWithScale().Equals(Child.ToMatrixWithScale() * Parent.ToMatrixWithScale()));
		CHECK(World.GetRelativeTransform(Parent).Equals(Child));
		CHECK(Parent.GetRelativeTransformReverse(Parent * Parent).Equals(Parent));
		CHECK(Parent.Inverse().ToMatrixWithScale().Equals(Parent.ToInverseMatrixWithScale()));
		CHECK(FTransform(World.ToMatrixWithScale()).ToMatrixWithScale().Equals(World.ToMatrixWithScale()));
	}
}

TEST_CASE("A scale of zero gives no NaN and keeps the rotation", "[math]")
{
	const FTransform Flat(FRotator(10, 20, 30), {1, 2, 3}, {0, 1, 1});
	CHECK(Flat.Inverse().IsValid());
	CHECK(FTransform(Flat.ToMatrixWithScale()).Equals(Flat));
}
