#pragma once

#include "Math/UnrealMathUtility.h"

class FName;

/** A repeatable sequence of random numbers: the same seed gives the same numbers. Use each on one thread at a time. */
struct CORE_API FRandomStream
{
	constexpr FRandomStream() = default;
	constexpr FRandomStream(int32 InSeed)
		: InitialSeed(InSeed)
		, Seed(static_cast<uint32>(InSeed))
	{
	}

	void Initialize(int32 InSeed) { *this = FRandomStream(InSeed); }

	/** Seeds it from a name's text, or at random for None. */
	explicit FRandomStream(FName Name);
	void Initialize(FName Name);

	/** Starts the sequence again. */
	void Reset() const { Seed = static_cast<uint32>(InitialSeed); }
	void GenerateNewSeed() { Initialize(FMath::Rand()); }
	int32 GetInitialSeed() const { return InitialSeed; }
	/** A stream made from this seed continues from where this one is. */
	int32 GetCurrentSeed() const { return static_cast<int32>(Seed); }
	bool operator==(const FRandomStream& Other) const = default;

	uint32 GetUnsignedInt() const;
	/** In [0, 1). */
	float GetFraction() const;
	float FRand() const { return GetFraction(); }
	double FRandRange(double Lowest, double Highest) const { return Lowest + (Highest - Lowest) * FRand(); }
	/** Includes both ends. */
	int32 RandRange(int32 Lowest, int32 Highest) const;
	/** From 0 to Count - 1, or 0 if Count is not positive. */
	int32 RandHelper(int32 Count) const { return Count > 0 ? RandRange(0, Count - 1) : 0; }
	bool RandBool() const { return RandHelper(2) == 1; }
	FVector GetUnitVector() const;
	FVector VRand() const;
	FVector VRandCone(const FVector& Direction, float HalfAngleRadians) const;
	FVector VRandCone(const FVector& Direction, float HorizontalHalfAngleRadians, float VerticalHalfAngleRadians) const;
	FVector RandPointInBox(const FBox& Box) const;

	FString ToString() const;

private:
	friend struct ZConstruct::Detail::FIntrinsicAccess;

	int32 InitialSeed = 0;
	mutable uint32 Seed = 0;
};
