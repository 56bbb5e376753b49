#pragma once

#include "Kismet/BlueprintFunctionLibrary.h"

#include "KismetTextLibrary.generated.h"

/** FText as Blueprint sees it. */
UCLASS()
class ENGINE_API UKismetTextLibrary : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintPure)
	static FText Conv_StringToText(const FString& InString) { return FText::AsCultureInvariant(InString); }

	UFUNCTION(BlueprintPure)
	static FString Conv_TextToString(const FText& InText) { return InText.ToString(); }

	UFUNCTION(BlueprintPure)
	static FText Conv_NameToText(FName InName) { return FText::AsCultureInvariant(InName.ToString()); }

	UFUNCTION(BlueprintPure)
	static FText Conv_ObjectToText(UObject* InObj) { return FText::AsCultureInvariant(GetNameSafe(InObj)); }

	UFUNCTION(BlueprintPure)
	static FText Conv_BoolToText(bool InBool)
	{
		return InBool ? NSLOCTEXT("Core", "True", "true") : NSLOCTEXT("Core", "False", "false");
	}

	UFUNCTION(BlueprintPure)
	static FText Conv_ByteToText(uint8 Value) { return FText::AsNumber(Value); }

	UFUNCTION(BlueprintPure)
	static FText Conv_IntToText(int32 Value, bool bAlwaysSign = false, bool bUseGrouping = true,
		int32 MinimumIntegralDigits = 1, int32 MaximumIntegralDigits = 324)
	{
		return Conv_Int64ToText(Value, bAlwaysSign, bUseGrouping, MinimumIntegralDigits, MaximumIntegralDigits);
	}

	UFUNCTION(BlueprintPure)
	static FText Conv_Int64ToText(int64 Value, bool bAlwaysSign = false, bool bUseGrouping = true,
		int32 MinimumIntegralDigits = 1, int32 MaximumIntegralDigits = 324);

	UFUNCTION(BlueprintPure)
	static FText Conv_DoubleToText(double Value, TEnumAsByte<ERoundingMode> RoundingMode, bool bAlwaysSign = false,
		bool bUseGrouping = true, int32 MinimumIntegralDigits = 1, int32 MaximumIntegralDigits = 324,
		int32 MinimumFractionalDigits = 0, int32 MaximumFractionalDigits = 3);

	UFUNCTION(BlueprintPure)
	static FText AsPercent_Float(float Value, TEnumAsByte<ERoundingMode> RoundingMode, bool bAlwaysSign = false,
		bool bUseGrouping = true, int32 MinimumIntegralDigits = 1, int32 MaximumIntegralDigits = 324,
		int32 MinimumFractionalDigits = 0, int32 MaximumFractionalDigits = 3);

	UFUNCTION(BlueprintPure)
	static FText Conv_VectorToText(FVector InVec)
	{
		return FText::Format(NSLOCTEXT("Core", "Vector", "X={0} Y={1} Z={2}"), InVec.X, InVec.Y, InVec.Z);
	}

	UFUNCTION(BlueprintPure)
	static FText Conv_Vector2dToText(FVector2D InVec)
	{
		return FText::Format(NSLOCTEXT("Core", "Vector2D", "X={0} Y={1}"), InVec.X, InVec.Y);
	}

	UFUNCTION(BlueprintPure)
	static FText Conv_RotatorToText(FRotator InRot)
	{
		return FText::Format(NSLOCTEXT("Core", "Rotator", "P={0} Y={1} R={2}"), InRot.Pitch, InRot.Yaw, InRot.Roll);
	}

	UFUNCTION(BlueprintPure)
	static FText Conv_ColorToText(FLinearColor InColor)
	{
		return FText::Format(
			NSLOCTEXT("Core", "Color", "R={0} G={1} B={2} A={3}"), InColor.R, InColor.G, InColor.B, InColor.A);
	}

	UFUNCTION(BlueprintPure)
	static FText AsCurrencyBase(int32 BaseValue, const FString& CurrencyCode)
	{
		return FText::AsCurrencyBase(BaseValue, CurrencyCode);
	}

	/** These three show the time as it is given. The next three take UTC, and show it in a zone. */
	UFUNCTION(BlueprintPure)
	static FText AsDate_DateTime(
		const FDateTime& InDateTime, TEnumAsByte<EDateTimeStyle::Type> Style = EDateTimeStyle::Default)
	{
		return FText::AsDate(InDateTime, Style, FText::GetInvariantTimeZone());
	}

	UFUNCTION(BlueprintPure)
	static FText AsTime_DateTime(
		const FDateTime& InDateTime, TEnumAsByte<EDateTimeStyle::Type> Style = EDateTimeStyle::Default)
	{
		return FText::AsTime(InDateTime, Style, FText::GetInvariantTimeZone());
	}

	UFUNCTION(BlueprintPure)
	static FText AsDateTime_DateTime(const FDateTime& InDateTime,
		TEnumAsByte<EDateTimeStyle::Type> DateStyle = EDateTimeStyle::Default,
		TEnumAsByte<EDateTimeStyle::Type> TimeStyle = EDateTimeStyle::Default)
	{
		return FText::AsDateTime(InDateTime, DateStyle, TimeStyle, FText::GetInvariantTimeZone());
	}

	UFUNCTION(BlueprintPure)
	static FText AsTimeZoneDate_DateTime(const FDateTime& InDateTime, const FString& InTimeZone = "",
		TEnumAsByte<EDateTimeStyle::Type> Style = EDateTimeStyle::Default)
	{
		return FText::AsDate(InDateTime, Style, InTimeZone);
	}

	UFUNCTION(BlueprintPure)
	static FText AsTimeZoneTime_DateTime(const FDateTime& InDateTime, const FString& InTimeZone = "",
		TEnumAsByte<EDateTimeStyle::Type> Style = EDateTimeStyle::Default)
	{
		return FText::AsTime(InDateTime, Style, InTimeZone);
	}

	UFUNCTION(BlueprintPure)
	static FText AsTimeZoneDateTime_DateTime(const FDateTime& InDateTime, const FString& InTimeZone = "",
		TEnumAsByte<EDateTimeStyle::Type> DateStyle = EDateTimeStyle::Default,
		TEnumAsByte<EDateTimeStyle::Type> TimeStyle = EDateTimeStyle::Default)
	{
		return FText::AsDateTime(InDateTime, DateStyle, TimeStyle, InTimeZone);
	}

	UFUNCTION(BlueprintPure)
	static FText AsTimespan_Timespan(const FTimespan& InTimespan) { return FText::AsTimespan(InTimespan); }

	UFUNCTION(BlueprintPure)
	static FText GetEmptyText() { return FText::GetEmpty(); }

	UFUNCTION(BlueprintPure)
	static bool TextIsEmpty(const FText& InText) { return InText.IsEmpty(); }

	UFUNCTION(BlueprintPure)
	static bool TextIsTransient(const FText& InText) { return InText.IsTransient(); }

	UFUNCTION(BlueprintPure)
	static bool TextIsCultureInvariant(const FText& InText) { return InText.IsCultureInvariant(); }

	UFUNCTION(BlueprintPure)
	static bool TextIsFromStringTable(const FText& Text) { return Text.IsFromStringTable(); }

	UFUNCTION(BlueprintPure)
	static FText TextToLower(const FText& InText) { return InText.ToLower(); }

	UFUNCTION(BlueprintPure)
	static FText TextToUpper(const FText& InText) { return InText.ToUpper(); }

	UFUNCTION(BlueprintPure)
	static FText TextTrimPreceding(const FText& InText) { return FText::TrimPreceding(InText); }

	UFUNCTION(BlueprintPure)
	static FText TextTrimTrailing(const FText& InText) { return FText::TrimTrailing(InText); }

	UFUNCTION(BlueprintPure)
	static FText TextTrimPrecedingAndTrailing(const FText& InText) { return FText::TrimPrecedingAndTrailing(InText); }

	UFUNCTION(BlueprintPure)
	static bool EqualEqual_TextText(const FText& A, const FText& B) { return A.EqualTo(B); }

	UFUNCTION(BlueprintPure)
	static bool EqualEqual_IgnoreCase_TextText(const FText& A, const FText& B) { return A.EqualToCaseIgnored(B); }

	UFUNCTION(BlueprintPure)
	static bool NotEqual_TextText(const FText& A, const FText& B) { return !A.EqualTo(B); }

	UFUNCTION(BlueprintPure)
	static bool NotEqual_IgnoreCase_TextText(const FText& A, const FText& B) { return !A.EqualToCaseIgnored(B); }

	UFUNCTION(BlueprintPure)
	static FText TextFromStringTable(FName TableId, const FString& Key) { return FText::FromStringTable(TableId, Key); }

	UFUNCTION(BlueprintPure)
	static bool StringTableIdAndKeyFromText(const FText& Text, FName& OutTableId, FString& OutKey)
	{
		return FTextInspector::GetTableIdAndKey(Text, OutTableId, OutKey);
	}

	UFUNCTION(BlueprintPure)
	static bool FindTextInLocalizationTable(
		const FString& Namespace, const FString& Key, FText& OutText, const FString& SourceString = "")
	{
		return FText::FindText(Namespace, Key, OutText, SourceString.IsEmpty() ? nullptr : &SourceString);
	}

	UFUNCTION(BlueprintPure)
	static FString GetTextSourceString(const FText& Text) { return Text.BuildSourceString(); }

	UFUNCTION(BlueprintPure)
	static bool GetTextId(const FText& Text, FString& OutNamespace, FString& OutKey);
};
