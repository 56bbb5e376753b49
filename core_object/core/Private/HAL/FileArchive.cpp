#include "HAL/FileArchive.h"

#include "HAL/FileManager.h"
#include "Math/UnrealMathUtility.h"
#include "Misc/FileHelper.h"
#include "Misc/Paths.h"
#include "Misc/ScopeExit.h"

#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace ZConstruct::Detail
{
namespace
{
constexpr int32 FileBufferBytes = 64 * 1024;

FString DescribeFailure(const TCHAR* Action)
{
	return FString::Printf("cannot %s: %s", Action, std::strerror(errno));
}

/** Past the process's file size limit this fails with EFBIG, where a plain write would end the program. */
ssize_t WriteWithoutSignal(int Descriptor, const uint8* Bytes, int64 Length)
{
	sigset_t TooLarge;
	sigset_t Earlier;
	sigemptyset(&TooLarge);
	sigaddset(&TooLarge, SIGXFSZ);
	pthread_sigmask(SIG_BLOCK, &TooLarge, &Earlier);
	const ssize_t Written = TEMP_FAILURE_RETRY(write(Descriptor, Bytes, Length));
	const int Error = errno;
	if (Written < 0 && Error == EFBIG)
	{
		const timespec NoWait = {};
		sigtimedwait(&TooLarge, nullptr, &NoWait);
	}
	pthread_sigmask(SIG_SETMASK, &Earlier, nullptr);
	errno = Error;
	return Written;
}

/** Opens anything but a directory. */
TResult<int> OpenForReading(const FString& Path, struct stat& OutFacts)
{
	const int Descriptor = open(*Path, O_RDONLY | O_CLOEXEC);
	if (Descriptor < 0)
	{
		return MakeFileError(Path, "read");
	}
	if (fstat(Descriptor, &OutFacts) != 0 || S_ISDIR(OutFacts.st_mode))
	{
		close(Descriptor);
		errno = EISDIR;
		return MakeFileError(Path, "read");
	}
	return Descriptor;
}

class FFileReader final : public FMemoryArchive
{
public:
	FFileReader(int InDescriptor, FStringView InPath, int64 InSize)
		: Descriptor(InDescriptor)
		, Path(InPath)
		, Size(InSize)
	{
		SetIsLoading(true);
		SetIsPersistent(true);
	}
	~FFileReader() override { close(Descriptor); }
	UE_NONCOPYABLE(FFileReader)

	void Serialize(void* Data, int64 Length) override
	{
		auto* Cursor = static_cast<uint8*>(Data);
		while (CheckRead(Cursor, Length, Size))
		{
			if (Offset < WindowStart || Offset >= WindowStart + Window.Num())
			{
				MoveWindow();
			}
			const int64 Step = FMath::Min(Length, WindowStart + Window.Num() - Offset);
			std::memcpy(Cursor, Window.GetData() + (Offset - WindowStart), Step);
			Cursor += Step;
			Offset += Step;
			Length -= Step;
		}
	}

	int64 TotalSize() override { return Size; }
	[[nodiscard]] FString GetArchiveName() const override { return Path; }

private:
	void MoveWindow()
	{
		WindowStart = Offset;
		Window.SetNumUninitialized(FileBufferBytes);
		const ssize_t Count = TEMP_FAILURE_RETRY(pread(Descriptor, Window.GetData(), Window.Num(), Offset));
		if (Count <= 0)
		{
			SetError(Count < 0 ? DescribeFailure("read") : "the file shrank while it was being read");
		}
		Window.SetNum(Count < 0 ? 0 : static_cast<int32>(Count), EAllowShrinking::No);
	}

	int Descriptor;
	FString Path;
	int64 Size;
	TArray<uint8> Window;
	int64 WindowStart = 0;
};
}

FStatus MakeFileError(FStringView Path, const TCHAR* Action)
{
	return FStatus::Error(DescribeFailure(Action)).WithContext(Path);
}

TResult<TUniquePtr<FArchive>> OpenFileReader(const FString& Path)
{
	struct stat Facts = {};
	const TResult<int> Descriptor = OpenForReading(Path, Facts);
	if (!Descriptor)
	{
		return Descriptor.GetStatus();
	}
	return TUniquePtr<FArchive>(new FFileReader(*Descriptor, Path, Facts.st_size));
}

TResult<TUniquePtr<FArchive>> OpenFileWriter(const FString& Path, uint32 WriteFlags)
{
	IFileManager::Get().MakeDirectory(*FPaths::GetPath(Path), true);
	if (struct stat Facts = {}; (WriteFlags & FILEWRITE_EvenIfReadOnly) && stat(*Path, &Facts) == 0)
	{
		chmod(*Path, Facts.st_mode | S_IWUSR);
	}
	const int Mode =
		(WriteFlags & FILEWRITE_NoReplaceExisting ? O_EXCL : 0) | (WriteFlags & FILEWRITE_Append ? 0 : O_TRUNC);
	const int Descriptor = open(*Path, O_WRONLY | O_CREAT | O_CLOEXEC | Mode, 0666);
	if (Descriptor < 0)
	{
		return MakeFileError(Path, "write");
	}
	return TUniquePtr<FArchive>(
		new FFileWriter(Descriptor, Path, FMath::Max<int64>(0, lseek(Descriptor, 0, SEEK_END))));
}

FFileWriter::FFileWriter(int InDescriptor, FStringView InPath, int64 InSize)
	: Descriptor(InDescriptor)
	, Path(InPath)
	, Size(InSize)
{
	SetIsSaving(true);
	SetIsPersistent(true);
	Offset = Size;
}

FFileWriter::~FFileWriter()
{
	Close();
}

void FFileWriter::Serialize(void* Data, int64 Length)
{
	if (Descriptor < 0)
	{
		SetError("the file is closed");
	}
	if (Length <= 0 || IsError())
	{
		return;
	}
	if (Pending.Num() + Length > FileBufferBytes)
	{
		Flush();
	}
	if (Length > FileBufferBytes)
	{
		WriteThrough(static_cast<const uint8*>(Data), Length);
	}
	else
	{
		Pending.Append(static_cast<const uint8*>(Data), static_cast<int32>(Length));
	}
	Offset += Length;
	Size = FMath::Max(Size, Offset);
}

void FFileWriter::Seek(int64 Position)
{
	Flush();
	FMemoryArchive::Seek(Position);
	if (lseek(Descriptor, Offset, SEEK_SET) < 0)
	{
		SetError(DescribeFailure("seek"));
	}
}

void FFileWriter::Flush()
{
	WriteThrough(Pending.GetData(), Pending.Num());
	Pending.Reset();
}

bool FFileWriter::Close()
{
	if (Descriptor >= 0)
	{
		Flush();
		if (bSyncOnClose && !IsError() && fsync(Descriptor) != 0)
		{
			SetError(DescribeFailure("write"));
		}
		if (close(Descriptor) != 0)
		{
			SetError(DescribeFailure("write"));
		}
		Descriptor = -1;
	}
	return !IsError();
}

void FFileWriter::WriteThrough(const uint8* Bytes, int64 Length)
{
	while (Length > 0 && !IsError())
	{
		const ssize_t Written = WriteWithoutSignal(Descriptor, Bytes, Length);
		if (Written <= 0)
		{
			SetError(DescribeFailure("write"));
			return;
		}
		Bytes += Written;
		Length -= Written;
	}
}
}

