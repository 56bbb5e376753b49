#pragma once

#include "Math/ComponentHash.h"
#include "Math/NumericLimits.h"
#include "Math/UnrealMathUtility.h"

/** The numbers from Min to Max, with both ends. It starts empty, and Include grows it. */
template <typename T>
struct TInterval
{
	T Min = TNumericLimits<T>::Max();
	T Max = TNumericLimits<T>::Lowest();

	constexpr TInterval() = default;
	constexpr TInterval(T InMin, T InMax)
		: Min(InMin)
		, Max(InMax)
	{
	}

	bool operator==(const TInterval& Other) const = default;
	friend uint32 GetTypeHash(const TInterval& Value)
	{
		return ZConstruct::Detail::HashComponents(Value.Min, Value.Max);
	}
	constexpr void operator+=(T Offset) { *this = IsValid() ? TInterval(Min + Offset, Max + Offset) : *this; }
	constexpr void operator-=(T Offset) { *this += -Offset; }

	constexpr bool IsValid() const { return Min <= Max; }
	constexpr T Size() const { return IsValid() ? Max - Min : 0; }
	constexpr bool Contains(T Value) const { return Min <= Value && Value <= Max; }
	constexpr T Clamp(T Value) const { return IsValid() ? FMath::Clamp(Value, Min, Max) : 0; }
	constexpr T Interpolate(float Alpha) const { return IsValid() ? FMath::Lerp(Min, Max, Alpha) : 0; }
	constexpr void Expand(T Margin) { *this = IsValid() ? TInterval(Min - Margin, Max + Margin) : *this; }
	constexpr void Include(T Value)
	{
		*this = IsValid() ? TInterval(FMath::Min(Min, Value), FMath::Max(Max, Value)) : TInterval(Value, Value);
	}
	friend constexpr TInterval Intersect(const TInterval& A, const TInterval& B)
	{
		return {FMath::Max(A.Min, B.Min), FMath::Min(A.Max, B.Max)};
	}
};

// Structs rather than aliases, so that users can forward-declare them.

/** A range of floats that can be a UPROPERTY: `FFloatInterval Delay{0.5f, 2}`. */
struct FFloatInterval : TInterval<float>
{
	using TInterval::TInterval;
	constexpr FFloatInterval(const TInterval& Other)
		: TInterval(Other)
	{
	}
};

/** A range of doubles. Unlike the other two it is not reflected. */
struct FDoubleInterval : TInterval<double>
{
	using TInterval::TInterval;
	constexpr FDoubleInterval(const TInterval& Other)
		: TInterval(Other)
	{
	}
};

/** A range of whole numbers that can be a UPROPERTY: `FInt32Interval Damage{1, 6}`. */
struct FInt32Interval : TInterval<int32>
{
	using TInterval::TInterval;
	constexpr FInt32Interval(const TInterval& Other)
		: TInterval(Other)
	{
	}
};
