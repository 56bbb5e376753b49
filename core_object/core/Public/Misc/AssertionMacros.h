#pragma once

#include "CoreTypes.h"

namespace ZConstruct::Detail
{
[[noreturn]] CORE_API void CheckFailed(const char* Condition, const char* File, int32 Line);
[[noreturn]] CORE_API void CheckFailed(const char* Condition, const char* File, int32 Line, const TCHAR* Format, ...)
	ZC_PRINTF_FORMAT(4, 5);
}

/** Ends the program, saying where and why, unless the condition holds. For programmer errors, never for bad input. */
#define check(...) \
	(LIKELY((__VA_ARGS__)) ? void() : ::ZConstruct::Detail::CheckFailed(#__VA_ARGS__, __FILE__, __LINE__))

/** As check, with a printf-style message. */
#define checkf(Condition, ...) \
	(LIKELY(Condition) ? void() : ::ZConstruct::Detail::CheckFailed(#Condition, __FILE__, __LINE__, __VA_ARGS__))
