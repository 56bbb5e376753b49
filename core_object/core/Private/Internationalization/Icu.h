#pragma once

// ICU is loaded when it is first needed and never linked: mapping it and its 30 MB of data would slow every start, and
// a program that has no use for it must run where it is not installed. Only its C interface is used.
#include "Misc/Result.h"

namespace ZConstruct::Detail
{
/** The first call loads it. */
const FStatus& LoadIcu();
}

#if ZC_WITH_ICU
#define U_SHOW_CPLUSPLUS_API 0
#define U_SHOW_CPLUSPLUS_HEADER_API 0
#include <unicode/utypes.h>

namespace ZConstruct::Detail
{
void* FindIcuFunction(const char* Name);
}

#define ZC_ICU_NAME(Function) #Function

/** A function of ICU, once LoadIcu has succeeded. ICU's macros add the version to its name. */
#define ZC_ICU(Function) \
	[] \
	{ \
		static void* const Address = ::ZConstruct::Detail::FindIcuFunction(ZC_ICU_NAME(Function)); \
		return reinterpret_cast<decltype(&Function)>(Address); \
	}()
#endif
