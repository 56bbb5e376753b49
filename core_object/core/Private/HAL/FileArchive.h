#pragma once

#include "Misc/Result.h"
#include "Serialization/MemoryArchive.h"
#include "Templates/UniquePtr.h"

namespace ZConstruct::Detail
{
/** "<Path>: cannot <Action>: <what errno says>". */
FStatus MakeFileError(FStringView Path, const TCHAR* Action);

TResult<TUniquePtr<FArchive>> OpenFileReader(const FString& Path);
TResult<TUniquePtr<FArchive>> OpenFileWriter(const FString& Path, uint32 WriteFlags);

/** Buffers writes to a descriptor, which it owns. */
class FFileWriter final : public FMemoryArchive
{
public:
	FFileWriter(int InDescriptor, FStringView InPath, int64 InSize);
	~FFileWriter() override;
	UE_NONCOPYABLE(FFileWriter)

	void Serialize(void* Data, int64 Length) override;
	int64 TotalSize() override { return Size; }
	void Seek(int64 Position) override;
	void Flush() override;
	bool Close() override;
	[[nodiscard]] FString GetArchiveName() const override { return Path; }

	/** Makes Close wait until the bytes are on the disk. */
	void SyncOnClose() { bSyncOnClose = true; }

private:
	void WriteThrough(const uint8* Bytes, int64 Length);

	int Descriptor;
	FString Path;
	int64 Size;
	TArray<uint8> Pending;
	bool bSyncOnClose = false;
};
}
