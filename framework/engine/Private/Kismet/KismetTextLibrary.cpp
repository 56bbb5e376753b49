#include "Kismet/KismetTextLibrary.h"

FText UKismetTextLibrary::Conv_Int64ToText(
	int64 Value, bool bAlwaysSign, bool bUseGrouping, int32 MinimumIntegralDigits, int32 MaximumIntegralDigits)
{
	const FNumberFormattingOptions Options{
		bAlwaysSign, bUseGrouping, HalfToEven, MinimumIntegralDigits, MaximumIntegralDigits};
	return FText::AsNumber(Value, &Options);
}

FText UKismetTextLibrary::Conv_DoubleToText(double Value, TEnumAsByte<ERoundingMode> RoundingMode, bool bAlwaysSign,
	bool bUseGrouping, int32 MinimumIntegralDigits, int32 MaximumIntegralDigits, int32 MinimumFractionalDigits,
	int32 MaximumFractionalDigits)
{
	const FNumberFormattingOptions Options{bAlwaysSign, bUseGrouping, RoundingMode, MinimumIntegralDigits,
		MaximumIntegralDigits, MinimumFractionalDigits, MaximumFractionalDigits};
	return FText::AsNumber(Value, &Options);
}

FText UKismetTextLibrary::AsPercent_Float(float Value, TEnumAsByte<ERoundingMode> RoundingMode, bool bAlwaysSign,
	bool bUseGrouping, int32 MinimumIntegralDigits, int32 MaximumIntegralDigits, int32 MinimumFractionalDigits,
	int32 MaximumFractionalDigits)
{
	const FNumberFormattingOptions Options{bAlwaysSign, bUseGrouping, RoundingMode, MinimumIntegralDigits,
		MaximumIntegralDigits, MinimumFractionalDigits, MaximumFractionalDigits};
	return FText::AsPercent(Value, &Options);
}

bool UKismetTextLibrary::GetTextId(const FText& Text, FString& OutNamespace, FString& OutKey)
{
	const FTextId Id = FTextInspector::GetTextId(Text);
	OutNamespace = Id.GetNamespace().ToString();
	OutKey = Id.GetKey().ToString();
	return !Id.IsEmpty();
}
