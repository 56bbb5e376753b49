#pragma once

#include "Containers/ArrayView.h"
#include "Misc/Result.h"

/** How a text file stores its characters. The default is plain UTF-8. Every reader of typed files decodes with this. */
struct CORE_API FTextEncoding
{
	/**
	 * Turns UTF-8 or UTF-16 of either byte order, with or without a byte order mark, into UTF-8 with none. Line ends
	 * stay as they are. An invalid or null character gives the error "<SourceName>:<line>:<column>: <cause>".
	 */
	static TResult<FString> Decode(
		TArrayView<const uint8> Bytes, FStringView SourceName, FTextEncoding* OutEncoding = nullptr);

	[[nodiscard]] TArray<uint8> Encode(FStringView Text) const;

	bool operator==(const FTextEncoding&) const = default;

	bool bUtf16 = false;
	bool bBigEndian = false;
	bool bByteOrderMark = false;
};
