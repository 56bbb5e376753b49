#pragma once

#include "CoreTypes.h"

#include <type_traits>

namespace ZConstruct::Detail
{
/** Where a call was written, when it is a default argument. */
struct FCallSite
{
	const char* File;
	int32 Line;
};

[[noreturn]] CORE_API void CheckFailed(const char* File, int32 Line);
[[noreturn]] CORE_API void CheckFailed(const char* Condition, const char* File, int32 Line);
[[noreturn]] CORE_API void CheckFailed(const char* Condition, const char* File, int32 Line, const TCHAR* Format, ...)
	ZC_PRINTF_FORMAT(4, 5);

/** Ends the program with a printf-style message, for misuse that has been diagnosed and has no condition to show. */
[[noreturn]] CORE_API void FatalError(const TCHAR* Format, ...) ZC_PRINTF_FORMAT(1, 2);

/** Both return false. */
CORE_API bool EnsureFailed(bool bAlways, const char* Condition, const char* File, int32 Line);
CORE_API bool EnsureFailed(bool bAlways, const char* Condition, const char* File, int32 Line, const TCHAR* Format, ...)
	ZC_PRINTF_FORMAT(5, 6);

/** Lets an ensure stand as a statement without a warning about its unused value. */
constexpr bool EnsureResult(bool bHeld)
{
	return bHeld;
}
}

/**
 * Ends the program unless the condition holds, giving the place and, if the source file is at hand, the line itself.
 * For programmer errors, never for bad input.
 *
 * This is a function because a macro would rewrite every member called check in headers included later, as in fmt.
 */
[[gnu::always_inline]] constexpr void check(
	bool bCondition, ZConstruct::Detail::FCallSite Site = {__builtin_FILE(), __builtin_LINE()})
{
	if (UNLIKELY(!bCondition))
	{
		ZConstruct::Detail::CheckFailed(Site.File, Site.Line);
	}
}

/** Takes smart pointers and other classes whose conversion to bool is explicit. */
template <typename ConditionType>
	requires(std::is_class_v<ConditionType>)
constexpr void check(
	const ConditionType& Condition, ZConstruct::Detail::FCallSite Site = {__builtin_FILE(), __builtin_LINE()})
{
	check(static_cast<bool>(Condition), Site);
}

/** As check, for a condition whose side effects are needed. Qt's containers have members of this name. */
constexpr void verify(const auto& Condition, ZConstruct::Detail::FCallSite Site = {__builtin_FILE(), __builtin_LINE()})
{
	check(static_cast<bool>(Condition), Site);
}

// These are blocks, as in Unreal, because code written for it often leaves out the semicolon.
#define ZC_CHECK_BLOCK(bHolds, ...) \
	{ \
		LIKELY(bHolds) ? void() : ::ZConstruct::Detail::CheckFailed(__VA_ARGS__); \
	}

/** As check, with a printf-style message. */
#define checkf(Condition, ...) ZC_CHECK_BLOCK((Condition), #Condition, __FILE__, __LINE__, __VA_ARGS__)

#define verifyf(Condition, ...) checkf(Condition, __VA_ARGS__)

// The slow forms are for checks too dear to leave on. Define DO_GUARD_SLOW as 1 to run them.
#ifndef DO_GUARD_SLOW
#define DO_GUARD_SLOW 0
#endif
#define checkSlow(...) ZC_CHECK_BLOCK(!DO_GUARD_SLOW || (__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)
#define checkfSlow(Condition, ...) \
	ZC_CHECK_BLOCK(!DO_GUARD_SLOW || (Condition), #Condition, __FILE__, __LINE__, __VA_ARGS__)
#define verifySlow(...) ZC_CHECK_BLOCK((__VA_ARGS__) || !DO_GUARD_SLOW, #__VA_ARGS__, __FILE__, __LINE__)

#define checkNoEntry() \
	{ \
		::ZConstruct::Detail::CheckFailed("this code should never be reached", __FILE__, __LINE__); \
	}
#define unimplemented() \
	{ \
		::ZConstruct::Detail::CheckFailed("this function is not implemented", __FILE__, __LINE__); \
	}

/** Fails the second time that it is reached. */
#define checkNoReentry() \
	{ \
		static bool bZ_WasReached = false; \
		checkf(!bZ_WasReached, "This code must run only once"); \
		bZ_WasReached = true; \
	}

/** Fails if it is reached again before its scope has ended. It needs Templates/UnrealTemplate.h. */
#define checkNoRecursion() \
	static thread_local int32 UE_JOIN(Z_Depth, __LINE__) = 0; \
	checkf(UE_JOIN(Z_Depth, __LINE__) == 0, "This code must not call itself"); \
	const TScopeCounter<int32> UE_JOIN(Z_DepthScope, __LINE__)(UE_JOIN(Z_Depth, __LINE__))

#define LowLevelFatalError(...) ::ZConstruct::Detail::FatalError(__VA_ARGS__)

/** Runs statements that exist only to check something. */
#define checkCode(...) \
	do \
	{ \
		__VA_ARGS__; \
	} while (false)

#define ZC_ENSURE(bAlways, Condition, ConditionText, ...) \
	::ZConstruct::Detail::EnsureResult(LIKELY(Condition) \
		|| ::ZConstruct::Detail::EnsureFailed(bAlways, ConditionText, __FILE__, __LINE__ __VA_OPT__(, ) __VA_ARGS__))

/** Yields the condition and carries on. The first failure at each place is logged as an error. */
#define ensure(...) ZC_ENSURE(false, (__VA_ARGS__), #__VA_ARGS__)
#define ensureMsgf(Condition, ...) ZC_ENSURE(false, Condition, #Condition, __VA_ARGS__)

/** As ensure, but every failure is logged. */
#define ensureAlways(...) ZC_ENSURE(true, (__VA_ARGS__), #__VA_ARGS__)
#define ensureAlwaysMsgf(Condition, ...) ZC_ENSURE(true, Condition, #Condition, __VA_ARGS__)
