#pragma once

#include "CoreTypes.h"

#include <type_traits>

namespace ZConstruct::Detail
{
/** The type to calculate in: double if any argument is, otherwise float. */
template <typename... Ts>
using TRealOf = decltype((Ts() + ... + 0.0f));

/** Numbers that share a type in which none of them changes sign. */
template <typename... Ts>
concept CMixable =
	(std::is_arithmetic_v<Ts> && ...) && (std::is_signed_v<decltype((Ts() + ...))> || (std::is_unsigned_v<Ts> && ...));

/** Drops the fraction. A plain cast is undefined out of range; this gives the nearest limit, and 0 for NaN. */
template <typename IntType, typename T>
constexpr IntType SaturateToInt(T Value)
{
	constexpr IntType Highest = static_cast<IntType>(~0ULL >> (65 - 8 * sizeof(IntType)));
	constexpr IntType Lowest = -Highest - 1;
	if (Value >= -static_cast<T>(Lowest))
	{
		return Highest;
	}
	return Value > static_cast<T>(Lowest) ? static_cast<IntType>(Value) : (Value < 0 ? Lowest : 0);
}
}

// Builtins stand in for <cmath>, which would cost every user file more than all the math headers together.
#define ZC_REAL_FUNCTION(Name, Builtin) \
	static float Name(float Value) \
	{ \
		return __builtin_##Builtin##f(Value); \
	} \
	static double Name(double Value) \
	{ \
		return __builtin_##Builtin(Value); \
	} \
	template <typename T> \
		requires std::is_integral_v<T> \
	static float Name(T Value) \
	{ \
		return static_cast<float>(__builtin_##Builtin(static_cast<double>(Value))); \
	}

#define ZC_ROUND_TO_INT(Name) \
	static int32 Name##ToInt32(double Value) \
	{ \
		return ZConstruct::Detail::SaturateToInt<int32>(Name##ToDouble(Value)); \
	} \
	static int64 Name##ToInt64(double Value) \
	{ \
		return ZConstruct::Detail::SaturateToInt<int64>(Name##ToDouble(Value)); \
	} \
	static int64 Name##ToInt(double Value) \
	{ \
		return Name##ToInt64(Value); \
	} \
	template <typename T> \
	static int32 Name##ToInt(T Value) \
	{ \
		return Name##ToInt32(static_cast<double>(Value)); \
	}

/** The elementary functions. Call them through FMath, which adds the rest. Angles here are in radians. */
struct CORE_API FPlatformMath
{
	template <typename... Ts>
	using TRealOf = ZConstruct::Detail::TRealOf<Ts...>;

	ZC_REAL_FUNCTION(Sqrt, sqrt)
	ZC_REAL_FUNCTION(Sin, sin)
	ZC_REAL_FUNCTION(Cos, cos)
	ZC_REAL_FUNCTION(Tan, tan)
	ZC_REAL_FUNCTION(Atan, atan)
	ZC_REAL_FUNCTION(Sinh, sinh)
	ZC_REAL_FUNCTION(Cosh, cosh)
	ZC_REAL_FUNCTION(Tanh, tanh)
	ZC_REAL_FUNCTION(Exp, exp)
	ZC_REAL_FUNCTION(Exp2, exp2)
	ZC_REAL_FUNCTION(Loge, log)
	ZC_REAL_FUNCTION(Log2, log2)
	ZC_REAL_FUNCTION(TruncToFloat, trunc)
	ZC_REAL_FUNCTION(FloorToFloat, floor)
	ZC_REAL_FUNCTION(CeilToFloat, ceil)
	ZC_REAL_FUNCTION(Floor, floor)
	ZC_REAL_FUNCTION(RoundHalfToEven, rint)
	ZC_REAL_FUNCTION(RoundHalfFromZero, round)
	ZC_REAL_FUNCTION(RoundToNegativeInfinity, floor)
	ZC_REAL_FUNCTION(RoundToPositiveInfinity, ceil)

	static double TruncToDouble(double Value) { return __builtin_trunc(Value); }
	static double FloorToDouble(double Value) { return __builtin_floor(Value); }
	static double CeilToDouble(double Value) { return __builtin_ceil(Value); }

	/** Halves go up: -1.5 becomes -1. */
	static double RoundToDouble(double Value)
	{
		const double Below = __builtin_floor(Value);
		return Value - Below >= 0.5 ? Below + 1 : Below;
	}
	template <typename T>
	static TRealOf<T> RoundToFloat(T Value)
	{
		return static_cast<TRealOf<T>>(RoundToDouble(Value));
	}

	// Each line makes three functions, such as FloorToInt32, FloorToInt64 and FloorToInt (int64 for a double).
	ZC_ROUND_TO_INT(Trunc)
	ZC_ROUND_TO_INT(Floor)
	ZC_ROUND_TO_INT(Ceil)
	ZC_ROUND_TO_INT(Round)

	/** In [0, 1), also for a negative value. */
	template <typename T>
	static TRealOf<T> Frac(T Value)
	{
		return Value - FloorToFloat(Value);
	}
	/** Has the sign of the value. */
	template <typename T>
	static TRealOf<T> Fractional(T Value)
	{
		return Value - TruncToFloat(Value);
	}
	static float Modf(float Value, float* OutWhole) { return __builtin_modff(Value, OutWhole); }
	static double Modf(double Value, double* OutWhole) { return __builtin_modf(Value, OutWhole); }

	/** Has the sign of X, and is 0 when Y is. */
	template <typename T, typename U>
	static TRealOf<T, U> Fmod(T X, U Y)
	{
		return Y == 0 ? 0 : static_cast<TRealOf<T, U>>(__builtin_fmod(X, Y));
	}
	template <typename T, typename U>
	static TRealOf<T, U> Pow(T Base, U Exponent)
	{
		return static_cast<TRealOf<T, U>>(__builtin_pow(Base, Exponent));
	}
	template <typename T, typename U>
	static TRealOf<T, U> Atan2(T Y, U X)
	{
		return static_cast<TRealOf<T, U>>(__builtin_atan2(Y, X));
	}
	template <typename T, typename U>
	static TRealOf<T, U> LogX(T Base, U Value)
	{
		return static_cast<TRealOf<T, U>>(__builtin_log(Value) / __builtin_log(Base));
	}
	template <typename T>
	static TRealOf<T> InvSqrt(T Value)
	{
		return 1 / Sqrt(Value);
	}

	// These two clamp to [-1, 1], so rounding in a dot product cannot produce NaN.
	template <typename T>
	static TRealOf<T> Asin(T Value)
	{
		return static_cast<TRealOf<T>>(__builtin_asin(Clamp<double>(Value, -1, 1)));
	}
	template <typename T>
	static TRealOf<T> Acos(T Value)
	{
		return static_cast<TRealOf<T>>(__builtin_acos(Clamp<double>(Value, -1, 1)));
	}

	static bool IsNaN(double Value) { return __builtin_isnan(Value); }
	static bool IsFinite(double Value) { return __builtin_isfinite(Value); }
	static bool IsNegativeOrNegativeZero(double Value) { return __builtin_signbit(Value); }
	template <typename T, typename U>
	static TRealOf<T, U> CopySign(T Magnitude, U Sign)
	{
		return static_cast<TRealOf<T, U>>(__builtin_copysign(Magnitude, Sign));
	}
	template <typename T, typename U>
	static constexpr TRealOf<T, U> FloatSelect(double Comparand, T IfNotNegative, U IfNegative)
	{
		return Comparand >= 0 ? IfNotNegative : IfNegative;
	}
	template <typename T>
	static TRealOf<T> InvSqrtEst(T Value)
	{
		return InvSqrt(Value);
	}

	template <typename T>
	static constexpr T Abs(T Value)
	{
		return static_cast<T>(Value <= T(0) ? T(0) - Value : Value);
	}
	template <typename T>
	static constexpr T Sign(T Value)
	{
		return static_cast<T>((Value > T(0)) - (Value < T(0)));
	}

	template <typename T>
	static constexpr T Min(T A, T B)
	{
		return A < B ? A : B;
	}
	template <typename T>
	static constexpr T Max(T A, T B)
	{
		return B < A ? A : B;
	}
	template <typename T>
	static constexpr T Clamp(T Value, T Lowest, T Highest)
	{
		return Value < Lowest ? Lowest : Min<T>(Value, Highest);
	}

	// Mixed arguments give the widest type. The leading pack keeps these from answering a call like Max<int32>(A, B).
	template <int&..., typename T, typename U>
		requires ZConstruct::Detail::CMixable<T, U>
	static constexpr auto Min(T A, U B)
	{
		return Min<decltype(A + B)>(A, B);
	}
	template <int&..., typename T, typename U>
		requires ZConstruct::Detail::CMixable<T, U>
	static constexpr auto Max(T A, U B)
	{
		return Max<decltype(A + B)>(A, B);
	}
	template <int&..., typename T, typename U, typename V>
		requires ZConstruct::Detail::CMixable<T, U, V>
	static constexpr auto Clamp(T Value, U Lowest, V Highest)
	{
		return Clamp<decltype(Value + Lowest + Highest)>(Value, Lowest, Highest);
	}

	static constexpr int32 CountBits(uint64 Bits) { return __builtin_popcountll(Bits); }
	static constexpr uint32 CountLeadingZeros(uint32 Bits) { return Bits == 0 ? 32 : __builtin_clz(Bits); }
	static constexpr uint64 CountLeadingZeros64(uint64 Bits) { return Bits == 0 ? 64 : __builtin_clzll(Bits); }
	static constexpr uint32 CountTrailingZeros(uint32 Bits) { return Bits == 0 ? 32 : __builtin_ctz(Bits); }
	static constexpr uint64 CountTrailingZeros64(uint64 Bits) { return Bits == 0 ? 64 : __builtin_ctzll(Bits); }

	// The logarithms of 0 are 0.
	static constexpr uint32 FloorLog2(uint32 Value) { return 31 - CountLeadingZeros(Value | 1); }
	static constexpr uint64 FloorLog2_64(uint64 Value) { return 63 - CountLeadingZeros64(Value | 1); }
	static constexpr uint32 CeilLogTwo(uint32 Value) { return Value <= 1 ? 0 : FloorLog2(Value - 1) + 1; }
	static constexpr uint64 CeilLogTwo64(uint64 Value) { return Value <= 1 ? 0 : FloorLog2_64(Value - 1) + 1; }

	// These give 0 when the power does not fit.
	static constexpr uint32 RoundUpToPowerOfTwo(uint32 Value) { return static_cast<uint32>(1ULL << CeilLogTwo(Value)); }
	static constexpr uint64 RoundUpToPowerOfTwo64(uint64 Value)
	{
		return Value <= 1 ? 1 : 2ULL << FloorLog2_64(Value - 1);
	}

	/** From 0 to the largest int32. Safe from any thread, and the same in every run unless RandInit is called. */
	static int32 Rand();
	/** In [0, 1). */
	static float FRand();
	static void RandInit(int32 Seed);

	/** A second sequence in [0, 1), whose state GetRandSeed gives for SRandInit to restore. */
	static float SRand();
	static void SRandInit(int32 Seed);
	static int32 GetRandSeed();
};

#undef ZC_REAL_FUNCTION
#undef ZC_ROUND_TO_INT

using FGenericPlatformMath = FPlatformMath;
