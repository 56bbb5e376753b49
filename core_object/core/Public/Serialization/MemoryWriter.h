#pragma once

#include "Serialization/MemoryArchive.h"

/** Writes to an array, which must outlive it: from its start, or with bSetOffset from its end. It holds under 2 GiB. */
class CORE_API FMemoryWriter : public FMemoryArchive
{
public:
	explicit FMemoryWriter(
		TArray<uint8>& InBytes, bool bIsPersistent = false, bool bSetOffset = false, FName InArchiveName = FName());

	void Serialize(void* Data, int64 Length) override;
	int64 TotalSize() override { return Bytes.Num(); }
	[[nodiscard]] FString GetArchiveName() const override;

private:
	TArray<uint8>& Bytes;
	FName ArchiveName;
};

/** The width of the array's size makes no difference, since a TArray64 is a TArray. */
template <int32 IndexBits>
using TMemoryWriter = FMemoryWriter;
using FMemoryWriter64 = FMemoryWriter;
