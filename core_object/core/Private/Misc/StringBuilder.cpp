#include "Misc/StringBuilder.h"

#include "Containers/Printf.h"
#include "HAL/UnrealMemory.h"

FStringBuilderBase::~FStringBuilderBase()
{
	if (bOwnsData)
	{
		FMemory::Free(Data);
	}
}

FStringBuilderBase& FStringBuilderBase::Append(FStringView Text)
{
	// The old buffer is freed last, since Text may be a part of it.
	TCHAR* Outgrown = nullptr;
	if (Text.Len() >= Capacity - Length)
	{
		checkf(Text.Len() < INT32_MAX / 2 - Length, "Cannot add %d bytes to a builder of %d", Text.Len(), Length);
		Outgrown = bOwnsData ? Data : nullptr;
		Capacity = 2 * (Length + Text.Len() + 1);
		Data = static_cast<TCHAR*>(std::memcpy(FMemory::Malloc(Capacity), ToString(), Length));
		bOwnsData = true;
	}
	Length += Text.CopyString(Data + Length, Text.Len());
	Data[Length] = '\0';
	if (Outgrown)
	{
		FMemory::Free(Outgrown);
	}
	return *this;
}

FStringBuilderBase& FStringBuilderBase::Appendf(const TCHAR* Format, ...)
{
	FString Text;
	ZC_APPEND_VARARGS(Text, Format);
	return Append(Text);
}

void FStringBuilderBase::ReplaceAt(int32 Index, int32 Count, FStringView Text)
{
	checkf(Index >= 0 && Count >= 0 && Count <= Length - Index, "A builder of length %d has no %d bytes at %d", Length,
		Count, Index);
	const FString Tail = FString(Text) + ToView().RightChop(Index + Count);
	RemoveSuffix(Length - Index);
	Append(Tail);
}

void FStringBuilderBase::RemoveSuffix(int32 Count)
{
	checkf(Count >= 0 && Count <= Length, "Cannot remove %d bytes from a builder of length %d", Count, Length);
	if (Count > 0)
	{
		Length -= Count;
		Data[Length] = '\0';
	}
}
