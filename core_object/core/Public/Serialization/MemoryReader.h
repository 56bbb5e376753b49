#pragma once

#include "Containers/ArrayView.h"
#include "Serialization/MemoryArchive.h"

/** Reads from an array, which must outlive it and may grow meanwhile. */
class CORE_API FMemoryReader : public FMemoryArchive
{
public:
	explicit FMemoryReader(const TArray<uint8>& InBytes, bool bIsPersistent = false);
	explicit FMemoryReader(TArray<uint8>&& InBytes, bool bIsPersistent = false) = delete;

	void Serialize(void* Data, int64 Length) override;
	int64 TotalSize() override { return Bytes.Num() < LimitSize ? Bytes.Num() : LimitSize; }
	[[nodiscard]] FString GetArchiveName() const override { return "FMemoryReader"; }

	/** Treats the bytes from this position on as absent. */
	void SetLimitSize(int64 InLimitSize) { LimitSize = InLimitSize; }

private:
	const TArray<uint8>& Bytes;
	int64 LimitSize = INT64_MAX;
};

/** Reads from bytes that someone else owns. ArchiveName, such as the file they came from, starts each error. */
class CORE_API FMemoryReaderView : public FMemoryArchive
{
public:
	explicit FMemoryReaderView(
		TArrayView<const uint8> InBytes, bool bIsPersistent = false, FStringView InArchiveName = {});

	void Serialize(void* Data, int64 Length) override;
	int64 TotalSize() override { return Bytes.Num() < LimitSize ? Bytes.Num() : LimitSize; }
	[[nodiscard]] FString GetArchiveName() const override;

	/** Treats the bytes from this position on as absent. */
	void SetLimitSize(int64 InLimitSize) { LimitSize = InLimitSize; }

private:
	TArrayView<const uint8> Bytes;
	int64 LimitSize = INT64_MAX;
	FString ArchiveName;
};
