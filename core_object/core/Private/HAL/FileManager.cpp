#include "HAL/FileManager.h"

#include "HAL/FileArchive.h"
#include "HAL/FileLog.h"
#include "Logging/LogMacros.h"
#include "Math/UnrealMathUtility.h"
#include "Misc/FileHelper.h"
#include "Misc/Paths.h"

#include <cerrno>
#include <cstdio>
#include <dirent.h>
#include <sys/stat.h>
#include <unistd.h>

DEFINE_LOG_CATEGORY_STATIC(LogFileManager, Log, All);

using ZConstruct::Detail::LogFileFailure;
using ZConstruct::Detail::MakeFileError;

namespace
{
bool IsSymbolicLink(const TCHAR* Path)
{
	struct stat Facts = {};
	return lstat(Path, &Facts) == 0 && S_ISLNK(Facts.st_mode);
}

FArchive* ReleaseOrLog(TResult<TUniquePtr<FArchive>> Opened, bool bSilent)
{
	return LogFileFailure(Opened.GetStatus(), bSilent) ? (*Opened).Release() : nullptr;
}

bool MatchesListing(const TCHAR* Path, const FString& Pattern)
{
	return Pattern == "*.*" || FPaths::GetCleanFilename(Path).MatchesWildcard(Pattern);
}
}

bool ZConstruct::Detail::LogFileFailure(const FStatus& Status, bool bSilent)
{
	UE_CLOG(!Status && !bSilent, LogFileManager, Warning, "%s", *Status.GetError());
	return Status.IsOk();
}

IFileManager& IFileManager::Get()
{
	static IFileManager Manager;
	return Manager;
}

FArchive* IFileManager::CreateFileReader(const TCHAR* Filename, uint32 ReadFlags)
{
	return ReleaseOrLog(ZConstruct::Detail::OpenFileReader(Filename), ReadFlags & FILEREAD_Silent);
}

FArchive* IFileManager::CreateFileWriter(const TCHAR* Filename, uint32 WriteFlags)
{
	return ReleaseOrLog(ZConstruct::Detail::OpenFileWriter(Filename, WriteFlags), WriteFlags & FILEWRITE_Silent);
}

bool IFileManager::FileExists(const TCHAR* Filename)
{
	return FileSize(Filename) >= 0;
}

bool IFileManager::DirectoryExists(const TCHAR* Directory)
{
	struct stat Facts = {};
	return stat(Directory, &Facts) == 0 && S_ISDIR(Facts.st_mode);
}

bool IFileManager::IsReadOnly(const TCHAR* Filename)
{
	// The mode is tested too, since a privileged process has access to every file.
	struct stat Facts = {};
	return stat(Filename, &Facts) == 0 && ((Facts.st_mode & 0222) == 0 || access(Filename, W_OK) != 0);
}

int64 IFileManager::FileSize(const TCHAR* Filename)
{
	struct stat Facts = {};
	return stat(Filename, &Facts) == 0 && !S_ISDIR(Facts.st_mode) ? Facts.st_size : -1;
}

FDateTime IFileManager::GetTimeStamp(const TCHAR* Filename)
{
	struct stat Facts = {};
	return stat(Filename, &Facts) == 0
		? FDateTime::FromUnixTimestamp(Facts.st_mtim.tv_sec) + FTimespan(Facts.st_mtim.tv_nsec / 100)
		: FDateTime::MinValue();
}

bool IFileManager::Delete(const TCHAR* Filename, bool bRequireExists, bool bEvenReadOnly, bool bQuiet)
{
	if (!bEvenReadOnly && IsReadOnly(Filename))
	{
		return LogFileFailure(FStatus::Errorf("%s: cannot delete: the file is read-only", Filename), bQuiet);
	}
	return unlink(Filename) == 0 || (errno == ENOENT && !bRequireExists)
		|| LogFileFailure(MakeFileError(Filename, "delete"), bQuiet);
}

bool IFileManager::Move(const TCHAR* Destination, const TCHAR* Source, bool bReplace, bool bEvenIfReadOnly)
{
	if ((!bReplace && FileExists(Destination)) || (!bEvenIfReadOnly && IsReadOnly(Destination)))
	{
		return LogFileFailure(FStatus::Errorf("%s: the file exists and may not be replaced", Destination), false);
	}
	MakeDirectory(*FPaths::GetPath(Destination), true);
	if (rename(Source, Destination) == 0)
	{
		return true;
	}
	if (errno != EXDEV)
	{
		return LogFileFailure(MakeFileError(Source, "move"), false);
	}
	return Copy(Destination, Source, bReplace, bEvenIfReadOnly) == COPY_OK && Delete(Source, true, true);
}

