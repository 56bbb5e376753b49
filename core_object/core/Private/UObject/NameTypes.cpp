#include "UObject/NameTypes.h"

#include "DebuggerAnchor.h"
#include "UObject/NamePrefetch.h"
#include "UObject/NameTable.h"

using ZConstruct::Detail::FNameTable;

static_assert(sizeof(FName) == 8 && std::is_trivially_copyable_v<FName>);

namespace
{
constinit FNameTable NameTable;

/**
 * Removes a suffix and returns it plus one, or returns 0. A suffix that would not print back the same, through a
 * leading zero or its size, stays in the text.
 */
FORCEINLINE uint64 TakeNumberSuffix(FStringView& Text)
{
	constexpr int32 MaxDigits = 10;
	const TCHAR* First = Text.end();
	uint64 Number = 0;
	for (uint64 Scale = 1; First != Text.begin() && FChar::IsDigit(First[-1]); Scale *= 10)
	{
		Number += Scale * (*--First - '0');
	}
	const auto Digits = static_cast<int32>(Text.end() - First);
	if (LIKELY(Digits == 0) || Digits + 1 >= Text.Len() || First[-1] != '_' || Digits > MaxDigits || Number >= INT32_MAX
		|| (Digits > 1 && *First == '0'))
	{
		return NAME_NO_NUMBER_INTERNAL;
	}
	Text = FStringView(Text.GetData(), Text.Len() - Digits - 1);
	return NAME_EXTERNAL_TO_INTERNAL(Number);
}
}

ZC_DEBUGGER_ANCHOR const void* const Z_DebugNames = NameTable.GetBlocks();

uint64 FName::AddBits(FStringView Text)
{
	static_assert(SpellingBits == FNameTable::SpellingBits && NumberShift == SpellingBits + FNameTable::IdBits);
	const uint64 Number = TakeNumberSuffix(Text);
	return Number << NumberShift | NameTable.FindOrAdd(Text);
}

void ZConstruct::Detail::PrefetchName(FStringView Text)
{
	NameTable.Prefetch(Text);
}

uint64 FName::FindBits(FStringView Text)
{
	const uint64 Number = TakeNumberSuffix(Text);
	const uint64 Key = NameTable.Find(Text);
	return Key == FNameTable::MissingKey ? 0 : Number << NumberShift | Key;
}

FName::FName(FStringView PlainText, int32 Number)
	: Bits(Number == NAME_NO_NUMBER_INTERNAL ? AddBits(PlainText) : NameTable.FindOrAdd(PlainText))
{
	if (Number != NAME_NO_NUMBER_INTERNAL)
	{
		SetNumber(Number);
	}
}

bool FName::IsValid() const
{
	return NameTable.IsInRange(Bits);
}

FStringView FName::GetPlainNameView() const
{
	return NameTable.GetText(Bits);
}

FString FName::ToString() const
{
	FString Text;
	AppendString(Text);
	return Text;
}

void FName::ToString(FString& OutText) const
{
	OutText.Reset();
	AppendString(OutText);
}

void FName::AppendString(FString& OutText) const
{
	OutText += GetPlainNameView();
	if (GetNumber() != NAME_NO_NUMBER_INTERNAL)
	{
		OutText.AppendChar('_').AppendInt(NAME_INTERNAL_TO_EXTERNAL(GetNumber()));
	}
}

uint32 FName::GetStringLength() const
{
	return GetNumber() == NAME_NO_NUMBER_INTERNAL ? GetPlainNameView().Len() : ToString().Len();
}

int32 FName::Compare(FName Other) const
{
	if (IsEqual(Other, ENameCase::IgnoreCase, false))
	{
		return GetNumber() - Other.GetNumber();
	}
	return GetPlainNameView().Compare(Other.GetPlainNameView(), ESearchCase::IgnoreCase);
}

bool FName::IsValidXName(FStringView InvalidChars) const
{
	return std::string_view(ToString()).find_first_of(InvalidChars) == std::string_view::npos;
}

bool FName::EqualsText(FStringView Text) const
{
	if (Text.IsEmpty())
	{
		return IsNone();
	}
	return static_cast<int32>(TakeNumberSuffix(Text)) == GetNumber() && GetPlainNameView() == Text;
}
