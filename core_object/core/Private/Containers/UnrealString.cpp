// FString's storage: construction, assignment, growth and removal.
#include "Containers/UnrealString.h"

static_assert(sizeof(FString) == 16);

FString::FString(const TCHAR* Text)
	: FString(FStringView(Text))
{
}

FString::FString(const WIDECHAR* Text)
	: FString(WCHAR_TO_TCHAR(Text))
{
}

FString::FString(FStringView Text)
	: FString(Text, 0)
{
}

FString::FString(int32 Count, const TCHAR* Text)
	: FString(FStringView(Text, Count))
{
}

FString::FString(FStringView Text, int32 ExtraSlack)
{
	Reserve(Text.Len() + ExtraSlack);
	Append(Text);
}

FString::FString(const FString& Other)
	: FString(Other.View())
{
}

FString& FString::operator=(const FString& Other)
{
	if (this != &Other)
	{
		*this = Other.View();
	}
	return *this;
}

FString& FString::operator=(FStringView Text)
{
	// Text may be a part of this string, in which case it fits and the memory stays where it is.
	if (Text.IsEmpty())
	{
		Data.Reset();
	}
	else if (Text.Len() < Data.Max())
	{
		Data.SetNumUninitialized(Text.Len() + 1, EAllowShrinking::No);
		std::memmove(Data.GetData(), Text.GetData(), Text.Len());
		Data.GetData()[Text.Len()] = '\0';
	}
	else
	{
		*this = FString(Text);
	}
	return *this;
}

FString& FString::operator=(const TCHAR* Text)
{
	return *this = FStringView(Text);
}

FString FString::ChrN(int32 Count, TCHAR Char)
{
	FString Result;
	if (Count > 0 && Char)
	{
		std::memset(Result.Extend(Count), Char, Count);
	}
	return Result;
}

FString FString::Concatenate(FStringView Left, FStringView Right)
{
	FString Result(Left, Right.Len());
	Result += Right;
	return Result;
}

SIZE_T FString::GetAllocatedSize() const
{
	return Data.GetAllocatedSize();
}

void FString::Empty(int32 Slack)
{
	Data.Empty(Slack > 0 ? Slack + 1 : 0);
}

void FString::Reset(int32 Slack)
{
	Data.Reset();
	Reserve(Slack);
}

void FString::Reserve(int32 Count)
{
	if (Count > 0)
	{
		Data.Reserve(Count + 1);
	}
}

void FString::Shrink()
{
	Data.Shrink();
}

void FString::TrimToNullTerminator()
{
	*this = FStringView(**this, FCString::Strnlen(**this, Data.Num()));
}

TCHAR* FString::Extend(int32 Count)
{
	const int32 Length = Len();
	checkf(Count > 0 && Count < INT32_MAX - Length, "Cannot add %d bytes to a string of %d", Count, Length);
	Data.AddUninitialized(Length + Count + 1 - Data.Num());
	TCHAR* Added = Data.GetData() + Length;
	Added[Count] = '\0';
	return Added;
}

FString& FString::Append(FStringView Text)
{
	if (!Text.IsEmpty())
	{
		// Growing may move the memory, and with it a Text that is a part of this string.
		const UPTRINT Offset = reinterpret_cast<UPTRINT>(Text.GetData()) - reinterpret_cast<UPTRINT>(Data.GetData());
		const bool bIsOwnPart = Offset < static_cast<UPTRINT>(Data.Num());
		TCHAR* Added = Extend(Text.Len());
		std::memmove(Added, bIsOwnPart ? Data.GetData() + Offset : Text.GetData(), Text.Len());
	}
	return *this;
}

FString& FString::AppendChar(TCHAR Char)
{
	if (Char)
	{
		*Extend(1) = Char;
	}
	return *this;
}

FString& FString::operator/=(FStringView Part)
{
	const auto IsSlash = [](TCHAR Char) { return Char == '/' || Char == '\\'; };
	const bool bEndsWithSlash = !IsEmpty() && IsSlash((*this)[Len() - 1]);
	const bool bStartsWithSlash = !Part.IsEmpty() && IsSlash(Part[0]);
	if (IsEmpty() || bEndsWithSlash || bStartsWithSlash)
	{
		return Append(Part.RightChop(bEndsWithSlash && bStartsWithSlash));
	}
	return Append(Concatenate("/", Part));
}

void FString::InsertAt(int32 Index, FStringView Text)
{
	checkf(Index >= 0 && Index <= Len(), "Cannot insert at %d in a string of length %d", Index, Len());
	FString Result(View().Left(Index), Text.Len() + Len() - Index);
	Result.Append(Text).Append(View().RightChop(Index));
	*this = MoveTemp(Result);
}

void FString::RemoveAt(int32 Index, int32 Count, FShrinkChoice Shrinking)
{
	checkf(Index >= 0 && Index <= Len(), "Cannot remove at %d from a string of length %d", Index, Len());
	Data.RemoveAt(Index, View().Mid(Index, Count).Len(), Shrinking);
}

bool FString::RemoveFromStart(FStringView Prefix, ESearchCase::Type Case)
{
	const bool bFound = StartsWith(Prefix, Case);
	if (bFound)
	{
		RightChopInline(Prefix.Len());
	}
	return bFound;
}

bool FString::RemoveFromEnd(FStringView Suffix, ESearchCase::Type Case)
{
	const bool bFound = EndsWith(Suffix, Case);
	if (bFound)
	{
		LeftChopInline(Suffix.Len());
	}
	return bFound;
}
