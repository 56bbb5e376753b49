#pragma once

#include "ObjectAccess.h"
#include "UObject/Package.h"

namespace ZConstruct::Detail
{
/** What a package remembers of its file, to know whether loading it again would bring anything back. */
struct FPackageAccess
{
	static bool HasFile(const UPackage* Package) { return Package->bHasFile; }

	static bool IsComplete(const UPackage* Package)
	{
		return Package->bHasFile
			&& !Package->Assets.ContainsByPredicate([](const FWeakObjectPtr& Asset) { return !Asset.Get(); });
	}

	static void SetContents(UPackage* Package, TConstArrayView<UObject*> TopLevelObjects)
	{
		Package->bHasFile = true;
		Package->Assets.Reset();
		for (const UObject* Object : TopLevelObjects)
		{
			if (Object->GetOuter() == Package && !FObjectAccess::GetChosenName(Object).IsNone()
				&& !Object->HasAnyFlags(RF_Transient) && !Object->IsA<UField>()
				&& !Object->IsTemplate(RF_ClassDefaultObject))
			{
				Package->Assets.Emplace(Object);
			}
		}
	}

	static void Forget(UPackage* Package) { Package->bHasFile = false; }
};
}
