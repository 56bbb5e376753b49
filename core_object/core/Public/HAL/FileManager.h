#pragma once

#include "GenericPlatform/GenericPlatformFile.h"
#include "Misc/DateTime.h"
#include "Serialization/Archive.h"
#include "Templates/Function.h"

/** Combine these for the WriteFlags of IFileManager and FFileHelper. */
enum EFileWrite : uint32
{
	FILEWRITE_None = 0,
	FILEWRITE_NoReplaceExisting = 1 << 1,
	FILEWRITE_EvenIfReadOnly = 1 << 2,
	FILEWRITE_Append = 1 << 3,
	FILEWRITE_AllowRead = 1 << 4, // Always so on this platform.
	FILEWRITE_Silent = 1 << 5 // A failure is not logged.
};

/** Combine these for the ReadFlags of IFileManager and FFileHelper. */
enum EFileRead : uint32
{
	FILEREAD_None = 0,
	FILEREAD_Silent = 1 << 1, // A failure is not logged.
	FILEREAD_AllowWrite = 1 << 2 // Always so on this platform.
};

/** What IFileManager::Copy returns. Success is 0, so compare it with COPY_OK. */
enum ECopyResult : uint32
{
	COPY_OK,
	COPY_Fail
};

/** Files and directories: `IFileManager::Get().FileExists(*Path)`. Relative paths start at the working directory. */
class CORE_API IFileManager
{
public:
	static IFileManager& Get();

	/**
	 * The caller deletes the archive. Null on failure, with the reason in the log. A writer makes missing directories
	 * and writes in place; Close says whether it all arrived. To replace a file safely, use
	 * FFileHelper::SaveAtomically.
	 */
	[[nodiscard]] FArchive* CreateFileReader(const TCHAR* Filename, uint32 ReadFlags = 0);
	[[nodiscard]] FArchive* CreateFileWriter(const TCHAR* Filename, uint32 WriteFlags = 0);

	[[nodiscard]] bool FileExists(const TCHAR* Filename);
	[[nodiscard]] bool DirectoryExists(const TCHAR* Directory);
	[[nodiscard]] bool IsReadOnly(const TCHAR* Filename);

	/** -1 if there is no such file. */
	[[nodiscard]] int64 FileSize(const TCHAR* Filename);

	/** When it was last changed, in UTC, or FDateTime::MinValue(). */
	[[nodiscard]] FDateTime GetTimeStamp(const TCHAR* Filename);
	bool SetTimeStamp(const TCHAR* Filename, FDateTime UtcTime) { return Physical().SetTimeStamp(Filename, UtcTime); }
	[[nodiscard]] FDateTime GetAccessTimeStamp(const TCHAR* Filename) { return GetStatData(Filename).AccessTime; }
	[[nodiscard]] FFileStatData GetStatData(const TCHAR* Path) { return Physical().GetStatData(Path); }

	/** -1 if there is no such file. */
	[[nodiscard]] double GetFileAgeSeconds(const TCHAR* Filename)
	{
		return FileExists(Filename) ? (FDateTime::UtcNow() - GetTimeStamp(Filename)).GetTotalSeconds() : -1;
	}

	[[nodiscard]] FString ConvertToAbsolutePathForExternalAppForRead(const TCHAR* Filename)
	{
		return Physical().ConvertToAbsolutePathForExternalAppForRead(Filename);
	}
	[[nodiscard]] FString ConvertToAbsolutePathForExternalAppForWrite(const TCHAR* Filename)
	{
		return ConvertToAbsolutePathForExternalAppForRead(Filename);
	}

	bool Delete(const TCHAR* Filename, bool bRequireExists = false, bool bEvenReadOnly = false, bool bQuiet = false);
	bool Move(const TCHAR* Destination, const TCHAR* Source, bool bReplace = true, bool bEvenIfReadOnly = false);

	/** Attributes always move with the file, and nothing is tried twice. */
	bool Move(const TCHAR* Destination, const TCHAR* Source, bool bReplace, bool bEvenIfReadOnly, bool /*bAttributes*/,
		bool /*bDoNotRetryOrError*/ = false)
	{
		return Move(Destination, Source, bReplace, bEvenIfReadOnly);
	}
	uint32 Copy(const TCHAR* Destination, const TCHAR* Source, bool bReplace = true, bool bEvenIfReadOnly = false);

	/** With bTree, also its missing parents. True if it exists afterwards. */
	bool MakeDirectory(const TCHAR* Path, bool bTree = false);

	/** With bTree, also all that it holds. Links are removed, never followed. */
	bool DeleteDirectory(const TCHAR* Path, bool bRequireExists = false, bool bTree = false);

	/** Visits each path in order of name, until the visitor returns false. Recursion does not follow links. */
	using FDirectoryVisitorFunc = TFunctionRef<bool(const TCHAR* Path, bool bIsDirectory)>;
	bool IterateDirectory(const TCHAR* Directory, FDirectoryVisitorFunc Visitor);
	bool IterateDirectoryRecursively(const TCHAR* Directory, FDirectoryVisitorFunc Visitor);
	bool IterateDirectoryStat(const TCHAR* Directory, IPlatformFile::FDirectoryStatVisitorFunc Visitor)
	{
		return Physical().IterateDirectoryStat(Directory, Visitor);
	}
	bool IterateDirectoryStatRecursively(const TCHAR* Directory, IPlatformFile::FDirectoryStatVisitorFunc Visitor)
	{
		return Physical().IterateDirectoryStatRecursively(Directory, Visitor);
	}

	/** Adds the names, without their directory, that match a path whose last part may have * and ?. */
	void FindFiles(TArray<FString>& OutNames, const TCHAR* Pattern, bool bFiles, bool bDirectories);

	/** Adds the names of the files that have an extension such as "ini" or ".ini", or of all if it is null. */
	void FindFiles(TArray<FString>& OutNames, const TCHAR* Directory, const TCHAR* Extension = nullptr);

	/** Gives whole paths. */
	void FindFilesRecursive(TArray<FString>& OutPaths, const TCHAR* Directory, const TCHAR* NamePattern, bool bFiles,
		bool bDirectories, bool bClearPaths = true);

private:
	IFileManager() = default;
	static IPlatformFile& Physical() { return IPlatformFile::GetPlatformPhysical(); }
};
