#pragma once

/** Orders by operator<. TLess<> takes any two types. */
template <class T = void>
struct TLess
{
	constexpr bool operator()(const T& A, const T& B) const { return A < B; }
};

template <>
struct TLess<void>
{
	constexpr bool operator()(const auto& A, const auto& B) const { return A < B; }
};
