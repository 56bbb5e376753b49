#pragma once

#include "Serialization/ArchiveUObject.h"
#include "Serialization/NameAsStringProxyArchive.h"

/**
 * Lets an archive of plain bytes hold objects, as their paths. This is how a saved game usually stores an actor:
 *   FMemoryWriter Writer(Bytes, true);
 *   FObjectAndNameAsStringProxyArchive Archive(Writer, true);
 *   Archive.ArIsSaveGame = true;
 *   Actor->Serialize(Archive);
 * The objects referred to are not saved. To save those too, use SaveGraphToBytes.
 */
struct COREUOBJECT_API FObjectAndNameAsStringProxyArchive : public FNameAsStringProxyArchive
{
	FObjectAndNameAsStringProxyArchive(FArchive& InInnerArchive, bool bInLoadIfFindFails)
		: FNameAsStringProxyArchive(InInnerArchive)
		, bLoadIfFindFails(bInLoadIfFindFails)
	{
	}

	using FNameAsStringProxyArchive::operator<<;

	/** An object that cannot be found is null, with a warning in the log. */
	FArchive& operator<<(UObject*& Value) override;
	FArchive& operator<<(FWeakObjectPtr& Value) override;
	FArchive& operator<<(FSoftObjectPtr& Value) override;
	FArchive& operator<<(FSoftObjectPath& Value) override;

	/** Whether to load the package of an object that is not in memory. */
	bool bLoadIfFindFails;
};
