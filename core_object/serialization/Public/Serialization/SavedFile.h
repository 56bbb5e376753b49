#pragma once

#include "Containers/ArrayView.h"
#include "Misc/Result.h"
#include "Serialization/SaveOptions.h"

/**
 * Works on a saved graph or package without the classes that wrote it, and without an object system. Any thread.
 * Each function takes either form. SourceName, such as the file's path, starts each error.
 */
struct COREUOBJECT_API FSavedFile
{
	/** The version of both forms that this build writes. It reads every one up to this. */
	static constexpr int32 Version = 1;

	/** By the first bytes alone: whatever is not binary is taken for JSON. */
	static ESaveFormat GetFormat(TConstArrayView<uint8> Bytes);

	/** Checks the syntax, the checksum and the list of objects, and returns how many objects are listed. */
	static TResult<int32> Check(TConstArrayView<uint8> Bytes, FStringView SourceName);

	static TResult<FString> ToJson(TConstArrayView<uint8> Bytes, FStringView SourceName);
	static TResult<TArray<uint8>> ToBinary(TConstArrayView<uint8> Bytes, FStringView SourceName);

	/** A line for each value that differs, such as "Hero.Health: 50 -> 80". The order of members does not count. */
	static TResult<TArray<FString>> Compare(
		TConstArrayView<uint8> Left, FStringView LeftName, TConstArrayView<uint8> Right, FStringView RightName);
};
