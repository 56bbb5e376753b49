#include "Math/IntPoint.h"

#include "Math/ComponentText.h"
#include "Math/Vector2D.h"

int32 FIntPoint::GetMin() const
{
	return FMath::Min(X, Y);
}

int32 FIntPoint::GetMax() const
{
	return FMath::Max(X, Y);
}

FIntPoint FIntPoint::ComponentMin(const FIntPoint& Other) const
{
	return {FMath::Min(X, Other.X), FMath::Min(Y, Other.Y)};
}

FIntPoint FIntPoint::ComponentMax(const FIntPoint& Other) const
{
	return {FMath::Max(X, Other.X), FMath::Max(Y, Other.Y)};
}

int32 FIntPoint::Size() const
{
	return FMath::TruncToInt32(FVector2D(*this).Size());
}

FString FIntPoint::ToString() const
{
	return FString::Printf("X=%d Y=%d", X, Y);
}

bool FIntPoint::InitFromString(const FString& Text)
{
	ZConstruct::Detail::FComponentReader Reader(Text);
	return Reader.Commit(*this, {Reader.ReadInteger("X"), Reader.ReadInteger("Y")});
}
