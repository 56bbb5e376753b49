#pragma once

#include "CoreMinimal.h"
#include "Misc/Result.h"

#include <cstring>

namespace ZConstruct::Detail
{
using FByteView = TConstArrayView<uint8>;

/** Bytes to send. A number takes a byte for each seven bits, and a block or string starts with its length. */
struct FWireWriter
{
	FWireWriter& Raw(const void* Data, int32 Size)
	{
		Bytes.Append(static_cast<const uint8*>(Data), Size);
		return *this;
	}
	FWireWriter& Raw(FByteView View) { return Raw(View.GetData(), View.Num()); }

	template <class T>
	FWireWriter& Fixed(const T& Value)
	{
		return Raw(&Value, sizeof(T));
	}

	FWireWriter& Number(uint32 Value)
	{
		for (; Value > 0x7F; Value >>= 7)
		{
			Bytes.Add(static_cast<uint8>(Value | 0x80));
		}
		Bytes.Add(static_cast<uint8>(Value));
		return *this;
	}

	FWireWriter& Block(FByteView View) { return Number(View.Num()).Raw(View); }
	FWireWriter& String(FStringView Text) { return Number(Text.Len()).Raw(Text.GetData(), Text.Len()); }
	FWireWriter& Reset()
	{
		Bytes.Reset();
		return *this;
	}

	int32 Num() const { return Bytes.Num(); }
	operator FByteView() const { return Bytes; }

	TArray<uint8> Bytes;
};

inline bool AreBytesEqual(FByteView A, FByteView B)
{
	return A.Num() == B.Num() && (A.IsEmpty() || std::memcmp(A.GetData(), B.GetData(), A.Num()) == 0);
}

/** Reads bytes that may be anything. The first failure is kept, and from then on there is nothing left to read. */
class FWireReader
{
public:
	explicit FWireReader(FByteView View)
		: Next(View.GetData())
		, End(Next + View.Num())
	{
	}

	FByteView Raw(uint32 Size)
	{
		if (Size > static_cast<uint32>(Left()))
		{
			Fail("it ends early");
			return {};
		}
		return {std::exchange(Next, Next + Size), static_cast<int32>(Size)};
	}

	/** Leaves Data alone on failure. */
	void CopyTo(void* Data, int32 Size)
	{
		if (const FByteView View = Raw(Size); !View.IsEmpty())
		{
			std::memcpy(Data, View.GetData(), Size);
		}
	}

	template <class T>
	T Fixed()
	{
		T Value{};
		CopyTo(&Value, sizeof(T));
		return Value;
	}

	uint32 Number()
	{
		uint32 Value = 0;
		for (int32 Shift = 0;; Shift += 7)
		{
			const auto Byte = Fixed<uint8>();
			if (Shift == 28 && Byte > 15)
			{
				Fail("a number is too large");
				return 0;
			}
			Value |= static_cast<uint32>(Byte & 0x7F) << Shift;
			if (Byte < 0x80)
			{
				return Value;
			}
		}
	}

	uint32 NumberBelow(uint32 Limit)
	{
		const uint32 Value = Number();
		Require(Value < Limit, "a number is out of range");
		return IsOk() ? Value : 0;
	}

	bool Flag() { return NumberBelow(2) != 0; }

	/** The number of things that follow, each of at least a byte. */
	int32 Count()
	{
		const uint32 Value = Number();
		return Require(Value <= static_cast<uint32>(Left()), "a count exceeds the bytes that follow")
			? static_cast<int32>(Value)
			: 0;
	}

	FByteView Block() { return Raw(Number()); }

	FStringView String(int32 MaxLength = INT32_MAX)
	{
		const FByteView View = Block();
		return Require(View.Num() <= MaxLength, "a string is too long") && !View.IsEmpty()
			? FStringView(reinterpret_cast<const TCHAR*>(View.GetData()), View.Num())
			: FStringView();
	}

	void Fail(FStringView Cause)
	{
		Status = Status ? FStatus::Error(Cause) : Status;
		Next = End;
	}

	/** Whether all is still well. */
	bool Require(bool bCondition, const TCHAR* Cause)
	{
		if (!bCondition)
		{
			Fail(Cause);
		}
		return IsOk();
	}

	/** Whether all was read, and was well. */
	bool Finish() { return Require(Left() == 0, "it has surplus bytes"); }

	/** Takes on the failure of the reader of one of its blocks. */
	void Include(FWireReader& Inner) { Inner.Finish() ? void() : Fail(Inner.Status.GetError()); }

	bool IsOk() const { return Status.IsOk(); }
	const FStatus& GetStatus() const { return Status; }
	int32 Left() const { return static_cast<int32>(End - Next); }
	const uint8* GetPosition() const { return Next; }
	FByteView Since(const uint8* Start) const { return {Start, static_cast<int32>(Next - Start)}; }

private:
	const uint8* Next;
	const uint8* End;
	FStatus Status;
};
}
