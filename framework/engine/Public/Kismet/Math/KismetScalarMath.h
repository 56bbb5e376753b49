#pragma once

#include "Kismet/Math/KismetMathTypes.h"

namespace ZConstruct::Detail
{
/** The part of UKismetMathLibrary for numbers. What has no answer, such as a division by zero, warns and gives 0. */
struct ENGINE_API FKismetScalarMath
{
	// Booleans

	static bool Not_PreBool(bool A) { return !A; }
	static bool BooleanAND(bool A, bool B) { return A && B; }
	static bool BooleanNAND(bool A, bool B) { return !(A && B); }
	static bool BooleanOR(bool A, bool B) { return A || B; }
	static bool BooleanNOR(bool A, bool B) { return !(A || B); }
	static bool BooleanXOR(bool A, bool B) { return A != B; }
	static bool EqualEqual_BoolBool(bool A, bool B) { return A == B; }
	static bool NotEqual_BoolBool(bool A, bool B) { return A != B; }

	// Integers. They wrap around when they overflow.

	static int32 Add_IntInt(int32 A, int32 B = 1) { return int32(uint32(A) + uint32(B)); }
	static int32 Subtract_IntInt(int32 A, int32 B = 1) { return int32(uint32(A) - uint32(B)); }
	static int32 Multiply_IntInt(int32 A, int32 B) { return int32(uint32(A) * uint32(B)); }
	static int32 Divide_IntInt(int32 A, int32 B = 1) { return CanDivide(B, "Divide_IntInt") ? int32(int64(A) / B) : 0; }
	static int32 Percent_IntInt(int32 A, int32 B = 1)
	{
		return CanDivide(B, "Percent_IntInt") ? int32(int64(A) % B) : 0;
	}
	static bool Less_IntInt(int32 A, int32 B) { return A < B; }
	static bool Greater_IntInt(int32 A, int32 B) { return A > B; }
	static bool LessEqual_IntInt(int32 A, int32 B) { return A <= B; }
	static bool GreaterEqual_IntInt(int32 A, int32 B) { return A >= B; }
	static bool EqualEqual_IntInt(int32 A, int32 B) { return A == B; }
	static bool NotEqual_IntInt(int32 A, int32 B) { return A != B; }
	static int32 And_IntInt(int32 A, int32 B) { return A & B; }
	static int32 Or_IntInt(int32 A, int32 B) { return A | B; }
	static int32 Xor_IntInt(int32 A, int32 B) { return A ^ B; }
	static int32 Not_Int(int32 A) { return ~A; }
	static int32 Abs_Int(int32 A) { return A < 0 ? Subtract_IntInt(0, A) : A; }
	static int32 SignOfInteger(int32 A) { return FMath::Sign(A); }
	static int32 Min(int32 A, int32 B) { return FMath::Min(A, B); }
	static int32 Max(int32 A, int32 B) { return FMath::Max(A, B); }
	static int32 Clamp(int32 Value, int32 Min, int32 Max) { return FMath::Clamp(Value, Min, Max); }
	static int64 MinInt64(int64 A, int64 B) { return FMath::Min(A, B); }
	static int64 MaxInt64(int64 A, int64 B) { return FMath::Max(A, B); }
	static int64 ClampInt64(int64 Value, int64 Min, int64 Max) { return FMath::Clamp(Value, Min, Max); }
	static int32 Wrap(int32 Value, int32 Min, int32 Max) { return FMath::Wrap(Value, Min, Max); }
	static bool InRange_IntInt(int32 Value, int32 Min, int32 Max, bool bWithMin = true, bool bWithMax = true)
	{
		return InRange_FloatFloat(Value, Min, Max, bWithMin, bWithMax);
	}

	// Real numbers

