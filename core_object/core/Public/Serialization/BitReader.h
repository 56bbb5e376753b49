#pragma once

#include "Serialization/Archive.h"

/** Reads what an FBitWriter wrote, from a copy of it. Reading past the end sets an error and gives zeros. */
class CORE_API FBitReader : public FArchive
{
public:
	explicit FBitReader(const uint8* Source = nullptr, int64 CountBits = 0);

	/** Starts again with other bits. */
	void SetData(const uint8* Source, int64 CountBits);

	void Serialize(void* Data, int64 Length) override { SerializeBits(Data, Length * 8); }
	void SerializeBits(void* Data, int64 LengthBits) override;
	void SerializeInt(uint32& Value, uint32 Max) override;
	[[nodiscard]] FString GetArchiveName() const override { return "FBitReader"; }
	int64 Tell() override { return Position / 8; }
	int64 TotalSize() override { return GetNumBytes(); }
	bool AtEnd() override { return IsError() || Position >= NumBits; }

	uint8 ReadBit();
	uint32 ReadInt(uint32 Max);
	void EatByteAlign();

	[[nodiscard]] const uint8* GetData() const { return Buffer.GetData(); }
	[[nodiscard]] const TArray<uint8>& GetBuffer() const { return Buffer; }
	[[nodiscard]] int64 GetNumBits() const { return NumBits; }
	[[nodiscard]] int64 GetNumBytes() const { return (NumBits + 7) / 8; }
	[[nodiscard]] int64 GetPosBits() const { return Position; }
	[[nodiscard]] int64 GetBitsLeft() const { return NumBits - Position; }
	[[nodiscard]] int64 GetBytesLeft() const { return (GetBitsLeft() + 7) / 8; }

private:
	TArray<uint8> Buffer;
	int64 NumBits = 0;
	int64 Position = 0;
};
