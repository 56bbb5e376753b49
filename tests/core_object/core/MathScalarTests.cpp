#include "TestFramework.h"

#include "Containers/Array.h"
#include "Containers/UnrealString.h"
#include "Math/UnrealMath.h"

#include <limits>
#include <set>

static_assert(std::is_same_v<decltype(FMath::Max(1, 2.0f)), float>);
static_assert(std::is_same_v<decltype(FMath::Clamp(1.0f, 0, 2.0)), double>);
static_assert(std::is_same_v<decltype(FMath::Min(uint8(1), uint8(2))), uint8>);
static_assert(std::is_same_v<decltype(FMath::Max<int32>(1, 2.5f * 2)), int32>);
static_assert(std::is_same_v<decltype(FMath::FloorToInt(1.0f)), int32>);
static_assert(std::is_same_v<decltype(FMath::FloorToInt(1.0)), int64>);
static_assert(std::is_same_v<decltype(FMath::Lerp(0.0f, 1.0, 0.5f)), double>);
static_assert(std::is_same_v<decltype(FMath::RandRange(0, 1.0f)), float>);

TEST_CASE("Min, Max and Clamp take mixed number types", "[math]")
{
	CHECK(FMath::Max(1, 2.5f) == 2.5f);
	CHECK(FMath::Min(-1, 1LL << 40) == -1);
	CHECK(FMath::Clamp(1.5, 0, 1.0f) == 1.0);
	CHECK(FMath::Clamp(-3, 0, 10) == 0);
	CHECK(FMath::Max3(1, 7.5, 3.0f) == 7.5);
	CHECK(FMath::Sign(-0.25) == -1);
	CHECK_FALSE(FMath::IsNegativeOrNegativeZero(FMath::Abs(-0.0)));
	CHECK(FMath::IsNearlyEqual(0.1f, 0.1));
	CHECK_FALSE(FMath::IsNearlyEqual(1, 1.001, KINDA_SMALL_NUMBER));
}

TEST_CASE("Min and Max search an array", "[math]")
{
	int32 Index = 0;
	CHECK(FMath::Max(TArray<float>{2, 9, -4, 9}, &Index) == 9);
	CHECK(Index == 1);
	CHECK(FMath::Min(TArray<int32>{2, 9, -4}) == -4);
	CHECK(FMath::Min(TArray<int32>(), &Index) == 0);
	CHECK(Index == INDEX_NONE);
}

TEST_CASE("Each kind of rounding treats halves and negatives its own way", "[math]")
{
	CHECK(FMath::RoundToInt(1.5f) == 2);
	CHECK(FMath::RoundToInt(-1.5f) == -1);
	CHECK(FMath::RoundToInt(0.49999999999999994) == 0);
	CHECK(FMath::RoundHalfFromZero(-1.5) == -2);
	CHECK(FMath::RoundHalfToZero(-1.5) == -1);
	CHECK(FMath::RoundHalfToZero(1.5) == 1);
	CHECK(FMath::RoundHalfToEven(2.5) == 2);
	CHECK(FMath::FloorToInt(-0.1f) == -1);
	CHECK(FMath::CeilToInt(0.1f) == 1);
	CHECK(FMath::TruncToInt(-1.9) == -1);
	CHECK(FMath::Frac(-0.25) == 0.75);
	CHECK(FMath::Fractional(-1.25) == -0.25);
	CHECK(FMath::GridSnap(17, 5) == 15);
	CHECK(FMath::DivideAndRoundUp(7, 2) == 4);
	CHECK(FMath::DivideAndRoundNearest(-7, 4) == -2);
}

TEST_CASE("Numbers outside a function's domain give defined results", "[math]")
{
	CHECK(FMath::TruncToInt32(1e30) == std::numeric_limits<int32>::max());
	CHECK(FMath::TruncToInt64(-1e30) == std::numeric_limits<int64>::min());
	CHECK(FMath::RoundToInt(std::numeric_limits<float>::quiet_NaN()) == 0);
	CHECK(FMath::Fmod(5.0, 0) == 0);
	CHECK(FMath::Acos(1.0001) == 0);
	CHECK(FMath::Wrap(7, 3, 3) == 3);
}

TEST_CASE("Angles wrap and clamp around the circle", "[math]")
{
	CHECK(FMath::DegreesToRadians(180) == UE_PI);
	CHECK(FMath::RadiansToDegrees(UE_DOUBLE_HALF_PI) == 90);
	CHECK(FMath::UnwindDegrees(270) == -90);
	CHECK(FMath::UnwindDegrees(540) == 180);
	CHECK(FMath::UnwindDegrees(-540) == -180);
	CHECK(FMath::FindDeltaAngleDegrees(170.0f, -170.0) == 20);
	CHECK(FMath::FindDeltaAngleRadians(0, 1.5 * UE_DOUBLE_PI) == Approx(-UE_DOUBLE_HALF_PI));
	CHECK(FMath::ClampAngle(350, -45, 45) == -10);
	CHECK(FMath::ClampAngle(100, -45, 45) == 45);
	CHECK(FMath::ClampAngle(200, -45, 45) == -45);
	CHECK(FMath::ClampAngle(0, 170, -160) == -160);
	CHECK(FMath::Wrap(-1, 0, 10) == 9);
}

