#include "Math/RandomStream.h"
#include "Math/Rotator.h"
#include "Math/Vector2D.h"

template <class IntType, class T>
static bool AreWithinUlps(T A, T B, int32 MaxUlps)
{
	// Without their signs, the bits of floating-point numbers count upwards.
	const auto StepsFromZero = [](T Value)
	{ return static_cast<uint64>(__builtin_bit_cast(IntType, FMath::Abs(Value) + 0)); };
	if (!FMath::IsFinite(A) || !FMath::IsFinite(B))
	{
		return A == B;
	}
	const uint64 High = FMath::Max(StepsFromZero(A), StepsFromZero(B));
	const uint64 Low = FMath::Min(StepsFromZero(A), StepsFromZero(B));
	return ((A < 0) == (B < 0) ? High - Low : High + Low) <= static_cast<uint64>(FMath::Max(MaxUlps, 0));
}

bool FMath::IsNearlyEqualByULP(float A, float B, int32 MaxUlps)
{
	return AreWithinUlps<uint32>(A, B, MaxUlps);
}

bool FMath::IsNearlyEqualByULP(double A, double B, int32 MaxUlps)
{
	return AreWithinUlps<uint64>(A, B, MaxUlps);
}

float FMath::FixedTurn(float Current, float Desired, float MaxStep)
{
	return FRotator3f::ClampAxis(Current + Clamp(FindDeltaAngleDegrees(Current, Desired), -Abs(MaxStep), Abs(MaxStep)));
}

FMath::FSpringStep FMath::SolveSpring(double DeltaTime, double Frequency, double DampingRatio)
{
	const double Time = Max(DeltaTime, 0);
	const double Omega = Max(Frequency, 0) * UE_DOUBLE_TWO_PI;
	const double Decay = Omega * Max(DampingRatio, 0);
	const double Root = Sqrt(Abs(Omega * Omega - Decay * Decay));

	// The two solutions of x'' + 2 Decay x' + Omega^2 x = 0, each with its decay.
	double Even = Exp(-Decay * Time);
	double Odd = Even * Time;
	if (Root * Time > 1e-6 && Decay < Omega)
	{
		Odd = Even * Sin(Root * Time) / Root;
		Even *= Cos(Root * Time);
	}
	else if (Root * Time > 1e-6)
	{
		const double Slow = Exp((Root - Decay) * Time);
		const double Fast = Exp(-(Root + Decay) * Time);
		Even = (Slow + Fast) / 2;
		Odd = (Slow - Fast) / (2 * Root);
	}
	return {float(Omega > 0 ? 2 * Decay / (Omega * Omega) : 0), float(Even + Decay * Odd), float(Odd),
		float(-Omega * Omega * Odd), float(Even - Decay * Odd)};
}

/** Gradient noise in the first Dimensions axes. With gradients of length at most 1 it stays within sqrt(D) / 2. */
static float GradientNoise(const FVector& Location, int32 Dimensions)
{
	double Sum = 0;
	for (int32 Corner = 0; Corner < (1 << Dimensions); ++Corner)
	{
		FVector Offset;
		double Weight = 1;
		uint32 Seed = 0;
		for (int32 Axis = 0; Axis < Dimensions; ++Axis)
		{
			const double Cell = FMath::Floor(Location[Axis]) + ((Corner >> Axis) & 1);
			Offset[Axis] = Location[Axis] - Cell;
			const double Near = 1 - FMath::Abs(Offset[Axis]);
			Weight *= Near * Near * Near * (Near * (Near * 6 - 15) + 10);
			Seed = FRandomStream(int32(Seed ^ uint32(FMath::TruncToInt64(Cell)))).GetUnsignedInt();
		}
		Sum += Weight * (FRandomStream(int32(Seed)).GetUnitVector() | Offset);
	}
	return static_cast<float>(Sum * 2 / FMath::Sqrt(Dimensions));
}

float FMath::PerlinNoise1D(float Value)
{
	return GradientNoise({Value, 0, 0}, 1);
}

float FMath::PerlinNoise2D(const FVector2D& Location)
{
	return GradientNoise({Location, 0}, 2);
}

float FMath::PerlinNoise3D(const FVector& Location)
{
	return GradientNoise(Location, 3);
}
