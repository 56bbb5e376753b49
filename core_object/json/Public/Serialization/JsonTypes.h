#pragma once

#include "CoreMinimal.h"
#include "JsonGlobals.h"

class FJsonObject;
class FJsonValue;

/** The types of JSON value. */
enum class EJson : uint8
{
	None,
	Null,
	String,
	Number,
	Boolean,
	Array,
	Object,
};

/** What a reader has just read. */
enum class EJsonNotation : uint8
{
	ObjectStart,
	ObjectEnd,
	ArrayStart,
	ArrayEnd,
	Boolean,
	String,
	Number,
	Null,
	Error,
};

/** How deep arrays and objects may nest, whether read, written or converted. */
inline constexpr int32 MaxJsonDepth = 256;

namespace ZConstruct::Detail
{
/** A double or, so that it stays exact, any 64-bit integer. */
class JSON_API FJsonNumber
{
public:
	FJsonNumber() = default;

	FJsonNumber(double Value)
		: Real(Value)
	{
	}

	/** Takes the double with the fewest digits that reads back as Value, so that 0.1f is written 0.1. */
	FJsonNumber(float Value);

	template <class T>
		requires std::is_integral_v<T>
	FJsonNumber(T Value)
		: Real(static_cast<double>(Value))
		, Bits(static_cast<uint64>(Value))
		, bInteger(true)
	{
	}

	/** Takes a number in any usual notation, and "NaN", "Infinity" and "-Infinity". */
	static TOptional<FJsonNumber> Parse(FStringView Text);

	double ToDouble() const { return Real; }
	bool IsFinite() const { return FMath::IsFinite(Real); }

	bool IsInteger() const { return bInteger; }

	/** Whether it has no fraction, however it was written. */
	bool IsWhole() const;

	/** These fail if the number is out of range. Integers are rounded, halves away from zero. */
	bool TryGet(int64& OutValue) const;
	bool TryGet(uint64& OutValue) const;
	bool TryGet(float& OutValue) const;
	bool TryGet(double& OutValue) const;

	template <class T>
		requires std::is_integral_v<T>
	bool TryGet(T& OutValue) const
	{
		std::conditional_t<std::is_signed_v<T>, int64, uint64> Wide = 0;
		if (!TryGet(Wide) || static_cast<T>(Wide) != Wide)
		{
			return false;
		}
		OutValue = static_cast<T>(Wide);
		return true;
	}

	/** The shortest text that reads back the same, in any locale. */
	FString ToString() const;

	bool operator==(const FJsonNumber& Other) const;

private:
	double Real = 0;
	uint64 Bits = 0; // Signed if Real is negative.
	bool bInteger = false;
};

/** Any arithmetic type but bool. */
template <class T>
concept CJsonNumber = std::is_arithmetic_v<T> && !std::is_same_v<T, bool>;
}
