#pragma once

#include "Serialization/Archive.h"

/** The base of the archives that keep a position in a run of bytes. */
class CORE_API FMemoryArchive : public FArchive
{
public:
	int64 Tell() final { return Offset; }

	/** A position outside the bytes sets an error. */
	void Seek(int64 Position) override;

protected:
	FMemoryArchive() = default;

	/** Whether Length more bytes can be read. If not, it sets an error and zeroes Data. */
	bool CheckRead(void* Data, int64 Length, int64 Size)
	{
		return LIKELY(Length > 0 && Length <= Size - Offset && !IsError()) || FailRead(Data, Length, Size);
	}

	int64 Offset = 0;

private:
	bool FailRead(void* Data, int64 Length, int64 Size);
};
