#pragma once

#include "GameplayTag.h"
#include "Misc/OutputDevice.h"

namespace ZConstruct::Detail
{
/** Reads the short text forms of tags, containers and queries. */
struct FTagReader
{
	FTagReader(const TCHAR* Text, FOutputDevice* InErrors)
		: Rest(Text)
		, Errors(InErrors)
	{
	}

	bool Peek(TCHAR Char)
	{
		Rest = Rest.TrimStart();
		return Rest.StartsWith(Char);
	}

	bool Take(TCHAR Char)
	{
		const bool bThere = Peek(Char);
		Rest.RemovePrefix(bThere);
		return bThere;
	}

	/** Up to the next comma, parenthesis or equals sign. */
	FStringView TakeWord();

	/** Whether a list of members comes next, as in `(Name=`. */
	bool PeekMembers() const;

	/** A name, with or without quotes, or `(TagName=...)`. */
	bool ReadTag(FGameplayTag& OutTag);

	/** Returns false. */
	bool Fail(const FString& Cause) const;

	FStringView Rest;
	FOutputDevice* Errors;
};
}
