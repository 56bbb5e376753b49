#pragma once

#include "Kismet/BlueprintFunctionLibrary.h"
#include "Kismet/Math/KismetRotationMath.h"

#include "KismetMathLibrary.generated.h"

/** Math by the names that Blueprints use. The functions are plain C++, not UFUNCTIONs; most are in Kismet/Math/. */
UCLASS()
class ENGINE_API UKismetMathLibrary : public UBlueprintFunctionLibrary, public ZConstruct::Detail::FKismetRotationMath
{
	GENERATED_BODY()

public:
	// Colors

	static FLinearColor MakeColor(float Red, float Green, float Blue, float Alpha = 1)
	{
		return {Red, Green, Blue, Alpha};
	}
	static FLinearColor HSVToRGB(float Hue, float Saturation, float Value, float Alpha = 1)
	{
		return FLinearColor(Hue, Saturation, Value, Alpha).HSVToLinearRGB();
	}
	static FLinearColor LinearColorLerp(FLinearColor A, FLinearColor B, float Alpha)
	{
		return FMath::Lerp(A, B, Alpha);
	}
	static FLinearColor LinearColorLerpUsingHSV(FLinearColor A, FLinearColor B, float Alpha)
	{
		return FLinearColor::LerpUsingHSV(A, B, Alpha);
	}
	static FLinearColor CInterpTo(FLinearColor Current, FLinearColor Target, float DeltaTime, float Speed)
	{
		return FMath::CInterpTo(Current, Target, DeltaTime, Speed);
	}
	static FLinearColor Conv_ColorToLinearColor(FColor Color) { return Color; }
	static FColor Conv_LinearColorToColor(FLinearColor Color, bool bUseSRGB = true) { return Color.ToFColor(bUseSRGB); }

	// Dates and times

	/** An impossible date warns and gives the first day. */
	static FDateTime MakeDateTime(
		int32 Year, int32 Month, int32 Day, int32 Hour = 0, int32 Minute = 0, int32 Second = 0, int32 Millisecond = 0);
	static FDateTime Now() { return FDateTime::Now(); }
	static FDateTime UtcNow() { return FDateTime::UtcNow(); }
	static FDateTime Today() { return FDateTime::Today(); }
	static bool DateTimeFromIsoString(const FString& Text, FDateTime& Result)
	{
		return FDateTime::ParseIso8601(Text, Result);
	}
	static bool DateTimeFromString(const FString& Text, FDateTime& Result) { return FDateTime::Parse(Text, Result); }
	static FDateTime Add_DateTimeTimespan(FDateTime A, FTimespan B) { return A + B; }
	static FTimespan Subtract_DateTimeDateTime(FDateTime A, FDateTime B) { return A - B; }
	static bool IsLeapYear(int32 Year) { return FDateTime::IsLeapYear(Year); }
	static int32 GetYear(FDateTime A) { return A.GetYear(); }
	static int32 GetMonth(FDateTime A) { return A.GetMonth(); }
	static int32 GetDay(FDateTime A) { return A.GetDay(); }
	static int32 GetHour(FDateTime A) { return A.GetHour(); }
	static int32 GetMinute(FDateTime A) { return A.GetMinute(); }
	static int32 GetSecond(FDateTime A) { return A.GetSecond(); }
	static FTimespan MakeTimespan(int32 Days, int32 Hours, int32 Minutes, int32 Seconds, int32 Milliseconds)
	{
		return FTimespan(Days, Hours, Minutes, Seconds) + FTimespan::FromMilliseconds(Milliseconds);
	}
	static FTimespan FromDays(double Count) { return FTimespan::FromDays(Count); }
	static double GetTotalDays(FTimespan A) { return A.GetTotalDays(); }
	static FTimespan FromHours(double Count) { return FTimespan::FromHours(Count); }
	static double GetTotalHours(FTimespan A) { return A.GetTotalHours(); }
	static FTimespan FromMinutes(double Count) { return FTimespan::FromMinutes(Count); }
	static double GetTotalMinutes(FTimespan A) { return A.GetTotalMinutes(); }
	static FTimespan FromSeconds(double Count) { return FTimespan::FromSeconds(Count); }
	static double GetTotalSeconds(FTimespan A) { return A.GetTotalSeconds(); }
	static FTimespan FromMilliseconds(double Count) { return FTimespan::FromMilliseconds(Count); }
	static double GetTotalMilliseconds(FTimespan A) { return A.GetTotalMilliseconds(); }

	// Choices and objects

	static int32 SelectInt(int32 A, int32 B, bool bPickA) { return bPickA ? A : B; }
	static double SelectFloat(double A, double B, bool bPickA) { return bPickA ? A : B; }
	static FVector SelectVector(FVector A, FVector B, bool bPickA) { return bPickA ? A : B; }
	static FRotator SelectRotator(FRotator A, FRotator B, bool bPickA) { return bPickA ? A : B; }
	static FLinearColor SelectColor(FLinearColor A, FLinearColor B, bool bPickA) { return bPickA ? A : B; }
	static FTransform SelectTransform(const FTransform& A, const FTransform& B, bool bPickA) { return bPickA ? A : B; }
	static FString SelectString(const FString& A, const FString& B, bool bPickA) { return bPickA ? A : B; }
	static FName SelectName(FName A, FName B, bool bPickA) { return bPickA ? A : B; }
	static UObject* SelectObject(UObject* A, UObject* B, bool bPickA) { return bPickA ? A : B; }
	static UClass* SelectClass(UClass* A, UClass* B, bool bPickA) { return bPickA ? A : B; }
	static bool ClassIsChildOf(TSubclassOf<UObject> Class, TSubclassOf<UObject> Parent)
	{
		return Class && Class->IsChildOf(Parent);
	}
};