	static double Add_DoubleDouble(double A, double B) { return A + B; }
	static double Subtract_DoubleDouble(double A, double B) { return A - B; }
	static double Multiply_DoubleDouble(double A, double B) { return A * B; }
	static double Divide_DoubleDouble(double A, double B = 1)
	{
		return CanDivide(B, "Divide_DoubleDouble") ? A / B : 0;
	}
	static double Percent_FloatFloat(double A, double B = 1)
	{
		return CanDivide(B, "Percent_FloatFloat") ? FMath::Fmod(A, B) : 0;
	}
	static double SafeDivide(double A, double B) { return B != 0 ? A / B : 0; }
	static bool Less_DoubleDouble(double A, double B) { return A < B; }
	static bool Greater_DoubleDouble(double A, double B) { return A > B; }
	static bool LessEqual_DoubleDouble(double A, double B) { return A <= B; }
	static bool GreaterEqual_DoubleDouble(double A, double B) { return A >= B; }
	static bool EqualEqual_DoubleDouble(double A, double B) { return A == B; }
	static bool NotEqual_DoubleDouble(double A, double B) { return A != B; }
	static bool NearlyEqual_FloatFloat(double A, double B, double Tolerance = 1e-6)
	{
		return FMath::IsNearlyEqual(A, B, Tolerance);
	}
	static bool InRange_FloatFloat(double Value, double Min, double Max, bool bWithMin = true, bool bWithMax = true)
	{
		return (bWithMin ? Value >= Min : Value > Min) && (bWithMax ? Value <= Max : Value < Max);
	}
	static double Abs(double A) { return FMath::Abs(A); }
	static double SignOfFloat(double A) { return FMath::Sign(A); }
	static double Square(double A) { return A * A; }
	static double Sqrt(double A);
	static double MultiplyMultiply_FloatFloat(double Base, double Exponent) { return FMath::Pow(Base, Exponent); }
	static double Exp(double A) { return FMath::Exp(A); }
	static double Loge(double A);
	static double Log(double A, double Base = 1) { return Divide_DoubleDouble(Loge(A), Loge(Base)); }
	static double Hypotenuse(double Width, double Height) { return FMath::Sqrt(Width * Width + Height * Height); }
	static double FMin(double A, double B) { return FMath::Min(A, B); }
	static double FMax(double A, double B) { return FMath::Max(A, B); }
	static double FClamp(double Value, double Min, double Max) { return FMath::Clamp(Value, Min, Max); }
	static double FWrap(double Value, double Min, double Max) { return FMath::Wrap(Value, Min, Max); }
	static double Fraction(double A) { return FMath::Fractional(A); }
	static double GridSnap_Float(double Location, double GridSize) { return FMath::GridSnap(Location, GridSize); }
	static int32 Round(double A) { return FMath::RoundToInt32(A); }
	static int32 FFloor(double A) { return FMath::FloorToInt32(A); }
	static int32 FCeil(double A) { return FMath::CeilToInt32(A); }
	static int32 FTrunc(double A) { return FMath::TruncToInt32(A); }
	static int64 Round64(double A) { return FMath::RoundToInt64(A); }
	static int64 FFloor64(double A) { return FMath::FloorToInt64(A); }
	static int64 FCeil64(double A) { return FMath::CeilToInt64(A); }
	static int64 FTrunc64(double A) { return FMath::TruncToInt64(A); }

	/** How often the divisor goes in. */
	static int32 FMod(double Dividend, double Divisor, double& Remainder)
	{
		Remainder = Percent_FloatFloat(Dividend, Divisor);
		return Round(SafeDivide(Dividend - Remainder, Divisor));
	}

	// Of an empty array the index is INDEX_NONE, and the value 0.
	static void MaxOfIntArray(const TArray<int32>& Values, int32& Index, int32& Value)
	{
		Value = FMath::Max(Values, &Index);
	}
	static void MinOfIntArray(const TArray<int32>& Values, int32& Index, int32& Value)
	{
		Value = FMath::Min(Values, &Index);
	}
	static void MaxOfFloatArray(const TArray<float>& Values, int32& Index, float& Value)
	{
		Value = FMath::Max(Values, &Index);
	}
	static void MinOfFloatArray(const TArray<float>& Values, int32& Index, float& Value)
	{
		Value = FMath::Min(Values, &Index);
	}

	// Angles

	static double GetPI() { return UE_DOUBLE_PI; }
	static double GetTAU() { return 2 * UE_DOUBLE_PI; }
	static double DegreesToRadians(double A) { return FMath::DegreesToRadians(A); }
	static double RadiansToDegrees(double A) { return FMath::RadiansToDegrees(A); }
	static double Sin(double A) { return FMath::Sin(A); }
	static double Cos(double A) { return FMath::Cos(A); }
	static double Tan(double A) { return FMath::Tan(A); }
	static double Asin(double A) { return FMath::Asin(A); }
	static double Acos(double A) { return FMath::Acos(A); }
	static double Atan(double A) { return FMath::Atan(A); }
	static double Atan2(double Y, double X) { return FMath::Atan2(Y, X); }
	static double DegSin(double A) { return Sin(DegreesToRadians(A)); }
	static double DegCos(double A) { return Cos(DegreesToRadians(A)); }
	static double DegTan(double A) { return Tan(DegreesToRadians(A)); }
	static double DegAsin(double A) { return RadiansToDegrees(Asin(A)); }
	static double DegAcos(double A) { return RadiansToDegrees(Acos(A)); }
	static double DegAtan(double A) { return RadiansToDegrees(Atan(A)); }
	static double DegAtan2(double Y, double X) { return RadiansToDegrees(Atan2(Y, X)); }
	static double ClampAngle(double Degrees, double Min, double Max) { return FMath::ClampAngle(Degrees, Min, Max); }
	static float ClampAxis(float Degrees) { return FRotator3f::ClampAxis(Degrees); }
	static float NormalizeAxis(float Degrees) { return FRotator3f::NormalizeAxis(Degrees); }

