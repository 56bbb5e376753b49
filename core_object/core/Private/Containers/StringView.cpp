#include "Containers/StringView.h"

#include "Containers/TextWords.h"

namespace
{
int32 ToIndexOrNone(SIZE_T Position)
{
	return Position == std::string_view::npos ? INDEX_NONE : static_cast<int32>(Position);
}
}

FStringView FStringView::TrimStart() const
{
	int32 Count = 0;
	while (Count < Length && FChar::IsWhitespace(Data[Count]))
	{
		++Count;
	}
	return RightChop(Count);
}

FStringView FStringView::TrimEnd() const
{
	int32 Count = Length;
	while (Count > 0 && FChar::IsWhitespace(Data[Count - 1]))
	{
		--Count;
	}
	return Left(Count);
}

int32 FStringView::CopyString(TCHAR* Destination, int32 Count, int32 Start) const
{
	const FStringView Part = Mid(Start, Count);
	std::memmove(Destination, Part.Data, Part.Length);
	return Part.Length;
}

int32 FStringView::Compare(FStringView Other, ESearchCase::Type Case) const
{
	if (Case == ESearchCase::CaseSensitive)
	{
		return std::string_view(*this).compare(Other);
	}
	const int32 Shared = Clamp(Other.Length);
	for (int32 Index = 0; Index < Shared; ++Index)
	{
		if (Data[Index] != Other.Data[Index])
		{
			const uint8 Mine = FChar::ToLower(Data[Index]);
			const uint8 Theirs = FChar::ToLower(Other.Data[Index]);
			if (Mine != Theirs)
			{
				return Mine - Theirs;
			}
		}
	}
	return Length - Other.Length;
}

int32 FStringView::Find(FStringView Part, int32 Start, ESearchCase::Type Case) const
{
	if (Case == ESearchCase::CaseSensitive || Part.IsEmpty())
	{
		return ToIndexOrNone(std::string_view(*this).find(Part, Clamp(Start)));
	}
	const TCHAR First = FChar::ToLower(Part.Data[0]);
	for (int32 Index = Clamp(Start); Index <= Length - Part.Length; ++Index)
	{
		if (FChar::ToLower(Data[Index]) == First && Part.Equals({Data + Index, Part.Length}, Case))
		{
			return Index;
		}
	}
	return INDEX_NONE;
}

int32 FStringView::FindLast(FStringView Part, ESearchCase::Type Case) const
{
	for (int32 Index = Length - Part.Length; Index >= 0; --Index)
	{
		if (Part.Equals({Data + Index, Part.Length}, Case))
		{
			return Index;
		}
	}
	return INDEX_NONE;
}

bool FStringView::FindChar(TCHAR Char, int32& OutIndex) const
{
	OutIndex = ToIndexOrNone(std::string_view(*this).find(Char));
	return OutIndex != INDEX_NONE;
}

bool FStringView::FindLastChar(TCHAR Char, int32& OutIndex) const
{
	OutIndex = ToIndexOrNone(std::string_view(*this).rfind(Char));
	return OutIndex != INDEX_NONE;
}

uint32 FStringView::HashIgnoringCase() const
{
	return ZConstruct::Detail::HashTextIgnoringCase(*this);
}
