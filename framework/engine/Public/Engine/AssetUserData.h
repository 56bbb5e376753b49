#pragma once

#include "AssetUserData.generated.h"

/** The base of what a project adds to an asset of someone else's class. See IInterface_AssetUserData. */
UCLASS(Abstract, DefaultToInstanced, EditInlineNew)
class ENGINE_API UAssetUserData : public UObject
{
	GENERATED_BODY()
};
