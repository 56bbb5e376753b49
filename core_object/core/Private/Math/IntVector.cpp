#include "Math/IntVector.h"

#include "Math/ComponentText.h"
#include "Math/Vector.h"

FIntVector::FIntVector(const FVector& Vector)
	: FIntVector(FMath::TruncToInt32(Vector.X), FMath::TruncToInt32(Vector.Y), FMath::TruncToInt32(Vector.Z))
{
}

int32 FIntVector::GetMin() const
{
	return FMath::Min3(X, Y, Z);
}

int32 FIntVector::GetMax() const
{
	return FMath::Max3(X, Y, Z);
}

int32 FIntVector::Size() const
{
	return FMath::TruncToInt32(FVector(*this).Size());
}

FString FIntVector::ToString() const
{
	return FString::Printf("X=%d Y=%d Z=%d", X, Y, Z);
}

bool FIntVector::InitFromString(const FString& Text)
{
	ZConstruct::Detail::FComponentReader Reader(Text);
	return Reader.Commit(*this, {Reader.ReadInteger("X"), Reader.ReadInteger("Y"), Reader.ReadInteger("Z")});
}
