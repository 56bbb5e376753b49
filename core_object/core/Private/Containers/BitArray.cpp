#include "Containers/BitArray.h"

#include "Containers/GrowthPolicy.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace ZConstruct::Detail
{
namespace
{
int32 WordsForBits(int32 NumBits)
{
	CheckCount(NumBits);
	return int32((int64(NumBits) + 31) / 32);
}

/** Calls Visit with the index of each word that a range of bits touches, and the mask of those bits. */
void ForEachMaskedWord(int32 Index, int32 Count, const auto& Visit)
{
	while (Count > 0)
	{
		const int32 Taken = std::min(Count, 32 - Index % 32);
		Visit(Index / 32, (~0U >> (32 - Taken)) << (Index % 32));
		Index += Taken;
		Count -= Taken;
	}
}
}

FBitArray& FBitArray::operator=(FBitArray&& Other) noexcept
{
	Words = MoveTemp(Other.Words);
	NumBits = std::exchange(Other.NumBits, 0);
	return *this;
}

int32 FBitArray::Add(bool bValue, int32 Count)
{
	const int32 First = NumBits;
	SetNum(CheckedSum(First, Count), bValue);
	return First;
}

void FBitArray::Insert(bool bValue, int32 Index, int32 Count)
{
	CheckRange(Index, 0, NumBits);
	for (int32 From = Add(false, Count) - 1; From >= Index; --From)
	{
		(*this)[From + Count] = (*this)[From];
	}
	SetRange(Index, Count, bValue);
}

void FBitArray::RemoveAt(int32 Index, int32 Count)
{
	CheckRange(Index, Count, NumBits);
	for (int32 From = Index + Count; From < NumBits; ++From)
	{
		(*this)[From - Count] = (*this)[From];
	}
	SetNum(NumBits - Count, false);
}

void FBitArray::RemoveAtSwap(int32 Index, int32 Count)
{
	CheckRange(Index, Count, NumBits);
	for (int32 From = std::max(Index + Count, NumBits - Count); From < NumBits; ++From)
	{
		(*this)[Index++] = (*this)[From];
	}
	SetNum(NumBits - Count, false);
}

void FBitArray::Init(bool bValue, int32 Count)
{
	Reset();
	SetNum(Count, bValue);
}

void FBitArray::SetNum(int32 NewNum, bool bValueOfNewBits)
{
	Words.SetNumZeroed(WordsForBits(NewNum), EAllowShrinking::No);
	const int32 OldNum = std::exchange(NumBits, NewNum);
	if (NewNum > OldNum)
	{
		SetRange(OldNum, NewNum - OldNum, bValueOfNewBits);
	}
	ClearUnusedBits();
}

void FBitArray::SetRange(int32 Index, int32 Count, bool bValue)
{
	CheckRange(Index, Count, NumBits);
	ForEachMaskedWord(Index, Count, [&](int32 Word, uint32 Mask) { FBitReference(Words[Word], Mask) = bValue; });
}

int32 FBitArray::PadToNum(int32 NewNum, bool bValue)
{
	const int32 Added = NewNum > NumBits ? NewNum - NumBits : 0;
	Add(bValue, Added);
	return Added;
}

void FBitArray::Reserve(int32 Capacity)
{
	Words.Reserve(WordsForBits(Capacity));
}

void FBitArray::Reset()
{
	SetNum(0, false);
}

void FBitArray::Empty(int32 Slack)
{
	Words.Empty(WordsForBits(Slack));
	NumBits = 0;
}

int32 FBitArray::FindFrom(bool bValue, int32 StartIndex) const
{
	CheckRange(StartIndex, 0, NumBits);
	uint32 Mask = ~0U << (StartIndex % 32);
	for (int32 Word = StartIndex / 32; Word < Words.Num(); ++Word, Mask = ~0U)
	{
		if (const uint32 Matches = (bValue ? Words[Word] : ~Words[Word]) & Mask)
		{
			const int32 Index = Word * 32 + std::countr_zero(Matches);
			return Index < NumBits ? Index : INDEX_NONE;
		}
	}
	return INDEX_NONE;
}

int32 FBitArray::FindLast(bool bValue) const
{
	int32 Index = NumBits - 1;
	while (Index >= 0 && (*this)[Index] != bValue)
	{
		--Index;
	}
	return Index;
}

int32 FBitArray::FindAndSetFirstZeroBit(int32 StartIndex)
{
	const int32 Index = FindFrom(false, StartIndex);
	if (Index != INDEX_NONE)
	{
		(*this)[Index] = true;
	}
	return Index;
}

int32 FBitArray::CountSetBits(int32 FromIndex, int32 ToIndex) const
{
	const int32 Count = (ToIndex == INDEX_NONE ? NumBits : ToIndex) - FromIndex;
	CheckRange(FromIndex, Count, NumBits);
	int32 NumSet = 0;
	ForEachMaskedWord(FromIndex, Count, [&](int32 Word, uint32 Mask) { NumSet += std::popcount(Words[Word] & Mask); });
	return NumSet;
}

void FBitArray::CombineWithBitwiseAND(const FBitArray& Other, EBitwiseOperatorFlags Flags)
{
	Combine(Other, Flags, [](uint32 A, uint32 B) { return A & B; });
}

void FBitArray::CombineWithBitwiseOR(const FBitArray& Other, EBitwiseOperatorFlags Flags)
{
	Combine(Other, Flags, [](uint32 A, uint32 B) { return A | B; });
}

void FBitArray::CombineWithBitwiseXOR(const FBitArray& Other, EBitwiseOperatorFlags Flags)
{
	Combine(Other, Flags, [](uint32 A, uint32 B) { return A ^ B; });
}

void FBitArray::BitwiseNOT()
{
	Combine(*this, EBitwiseOperatorFlags::MaintainSize, [](uint32 A, uint32) { return ~A; });
}

void FBitArray::Combine(const FBitArray& Other, EBitwiseOperatorFlags Flags, uint32 (*Operation)(uint32, uint32))
{
	if (Flags == (Other.NumBits > NumBits ? EBitwiseOperatorFlags::MaxSize : EBitwiseOperatorFlags::MinSize))
	{
		SetNum(Other.NumBits, false);
	}
	for (int32 Word = 0; Word < Words.Num(); ++Word)
	{
		Words[Word] = Operation(Words[Word], Word < Other.Words.Num() ? Other.Words[Word] : 0);
	}
	ClearUnusedBits();
}

void FBitArray::ClearUnusedBits()
{
	if (NumBits % 32 != 0)
	{
		Words.Last() &= (1U << (NumBits % 32)) - 1;
	}
}
}
