#include "Math/IntRect.h"

#include "Containers/UnrealString.h"

bool FIntRect::Contains(const FIntPoint& Point) const
{
	return Min.X <= Point.X && Point.X < Max.X && Min.Y <= Point.Y && Point.Y < Max.Y;
}

bool FIntRect::Intersect(const FIntRect& Other) const
{
	return Min.X < Other.Max.X && Other.Min.X < Max.X && Min.Y < Other.Max.Y && Other.Min.Y < Max.Y;
}

void FIntRect::Clip(const FIntRect& Other)
{
	Min = Min.ComponentMax(Other.Min);
	Max = Max.ComponentMin(Other.Max).ComponentMax(Min);
}

void FIntRect::Union(const FIntRect& Other)
{
	*this = {Min.ComponentMin(Other.Min), Max.ComponentMax(Other.Max)};
}

FString FIntRect::ToString() const
{
	return FString::Printf("Min=(%s) Max=(%s)", *Min.ToString(), *Max.ToString());
}
