#pragma once

#include "Containers/Array.h"

/** One bit of a TBitArray, which reads and assigns as a bool. It is good until the array grows. */
class FBitReference
{
public:
	FBitReference(uint32& InWord, uint32 InMask)
		: Word(InWord)
		, Mask(InMask)
	{
	}
	FBitReference(const FBitReference&) = default;

	operator bool() const { return (Word & Mask) != 0; }

	FBitReference& operator=(bool bValue)
	{
		Word = bValue ? Word | Mask : Word & ~Mask;
		return *this;
	}
	FBitReference& operator=(const FBitReference& Other) // NOLINT(bugprone-unhandled-self-assignment)
	{
		*this = bool(Other);
		return *this;
	}
	void operator|=(bool bValue) { *this = *this || bValue; }
	void operator&=(bool bValue) { *this = *this && bValue; }

private:
	uint32& Word;
	uint32 Mask;
};

/** Which size the result takes when two bit arrays are combined. Missing bits count as false. */
enum class EBitwiseOperatorFlags : uint8
{
	MaintainSize,
	MaxSize,
	MinSize
};

namespace ZConstruct::Detail
{
/** All of TBitArray that does not name it. The unused bits of the last word are always zero. */
class CORE_API FBitArray
{
public:
	FBitArray() = default;
	FBitArray(bool bValue, int32 Count) { Add(bValue, Count); }
	FBitArray(const FBitArray&) = default;
	FBitArray(FBitArray&& Other) noexcept { *this = MoveTemp(Other); }
	FBitArray& operator=(const FBitArray&) = default;
	FBitArray& operator=(FBitArray&& Other) noexcept;
	bool operator==(const FBitArray&) const = default;

	[[nodiscard]] int32 Num() const { return NumBits; }
	[[nodiscard]] bool IsEmpty() const { return NumBits == 0; }
	[[nodiscard]] bool IsValidIndex(int32 Index) const { return uint32(Index) < uint32(NumBits); }
	[[nodiscard]] SIZE_T GetAllocatedSize() const { return Words.GetAllocatedSize(); }

	/** The bits, 32 to a word, lowest first. */
	[[nodiscard]] const uint32* GetData() const { return Words.GetData(); }

	FBitReference operator[](int32 Index)
	{
		CheckIndex(Index, NumBits);
		return {Words.GetData()[Index / 32], 1U << (Index % 32)};
	}
	bool operator[](int32 Index) const { return const_cast<FBitArray&>(*this)[Index]; }

	/** Returns the index of the first new bit. */
	int32 Add(bool bValue, int32 Count = 1);
	void Insert(bool bValue, int32 Index, int32 Count = 1);
	void RemoveAt(int32 Index, int32 Count = 1);
	void RemoveAtSwap(int32 Index, int32 Count = 1);
	void Init(bool bValue, int32 Count);
	void SetNum(int32 NewNum, bool bValueOfNewBits);
	void SetRange(int32 Index, int32 Count, bool bValue);

	/** Grows to at least NewNum bits, and returns how many it added. */
	int32 PadToNum(int32 NewNum, bool bValue);
	void Reserve(int32 Capacity);
	void Reset();
	void Empty(int32 Slack = 0);

	// A search that fails gives INDEX_NONE.
	[[nodiscard]] int32 Find(bool bValue) const { return FindFrom(bValue, 0); }
	[[nodiscard]] int32 FindFrom(bool bValue, int32 StartIndex) const;
	[[nodiscard]] int32 FindLast(bool bValue) const;
	[[nodiscard]] bool Contains(bool bValue) const { return Find(bValue) != INDEX_NONE; }
	int32 FindAndSetFirstZeroBit(int32 StartIndex = 0);

	/** Counts from FromIndex up to, but without, ToIndex. INDEX_NONE stands for the end. */
	[[nodiscard]] int32 CountSetBits(int32 FromIndex = 0, int32 ToIndex = INDEX_NONE) const;

	void CombineWithBitwiseAND(const FBitArray& Other, EBitwiseOperatorFlags Flags);
	void CombineWithBitwiseOR(const FBitArray& Other, EBitwiseOperatorFlags Flags);
	void CombineWithBitwiseXOR(const FBitArray& Other, EBitwiseOperatorFlags Flags);
	void BitwiseNOT();

private:
	void Combine(const FBitArray& Other, EBitwiseOperatorFlags Flags, uint32 (*Operation)(uint32, uint32));
	void ClearUnusedBits();

	TArray<uint32> Words;
	int32 NumBits = 0;
};

template <class ArrayType>
class TBitIterator
{
public:
	TBitIterator(ArrayType& InBits, int32 StartIndex = 0)
		: Bits(&InBits)
		, Index(StartIndex)
	{
	}

	auto GetValue() const { return (*Bits)[Index]; }
	auto operator*() const { return GetValue(); }
	int32 GetIndex() const { return Index; }
	explicit operator bool() const { return Bits->IsValidIndex(Index); }
	bool operator==(const TBitIterator&) const = default;

	TBitIterator& operator++()
	{
		++Index;
		return *this;
	}

private:
	ArrayType* Bits;
	int32 Index;
};
}

using FDefaultBitArrayAllocator = FDefaultAllocator;

/**
 * A growable array of bools, one bit each: `TBitArray<> Seen(false, 100);` The bits are on the heap with any allocator.
 */
template <class Allocator = FDefaultBitArrayAllocator>
class TBitArray : public ZConstruct::Detail::FBitArray
{
public:
	using FIterator = ZConstruct::Detail::TBitIterator<FBitArray>;
	using FConstIterator = ZConstruct::Detail::TBitIterator<const FBitArray>;
	using FBitArray::FBitArray;

	FIterator begin() { return *this; }
	FIterator end() { return {*this, Num()}; }
	FConstIterator begin() const { return *this; }
	FConstIterator end() const { return {*this, Num()}; }

	friend uint32 GetTypeHash(const TBitArray& Bits)
	{
		return GetArrayHash(Bits.GetData(), (uint64(Bits.Num()) + 31) / 32, Bits.Num());
	}
};

/** Visits the set bits: `for (TConstSetBitIterator<> It(Bits); It; ++It) { Use(It.GetIndex()); }` */
template <class Allocator = FDefaultBitArrayAllocator>
class TConstSetBitIterator
{
public:
	explicit TConstSetBitIterator(const TBitArray<Allocator>& InBits, int32 StartIndex = 0)
		: Bits(&InBits)
		, Index(InBits.FindFrom(true, StartIndex))
	{
	}

	int32 GetIndex() const { return Index; }
	explicit operator bool() const { return Index != INDEX_NONE; }

	TConstSetBitIterator& operator++()
	{
		Index = Bits->FindFrom(true, Index + 1);
		return *this;
	}

private:
	const TBitArray<Allocator>* Bits;
	int32 Index;
};
