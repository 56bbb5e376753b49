#pragma once

#include "Math/IntPoint.h"

/** The grid cells from Min up to, but without, Max. */
struct CORE_API FIntRect
{
	FIntPoint Min;
	FIntPoint Max;

	constexpr FIntRect() = default;
	explicit constexpr FIntRect(EForceInit) {}
	explicit constexpr FIntRect(ENoInit) {}
	constexpr FIntRect(FIntPoint InMin, FIntPoint InMax)
		: Min(InMin)
		, Max(InMax)
	{
	}
	constexpr FIntRect(int32 MinX, int32 MinY, int32 MaxX, int32 MaxY)
		: Min(MinX, MinY)
		, Max(MaxX, MaxY)
	{
	}

	constexpr FIntRect operator*(int32 Scalar) const { return {Min * Scalar, Max * Scalar}; }
	constexpr FIntRect operator/(int32 Scalar) const { return {Min / Scalar, Max / Scalar}; }
	friend constexpr FIntRect operator*(int32 Scalar, const FIntRect& Value) { return Value * Scalar; }
	constexpr FIntRect& operator*=(int32 Scalar) { return *this = *this * Scalar; }
	constexpr FIntRect& operator/=(int32 Scalar) { return *this = *this / Scalar; }
	constexpr FIntRect operator+(const FIntPoint& Offset) const { return {Min + Offset, Max + Offset}; }
	constexpr FIntRect operator-(const FIntPoint& Offset) const { return {Min - Offset, Max - Offset}; }
	constexpr FIntRect& operator+=(const FIntPoint& Offset) { return *this = *this + Offset; }
	constexpr FIntRect& operator-=(const FIntPoint& Offset) { return *this = *this - Offset; }
	bool operator==(const FIntRect& Other) const = default;
	friend uint32 GetTypeHash(const FIntRect& Value)
	{
		return ZConstruct::Detail::HashComponents(Value.Min.X, Value.Min.Y, Value.Max.X, Value.Max.Y);
	}

	constexpr int32 Width() const { return Max.X - Min.X; }
	constexpr int32 Height() const { return Max.Y - Min.Y; }
	constexpr int32 Area() const { return Width() * Height(); }
	constexpr FIntPoint Size() const { return Max - Min; }
	/** True only if both the width and the height are 0. */
	constexpr bool IsEmpty() const { return Min == Max; }
	bool Contains(const FIntPoint& Point) const;
	bool Intersect(const FIntRect& Other) const;

	/** Shrinks this to the part that is also in Other. */
	void Clip(const FIntRect& Other);
	void Union(const FIntRect& Other);
	void Include(const FIntPoint& Point) { Union({Point, Point}); }
	constexpr void InflateRect(int32 Margin) { *this = {Min - Margin, Max + Margin}; }

	FString ToString() const;
};
