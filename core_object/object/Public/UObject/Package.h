#pragma once

#include "Misc/PackagePath.h"
#include "UObject/Object.h"

class UMetaData;
struct FSavePackageArgs;
struct FSavePackageResultStruct;

namespace ZConstruct::Detail
{
struct FPackageAccess;
}

/** The outermost object of every path: /Script/Module for compiled-in types, /Game/... for content. */
class COREUOBJECT_API UPackage : public UObject
{
	ZC_CLASS_BODY(UPackage, UObject, )

public:
	/** The metadata of this package's objects. Made on first use. */
	UMetaData* GetMetaData();

	/** Whether MarkPackageDirty or Modify was called in it since it was last saved or loaded. */
	bool IsDirty() const { return bDirty; }
	void SetDirtyFlag(bool bIsDirty) { bDirty = bIsDirty; }
	void ClearDirtyFlag() { bDirty = false; }

	/** A package is never partly loaded. */
	bool IsFullyLoaded() const { return true; }
	void FullyLoad() {}

	/** Its name when it was last loaded or saved. Empty if it was neither. */
	const FPackagePath& GetLoadedPath() const { return LoadedPath; }
	void SetLoadedPath(const FPackagePath& Path) { LoadedPath = Path; }

	/**
	 * Saves Asset, the objects that have the arguments' TopLevelFlags, and all that they reach. With neither, it saves
	 * every object directly in the package. See UObject/SavePackage.h.
	 */
	static bool SavePackage(UPackage* Package, UObject* Asset, const TCHAR* Filename, const FSavePackageArgs& Args);
	static FSavePackageResultStruct Save(
		UPackage* Package, UObject* Asset, const TCHAR* Filename, const FSavePackageArgs& Args);

private:
	friend struct ZConstruct::Detail::FPackageAccess;

	TObjectPtr<UMetaData> MetaData;
	TArray<TObjectPtr<UObject>> Assets; // The named top-level objects of its file, which live as long as it does.
	FPackagePath LoadedPath;
	bool bHasFile = false;
	bool bDirty = false;
};
