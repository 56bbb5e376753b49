#pragma once

#include "CoreTypes.h"

/** How FNumberFormattingOptions drops digits. The Half modes go to the nearest, and say where a tie goes. */
enum ERoundingMode : int32
{
	HalfToEven,
	HalfFromZero,
	HalfToZero,
	FromZero,
	ToZero,
	ToNegativeInfinity,
	ToPositiveInfinity
};

/** How FText::AsNumber writes a number. The setters chain. */
struct CORE_API FNumberFormattingOptions
{
	static const FNumberFormattingOptions& DefaultWithGrouping();
	static const FNumberFormattingOptions& DefaultNoGrouping();

	FNumberFormattingOptions& SetAlwaysSign(bool bValue) { return Set(AlwaysSign, bValue); }
	FNumberFormattingOptions& SetUseGrouping(bool bValue) { return Set(UseGrouping, bValue); }
	FNumberFormattingOptions& SetRoundingMode(ERoundingMode Value) { return Set(RoundingMode, Value); }
	FNumberFormattingOptions& SetMinimumIntegralDigits(int32 Value) { return Set(MinimumIntegralDigits, Value); }
	FNumberFormattingOptions& SetMaximumIntegralDigits(int32 Value) { return Set(MaximumIntegralDigits, Value); }
	FNumberFormattingOptions& SetMinimumFractionalDigits(int32 Value) { return Set(MinimumFractionalDigits, Value); }
	FNumberFormattingOptions& SetMaximumFractionalDigits(int32 Value) { return Set(MaximumFractionalDigits, Value); }

	bool operator==(const FNumberFormattingOptions&) const = default;
	[[nodiscard]] bool IsIdentical(const FNumberFormattingOptions& Other) const { return *this == Other; }

	bool AlwaysSign = false;
	bool UseGrouping = true;
	ERoundingMode RoundingMode = HalfToEven;
	int32 MinimumIntegralDigits = 1;
	int32 MaximumIntegralDigits = 324;
	int32 MinimumFractionalDigits = 0;
	int32 MaximumFractionalDigits = 3;

private:
	template <typename ValueType>
	FNumberFormattingOptions& Set(ValueType& Option, ValueType Value)
	{
		Option = Value;
		return *this;
	}
};
