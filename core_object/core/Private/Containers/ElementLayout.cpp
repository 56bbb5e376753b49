#include "Containers/ElementLayout.h"

#include "HAL/UnrealMemory.h"
#include "Misc/AssertionMacros.h"

void FElementLayout::RelocateRange(void* To, void* From, int32 Count) const
{
	if (To == From)
	{
		return;
	}
	if (!Relocate)
	{
		FMemory::Memmove(To, From, SIZE_T(Count) * Size);
		return;
	}
	// Start at the end that cannot overwrite an element still waiting for its turn.
	const bool bForward = reinterpret_cast<UPTRINT>(To) < reinterpret_cast<UPTRINT>(From);
	for (int32 Step = 0; Step < Count; ++Step)
	{
		const SIZE_T Offset = SIZE_T(bForward ? Step : Count - 1 - Step) * Size;
		Relocate(Context, static_cast<uint8*>(To) + Offset, static_cast<uint8*>(From) + Offset);
	}
}

namespace ZConstruct::Detail
{
void IndexOutOfBounds(int64 Index, int64 Num)
{
	CheckFailed("Index >= 0 && Index < Num()", __FILE__, __LINE__,
		TEXT("Array index out of bounds: %lld into an array of size %lld"), Index, Num);
}

void RangeOutOfBounds(int64 Index, int64 Count, int64 Num)
{
	CheckFailed("Index >= 0 && Count >= 0 && Index + Count <= Num()", __FILE__, __LINE__,
		TEXT("Array range out of bounds: %lld elements from index %lld in an array of size %lld"), Count, Index, Num);
}
}
