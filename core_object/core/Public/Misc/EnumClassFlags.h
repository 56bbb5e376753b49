#pragma once

#include <type_traits>

#define ZC_ENUM_FLAG_OPERATOR(Enum, Operator) \
	[[maybe_unused]] constexpr Enum operator Operator(Enum Left, Enum Right) \
	{ \
		return static_cast<Enum>( \
			static_cast<__underlying_type(Enum)>(Left) Operator static_cast<__underlying_type(Enum)>(Right)); \
	} \
	[[maybe_unused]] constexpr Enum& operator Operator##=(Enum & Left, Enum Right) \
	{ \
		return Left = Left Operator Right; \
	}

/** Gives an enum the bitwise operators. Write it after the enum, outside any class. */
#define ENUM_CLASS_FLAGS(Enum) \
	ZC_ENUM_FLAG_OPERATOR(Enum, |) \
	ZC_ENUM_FLAG_OPERATOR(Enum, &) \
	ZC_ENUM_FLAG_OPERATOR(Enum, ^) \
	[[maybe_unused]] constexpr bool operator!(Enum Flags) \
	{ \
		return !static_cast<__underlying_type(Enum)>(Flags); \
	} \
	[[maybe_unused]] constexpr Enum operator~(Enum Flags) \
	{ \
		return static_cast<Enum>(~static_cast<__underlying_type(Enum)>(Flags)); \
	}

/** Lets the operators of ENUM_CLASS_FLAGS name a private enum. Write it inside the class. */
#define FRIEND_ENUM_CLASS_FLAGS(Enum) \
	friend constexpr Enum operator|(Enum, Enum); \
	friend constexpr Enum operator&(Enum, Enum); \
	friend constexpr Enum operator^(Enum, Enum); \
	friend constexpr Enum& operator|=(Enum&, Enum); \
	friend constexpr Enum& operator&=(Enum&, Enum); \
	friend constexpr Enum& operator^=(Enum&, Enum); \
	friend constexpr bool operator!(Enum); \
	friend constexpr Enum operator~(Enum);

template <class Enum>
[[nodiscard]] constexpr bool EnumHasAnyFlags(Enum Flags, Enum Wanted)
{
	return (std::underlying_type_t<Enum>(Flags) & std::underlying_type_t<Enum>(Wanted)) != 0;
}

template <class Enum>
[[nodiscard]] constexpr bool EnumHasAllFlags(Enum Flags, Enum Wanted)
{
	return (~std::underlying_type_t<Enum>(Flags) & std::underlying_type_t<Enum>(Wanted)) == 0;
}

template <class Enum>
constexpr void EnumAddFlags(Enum& Flags, Enum Added)
{
	Flags = Enum(std::underlying_type_t<Enum>(Flags) | std::underlying_type_t<Enum>(Added));
}

template <class Enum>
constexpr void EnumRemoveFlags(Enum& Flags, Enum Removed)
{
	Flags = Enum(std::underlying_type_t<Enum>(Flags) & ~std::underlying_type_t<Enum>(Removed));
}
