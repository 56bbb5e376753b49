#pragma once

#include "Templates/TypeHash.h"

/** Stores an unscoped enum in one byte, and converts to and from it. Prefer `enum class : uint8` in new code. */
template <class Enum>
class TEnumAsByte
{
public:
	using EnumType = Enum;

	constexpr TEnumAsByte() = default;
	constexpr TEnumAsByte(Enum InValue)
		: Value(static_cast<uint8>(InValue))
	{
	}
	constexpr explicit TEnumAsByte(int32 InValue)
		: Value(static_cast<uint8>(InValue))
	{
	}

	constexpr operator Enum() const { return GetValue(); }
	constexpr Enum GetValue() const { return static_cast<Enum>(Value); }
	constexpr uint8 GetIntValue() const { return Value; }

private:
	uint8 Value = 0;
};

template <class Enum>
[[nodiscard]] constexpr uint32 GetTypeHash(TEnumAsByte<Enum> Value)
{
	return Value.GetIntValue();
}
