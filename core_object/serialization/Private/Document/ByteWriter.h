#pragma once

#include "Containers/Array.h"
#include "Document/Wire.h"

namespace ZConstruct::Detail::Saving
{
/** A growing buffer. Past MaxDocumentSize it keeps accepting bytes, and drops them: ask HasOverflowed at the end. */
class FByteWriter
{
public:
	UE_NONCOPYABLE(FByteWriter)
	FByteWriter() { Grow(0); }

	int32 Num() const { return static_cast<int32>(At - Bytes.GetData()); }
	uint8* GetData() { return Bytes.GetData(); }
	const uint8* GetData() const { return Bytes.GetData(); }
	bool HasOverflowed() const { return bOverflowed; }

	/** Where up to Count bytes may be written, which must be no more than MaxStep. Commit takes where they ended. */
	FORCEINLINE uint8* Prepare(int32 Count)
	{
		if (UNLIKELY(End - At < Count))
		{
			Grow(Count);
		}
		return At;
	}
	FORCEINLINE void Commit(void* NewAt) { At = static_cast<uint8*>(NewAt); }

	template <class T>
	FORCEINLINE void Put(T Value)
	{
		uint8* const To = Prepare(sizeof(T));
		StoreBytes(To, Value);
		At = To + sizeof(T);
	}
	FORCEINLINE void PutVarint(uint64 Value) { At = WriteVarint(Prepare(MaxVarintSize), Value); }
	FORCEINLINE void PutShortVarint(uint64 Value) { At = WriteShortVarint(Prepare(MaxVarintSize), Value); }

	/** Looks for room once for many numbers, so that the position stays in a register. */
	FORCEINLINE void PutSignedVarints(const int32* Values, int32 Count)
	{
		for (const int32* const Last = Values + Count; Values != Last;)
		{
			const int32* const Stop = Values + FMath::Min<int64>(Last - Values, MaxStep / MaxVarintSize);
			uint8* To = Prepare(static_cast<int32>(Stop - Values) * MaxVarintSize);
			for (; Values != Stop; ++Values)
			{
				To = WriteVarint(To, static_cast<uint32>(ToZigZag(*Values)));
			}
			At = To;
		}
	}

	FORCEINLINE void Append(const void* Data, int64 Count)
	{
		if (LIKELY(Count <= End - At) || Grow(Count))
		{
			uint8* const To = At;
			At = To + Count;
			FMemory::Memcpy(To, Data, Count);
		}
	}
	FORCEINLINE void Append(FStringView Text) { Append(Text.GetData(), Text.Len()); }

	/** The length, then the bytes. */
	FORCEINLINE void PutString(FStringView Text)
	{
		PutShortVarint(Text.Len());
		Append(Text);
	}

	/** Makes room for Count more bytes, and says whether it could. */
	bool Grow(int64 Count);

	/** The last thing to do with a writer. */
	TArray<uint8> Release();

	static constexpr int32 MaxStep = 512;

private:
	TArray<uint8> Bytes;
	uint8* At = nullptr;
	uint8* End = nullptr;
	bool bOverflowed = false;
};
}
