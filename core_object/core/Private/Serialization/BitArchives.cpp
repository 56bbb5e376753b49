#include "Serialization/BitReader.h"
#include "Serialization/BitWriter.h"

#include <algorithm>
#include <bit>
#include <cstring>

/** The bits of Dest from DestBit on must be zero. */
static void CopyBitRun(uint8* Dest, int64 DestBit, const uint8* Source, int64 SourceBit, int64 Count)
{
	while (Count > 0)
	{
		const int64 Step = std::min({Count, 8 - DestBit % 8, 8 - SourceBit % 8});
		Dest[DestBit / 8] |= ((Source[SourceBit / 8] >> SourceBit % 8) & ((1 << Step) - 1)) << DestBit % 8;
		DestBit += Step;
		SourceBit += Step;
		Count -= Step;
	}
}

static int64 CountBitsBelow(uint32 Max)
{
	return Max > 1 ? std::bit_width(Max - 1) : 0;
}

FBitWriter::FBitWriter(int64 InMaxBits, bool bInAllowResize)
	: MaxBits(InMaxBits)
	, bAllowResize(bInAllowResize)
{
	SetIsSaving(true);
	SetIsPersistent(true);
	ArIsNetArchive = true;
}

void FBitWriter::SerializeBits(void* Data, int64 LengthBits)
{
	const int64 Limit = bAllowResize ? int64(INT32_MAX) * 4 : MaxBits;
	if (LengthBits < 0 || LengthBits > Limit - NumBits)
	{
		SetError(FString::Printf("%lld more bits do not fit in %lld", LengthBits, Limit));
	}
	if (!IsError())
	{
		const int64 Start = NumBits;
		NumBits += LengthBits;
		MaxBits = std::max(MaxBits, NumBits);
		Buffer.AddZeroed(static_cast<int32>(GetNumBytes()) - Buffer.Num());
		CopyBitRun(Buffer.GetData(), Start, static_cast<const uint8*>(Data), 0, LengthBits);
	}
}

void FBitWriter::SerializeInt(uint32& Value, uint32 Max)
{
	if (Value >= Max && Value != 0)
	{
		SetError(FString::Printf("%u is not below %u", Value, Max));
	}
	SerializeBits(&Value, CountBitsBelow(Max));
}

void FBitWriter::WriteBit(uint8 Bit)
{
	Bit = Bit ? 1 : 0;
	SerializeBits(&Bit, 1);
}

void FBitWriter::WriteIntWrapped(uint32 Value, uint32 Max)
{
	Value = Max ? Value % Max : 0;
	SerializeInt(Value, Max);
}

void FBitWriter::Reset()
{
	Buffer.Reset();
	NumBits = 0;
	ClearError();
}

FBitReader::FBitReader(const uint8* Source, int64 CountBits)
{
	SetIsLoading(true);
	SetIsPersistent(true);
	ArIsNetArchive = true;
	SetData(Source, CountBits);
}

void FBitReader::SetData(const uint8* Source, int64 CountBits)
{
	NumBits = Source ? std::max<int64>(CountBits, 0) : 0;
	Position = 0;
	Buffer = TArray<uint8>(Source, static_cast<int32>(GetNumBytes()));
	ClearError();
}

void FBitReader::SerializeBits(void* Data, int64 LengthBits)
{
	if (LengthBits > 0)
	{
		std::memset(Data, 0, (LengthBits + 7) / 8);
	}
	if (LengthBits < 0 || LengthBits > GetBitsLeft())
	{
		SetError(
			FString::Printf("the data ends early: %lld bits are needed and %lld remain", LengthBits, GetBitsLeft()));
	}
	if (!IsError())
	{
		CopyBitRun(static_cast<uint8*>(Data), 0, Buffer.GetData(), Position, LengthBits);
		Position += LengthBits;
	}
}

void FBitReader::SerializeInt(uint32& Value, uint32 Max)
{
	Value = 0;
	SerializeBits(&Value, CountBitsBelow(Max));
	if (Value >= Max && Value != 0)
	{
		SetError(FString::Printf("%u is not below %u", Value, Max));
		Value = 0;
	}
}

uint8 FBitReader::ReadBit()
{
	uint8 Bit = 0;
	SerializeBits(&Bit, 1);
	return Bit;
}

uint32 FBitReader::ReadInt(uint32 Max)
{
	uint32 Value = 0;
	SerializeInt(Value, Max);
	return Value;
}

void FBitReader::EatByteAlign()
{
	Position = std::min(NumBits, (Position + 7) / 8 * 8);
}
