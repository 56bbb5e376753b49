#include "HAL/FileManager.h"
#include "Misc/Paths.h"

#include <cerrno>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

template <class ByteType, class FunctionType>
static bool MoveAllBytes(int Descriptor, ByteType* Bytes, int64 Count, FunctionType Move)
{
	while (Count > 0)
	{
		const SSIZE_T Moved = Move(Descriptor, Bytes, Count);
		if (Moved == 0 || (Moved < 0 && errno != EINTR))
		{
			return false;
		}
		Bytes += Moved > 0 ? Moved : 0;
		Count -= Moved > 0 ? Moved : 0;
	}
	return Count == 0;
}

static auto GatherFilesEndingWith(TArray<FString>& OutPaths, const TCHAR* Extension)
{
	return [&OutPaths, Extension](const TCHAR* Path, bool bIsDirectory)
	{
		if (!bIsDirectory && (!Extension || !*Extension || FStringView(Path).EndsWith(Extension)))
		{
			OutPaths.Add(Path);
		}
		return true;
	};
}

IFileHandle::~IFileHandle()
{
	close(Descriptor);
}

int64 IFileHandle::Tell()
{
	return lseek(Descriptor, 0, SEEK_CUR);
}

int64 IFileHandle::Size()
{
	struct stat Facts = {};
	return fstat(Descriptor, &Facts) == 0 ? Facts.st_size : -1;
}

bool IFileHandle::Seek(int64 Position)
{
	return lseek(Descriptor, Position, SEEK_SET) >= 0;
}

bool IFileHandle::Read(uint8* OutBytes, int64 Count)
{
	return MoveAllBytes(Descriptor, OutBytes, Count, read);
}

bool IFileHandle::Write(const uint8* Bytes, int64 Count)
{
	return MoveAllBytes(Descriptor, Bytes, Count, write);
}

bool IFileHandle::Flush(bool bFullFlush)
{
	return !bFullFlush || fsync(Descriptor) == 0;
}

bool IFileHandle::Truncate(int64 NewSize)
{
	return ftruncate(Descriptor, NewSize) == 0;
}

IPlatformFile& IPlatformFile::GetPlatformPhysical()
{
	static IPlatformFile Files;
	return Files;
}

IFileHandle* IPlatformFile::OpenRead(const TCHAR* Filename, bool /*bAllowWrite*/)
{
	if (DirectoryExists(Filename))
	{
		errno = EISDIR;
		return nullptr;
	}
	const int Descriptor = open(Filename, O_RDONLY | O_CLOEXEC);
	return Descriptor < 0 ? nullptr : new IFileHandle(Descriptor);
}

IFileHandle* IPlatformFile::OpenWrite(const TCHAR* Filename, bool bAppend, bool bAllowRead)
{
	if (IsReadOnly(Filename))
	{
		errno = EACCES;
		return nullptr;
	}
	const int Descriptor =
		open(Filename, O_CREAT | O_CLOEXEC | (bAllowRead ? O_RDWR : O_WRONLY) | (bAppend ? 0 : O_TRUNC), 0666);
	return Descriptor < 0 ? nullptr : (lseek(Descriptor, 0, SEEK_END), new IFileHandle(Descriptor));
}

FFileStatData IPlatformFile::GetStatData(const TCHAR* Path)
{
	struct stat Facts = {};
	if (stat(Path, &Facts) != 0)
	{
		return {};
	}
	const auto ToTime = [](const timespec& Time)
	{ return FDateTime::FromUnixTimestamp(Time.tv_sec) + FTimespan(Time.tv_nsec / ETimespan::NanosecondsPerTick); };
	const bool bIsDirectory = S_ISDIR(Facts.st_mode);
	return {ToTime(Facts.st_ctim), ToTime(Facts.st_atim), ToTime(Facts.st_mtim), bIsDirectory ? -1 : Facts.st_size,
		bIsDirectory, IFileManager::Get().IsReadOnly(Path), true};
}