TEST_CASE("Blends and range maps pass through known points", "[math]")
{
	CHECK(FMath::Lerp(10U, 0U, 0.5f) == 5);
	CHECK(FMath::Lerp(FVector(0), FVector(2, 4, 6), 0.5f) == FVector(1, 2, 3));
	CHECK(FMath::Lerp(FRotator(0, 170, 0), FRotator(0, -170, 0), 0.5f) == FRotator(0, 180, 0));
	CHECK(FMath::BiLerp(0.0, 1.0, 2.0, 3.0, 0.5, 0.5) == 1.5);
	CHECK(FMath::CubicInterp(0.0, 0.0, 1.0, 3.0, 0.5) == 0.125); // The curve t * t * t.
	CHECK(FMath::SmoothStep(0, 4, 1.0) == 0.15625);
	CHECK(FMath::InterpEaseIn(0.0, 8.0, 0.5f, 3) == 1);
	CHECK(FMath::InterpEaseOut(0.0, 8.0, 0.5f, 3) == 7);
	CHECK(FMath::InterpEaseInOut(0.0, 8.0, 0.75f, 2) == 7);
	CHECK(FMath::InterpSinOut(0.0, 1.0, 1.0f / 3) == Approx(0.5));
	CHECK(FMath::InterpExpoIn(0.0, 32.0, 0.5f) == 1);
	CHECK(FMath::InterpCircularIn(0.0, 1.0, 0.6f) == Approx(0.2));
	CHECK(FMath::GetMappedRangeValueUnclamped(FVector2f(0, 10), FVector2f(100, 200), 20) == 300);
	CHECK(FMath::GetMappedRangeValueClamped({0, 10}, {100, 200}, 20.0f) == 200);
	CHECK(FMath::GetRangePct(5, 5, 5) == 1);
}

TEST_CASE("The InterpTo functions step towards the target and never pass it", "[math]")
{
	CHECK(FMath::FInterpTo(0.0f, 10.0, 0.25f, 2) == 5);
	CHECK(FMath::FInterpTo(0, 10, 5, 2) == 10);
	CHECK(FMath::FInterpTo(0, 10, 0.1, 0) == 10);
	CHECK(FMath::FInterpConstantTo(10, 0, 0.5, 4) == 8);
	CHECK(FMath::FInterpConstantTo(1, 0, 0.5, 4) == 0);
	CHECK(FMath::VInterpTo(FVector(0), FVector(8, 0, 0), 0.25f, 1) == FVector(2, 0, 0));
	CHECK(FMath::VInterpConstantTo(FVector(0), FVector(6, 8, 0), 1, 5) == FVector(3, 4, 0));
	CHECK(FMath::Vector2DInterpConstantTo({0, 0}, {6, 8}, 1, 50) == FVector2D(6, 8));
	CHECK(FMath::VInterpNormalRotationTo({1, 0, 0}, {0, 1, 0}, 1, 30).Y == Approx(0.5));
	CHECK(FMath::RInterpTo({0, 170, 0}, {0, -150, 0}, 0.5f, 1) == FRotator(0, -170, 0));
	CHECK(FMath::RInterpConstantTo({0, 0, 0}, {5, -90, 0}, 1, 10) == FRotator(5, -10, 0));
	CHECK(FMath::CInterpTo(FLinearColor::Black, FLinearColor::White, 0.5f, 1) == FLinearColor::Gray);

	const FQuat Target(FVector::UpVector, 2);
	CHECK(FMath::QInterpTo(FQuat::Identity, Target, 0.25f, 1).GetAngle() == Approx(0.5));
	CHECK(FMath::QInterpConstantTo(FQuat::Identity, Target, 0.25f, 1).GetAngle() == Approx(0.25));
}

TEST_CASE("Bit counting handles zero and the top bit", "[math]")
{
	CHECK(FMath::CountBits(0xF0F0000000000001ULL) == 9);
	CHECK(FMath::CountLeadingZeros(0) == 32);
	CHECK(FMath::CountTrailingZeros64(1ULL << 63) == 63);
	CHECK(FMath::FloorLog2(1023) == 9);
	CHECK(FMath::CeilLogTwo(1025) == 11);
	CHECK(FMath::RoundUpToPowerOfTwo(0) == 1);
	CHECK(FMath::RoundUpToPowerOfTwo(64) == 64);
	CHECK(FMath::RoundUpToPowerOfTwo64((1ULL << 40) + 1) == 1ULL << 41);
}

