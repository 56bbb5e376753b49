#pragma once

#include "Math/Vector.h"

namespace UE::Math
{
/** A ball of radius W. Use it as FSphere or FSphere3f. A radius of 0 is empty, and += grows it around another. */
template <typename T>
struct CORE_API TSphere
{
	using FReal = T;

	TVector<T> Center;
	T W = 0;

	constexpr TSphere() = default;
	explicit constexpr TSphere(EForceInit) {}
	constexpr TSphere(const TVector<T>& InCenter, T Radius)
		: Center(InCenter)
		, W(Radius)
	{
	}
	/** Around all the points, though not always the smallest such sphere. */
	TSphere(const TVector<T>* Points, int32 Count);
	template <typename U>
	explicit constexpr TSphere(const TSphere<U>& Other)
		: Center(Other.Center)
		, W(Other.W)
	{
	}

	TSphere& operator+=(const TSphere& Other);
	TSphere operator+(const TSphere& Other) const { return TSphere(*this) += Other; }
	bool operator==(const TSphere& Other) const = default;
	bool Equals(const TSphere& Other, T Tolerance = UE_KINDA_SMALL_NUMBER) const;

	/** Whether Point is in this sphere. */
	bool IsInside(const TVector<T>& Point, T Tolerance = UE_KINDA_SMALL_NUMBER) const;
	/** Whether this sphere is in Other. */
	bool IsInside(const TSphere& Other, T Tolerance = UE_KINDA_SMALL_NUMBER) const;
	bool Intersects(const TSphere& Other, T Tolerance = UE_KINDA_SMALL_NUMBER) const;
	T GetVolume() const { return static_cast<T>(UE_DOUBLE_PI * 4 / 3) * W * W * W; }
	TSphere TransformBy(const TMatrix<T>& Matrix) const;
	TSphere TransformBy(const TTransform<T>& Transform) const;

	FString ToString() const;
};
}