bool IPlatformFile::SetTimeStamp(const TCHAR* Filename, FDateTime UtcTime)
{
	const timespec Times[] = {{0, UTIME_OMIT},
		{UtcTime.ToUnixTimestamp(), UtcTime.GetTicks() % ETimespan::TicksPerSecond * ETimespan::NanosecondsPerTick}};
	return utimensat(AT_FDCWD, Filename, Times, 0) == 0;
}

bool IPlatformFile::SetReadOnly(const TCHAR* Filename, bool bReadOnly)
{
	struct stat Facts = {};
	return stat(Filename, &Facts) == 0
		&& chmod(Filename, bReadOnly ? Facts.st_mode & ~0222u : Facts.st_mode | S_IWUSR) == 0;
}

bool IPlatformFile::DeleteFile(const TCHAR* Filename)
{
	return IFileManager::Get().Delete(Filename, true, false, true);
}

bool IPlatformFile::MoveFile(const TCHAR* To, const TCHAR* From)
{
	return IFileManager::Get().Move(To, From, false);
}

bool IPlatformFile::CopyFile(const TCHAR* To, const TCHAR* From)
{
	return IFileManager::Get().Copy(To, From) == COPY_OK;
}

bool IPlatformFile::CreateDirectory(const TCHAR* Directory)
{
	return IFileManager::Get().MakeDirectory(Directory);
}

bool IPlatformFile::CreateDirectoryTree(const TCHAR* Directory)
{
	return IFileManager::Get().MakeDirectory(Directory, true);
}

bool IPlatformFile::DeleteDirectory(const TCHAR* Directory)
{
	return IFileManager::Get().DeleteDirectory(Directory);
}

bool IPlatformFile::DeleteDirectoryRecursively(const TCHAR* Directory)
{
	return IFileManager::Get().DeleteDirectory(Directory, false, true);
}

bool IPlatformFile::CopyDirectoryTree(const TCHAR* To, const TCHAR* From, bool bOverwriteAllExisting)
{
	// A copy into its own source would never end.
	if (!DirectoryExists(From) || FPaths::IsUnderDirectory(To, From) || !CreateDirectoryTree(To))
	{
		return false;
	}
	return IterateDirectoryRecursively(From,
		[&](const TCHAR* Path, bool bIsDirectory)
		{
			const FString Target = FString(To) / FStringView(Path).RightChop(FCString::Strlen(From));
			return bIsDirectory ? CreateDirectory(*Target)
								: (!bOverwriteAllExisting && FileExists(*Target)) || CopyFile(*Target, Path);
		});
}

bool IPlatformFile::IterateDirectory(const TCHAR* Directory, FDirectoryVisitorFunc Visitor)
{
	return IFileManager::Get().IterateDirectory(Directory, Visitor);
}

bool IPlatformFile::IterateDirectoryRecursively(const TCHAR* Directory, FDirectoryVisitorFunc Visitor)
{
	return IFileManager::Get().IterateDirectoryRecursively(Directory, Visitor);
}

bool IPlatformFile::IterateDirectoryStat(const TCHAR* Directory, FDirectoryStatVisitorFunc Visitor)
{
	return IterateDirectory(Directory, [&](const TCHAR* Path, bool) { return Visitor(Path, GetStatData(Path)); });
}

bool IPlatformFile::IterateDirectoryStatRecursively(const TCHAR* Directory, FDirectoryStatVisitorFunc Visitor)
{
	return IterateDirectoryRecursively(
		Directory, [&](const TCHAR* Path, bool) { return Visitor(Path, GetStatData(Path)); });
}

void IPlatformFile::FindFiles(TArray<FString>& OutPaths, const TCHAR* Directory, const TCHAR* Extension)
{
	IterateDirectory(Directory, GatherFilesEndingWith(OutPaths, Extension));
}

void IPlatformFile::FindFilesRecursively(TArray<FString>& OutPaths, const TCHAR* Directory, const TCHAR* Extension)
{
	IterateDirectoryRecursively(Directory, GatherFilesEndingWith(OutPaths, Extension));
}

FString IPlatformFile::ConvertToAbsolutePathForExternalAppForRead(const TCHAR* Filename)
{
	return FPaths::ConvertRelativePathToFull(Filename);
}
