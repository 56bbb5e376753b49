#pragma once

#include "Serialization/Archive.h"

/** Writes values without rounding them up to whole bytes. Going past the limit sets an error, unless it may grow. */
class CORE_API FBitWriter : public FArchive
{
public:
	explicit FBitWriter(int64 InMaxBits = 0, bool bInAllowResize = false);

	void Serialize(void* Data, int64 Length) override { SerializeBits(Data, Length * 8); }
	void SerializeBits(void* Data, int64 LengthBits) override;

	/** Takes only the bits that a value below Max needs. A greater value sets an error. */
	void SerializeInt(uint32& Value, uint32 Max) override;
	[[nodiscard]] FString GetArchiveName() const override { return "FBitWriter"; }
	int64 Tell() override { return GetNumBytes(); }
	int64 TotalSize() override { return GetNumBytes(); }

	void WriteBit(uint8 Bit);
	void WriteIntWrapped(uint32 Value, uint32 Max);
	void WriteAlign() { NumBits = GetNumBytes() * 8; }
	void SetAllowResize(bool bAllow) { bAllowResize = bAllow; }

	/** Empties it and clears its error. */
	void Reset();

	[[nodiscard]] uint8* GetData() { return Buffer.GetData(); }
	[[nodiscard]] const uint8* GetData() const { return Buffer.GetData(); }
	[[nodiscard]] const TArray<uint8>* GetBuffer() const { return &Buffer; }
	[[nodiscard]] int64 GetNumBits() const { return NumBits; }
	[[nodiscard]] int64 GetNumBytes() const { return (NumBits + 7) / 8; }
	[[nodiscard]] int64 GetMaxBits() const { return MaxBits; }

private:
	TArray<uint8> Buffer;
	int64 NumBits = 0;
	int64 MaxBits;
	bool bAllowResize;
};
