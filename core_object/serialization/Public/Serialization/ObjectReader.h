#pragma once

#include "Serialization/ArchiveUObject.h"
#include "Serialization/MemoryReader.h"

/** Restores what an FObjectWriter stored in this run: `FObjectReader(Sword, Bytes);`. */
class COREUOBJECT_API FObjectReader : public FMemoryReader
{
public:
	explicit FObjectReader(const TArray<uint8>& InBytes)
		: FMemoryReader(InBytes)
	{
	}
	FObjectReader(
		UObject* Object, const TArray<uint8>& InBytes, bool bIgnoreClassRef = false, bool bIgnoreArchetypeRef = false);

	using FMemoryReader::operator<<;
	FArchive& operator<<(UObject*& Value) override;
	FArchive& operator<<(FWeakObjectPtr& Value) override;
	FArchive& operator<<(FSoftObjectPtr& Value) override;
	FArchive& operator<<(FSoftObjectPath& Value) override;
	[[nodiscard]] FString GetArchiveName() const override { return "FObjectReader"; }
};
