#pragma once

#include "Internationalization/TextKey.h"
#include "Misc/Optional.h"
#include "Misc/Result.h"

namespace ZConstruct::Detail
{
struct FPortableObjectEntry
{
	/** Empty for an entry with no context, which translates its source under any key. */
	FTextId Id;

	/** Unset if the file gives only the key. */
	TOptional<FString> Source;
	FString Translation;
};

/** The finished translations of a gettext PO file: those that are fuzzy, obsolete or empty are left out. */
TResult<TArray<FPortableObjectEntry>> ParsePortableObject(FStringView Text, FStringView SourceName);
}
