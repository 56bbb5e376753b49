#include "Document/ByteWriter.h"

namespace ZConstruct::Detail::Saving
{
bool FByteWriter::Grow(int64 Count)
{
	const int32 Used = Num();
	if (Used + Count > MaxDocumentSize)
	{
		bOverflowed = true;
		At = Bytes.GetData();
		return false;
	}
	if (Used + Count > Bytes.Num() || Bytes.IsEmpty())
	{
		const int64 Wanted = FMath::Max<int64>(Used + Count, 2 * static_cast<int64>(Bytes.Num()));
		const auto Capacity = static_cast<int32>(FMath::Clamp<int64>(Wanted, MaxStep, MaxDocumentSize));
		Bytes.Reserve(Capacity);
		Bytes.SetNumUninitialized(Capacity);
		At = Bytes.GetData() + Used;
		End = Bytes.GetData() + Capacity;
	}
	return true;
}

TArray<uint8> FByteWriter::Release()
{
	Bytes.SetNumUninitialized(Num(), EAllowShrinking::No);
	At = End = nullptr;
	return MoveTemp(Bytes);
}
}
