#pragma once

#include "Misc/DateTime.h"
#include "Templates/Function.h"

/** What is known of a file or directory. Times are in UTC. */
struct FFileStatData
{
	FDateTime CreationTime; // When its entry last changed, which is the nearest that every file system has.
	FDateTime AccessTime;
	FDateTime ModificationTime;
	int64 FileSize = -1; // Also for a directory.
	bool bIsDirectory = false;
	bool bIsReadOnly = false;
	bool bIsValid = false;
};

/** An open file, with no buffer. Delete it to close it. */
class CORE_API IFileHandle
{
public:
	~IFileHandle();
	UE_NONCOPYABLE(IFileHandle)

	[[nodiscard]] int64 Tell();
	[[nodiscard]] int64 Size();
	bool Seek(int64 Position);
	bool SeekFromEnd(int64 Offset = 0) { return Seek(Size() + Offset); }

	/** False unless all the bytes were moved. */
	bool Read(uint8* OutBytes, int64 Count);
	bool Write(const uint8* Bytes, int64 Count);

	/** With bFullFlush, waits for the disk. */
	bool Flush(bool bFullFlush = false);
	bool Truncate(int64 NewSize);

private:
	friend class IPlatformFile;
	explicit IFileHandle(int InDescriptor)
		: Descriptor(InDescriptor)
	{
	}

	int Descriptor;
};

/** The files of IFileManager, by Unreal's lower-level names. There is one layer, the real file system. */
class CORE_API IPlatformFile
{
public:
	static IPlatformFile& GetPlatformPhysical();

	/** Return false from Visit to stop. */
	struct FDirectoryVisitor
	{
		virtual ~FDirectoryVisitor() = default;
		virtual bool Visit(const TCHAR* Path, bool bIsDirectory) = 0;
		bool operator()(const TCHAR* Path, bool bIsDirectory) { return Visit(Path, bIsDirectory); }
	};
	struct FDirectoryStatVisitor
	{
		virtual ~FDirectoryStatVisitor() = default;
		virtual bool Visit(const TCHAR* Path, const FFileStatData& Facts) = 0;
		bool operator()(const TCHAR* Path, const FFileStatData& Facts) { return Visit(Path, Facts); }
	};

	/** Either visitor above converts to one of these. */
	using FDirectoryVisitorFunc = TFunctionRef<bool(const TCHAR*, bool)>;
	using FDirectoryStatVisitorFunc = TFunctionRef<bool(const TCHAR*, const FFileStatData&)>;

	/** Null on failure, with the cause in FPlatformMisc::GetLastError. Without bAppend, a writer empties the file. */
	[[nodiscard]] IFileHandle* OpenRead(const TCHAR* Filename, bool bAllowWrite = false);
	[[nodiscard]] IFileHandle* OpenWrite(const TCHAR* Filename, bool bAppend = false, bool bAllowRead = false);

	[[nodiscard]] FFileStatData GetStatData(const TCHAR* Path);
	[[nodiscard]] bool FileExists(const TCHAR* Filename) { return FileSize(Filename) >= 0; }
	[[nodiscard]] bool DirectoryExists(const TCHAR* Directory) { return GetStatData(Directory).bIsDirectory; }
	[[nodiscard]] int64 FileSize(const TCHAR* Filename) { return GetStatData(Filename).FileSize; }
	[[nodiscard]] bool IsReadOnly(const TCHAR* Filename) { return GetStatData(Filename).bIsReadOnly; }
	[[nodiscard]] FDateTime GetTimeStamp(const TCHAR* Filename) { return GetStatData(Filename).ModificationTime; }
	[[nodiscard]] FDateTime GetAccessTimeStamp(const TCHAR* Filename) { return GetStatData(Filename).AccessTime; }
	bool SetTimeStamp(const TCHAR* Filename, FDateTime UtcTime);
	bool SetReadOnly(const TCHAR* Filename, bool bReadOnly);

	/** MoveFile never replaces a file, and CopyFile does. */
	bool DeleteFile(const TCHAR* Filename);
	bool MoveFile(const TCHAR* To, const TCHAR* From);
	bool CopyFile(const TCHAR* To, const TCHAR* From);

	bool CreateDirectory(const TCHAR* Directory);
	bool CreateDirectoryTree(const TCHAR* Directory);
	bool DeleteDirectory(const TCHAR* Directory);
	bool DeleteDirectoryRecursively(const TCHAR* Directory);
	bool CopyDirectoryTree(const TCHAR* To, const TCHAR* From, bool bOverwriteAllExisting);

	bool IterateDirectory(const TCHAR* Directory, FDirectoryVisitorFunc Visitor);
	bool IterateDirectoryRecursively(const TCHAR* Directory, FDirectoryVisitorFunc Visitor);
	bool IterateDirectoryStat(const TCHAR* Directory, FDirectoryStatVisitorFunc Visitor);
	bool IterateDirectoryStatRecursively(const TCHAR* Directory, FDirectoryStatVisitorFunc Visitor);

	/** Add the whole paths of the files that end with an extension such as ".ini", or of all if it is null or empty. */
	void FindFiles(TArray<FString>& OutPaths, const TCHAR* Directory, const TCHAR* Extension);
	void FindFilesRecursively(TArray<FString>& OutPaths, const TCHAR* Directory, const TCHAR* Extension);

	[[nodiscard]] FString ConvertToAbsolutePathForExternalAppForRead(const TCHAR* Filename);
	[[nodiscard]] FString ConvertToAbsolutePathForExternalAppForWrite(const TCHAR* Filename)
	{
		return ConvertToAbsolutePathForExternalAppForRead(Filename);
	}

private:
	IPlatformFile() = default;
};

/** The way to the one IPlatformFile: `FPlatformFileManager::Get().GetPlatformFile()`. */
struct FPlatformFileManager
{
	static FPlatformFileManager& Get()
	{
		static FPlatformFileManager Manager;
		return Manager;
	}
	IPlatformFile& GetPlatformFile() { return IPlatformFile::GetPlatformPhysical(); }
};
