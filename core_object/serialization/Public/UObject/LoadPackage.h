#pragma once

#include "Serialization/ObjectGraph.h"
#include "UObject/Package.h"

// LoadPackage, LoadObject and LoadClass with options, and with the cause of a failure returned instead of logged.

/**
 * Loads "/Game/Maps/Arena" from its mount point, or a file by its path, with the packages that it refers to.
 * Objects that are in memory already stay as they are; assets that have been destroyed are loaded again.
 */
COREUOBJECT_API TResult<UPackage*> TryLoadPackage(FStringView NameOrFilename, const FLoadOptions& Options = {});

namespace ZConstruct::Detail
{
COREUOBJECT_API TResult<UObject*> TryLoadObject(const UClass* Class, FStringView Path, const FLoadOptions& Options);
}

/** The T at Path, loading its package if need be. "/Game/Sword" is short for "/Game/Sword.Sword". */
template <class T = UObject>
TResult<T*> TryLoadObject(FStringView Path, const FLoadOptions& Options = {})
{
	using namespace ZConstruct::Detail;
	return CastLoaded<T>(ZConstruct::Detail::TryLoadObject(ClassOf<T>(), Path, Options));
}

/** A class by name or path, loading its class asset if need be. If Base is given, it must be that or a subclass. */
COREUOBJECT_API TResult<UClass*> TryLoadClass(
	FStringView NameOrPath, const UClass* Base = nullptr, const FLoadOptions& Options = {});
