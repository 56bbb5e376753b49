#pragma once

#include "CoreMinimal.h"

/** Reads values as C++ spells them. Each Parse takes the whole text, spaces aside, or fails and changes nothing. */
class CORE_API FDefaultValueHelper
{
public:
	/** Decimal, 0x hexadecimal, or octal after a 0. */
	static bool ParseInt(const FString& Source, int32& OutValue);
	static bool ParseInt64(const FString& Source, int64& OutValue);

	/** An f may follow. */
	static bool ParseFloat(const FString& Source, float& OutValue);
	static bool ParseDouble(const FString& Source, double& OutValue);

	/** Numbers between commas. A colour's alpha is optional. */
	static bool ParseVector(const FString& Source, FVector& OutValue);
	static bool ParseVector2D(const FString& Source, FVector2D& OutValue);
	static bool ParseVector4(const FString& Source, FVector4& OutValue);
	static bool ParseRotator(const FString& Source, FRotator& OutValue);
	static bool ParseLinearColor(const FString& Source, FLinearColor& OutValue);
	static bool ParseColor(const FString& Source, FColor& OutValue);

	static bool IsStringValidInteger(const FString& Source) { return Holds(Source, ParseInt64); }
	static bool IsStringValidFloat(const FString& Source) { return Holds(Source, ParseDouble); }
	static bool IsStringValidVector(const FString& Source) { return Holds(Source, ParseVector); }
	static bool IsStringValidRotator(const FString& Source) { return Holds(Source, ParseRotator); }
	static bool IsStringValidLinearColor(const FString& Source) { return Holds(Source, ParseLinearColor); }

	static FString RemoveWhitespaces(const FString& Source);

private:
	template <class T>
	static bool Holds(const FString& Source, bool (*Parse)(const FString&, T&))
	{
		T Ignored{};
		return Parse(Source, Ignored);
	}
};
