#include "Misc/FileHelper.h"

#include "HAL/FileLog.h"
#include "Templates/UniquePtr.h"

using ZConstruct::Detail::LogFileFailure;

namespace
{
template <class T>
bool TakeFileContents(T& OutContents, TResult<T> Contents, const TCHAR* Filename, uint32 ReadFlags)
{
	if (!Contents)
	{
		return LogFileFailure(
			Contents.GetStatus(), (ReadFlags & FILEREAD_Silent) || !IFileManager::Get().FileExists(Filename));
	}
	OutContents = MoveTemp(*Contents);
	return true;
}

FStatus WriteAllBytes(FArchive& Archive, TArrayView<const uint8> Bytes)
{
	Archive.Serialize(const_cast<uint8*>(Bytes.GetData()), Bytes.Num());
	Archive.Close();
	return Archive.GetStatus();
}
}

TResult<FString> FFileHelper::ReadText(FStringView Path, int64 MaxBytes, FTextEncoding* OutEncoding)
{
	const TResult<TArray<uint8>> Bytes = ReadBytes(Path, MaxBytes);
	return Bytes ? FTextEncoding::Decode(*Bytes, Path, OutEncoding) : Bytes.GetStatus();
}

FStatus FFileHelper::SaveAtomically(FStringView Path, TArrayView<const uint8> Bytes, uint32 WriteFlags)
{
	return SaveAtomically(Path, [&](FArchive& Archive) { return WriteAllBytes(Archive, Bytes); }, WriteFlags);
}

FStatus FFileHelper::SaveTextAtomically(FStringView Path, FStringView Text, FTextEncoding Encoding)
{
	if (Encoding == FTextEncoding())
	{
		return SaveAtomically(Path, MakeArrayView(reinterpret_cast<const uint8*>(Text.GetData()), Text.Len()));
	}
	return SaveAtomically(Path, Encoding.Encode(Text));
}

bool FFileHelper::LoadFileToArray(TArray<uint8>& OutBytes, const TCHAR* Filename, uint32 ReadFlags)
{
	return TakeFileContents(OutBytes, ReadBytes(Filename), Filename, ReadFlags);
}

bool FFileHelper::LoadFileToString(FString& OutText, const TCHAR* Filename, EHashOptions, uint32 ReadFlags)
{
	return TakeFileContents(OutText, ReadText(Filename), Filename, ReadFlags);
}

bool FFileHelper::LoadFileToStringArray(TArray<FString>& OutLines, const TCHAR* Filename)
{
	FString Text;
	if (!LoadFileToString(Text, Filename))
	{
		return false;
	}
	Text.ParseIntoArrayLines(OutLines, false);
	if (!OutLines.IsEmpty() && OutLines.Last().IsEmpty())
	{
		OutLines.Pop();
	}
	return true;
}

void FFileHelper::BufferToString(FString& OutText, const uint8* Bytes, int32 Count)
{
	const TResult<FString> Text = FTextEncoding::Decode(MakeArrayView(Bytes, Count), "BufferToString");
	OutText = LogFileFailure(Text.GetStatus(), false) ? *Text : FString();
}

bool FFileHelper::SaveArrayToFile(
	TArrayView<const uint8> Bytes, const TCHAR* Filename, IFileManager*, uint32 WriteFlags)
{
	const bool bSilent = WriteFlags & FILEWRITE_Silent;
	if (WriteFlags & FILEWRITE_Append)
	{
		const TUniquePtr<FArchive> Writer(IFileManager::Get().CreateFileWriter(Filename, WriteFlags));
		return Writer && LogFileFailure(WriteAllBytes(*Writer, Bytes), bSilent);
	}
	return LogFileFailure(SaveAtomically(Filename, Bytes, WriteFlags), bSilent);
}

bool FFileHelper::SaveStringToFile(
	FStringView Text, const TCHAR* Filename, EEncodingOptions Options, IFileManager*, uint32 WriteFlags)
{
	const bool bAtStart = !(WriteFlags & FILEWRITE_Append) || IFileManager::Get().FileSize(Filename) <= 0;
	const bool bUtf16 = Options == EEncodingOptions::ForceUnicode;
	const FTextEncoding Encoding{
		.bUtf16 = bUtf16, .bByteOrderMark = bAtStart && (bUtf16 || Options == EEncodingOptions::ForceUTF8)};
	return SaveArrayToFile(Encoding.Encode(Text), Filename, nullptr, WriteFlags);
}

bool FFileHelper::SaveStringArrayToFile(
	const TArray<FString>& Lines, const TCHAR* Filename, EEncodingOptions Options, IFileManager*, uint32 WriteFlags)
{
	const FString Text = FString::Join(Lines, LINE_TERMINATOR) + (Lines.IsEmpty() ? "" : LINE_TERMINATOR);
	return SaveStringToFile(Text, Filename, Options, nullptr, WriteFlags);
}

bool FFileHelper::LoadFileToStringWithLineVisitor(const TCHAR* Filename, TFunctionRef<void(FStringView Line)> Visitor)
{
	TArray<FString> Lines;
	const bool bLoaded = LoadFileToStringArray(Lines, Filename);
	for (const FString& Line : Lines)
	{
		Visitor(Line);
	}
	return bLoaded;
}

bool FFileHelper::LoadFileToStringArrayWithPredicate(
	TArray<FString>& OutLines, const TCHAR* Filename, TFunctionRef<bool(const FString&)> ShouldKeep)
{
	const bool bLoaded = LoadFileToStringArray(OutLines, Filename);
	OutLines.RemoveAll([&](const FString& Line) { return bLoaded && !ShouldKeep(Line); });
	return bLoaded;
}
