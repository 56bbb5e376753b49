#pragma once

/** Orders from greatest to least, using only operator<. TGreater<> takes any two types. */
template <class T = void>
struct TGreater
{
	constexpr bool operator()(const T& A, const T& B) const { return B < A; }
};

template <>
struct TGreater<void>
{
	constexpr bool operator()(const auto& A, const auto& B) const { return B < A; }
};
