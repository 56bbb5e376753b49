#pragma once

#include "Misc/Char.h"

#include <cstdarg>
#include <cstring>

/** How strings are compared and searched. Searches ignore case unless told otherwise. */
namespace ESearchCase
{
enum Type
{
	CaseSensitive,
	/** Treats A to Z as a to z. Letters outside ASCII must match exactly. */
	IgnoreCase
};
}

/** Whether a search of a string gives the first match or the last. */
namespace ESearchDir
{
enum Type
{
	FromStart,
	FromEnd
};
}

/** Functions on null-terminated UTF-8. None depends on the locale. */
struct CORE_API FCString
{
	static constexpr int32 Strlen(const TCHAR* Text) { return static_cast<int32>(__builtin_strlen(Text)); }
	static int32 Strnlen(const TCHAR* Text, SIZE_T MaxLength);

	static int32 Strcmp(const TCHAR* Left, const TCHAR* Right) { return std::strcmp(Left, Right); }
	static int32 Strncmp(const TCHAR* Left, const TCHAR* Right, SIZE_T Count)
	{
		return std::strncmp(Left, Right, Count);
	}
	static int32 Stricmp(const TCHAR* Left, const TCHAR* Right) { return Strnicmp(Left, Right, SIZE_MAX); }
	static int32 Strnicmp(const TCHAR* Left, const TCHAR* Right, SIZE_T Count);

	static const TCHAR* Strchr(const TCHAR* Text, TCHAR Char) { return std::strchr(Text, Char); }
	static const TCHAR* Strrchr(const TCHAR* Text, TCHAR Char) { return std::strrchr(Text, Char); }
	static const TCHAR* Strstr(const TCHAR* Text, const TCHAR* Part) { return std::strstr(Text, Part); }
	static const TCHAR* Stristr(const TCHAR* Text, const TCHAR* Part);
	static TCHAR* Strchr(TCHAR* Text, TCHAR Char) { return std::strchr(Text, Char); }
	static TCHAR* Strrchr(TCHAR* Text, TCHAR Char) { return std::strrchr(Text, Char); }
	static TCHAR* Strstr(TCHAR* Text, const TCHAR* Part) { return std::strstr(Text, Part); }
	static int32 Strspn(const TCHAR* Text, const TCHAR* Mask) { return static_cast<int32>(std::strspn(Text, Mask)); }
	static int32 Strcspn(const TCHAR* Text, const TCHAR* Mask) { return static_cast<int32>(std::strcspn(Text, Mask)); }

	/** These write at most Size bytes, terminator included, and always terminate. */
	static TCHAR* Strncpy(TCHAR* Destination, const TCHAR* Source, SIZE_T Size);
	static TCHAR* Strncat(TCHAR* Destination, const TCHAR* Source, SIZE_T Size);
	static TCHAR* Strcpy(TCHAR* Destination, SIZE_T Size, const TCHAR* Source)
	{
		return Strncpy(Destination, Source, Size);
	}
	static TCHAR* Strcat(TCHAR* Destination, SIZE_T Size, const TCHAR* Source)
	{
		return Strncat(Destination, Source, Size);
	}

	template <SIZE_T Size>
	static TCHAR* Strcpy(TCHAR (&Destination)[Size], const TCHAR* Source)
	{
		return Strncpy(Destination, Source, Size);
	}

	template <SIZE_T Size>
	static TCHAR* Strcat(TCHAR (&Destination)[Size], const TCHAR* Source)
	{
		return Strncat(Destination, Source, Size);
	}

	/** Returns the length of the whole result, even if it did not fit. */
	static int32 Snprintf(TCHAR* Destination, int32 Size, const TCHAR* Format, ...) ZC_PRINTF_FORMAT(3, 4);

	template <SIZE_T Size, class... ArgTypes>
	static int32 Sprintf(TCHAR (&Destination)[Size], const TCHAR* Format, ArgTypes... Args)
	{
		return Snprintf(Destination, Size, Format, Args...);
	}

	/** Returns the length, or -1 if the result did not fit. */
	static int32 GetVarArgs(TCHAR* Destination, SIZE_T Size, const TCHAR* Format, va_list Arguments)
		ZC_PRINTF_FORMAT(3, 0);

	/** That many spaces or tabs, up to 255. */
	static const TCHAR* Spc(int32 Count);
	static const TCHAR* Tab(int32 Count);
	static TCHAR* Strupr(TCHAR* Text, SIZE_T Size);

	/** These read the number that the text starts with, or 0. LexTryParseString tells whether there is one. */
	static int32 Atoi(const TCHAR* Text) { return Strtoi(Text, nullptr, 10); }
	static int64 Atoi64(const TCHAR* Text) { return Strtoi64(Text, nullptr, 10); }
	static float Atof(const TCHAR* Text);
	static double Atod(const TCHAR* Text);
	static int32 Strtoi(const TCHAR* Text, TCHAR** OutEnd, int32 Base);
	static int64 Strtoi64(const TCHAR* Text, TCHAR** OutEnd, int32 Base);
	static uint64 Strtoui64(const TCHAR* Text, TCHAR** OutEnd, int32 Base);

	/** True for "true", "yes" and "on" in any case, and for an integer other than 0. */
	static bool ToBool(const TCHAR* Text);

	/** True for digits with an optional sign and at most one point. */
	static bool IsNumeric(const TCHAR* Text);
	static bool IsPureAnsi(const TCHAR* Text);
};

using FCStringAnsi = FCString;
using FCStringUtf8 = FCString;

template <class CharType>
	requires(sizeof(CharType) == 1)
using TCString = FCString;

/** In a variadic function, formats its arguments into Buffer. Result is what FCString::GetVarArgs gives. */
#define GET_TYPED_VARARGS_RESULT(CharType, Buffer, Size, Length, LastParameter, Format, Result) \
	{ \
		va_list Z_Arguments; \
		va_start(Z_Arguments, LastParameter); \
		Result = FCString::GetVarArgs(Buffer, Size, Format, Z_Arguments); \
		va_end(Z_Arguments); \
	}
#define GET_TYPED_VARARGS(CharType, Buffer, Size, Length, LastParameter, Format) \
	GET_TYPED_VARARGS_RESULT(CharType, Buffer, Size, Length, LastParameter, Format, [[maybe_unused]] int32 Z_Length)
#define GET_VARARGS_RESULT(...) GET_TYPED_VARARGS_RESULT(TCHAR, __VA_ARGS__)
#define GET_VARARGS(...) GET_TYPED_VARARGS(TCHAR, __VA_ARGS__)
