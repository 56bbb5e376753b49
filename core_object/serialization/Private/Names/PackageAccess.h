#pragma once

#include "ObjectAccess.h"
#include "UObject/Package.h"

namespace ZConstruct::Detail
{
/**
 * What a package remembers of its file. It keeps the file's assets alive together: were one collected on its own,
 * saving the package again would lose it.
 */
struct FPackageAccess
{
	/** Whether loading it again would bring nothing back. */
	static bool IsComplete(const UPackage* Package)
	{
		const auto IsGone = [Package](const UObject* Asset) { return !IsAssetOf(Package, Asset); };
		return Package->bHasFile && !Package->Assets.ContainsByPredicate(IsGone);
	}

	/** Records that a file has these objects, and none of those that are gone. */
	static void AddContents(UPackage* Package, TConstArrayView<UObject*> Objects)
	{
		TSet<UObject*> Assets;
		for (const TConstArrayView<UObject*> List :
			{TConstArrayView<UObject*>(ObjectPtrDecay(Package->Assets)), Objects})
		{
			for (UObject* Object : List)
			{
				if (IsAssetOf(Package, Object) && !Object->HasAnyFlags(RF_Transient)
					&& (Object->HasAnyFlags(RF_Public) || !FObjectAccess::GetChosenName(Object).IsNone()))
				{
					Assets.Add(Object);
				}
			}
		}
		Package->bHasFile = true;
		Package->bDirty = false;
		Package->LoadedPath = FPackagePath(Package->GetFName());
		Package->Assets.Reset();
		for (UObject* Asset : Assets)
		{
			Package->Assets.Add(Asset);
		}
	}

	static void Forget(UPackage* Package) { Package->bHasFile = false; }

private:
	static bool IsAssetOf(const UPackage* Package, const UObject* Object)
	{
		return IsValid(Object) && Object->GetOuter() == Package;
	}
};
}
