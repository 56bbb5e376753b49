#pragma once

/** Compares by operator==. TEqualTo<> takes any two types. */
template <class T = void>
struct TEqualTo
{
	constexpr bool operator()(const T& A, const T& B) const { return A == B; }
};

template <>
struct TEqualTo<void>
{
	constexpr bool operator()(const auto& A, const auto& B) const { return A == B; }
};
