#pragma once

#include <cstddef>
#include <cstdint>

using int8 = std::int8_t;
using int16 = std::int16_t;
using int32 = std::int32_t;
using int64 = long long; // Not int64_t, which is long here: users print it with %lld.
using uint8 = std::uint8_t;
using uint16 = std::uint16_t;
using uint32 = std::uint32_t;
using uint64 = unsigned long long;
using SIZE_T = std::size_t;
using SSIZE_T = std::ptrdiff_t;
using UPTRINT = std::uintptr_t;
using PTRINT = std::intptr_t;
using TYPE_OF_NULLPTR = std::nullptr_t;

/** Text is UTF-8 throughout, so TEXT() changes nothing and narrow literals work wherever it does. */
using TCHAR = char;
using ANSICHAR = char;
using UTF8CHAR = char;
using WIDECHAR = wchar_t;
using UTF16CHAR = char16_t;
using UTF32CHAR = char32_t;

/** The same types, by the names that Unreal's platform layer has for them. */
struct FPlatformTypes
{
	using int8 = ::int8;
	using int16 = ::int16;
	using int32 = ::int32;
	using int64 = ::int64;
	using uint8 = ::uint8;
	using uint16 = ::uint16;
	using uint32 = ::uint32;
	using uint64 = ::uint64;
	using SIZE_T = ::SIZE_T;
	using SSIZE_T = ::SSIZE_T;
	using UPTRINT = ::UPTRINT;
	using PTRINT = ::PTRINT;
	using TCHAR = ::TCHAR;
	using ANSICHAR = ::ANSICHAR;
	using UTF8CHAR = ::UTF8CHAR;
	using WIDECHAR = ::WIDECHAR;
};

#define TEXT(Literal) Literal
#define ANSITEXT(Literal) Literal
#define UTF8TEXT(Literal) Literal
#define WIDETEXT(Literal) L##Literal

#define PLATFORM_LINUX 1
#define PLATFORM_UNIX 1
#define PLATFORM_WINDOWS 0
#define PLATFORM_MAC 0
#define PLATFORM_IOS 0
#define PLATFORM_ANDROID 0
#define PLATFORM_DESKTOP 1
#define PLATFORM_64BITS 1
#define PLATFORM_LITTLE_ENDIAN 1
#define PLATFORM_APPLE 0
#define PLATFORM_MICROSOFT 0
#define PLATFORM_TVOS 0
#define PLATFORM_32BITS 0
#define PLATFORM_CACHE_LINE_SIZE 64
#define PLATFORM_TCHAR_IS_UTF8CHAR 1

#define DLLEXPORT __attribute__((visibility("default")))
#define DLLIMPORT __attribute__((visibility("default")))
#define ZC_NOT_EXPORTED __attribute__((visibility("hidden")))
#define CORE_API DLLEXPORT
#define COREUOBJECT_API DLLEXPORT

// Forcing it in an unoptimized build only makes that build slower.
#ifdef __OPTIMIZE__
#define FORCEINLINE inline __attribute__((always_inline))
#else
#define FORCEINLINE inline
#endif
#define FORCEINLINE_DEBUGGABLE inline
#define FORCENOINLINE __attribute__((noinline))
#define RESTRICT __restrict
#define LIKELY(Condition) __builtin_expect(!!(Condition), 1)
#define UNLIKELY(Condition) __builtin_expect(!!(Condition), 0)
#define UE_NODISCARD [[nodiscard]]
#define UE_NODISCARD_CTOR [[nodiscard]]
#define UE_NORETURN [[noreturn]]
#define UE_NO_UNIQUE_ADDRESS [[no_unique_address]]
#define UE_REQUIRES(...) , std::enable_if_t<(__VA_ARGS__), int> = 0
#define UE_ASSUME(Condition) ((Condition) ? void() : __builtin_unreachable())
#define GCC_ALIGN(Bytes) __attribute__((aligned(Bytes)))
#define GCC_PACK(Bytes) __attribute__((packed, aligned(Bytes)))

// Calling conventions and annotations that mean something only to Microsoft's compiler and to analyzers.
#define VARARGS
#define CDECL
#define STDCALL
#define MS_ALIGN(Bytes)
#define UE_LIFETIMEBOUND
#define CA_ASSUME(Condition)
#define CA_SUPPRESS(Warning)

/** Has the compiler check a printf-style format. Positions count from 1, and `this` is a parameter. */
#define ZC_PRINTF_FORMAT(FormatPosition, FirstArgumentPosition) \
	__attribute__((format(printf, FormatPosition, FirstArgumentPosition)))
