#pragma once

#include "Containers/UnrealString.h"

/** In a function whose last named parameter is Format, appends the formatted arguments to an FString. */
#define ZC_APPEND_VARARGS(String, Format) \
	do \
	{ \
		va_list VariadicArguments; \
		va_start(VariadicArguments, Format); \
		(String).AppendV(Format, VariadicArguments); \
		va_end(VariadicArguments); \
	} while (false)
