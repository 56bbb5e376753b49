#include "Serialization/MemoryReader.h"
#include "Serialization/MemoryWriter.h"

void FMemoryArchive::Seek(int64 Position)
{
	if (Position < 0 || Position > TotalSize())
	{
		SetError(FString::Printf("the position %lld is outside the %lld bytes", Position, TotalSize()));
		return;
	}
	Offset = Position;
}

bool FMemoryArchive::FailRead(void* Data, int64 Length, int64 Size)
{
	if (Length < 0)
	{
		SetError(FString::Printf("the length %lld is negative", Length));
	}
	else if (Length > 0)
	{
		SetError(FString::Printf("the data ends early: %lld bytes are needed and %lld remain", Length, Size - Offset));
		std::memset(Data, 0, Length);
	}
	return false;
}

FMemoryReader::FMemoryReader(const TArray<uint8>& InBytes, bool bIsPersistent)
	: Bytes(InBytes)
{
	SetIsLoading(true);
	SetIsPersistent(bIsPersistent);
}

void FMemoryReader::Serialize(void* Data, int64 Length)
{
	if (CheckRead(Data, Length, FMemoryReader::TotalSize()))
	{
		std::memcpy(Data, Bytes.GetData() + Offset, Length);
		Offset += Length;
	}
}

FMemoryReaderView::FMemoryReaderView(TArrayView<const uint8> InBytes, bool bIsPersistent, FStringView InArchiveName)
	: Bytes(InBytes)
	, ArchiveName(InArchiveName)
{
	SetIsLoading(true);
	SetIsPersistent(bIsPersistent);
}

void FMemoryReaderView::Serialize(void* Data, int64 Length)
{
	if (CheckRead(Data, Length, FMemoryReaderView::TotalSize()))
	{
		std::memcpy(Data, Bytes.GetData() + Offset, Length);
		Offset += Length;
	}
}

FString FMemoryReaderView::GetArchiveName() const
{
	return ArchiveName.IsEmpty() ? "FMemoryReaderView" : ArchiveName;
}

FMemoryWriter::FMemoryWriter(TArray<uint8>& InBytes, bool bIsPersistent, bool bSetOffset, FName InArchiveName)
	: Bytes(InBytes)
	, ArchiveName(InArchiveName)
{
	SetIsSaving(true);
	SetIsPersistent(bIsPersistent);
	Offset = bSetOffset ? Bytes.Num() : 0;
}

void FMemoryWriter::Serialize(void* Data, int64 Length)
{
	if (Length <= 0 || IsError())
	{
		return;
	}
	if (Length > INT32_MAX - Offset)
	{
		SetError("an archive in memory holds less than 2 GiB");
		return;
	}
	if (Offset > Bytes.Num())
	{
		Bytes.SetNumZeroed(static_cast<int32>(Offset)); // The owner emptied the array and did not seek.
	}
	if (Offset + Length > Bytes.Num())
	{
		Bytes.AddUninitialized(static_cast<int32>(Offset + Length - Bytes.Num()));
	}
	std::memcpy(Bytes.GetData() + Offset, Data, Length);
	Offset += Length;
}

FString FMemoryWriter::GetArchiveName() const
{
	return ArchiveName.IsNone() ? "FMemoryWriter" : ArchiveName.ToString();
}
