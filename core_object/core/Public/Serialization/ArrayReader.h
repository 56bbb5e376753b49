#pragma once

#include "Serialization/MemoryReader.h"

/** A reader that is also the array it reads from: fill it, as with FFileHelper::LoadFileToArray, and then read. */
class FArrayReader : public TArray<uint8>, public FMemoryReader
{
public:
	explicit FArrayReader(bool bIsPersistent = false)
		: FMemoryReader(static_cast<const TArray<uint8>&>(*this), bIsPersistent)
	{
	}
	UE_NONCOPYABLE(FArrayReader)
};