TEST_CASE("A random sequence repeats from its seed", "[math]")
{
	const FRandomStream Stream(42);
	const uint32 First = Stream.GetUnsignedInt();
	const FRandomStream Resumed(Stream.GetCurrentSeed());
	CHECK(Resumed.GetUnsignedInt() == Stream.GetUnsignedInt());
	Stream.Reset();
	CHECK(Stream.GetUnsignedInt() == First);
	CHECK(FRandomStream(43).GetUnsignedInt() != First);

	FMath::RandInit(0);
	CHECK(FMath::Rand() == static_cast<int32>(0xE220A8397B1DCDAFULL >> 33)); // SplitMix64's published first value.
}

TEST_CASE("Random numbers fill their range and stay in it", "[math]")
{
	FMath::RandInit(7);
	const FRandomStream Stream(7);
	std::set<int32> Shared;
	std::set<int32> Own;
	FVector Sum;
	bool bAllInside = true;
	for (int32 Round = 0; Round < 2000; ++Round)
	{
		Shared.insert(FMath::RandRange(-1, 2));
		Own.insert(Stream.RandRange(-1, 2));
		Sum += FMath::VRand();
		const FVector InCone = Stream.VRandCone({0, 5, 0}, 0.5f);
		bAllInside &= InCone.IsUnit() && InCone.Y >= FMath::Cos(0.5) && FMath::IsWithin(Stream.FRand(), 0, 1);
		bAllInside &= FMath::RandPointInCircle(3).Size() <= 3;
	}
	CHECK(Shared == std::set{-1, 0, 1, 2});
	CHECK(Own == Shared);
	CHECK(bAllInside);
	CHECK((Sum / 2000).IsNearlyZero(0.06));
	CHECK(Stream.RandRange(INT32_MIN, INT32_MAX) != Stream.RandRange(INT32_MIN, INT32_MAX));
	CHECK(FMath::RandHelper(0) == 0);
}

TEST_CASE("An interval starts empty and grows", "[math]")
{
	FFloatInterval Interval;
	CHECK_FALSE(Interval.Contains(0));
	Interval.Include(4);
	Interval.Include(2);
	CHECK(Interval == FFloatInterval(2, 4));
	CHECK(Interval.Interpolate(0.5f) == 3);
	CHECK(Intersect(FInt32Interval(0, 5), FInt32Interval(3, 9)).Size() == 2);
}

TEST_CASE("Every byte survives the trip through linear colour", "[math]")
{
	CHECK(FLinearColor(FColor(128, 0, 0)).R == Approx(0.2158605));
	CHECK(FLinearColor::Gray.ToFColor(true) == FColor(188, 188, 188));
	CHECK(FLinearColor(2, -1, 0.5f, 0.5f).ToFColor(false) == FColor(255, 0, 128, 128));
	int32 Survivors = 0;
	for (uint32 Byte = 0; Byte < 256; ++Byte)
	{
		const FColor Color(Byte * 0x01010101U);
		Survivors += FLinearColor(Color).ToFColorSRGB() == Color;
	}
	CHECK(Survivors == 256);
}

TEST_CASE("Colours convert to HSV and back", "[math]")
{
	CHECK(FLinearColor(0.2f, 0.4f, 0.8f).LinearRGBToHSV().Equals({220, 0.75f, 0.8f}));
	CHECK(FLinearColor(330, 1, 1).HSVToLinearRGB().Equals({1, 0, 0.5f}));
	CHECK(FLinearColor::Gray.LinearRGBToHSV() == FLinearColor(0, 0, 0.5f));
	CHECK(FLinearColor::LerpUsingHSV(FLinearColor::Red, FLinearColor::Blue, 0.5f).Equals({1, 0, 1}));
	for (const FLinearColor Color : {FColor::Orange, FColor::Purple, FColor::Emerald, FColor::Black})
	{
		CHECK(Color.LinearRGBToHSV().HSVToLinearRGB().Equals(Color));
	}
}

TEST_CASE("A byte colour packs, adds and reads hex", "[math]")
{
	FColor Color(0x11, 0x22, 0xF3, 0x44);
	CHECK(Color.ToPackedARGB() == 0x441122F3);
	CHECK(Color.ToHex() == "1122F344");
	CHECK(FColor::FromHex("#1122f344") == Color);
	CHECK(FColor::FromHex("f80") == FColor(255, 136, 0));
	CHECK(FColor::FromHex(GENERATE("", "#", "12345", "GG0000", "-10000", "1122334455")) == FColor::Transparent);
	Color += Color;
	CHECK(Color == FColor(0x22, 0x44, 0xFF, 0x88));
}
