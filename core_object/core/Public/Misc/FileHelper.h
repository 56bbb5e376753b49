#pragma once

#include "HAL/FileManager.h"
#include "Misc/TextEncoding.h"

/**
 * Reads and writes whole files. ReadBytes, ReadText and SaveAtomically return errors that name the file and the cause.
 * Unreal's functions do the same work and return a bool, with the cause in the log unless the file is merely absent.
 */
struct CORE_API FFileHelper
{
	/** The most that an array can take from a file. */
	static constexpr int64 MaxFileBytes = INT32_MAX - 1;

	enum class EHashOptions
	{
		None
	};

	enum class EEncodingOptions
	{
		AutoDetect, // UTF-8 with no byte order mark, as are ForceAnsi and ForceUTF8WithoutBOM.
		ForceAnsi,
		ForceUnicode, // UTF-16, little-endian, with a mark.
		ForceUTF8, // With a mark.
		ForceUTF8WithoutBOM
	};

	/** A file larger than MaxBytes is refused before it is read. */
	static TResult<TArray<uint8>> ReadBytes(FStringView Path, int64 MaxBytes = MaxFileBytes);

	/** ReadBytes, then FTextEncoding::Decode. */
	static TResult<FString> ReadText(
		FStringView Path, int64 MaxBytes = MaxFileBytes, FTextEncoding* OutEncoding = nullptr);

	/**
	 * Replaces a file, or leaves it as it was: the bytes go to a temporary file beside it, reach the disk, and only
	 * then take its name. It makes missing directories, keeps the permissions, and replaces a link's target and not the
	 * link. If Write fails, or sets an error on the archive, nothing is replaced.
	 */
	static FStatus SaveAtomically(FStringView Path, TFunctionRef<FStatus(FArchive&)> Write, uint32 WriteFlags = 0);
	static FStatus SaveAtomically(FStringView Path, TArrayView<const uint8> Bytes, uint32 WriteFlags = 0);
	static FStatus SaveTextAtomically(FStringView Path, FStringView Text, FTextEncoding Encoding = {});

	/** A failure leaves the result as it was. */
	static bool LoadFileToArray(TArray<uint8>& OutBytes, const TCHAR* Filename, uint32 ReadFlags = 0);
	static bool LoadFileToString(
		FString& OutText, const TCHAR* Filename, EHashOptions = EHashOptions::None, uint32 ReadFlags = 0);
	static bool LoadFileToStringArray(TArray<FString>& OutLines, const TCHAR* Filename);
	static bool LoadFileToStringWithLineVisitor(const TCHAR* Filename, TFunctionRef<void(FStringView Line)> Visitor);
	static bool LoadFileToStringArrayWithPredicate(
		TArray<FString>& OutLines, const TCHAR* Filename, TFunctionRef<bool(const FString&)> ShouldKeep);
	static bool LoadANSITextFileToStrings(const TCHAR* Filename, IFileManager*, TArray<FString>& OutLines)
	{
		return LoadFileToStringArray(OutLines, Filename);
	}
	static void BufferToString(FString& OutText, const uint8* Bytes, int32 Count);

	/** These save atomically, unless they append. */
	static bool SaveArrayToFile(
		TArrayView<const uint8> Bytes, const TCHAR* Filename, IFileManager* = nullptr, uint32 WriteFlags = 0);
	static bool SaveStringToFile(FStringView Text, const TCHAR* Filename,
		EEncodingOptions Options = EEncodingOptions::AutoDetect, IFileManager* = nullptr, uint32 WriteFlags = 0);
	static bool SaveStringArrayToFile(const TArray<FString>& Lines, const TCHAR* Filename,
		EEncodingOptions Options = EEncodingOptions::AutoDetect, IFileManager* = nullptr, uint32 WriteFlags = 0);
};
