#include "Containers/Printf.h"

#include "Containers/ScopedCLocale.h"

#include <charconv>
#include <cstdio>

namespace
{
/** Formats on the stack, several times faster than the C library, as long as the format is a plain one. */
class FQuickPrinter
{
public:
	static constexpr int32 Capacity = 1024;

	/** False if the result does not fit, or the format has a flag, a width or a rare conversion. */
	bool Print(const TCHAR* Format, va_list Arguments)
	{
		va_copy(Remaining, Arguments);
		bool bPrinted = true;
		for (; bPrinted && *Format; ++Format)
		{
			bPrinted = *Format == '%' ? PrintConversion(++Format) : PrintChar(*Format);
		}
		va_end(Remaining);
		return bPrinted;
	}

	[[nodiscard]] FStringView GetText() const { return {Buffer, static_cast<int32>(Cursor - Buffer)}; }

private:
	/** Leaves Format on the conversion's last character. */
	bool PrintConversion(const TCHAR*& Format)
	{
		// NOLINTBEGIN(bugprone-branch-clone): the branches differ in the type that va_arg takes.
		switch (*Format)
		{
		case '%': return PrintChar('%');
		case 's': return PrintString(va_arg(Remaining, const TCHAR*));
		case 'd':
		case 'i': return PrintNumber(va_arg(Remaining, int32));
		case 'u': return PrintNumber(va_arg(Remaining, uint32));
		case 'f': return PrintNumber(va_arg(Remaining, double), std::chars_format::fixed, 6);
		case 'l': Format += Format[1] == 'l' ? 2 : 0; return *Format == 'd' && PrintNumber(va_arg(Remaining, int64));
		case '.':
			Format += FChar::IsDigit(Format[1]) ? 2 : 0;
			return *Format == 'f' && PrintNumber(va_arg(Remaining, double), std::chars_format::fixed, Format[-1] - '0');
		default: return false;
		}
		// NOLINTEND(bugprone-branch-clone)
	}

	bool PrintChar(TCHAR Char)
	{
		if (Cursor == Buffer + Capacity)
		{
			return false;
		}
		*Cursor++ = Char;
		return true;
	}

	bool PrintString(const TCHAR* Text)
	{
		const FStringView View = Text ? Text : "(null)";
		if (View.Len() > Buffer + Capacity - Cursor)
		{
			return false;
		}
		std::memcpy(Cursor, View.GetData(), View.Len());
		Cursor += View.Len();
		return true;
	}

	template <typename... ArgumentTypes>
	bool PrintNumber(ArgumentTypes... Arguments)
	{
		const std::to_chars_result Result = std::to_chars(Cursor, Buffer + Capacity, Arguments...);
		Cursor = Result.ptr;
		return Result.ec == std::errc();
	}

	TCHAR Buffer[Capacity];
	TCHAR* Cursor = Buffer;
	va_list Remaining;
};

ZC_PRINTF_FORMAT(3, 0) int32 PrintWithCLibrary(TCHAR* Buffer, int32 Size, const TCHAR* Format, va_list Arguments)
{
	const ZConstruct::Detail::FScopedCLocale Locale;
	va_list Copy;
	va_copy(Copy, Arguments);
	const int32 Length = std::vsnprintf(Buffer, Size, Format, Copy);
	va_end(Copy);
	return Length;
}
}

FString& FString::AppendV(const TCHAR* Format, va_list Arguments)
{
	// No path prints straight into this string, since an argument may point into it.
	if (FQuickPrinter Printer; Printer.Print(Format, Arguments))
	{
		return Append(Printer.GetText());
	}

	TCHAR Buffer[FQuickPrinter::Capacity];
	const int32 Length = PrintWithCLibrary(Buffer, sizeof(Buffer), Format, Arguments);
	if (Length < 0)
	{
		// The format itself says more about what went wrong than an empty string would.
		return Append(Format);
	}
	if (Length < FQuickPrinter::Capacity)
	{
		return Append(Buffer, Length);
	}
	FString Long;
	PrintWithCLibrary(Long.Extend(Length), Length + 1, Format, Arguments);
	return Append(Long);
}

FString& FString::Appendf(const TCHAR* Format, ...)
{
	ZC_APPEND_VARARGS(*this, Format);
	return *this;
}

FString FString::Printf(const TCHAR* Format, ...)
{
	FString Result;
	ZC_APPEND_VARARGS(Result, Format);
	return Result;
}
