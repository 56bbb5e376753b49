#include "HAL/FileArchive.h"
#include "HAL/FileManager.h"
#include "Misc/FileHelper.h"
#include "Misc/Paths.h"

#include <cerrno>
#include <climits>
#include <cstdio>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

using ZConstruct::Detail::MakeFileError;

namespace
{
/** The file at the end of a chain of links. It need not exist. */
FString FollowLinks(FString Path)
{
	constexpr int32 MaxLinks = 40;
	TCHAR Buffer[PATH_MAX];
	for (int32 Depth = 0; Depth < MaxLinks; ++Depth)
	{
		const ssize_t Length = readlink(*Path, Buffer, sizeof(Buffer));
		if (Length <= 0)
		{
			break;
		}
		const FStringView Target(Buffer, static_cast<int32>(Length));
		Path = Target.StartsWith('/') ? FString(Target) : FPaths::GetPath(Path) / Target;
	}
	return Path;
}

FStatus WriteAndClose(FArchive& Archive, TFunctionRef<FStatus(FArchive&)> Write)
{
	const FStatus Status = Write(Archive);
	return Archive.Close() ? Status : Archive.GetStatus();
}

/** Makes a rename last through a loss of power. Some file systems cannot, and the save has succeeded all the same. */
void SyncDirectory(const FString& Directory)
{
	const int Descriptor = open(*Directory, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
	if (Descriptor >= 0)
	{
		fsync(Descriptor);
		close(Descriptor);
	}
}
}

FStatus FFileHelper::SaveAtomically(FStringView Path, TFunctionRef<FStatus(FArchive&)> Write, uint32 WriteFlags)
{
	checkf(!(WriteFlags & FILEWRITE_Append), "SaveAtomically replaces a file, and cannot append to one");
	const FString Given(Path);
	struct stat Old = {};
	const bool bExists = stat(*Given, &Old) == 0;
	if (!bExists && (errno != ENOENT || Given.IsEmpty()))
	{
		return MakeFileError(Path, "write");
	}
	if (bExists && !S_ISREG(Old.st_mode))
	{
		// A device or a pipe has nothing to lose, and a rename would destroy it.
		const TResult<TUniquePtr<FArchive>> Stream = ZConstruct::Detail::OpenFileWriter(Given, 0);
		return Stream ? WriteAndClose(**Stream, Write) : Stream.GetStatus();
	}
	if (bExists && (WriteFlags & FILEWRITE_NoReplaceExisting))
	{
		return FStatus::Error("cannot write: the file exists").WithContext(Path);
	}
	if (bExists && !(WriteFlags & FILEWRITE_EvenIfReadOnly) && IFileManager::Get().IsReadOnly(*Given))
	{
		return FStatus::Error("cannot write: the file is read-only").WithContext(Path);
	}

	const FString Target = FollowLinks(FPaths::IsRelative(Given) ? "./" + Given : Given);
	const FString Directory = FPaths::GetPath(Target) + "/";
	if (!IFileManager::Get().MakeDirectory(*Directory, true))
	{
		return MakeFileError(Path, "make its directory");
	}
	const FString Temporary = Directory + "." + FGuid::NewGuid().ToString() + ".tmp";
	const int Descriptor = open(*Temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, bExists ? 0600 : 0666);
	if (Descriptor < 0)
	{
		return MakeFileError(Path, "write");
	}
	if (bExists)
	{
		// Only a privileged process can give a file away, and others may still keep its group.
		[[maybe_unused]] const bool bOwnerKept =
			fchown(Descriptor, Old.st_uid, Old.st_gid) == 0 || fchown(Descriptor, -1, Old.st_gid) == 0;
		fchmod(Descriptor, Old.st_mode & 07777);
	}

	ZConstruct::Detail::FFileWriter Writer(Descriptor, Path, 0);
	Writer.SyncOnClose();
	FStatus Status = WriteAndClose(Writer, Write);
	if (Status && rename(*Temporary, *Target) != 0)
	{
		Status = MakeFileError(Path, "replace");
	}
	if (!Status)
	{
		unlink(*Temporary);
		return Status;
	}
	SyncDirectory(Directory);
	return FStatus::Ok();
}
