#include "Misc/CString.h"

#include "Containers/ScopedCLocale.h"
#include "Containers/StringView.h"

#include <cstdarg>
#include <cstdio>
#include <cstdlib>

using ZConstruct::Detail::FScopedCLocale;

int32 FCString::Strnlen(const TCHAR* Text, SIZE_T MaxLength)
{
	SIZE_T Length = 0;
	while (Length < MaxLength && Text[Length])
	{
		++Length;
	}
	return static_cast<int32>(Length);
}

int32 FCString::Strnicmp(const TCHAR* Left, const TCHAR* Right, SIZE_T Count)
{
	for (SIZE_T Index = 0; Index < Count; ++Index)
	{
		const int32 Difference =
			static_cast<uint8>(FChar::ToLower(Left[Index])) - static_cast<uint8>(FChar::ToLower(Right[Index]));
		if (Difference != 0 || !Left[Index])
		{
			return Difference;
		}
	}
	return 0;
}

const TCHAR* FCString::Stristr(const TCHAR* Text, const TCHAR* Part)
{
	const int32 Index = FStringView(Text).Find(Part, 0, ESearchCase::IgnoreCase);
	return Index == INDEX_NONE ? nullptr : Text + Index;
}

TCHAR* FCString::Strncpy(TCHAR* Destination, const TCHAR* Source, SIZE_T Size)
{
	if (Size > 0)
	{
		const int32 Length = Strnlen(Source, Size - 1);
		std::memmove(Destination, Source, Length);
		Destination[Length] = '\0';
	}
	return Destination;
}

TCHAR* FCString::Strncat(TCHAR* Destination, const TCHAR* Source, SIZE_T Size)
{
	const int32 Length = Strnlen(Destination, Size);
	Strncpy(Destination + Length, Source, Size - Length);
	return Destination;
}

int32 FCString::Snprintf(TCHAR* Destination, int32 Size, const TCHAR* Format, ...)
{
	const FScopedCLocale Locale;
	va_list Arguments;
	va_start(Arguments, Format);
	const int32 Length = std::vsnprintf(Destination, Size > 0 ? Size : 0, Format, Arguments);
	va_end(Arguments);
	return Length;
}

float FCString::Atof(const TCHAR* Text)
{
	const FScopedCLocale Locale;
	return std::strtof(Text, nullptr);
}

double FCString::Atod(const TCHAR* Text)
{
	const FScopedCLocale Locale;
	return std::strtod(Text, nullptr);
}

int32 FCString::Strtoi(const TCHAR* Text, TCHAR** OutEnd, int32 Base)
{
	return static_cast<int32>(Strtoi64(Text, OutEnd, Base));
}

int64 FCString::Strtoi64(const TCHAR* Text, TCHAR** OutEnd, int32 Base)
{
	return std::strtoll(Text, OutEnd, Base);
}

uint64 FCString::Strtoui64(const TCHAR* Text, TCHAR** OutEnd, int32 Base)
{
	return std::strtoull(Text, OutEnd, Base);
}

bool FCString::ToBool(const TCHAR* Text)
{
	const FStringView Word = FStringView(Text).TrimStartAndEnd();
	return Word == "true" || Word == "yes" || Word == "on" || Atoi64(Text) != 0;
}

bool FCString::IsNumeric(const TCHAR* Text)
{
	Text += *Text == '-' || *Text == '+';
	int32 Digits = 0;
	int32 Points = 0;
	for (; FChar::IsDigit(*Text) || *Text == '.'; ++Text)
	{
		++(*Text == '.' ? Points : Digits);
	}
	return !*Text && Digits > 0 && Points <= 1;
}

bool FCString::IsPureAnsi(const TCHAR* Text)
{
	while (*Text && FChar::ToUnsigned(*Text) < 0x80)
	{
		++Text;
	}
	return !*Text;
}

int32 FCString::GetVarArgs(TCHAR* Destination, SIZE_T Size, const TCHAR* Format, va_list Arguments)
{
	const FScopedCLocale Locale;
	const int32 Length = std::vsnprintf(Destination, Size, Format, Arguments);
	return static_cast<SIZE_T>(Length) < Size ? Length : -1;
}

template <TCHAR Char>
static const TCHAR* GetRunOf(int32 Count)
{
	constexpr int32 Longest = 255;
	static TCHAR Run[Longest + 1];
	static const auto* const Filled = static_cast<const TCHAR*>(std::memset(Run, Char, Longest));
	checkf(Count >= 0 && Count <= Longest, "Spc and Tab take a count from 0 to %d, not %d", Longest, Count);
	return Filled + Longest - Count;
}

const TCHAR* FCString::Spc(int32 Count)
{
	return GetRunOf<' '>(Count);
}

const TCHAR* FCString::Tab(int32 Count)
{
	return GetRunOf<'\t'>(Count);
}

TCHAR* FCString::Strupr(TCHAR* Text, SIZE_T Size)
{
	for (SIZE_T Index = 0; Index < Size && Text[Index]; ++Index)
	{
		Text[Index] = FChar::ToUpper(Text[Index]);
	}
	return Text;
}
