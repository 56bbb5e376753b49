#pragma once

#include "Serialization/MemoryWriter.h"

/** A writer that is also the array it writes to. */
class FBufferArchive : public TArray<uint8>, public FMemoryWriter
{
public:
	explicit FBufferArchive(bool bIsPersistent = false, FName InArchiveName = FName())
		: FMemoryWriter(static_cast<TArray<uint8>&>(*this), bIsPersistent, false, InArchiveName)
	{
	}
	UE_NONCOPYABLE(FBufferArchive)
};

using FBufferArchive64 = FBufferArchive;
