#pragma once

#include "Containers/UnrealString.h"
#include "Misc/EnumClassFlags.h"
#include "Misc/Result.h"
#include "Templates/SharedPointer.h"

namespace ZConstruct::Detail
{
struct FCompiledRegex;
struct FRegexSearch;
}

/** Options for the constructor of FRegexPattern. */
enum class ERegexPatternFlags
{
	None = 0,
	CaseInsensitive = 1 << 0
};
ENUM_CLASS_FLAGS(ERegexPatternFlags)

/** A regular expression in ICU's syntax. One that cannot be compiled is logged, and matches nothing. */
class CORE_API FRegexPattern
{
public:
	explicit FRegexPattern(const FString& Source, ERegexPatternFlags Flags = ERegexPatternFlags::None);

	/** Why it could not be compiled, if so. */
	[[nodiscard]] const FStatus& GetStatus() const { return Status; }

private:
	friend class FRegexMatcher;

	TSharedPtr<ZConstruct::Detail::FCompiledRegex> Compiled;
	FStatus Status;
};

/**
 * Finds a pattern's matches in a copy of a string. Positions count bytes, as FString's do, and are INDEX_NONE when
 * there is no match or the group took no part in it. Threads may share a pattern, but not a matcher.
 */
class CORE_API FRegexMatcher
{
public:
	FRegexMatcher(const FRegexPattern& Pattern, FString Input);

	bool FindNext();

	[[nodiscard]] int32 GetMatchBeginning() const { return GetCaptureGroupBeginning(0); }
	[[nodiscard]] int32 GetMatchEnding() const { return GetCaptureGroupEnding(0); }

	/** Group 0 is the whole match. */
	[[nodiscard]] int32 GetCaptureGroupBeginning(int32 Index) const;
	[[nodiscard]] int32 GetCaptureGroupEnding(int32 Index) const;
	[[nodiscard]] FString GetCaptureGroup(int32 Index) const;

	/** Starts again, within this part of the string. */
	void SetLimits(int32 Begin, int32 End);
	[[nodiscard]] int32 GetBeginLimit() const;
	[[nodiscard]] int32 GetEndLimit() const;

private:
	TSharedRef<ZConstruct::Detail::FRegexSearch> Search;
};