	// Blending and ranges

	static double Lerp(double A, double B, double Alpha) { return FMath::Lerp(A, B, Alpha); }
	static double Ease(double A, double B, double Alpha, TEnumAsByte<EEasingFunc::Type> Function, double BlendExp = 2,
		int32 Steps = 2);
	static double FInterpEaseInOut(double A, double B, double Alpha, double Exponent)
	{
		return Ease(A, B, Alpha, EEasingFunc::EaseInOut, Exponent);
	}
	static double FInterpTo(double Current, double Target, double DeltaTime, double Speed)
	{
		return FMath::FInterpTo(Current, Target, DeltaTime, Speed);
	}
	static double FInterpTo_Constant(double Current, double Target, double DeltaTime, double Speed)
	{
		return FMath::FInterpConstantTo(Current, Target, DeltaTime, Speed);
	}
	static double NormalizeToRange(double Value, double Min, double Max)
	{
		return FMath::GetRangePct(FMin(Min, Max), FMax(Min, Max), Value);
	}
	static double MapRangeUnclamped(double Value, double InA, double InB, double OutA, double OutB)
	{
		return Lerp(OutA, OutB, FMath::GetRangePct(InA, InB, Value));
	}
	static double MapRangeClamped(double Value, double InA, double InB, double OutA, double OutB)
	{
		return Lerp(OutA, OutB, FClamp(FMath::GetRangePct(InA, InB, Value), 0, 1));
	}

	// Random numbers. A range of integers includes both ends, and a lone Max is left out.

	static bool RandomBool() { return FMath::RandBool(); }
	static bool RandomBoolWithWeight(float Weight) { return FMath::FRand() < Weight; }
	static int32 RandomInteger(int32 Max) { return FMath::RandHelper(Max); }
	static int32 RandomIntegerInRange(int32 Min, int32 Max) { return FMath::RandRange(Min, Max); }
	static double RandomFloat() { return FMath::FRand(); }
	static double RandomFloatInRange(double Min, double Max) { return FMath::FRandRange(Min, Max); }
	static FRandomStream MakeRandomStream(int32 Seed) { return Seed; }
	static void SetRandomStreamSeed(FRandomStream& Stream, int32 Seed) { Stream.Initialize(Seed); }
	static void SeedRandomStream(FRandomStream& Stream) { Stream.GenerateNewSeed(); }
	static void ResetRandomStream(const FRandomStream& Stream) { Stream.Reset(); }
	static bool RandomBoolFromStream(const FRandomStream& Stream) { return Stream.RandBool(); }
	static bool RandomBoolWithWeightFromStream(const FRandomStream& Stream, float Weight)
	{
		return Stream.FRand() < Weight;
	}
	static int32 RandomIntegerFromStream(const FRandomStream& Stream, int32 Max) { return Stream.RandHelper(Max); }
	static int32 RandomIntegerInRangeFromStream(const FRandomStream& Stream, int32 Min, int32 Max)
	{
		return Stream.RandRange(Min, Max);
	}
	static float RandomFloatFromStream(const FRandomStream& Stream) { return Stream.FRand(); }
	static float RandomFloatInRangeFromStream(const FRandomStream& Stream, float Min, float Max)
	{
		return float(Stream.FRandRange(Min, Max));
	}

	// Conversions

	static double Conv_IntToDouble(int32 A) { return A; }
	static int64 Conv_IntToInt64(int32 A) { return A; }
	static int32 Conv_Int64ToInt(int64 A) { return int32(A); }
	static uint8 Conv_IntToByte(int32 A) { return uint8(A); }
	static int32 Conv_ByteToInt(uint8 A) { return A; }
	static bool Conv_IntToBool(int32 A) { return A != 0; }
	static int32 Conv_BoolToInt(bool bValue) { return bValue; }
	static double Conv_BoolToDouble(bool bValue) { return bValue; }

protected:
	static bool CanDivide(double Divisor, const TCHAR* Function);
};
}