TResult<TArray<uint8>> FFileHelper::ReadBytes(FStringView Path, int64 MaxBytes)
{
	using namespace ZConstruct::Detail;
	struct stat Facts = {};
	const TResult<int> Descriptor = OpenForReading(FString(Path), Facts);
	if (!Descriptor)
	{
		return Descriptor.GetStatus();
	}
	ON_SCOPE_EXIT
	{
		close(*Descriptor);
	};

	// A pipe has no size and a file can grow, so only the end of the data ends the loop.
	MaxBytes = FMath::Min(MaxBytes, MaxFileBytes);
	TArray<uint8> Bytes;
	for (int64 Total = 0; FMath::Max<int64>(Total, Facts.st_size) <= MaxBytes;)
	{
		if (Total == Bytes.Num())
		{
			const int64 Wanted = Total == 0 ? Facts.st_size : Total * 2 + FileBufferBytes;
			Bytes.SetNumUninitialized(static_cast<int32>(FMath::Min(Wanted, MaxBytes) + 1));
		}
		const ssize_t Count = TEMP_FAILURE_RETRY(read(*Descriptor, Bytes.GetData() + Total, Bytes.Num() - Total));
		if (Count < 0)
		{
			return MakeFileError(Path, "read");
		}
		if (Count == 0)
		{
			Bytes.SetNum(static_cast<int32>(Total), EAllowShrinking::No);
			return Bytes;
		}
		Total += Count;
	}
	return FStatus::Errorf("the file is larger than the limit of %lld bytes", MaxBytes).WithContext(Path);
}
