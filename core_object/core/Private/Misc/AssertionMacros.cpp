#include "Misc/AssertionMacros.h"

#include <cstdarg>
#include <cstdio>
#include <cstdlib>

namespace ZConstruct::Detail
{
void CheckFailed(const char* Condition, const char* File, int32 Line)
{
	std::fprintf(stderr, "%s:%d: check failed: %s\n", File, Line, Condition);
	std::abort();
}

void CheckFailed(const char* Condition, const char* File, int32 Line, const TCHAR* Format, ...)
{
	std::fprintf(stderr, "%s:%d: check failed: %s\n", File, Line, Condition);
	va_list Arguments;
	va_start(Arguments, Format);
	std::vfprintf(stderr, Format, Arguments);
	va_end(Arguments);
	std::fputc('\n', stderr);
	std::abort();
}
}