uint32 IFileManager::Copy(const TCHAR* Destination, const TCHAR* Source, bool bReplace, bool bEvenIfReadOnly)
{
	const TUniquePtr<FArchive> Reader(CreateFileReader(Source));
	const auto CopyBytes = [&](FArchive& Writer)
	{
		uint8 Buffer[16 * 1024];
		while (!Reader->AtEnd() && !Reader->IsError() && !Writer.IsError())
		{
			const int64 Step = FMath::Min<int64>(sizeof(Buffer), Reader->TotalSize() - Reader->Tell());
			Reader->Serialize(Buffer, Step);
			Writer.Serialize(Buffer, Step);
		}
		return Reader->GetStatus();
	};
	const uint32 Flags = (bReplace ? FILEWRITE_None : FILEWRITE_NoReplaceExisting)
		| (bEvenIfReadOnly ? FILEWRITE_EvenIfReadOnly : FILEWRITE_None);
	return Reader && LogFileFailure(FFileHelper::SaveAtomically(Destination, CopyBytes, Flags), false) ? COPY_OK
																									   : COPY_Fail;
}

bool IFileManager::MakeDirectory(const TCHAR* Path, bool bTree)
{
	if (!*Path || DirectoryExists(Path))
	{
		return true;
	}
	if (bTree && !MakeDirectory(*FPaths::GetPath(Path), true))
	{
		return false;
	}
	return mkdir(Path, 0777) == 0 || (errno == EEXIST && DirectoryExists(Path));
}

bool IFileManager::DeleteDirectory(const TCHAR* Path, bool bRequireExists, bool bTree)
{
	FString Directory = Path;
	FPaths::NormalizeDirectoryName(Directory); // A final slash would lead through a link.
	if (!DirectoryExists(*Directory))
	{
		return !bRequireExists && !FileExists(*Directory);
	}
	if (IsSymbolicLink(*Directory))
	{
		return Delete(*Directory, true, true);
	}
	const auto DeleteEntry = [this](const TCHAR* Entry, bool bIsDirectory)
	{ return bIsDirectory ? DeleteDirectory(Entry, false, true) : Delete(Entry, false, true); };
	return (!bTree || IterateDirectory(*Directory, DeleteEntry)) && rmdir(*Directory) == 0;
}

bool IFileManager::IterateDirectory(const TCHAR* Directory, FDirectoryVisitorFunc Visitor)
{
	DIR* Listing = opendir(*Directory ? Directory : ".");
	if (!Listing)
	{
		return false;
	}
	TArray<FString> Paths;
	while (const dirent* Entry = readdir(Listing))
	{
		if (const FStringView Name = Entry->d_name; Name != "." && Name != "..")
		{
			Paths.Add(FString(Directory) / Name);
		}
	}
	closedir(Listing);

	Paths.Sort([](const FString& Left, const FString& Right) { return Left.Compare(Right) < 0; });
	return !Paths.ContainsByPredicate([&](const FString& Path) { return !Visitor(*Path, DirectoryExists(*Path)); });
}

bool IFileManager::IterateDirectoryRecursively(const TCHAR* Directory, FDirectoryVisitorFunc Visitor)
{
	return IterateDirectory(Directory,
		[&](const TCHAR* Path, bool bIsDirectory)
		{
			const bool bEnter = bIsDirectory && !IsSymbolicLink(Path) && access(Path, R_OK | X_OK) == 0;
			return Visitor(Path, bIsDirectory) && (!bEnter || IterateDirectoryRecursively(Path, Visitor));
		});
}

void IFileManager::FindFiles(TArray<FString>& OutNames, const TCHAR* Pattern, bool bFiles, bool bDirectories)
{
	const FString NamePattern = FPaths::GetCleanFilename(Pattern);
	IterateDirectory(*FString(Pattern).LeftChop(NamePattern.Len()),
		[&](const TCHAR* Path, bool bIsDirectory)
		{
			if ((bIsDirectory ? bDirectories : bFiles) && MatchesListing(Path, NamePattern))
			{
				OutNames.Add(FPaths::GetCleanFilename(Path));
			}
			return true;
		});
}

void IFileManager::FindFiles(TArray<FString>& OutNames, const TCHAR* Directory, const TCHAR* Extension)
{
	FString Suffix = Extension;
	Suffix.RemoveFromStart("*");
	Suffix.RemoveFromStart(".");
	FindFiles(OutNames, *(FString(Directory) / (Suffix.IsEmpty() ? "*" : "*." + Suffix)), true, false);
}

void IFileManager::FindFilesRecursive(TArray<FString>& OutPaths, const TCHAR* Directory, const TCHAR* NamePattern,
	bool bFiles, bool bDirectories, bool bClearPaths)
{
	if (bClearPaths)
	{
		OutPaths.Reset();
	}
	IterateDirectoryRecursively(Directory,
		[&](const TCHAR* Path, bool bIsDirectory)
		{
			if ((bIsDirectory ? bDirectories : bFiles) && MatchesListing(Path, NamePattern))
			{
				OutPaths.Add(Path);
			}
			return true;
		});
}
