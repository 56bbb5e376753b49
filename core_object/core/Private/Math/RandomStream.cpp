#include "Math/RandomStream.h"

#include "Containers/UnrealString.h"
#include "Math/Box.h"
#include "Math/Rotator.h"
#include "Math/Vector2D.h"
#include "Misc/Crc.h"
#include "Misc/Guid.h"
#include "UObject/NameTypes.h"

#include <atomic>

// Both generators scramble a counter (SplitMix64), so neighbouring seeds give unrelated sequences.
static uint64 ScrambleCounter(uint64 Counter)
{
	uint64 Bits = (Counter + 1) * 0x9E3779B97F4A7C15ULL;
	Bits = (Bits ^ (Bits >> 30)) * 0xBF58476D1CE4E5B9ULL;
	Bits = (Bits ^ (Bits >> 27)) * 0x94D049BB133111EBULL;
	return Bits ^ (Bits >> 31);
}

/** Uses only as many bits as a float holds, so that it never rounds up to 1. */
static float FractionOfBits(uint32 Bits)
{
	return static_cast<float>(Bits >> 8) * 0x1p-24f;
}

static std::atomic<uint64> SharedRandomCounter{0};
static std::atomic<uint32> SeededRandomCounter{0};

static uint64 NextSharedRandomBits()
{
	return ScrambleCounter(SharedRandomCounter.fetch_add(1, std::memory_order_relaxed));
}

void FPlatformMath::RandInit(int32 Seed)
{
	SharedRandomCounter.store(static_cast<uint64>(Seed) << 32, std::memory_order_relaxed);
}

int32 FPlatformMath::Rand()
{
	return static_cast<int32>(NextSharedRandomBits() >> 33);
}

float FPlatformMath::FRand()
{
	return FractionOfBits(static_cast<uint32>(NextSharedRandomBits()));
}

float FPlatformMath::SRand()
{
	return FRandomStream(static_cast<int32>(SeededRandomCounter.fetch_add(0x9E3779B9U))).GetFraction();
}

void FPlatformMath::SRandInit(int32 Seed)
{
	SeededRandomCounter = static_cast<uint32>(Seed);
}

int32 FPlatformMath::GetRandSeed()
{
	return static_cast<int32>(SeededRandomCounter.load());
}

FVector FMath::VRandCone(const FVector& Direction, float HorizontalHalfAngleRadians, float VerticalHalfAngleRadians)
{
	return FRandomStream(Rand()).VRandCone(Direction, HorizontalHalfAngleRadians, VerticalHalfAngleRadians);
}

int64 FMath::RandInteger(int64 Lowest, int64 Highest)
{
	if (Highest <= Lowest)
	{
		return Lowest;
	}
	const uint64 Count = static_cast<uint64>(Highest) - static_cast<uint64>(Lowest) + 1; // 0 for every int64.
	const uint64 Bits = NextSharedRandomBits();
	return static_cast<int64>(static_cast<uint64>(Lowest) + (Count == 0 ? Bits : Bits % Count));
}

FVector FMath::VRand()
{
	return FRandomStream(Rand()).VRand();
}

FVector FMath::VRandCone(const FVector& Direction, float HalfAngleRadians)
{
	return FRandomStream(Rand()).VRandCone(Direction, HalfAngleRadians);
}

FVector FMath::RandPointInBox(const FBox& Box)
{
	return FRandomStream(Rand()).RandPointInBox(Box);
}

FVector2D FMath::RandPointInCircle(float Radius)
{
	const double Distance = Radius * Sqrt(FRand());
	return FVector2D(Distance, 0).GetRotated(FRand() * 360.0);
}

FRandomStream::FRandomStream(FName Name)
	: FRandomStream(static_cast<int32>(Name.IsNone() ? FGuid::NewGuid().A : FCrc::StrCrc32(*Name.ToString().ToLower())))
{
}

void FRandomStream::Initialize(FName Name)
{
	*this = FRandomStream(Name);
}

uint32 FRandomStream::GetUnsignedInt() const
{
	// With a step of 1, the stream of seed 2 would be that of seed 1 without its first number.
	Seed += 0x9E3779B9U;
	return static_cast<uint32>(ScrambleCounter(Seed) >> 32);
}

float FRandomStream::GetFraction() const
{
	return FractionOfBits(GetUnsignedInt());
}

int32 FRandomStream::RandRange(int32 Lowest, int32 Highest) const
{
	const uint64 Count = FMath::Max(static_cast<int64>(Highest) - Lowest + 1, 0);
	return static_cast<int32>(Lowest + static_cast<int64>((GetUnsignedInt() * Count) >> 32));
}

FVector FRandomStream::GetUnitVector() const
{
	return VRandCone(FVector::UpVector, UE_PI);
}

FVector FRandomStream::VRand() const
{
	return GetUnitVector();
}

FVector FRandomStream::VRandCone(const FVector& Direction, float HalfAngleRadians) const
{
	const FVector Axis = Direction.GetSafeNormal(0, FVector::ForwardVector);
	FVector Side;
	FVector Unused;
	Axis.FindBestAxisVectors(Side, Unused);

	// Slices of a sphere with equal heights have equal areas, so an even height covers the cap evenly.
	const double Height = FRandRange(1, FMath::Cos(FMath::Clamp(HalfAngleRadians, 0, UE_DOUBLE_PI)));
	return Axis * Height + Side.RotateAngleAxis(FRandRange(0, 360), Axis) * FMath::Sqrt(1 - Height * Height);
}

FVector FRandomStream::VRandCone(
	const FVector& Direction, float HorizontalHalfAngleRadians, float VerticalHalfAngleRadians) const
{
	// A point of the ellipse of angles gives both the way to lean and how far.
	const double Reach = FMath::Sqrt(FRand());
	const FVector2D InDisc = FVector2D(Reach, 0).GetRotated(FRandRange(0, 360));
	const FVector Lean(0, InDisc.X * HorizontalHalfAngleRadians, InDisc.Y * VerticalHalfAngleRadians);
	const FVector Local =
		FVector::ForwardVector * FMath::Cos(Lean.Size()) + Lean.GetSafeNormal(0) * FMath::Sin(Lean.Size());
	return Direction.Rotation().RotateVector(Local);
}

FVector FRandomStream::RandPointInBox(const FBox& Box) const
{
	return Box.Min + Box.GetSize() * FVector{FRand(), FRand(), FRand()}; // Braces fix the order of the calls.
}

FString FRandomStream::ToString() const
{
	return FString::Printf("FRandomStream(InitialSeed=%d, Seed=%u)", InitialSeed, Seed);
}
