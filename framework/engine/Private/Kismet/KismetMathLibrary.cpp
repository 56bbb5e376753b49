#include "Kismet/KismetMathLibrary.h"

DEFINE_LOG_CATEGORY_STATIC(LogKismetMath, Log, All);

namespace ZConstruct::Detail
{
bool FKismetScalarMath::CanDivide(double Divisor, const TCHAR* Function)
{
	UE_CLOG(Divisor == 0, LogKismetMath, Warning, TEXT("%s divides by zero, so the result is 0."), Function);
	return Divisor != 0;
}

double FKismetScalarMath::Sqrt(double A)
{
	UE_CLOG(A < 0, LogKismetMath, Warning, TEXT("%g has no square root, so the result is 0."), A);
	return A > 0 ? FMath::Sqrt(A) : 0;
}

double FKismetScalarMath::Loge(double A)
{
	UE_CLOG(A <= 0, LogKismetMath, Warning, TEXT("%g has no logarithm, so the result is 0."), A);
	return A > 0 ? FMath::Loge(A) : 0;
}

double FKismetScalarMath::Ease(
	double A, double B, double Alpha, TEnumAsByte<EEasingFunc::Type> Function, double BlendExp, int32 Steps)
{
	const auto Part = static_cast<float>(Alpha);
	const auto Exponent = static_cast<float>(BlendExp);
	switch (Function.GetValue())
	{
	case EEasingFunc::Linear: break;
	case EEasingFunc::Step: return Steps > 1 ? Lerp(A, B, FClamp(FMath::Floor(Alpha * Steps) / (Steps - 1), 0, 1)) : A;
	case EEasingFunc::SinusoidalIn: return FMath::InterpSinIn(A, B, Part);
	case EEasingFunc::SinusoidalOut: return FMath::InterpSinOut(A, B, Part);
	case EEasingFunc::SinusoidalInOut: return FMath::InterpSinInOut(A, B, Part);
	case EEasingFunc::EaseIn: return FMath::InterpEaseIn(A, B, Part, Exponent);
	case EEasingFunc::EaseOut: return FMath::InterpEaseOut(A, B, Part, Exponent);
	case EEasingFunc::EaseInOut: return FMath::InterpEaseInOut(A, B, Part, Exponent);
	case EEasingFunc::ExpoIn: return FMath::InterpExpoIn(A, B, Part);
	case EEasingFunc::ExpoOut: return FMath::InterpExpoOut(A, B, Part);
	case EEasingFunc::ExpoInOut: return FMath::InterpExpoInOut(A, B, Part);
	case EEasingFunc::CircularIn: return FMath::InterpCircularIn(A, B, Part);
	case EEasingFunc::CircularOut: return FMath::InterpCircularOut(A, B, Part);
	case EEasingFunc::CircularInOut: return FMath::InterpCircularInOut(A, B, Part);
	}
	return Lerp(A, B, Alpha);
}

FVector FKismetVectorMath::GetVectorArrayAverage(const TArray<FVector>& Vectors)
{
	FVector Sum;
	for (const FVector& Vector : Vectors)
	{
		Sum += Vector;
	}
	return Sum / FMath::Max(Vectors.Num(), 1);
}

bool FKismetVectorMath::LinePlaneIntersection(
	const FVector& Start, const FVector& End, const FPlane& Plane, float& Time, FVector& Intersection)
{
	const double Approach = Plane.PlaneDot(Start) - Plane.PlaneDot(End);
	const double Along = Approach != 0 ? Plane.PlaneDot(Start) / Approach : -1;
	const bool bMeets = Along >= 0 && Along <= 1;
	Time = bMeets ? static_cast<float>(Along) : -1;
	Intersection = bMeets ? FMath::Lerp(Start, End, Along) : FVector();
	return bMeets;
}
}

FDateTime UKismetMathLibrary::MakeDateTime(
	int32 Year, int32 Month, int32 Day, int32 Hour, int32 Minute, int32 Second, int32 Millisecond)
{
	const bool bExists = FDateTime::Validate(Year, Month, Day, Hour, Minute, Second, Millisecond);
	UE_CLOG(!bExists, LogKismetMath, Warning, TEXT("There is no time %d-%d-%d %d:%d:%d.%03d."), Year, Month, Day, Hour,
		Minute, Second, Millisecond);
	return bExists ? FDateTime(Year, Month, Day, Hour, Minute, Second, Millisecond) : FDateTime();
}
