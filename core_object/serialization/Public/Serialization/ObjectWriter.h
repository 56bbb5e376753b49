#pragma once

#include "Serialization/ArchiveUObject.h"
#include "Serialization/MemoryWriter.h"

/**
 * Takes a snapshot of an object for FObjectReader: `FObjectWriter(Sword, Bytes);`. References are stored as weak
 * handles, so the bytes mean something only in this run, and a reference to an object that has since gone reads as
 * null.
 */
class COREUOBJECT_API FObjectWriter : public FMemoryWriter
{
public:
	explicit FObjectWriter(TArray<uint8>& InBytes)
		: FMemoryWriter(InBytes)
	{
	}

	/** The two bIgnore parameters change nothing: an object's class and archetype are never part of its bytes. */
	FObjectWriter(UObject* Object, TArray<uint8>& InBytes, bool bIgnoreClassRef = false,
		bool bIgnoreArchetypeRef = false, bool bDoDelta = false, uint32 AdditionalPortFlags = 0);

	using FMemoryWriter::operator<<;
	FArchive& operator<<(UObject*& Value) override;
	FArchive& operator<<(FWeakObjectPtr& Value) override;
	FArchive& operator<<(FSoftObjectPtr& Value) override;
	FArchive& operator<<(FSoftObjectPath& Value) override;
	[[nodiscard]] FString GetArchiveName() const override { return "FObjectWriter"; }
};
