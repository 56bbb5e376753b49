#pragma once

#include "CoreTypes.h"

#include <cfloat>
#include <climits>
#include <limits>

/**
 * The range of a number type. For a floating-point type Min is the least positive value and Lowest the most negative.
 */
template <class T>
struct TNumericLimits
{
	static_assert(std::numeric_limits<T>::is_specialized, "TNumericLimits needs a number type");
	using NumericType = T;

	static constexpr T Min() { return std::numeric_limits<T>::min(); }
	static constexpr T Max() { return std::numeric_limits<T>::max(); }
	static constexpr T Lowest() { return std::numeric_limits<T>::lowest(); }
};

inline constexpr uint8 MIN_uint8 = TNumericLimits<uint8>::Min();
inline constexpr uint8 MAX_uint8 = TNumericLimits<uint8>::Max();
inline constexpr uint16 MIN_uint16 = TNumericLimits<uint16>::Min();
inline constexpr uint16 MAX_uint16 = TNumericLimits<uint16>::Max();
inline constexpr uint32 MIN_uint32 = TNumericLimits<uint32>::Min();
inline constexpr uint32 MAX_uint32 = TNumericLimits<uint32>::Max();
inline constexpr uint64 MIN_uint64 = TNumericLimits<uint64>::Min();
inline constexpr uint64 MAX_uint64 = TNumericLimits<uint64>::Max();
inline constexpr int8 MIN_int8 = TNumericLimits<int8>::Min();
inline constexpr int8 MAX_int8 = TNumericLimits<int8>::Max();
inline constexpr int16 MIN_int16 = TNumericLimits<int16>::Min();
inline constexpr int16 MAX_int16 = TNumericLimits<int16>::Max();
inline constexpr int32 MIN_int32 = TNumericLimits<int32>::Min();
inline constexpr int32 MAX_int32 = TNumericLimits<int32>::Max();
inline constexpr int64 MIN_int64 = TNumericLimits<int64>::Min();
inline constexpr int64 MAX_int64 = TNumericLimits<int64>::Max();
inline constexpr float MIN_flt = TNumericLimits<float>::Min();
inline constexpr float MAX_flt = TNumericLimits<float>::Max();
inline constexpr double MIN_dbl = TNumericLimits<double>::Min();
inline constexpr double MAX_dbl = TNumericLimits<double>::Max();
