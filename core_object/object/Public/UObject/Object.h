#pragma once

// UObject, with what every user of it needs: its class, NewObject, Cast and the pointer types.

#include "CoreMinimal.h"
#include "Templates/Casts.h"
#include "Templates/SubclassOf.h"
#include "UObject/Class.h"
#include "UObject/DynamicDelegate.h"
#include "UObject/ObjectArchiveOperators.h"
#include "UObject/ObjectDeclaration.h"
#include "UObject/ObjectKey.h"
#include "UObject/ObjectPtr.h"
#include "UObject/PrimaryAssetId.h"
#include "UObject/ReferenceCollector.h"
#include "UObject/UObjectGlobals.h"
#include "UObject/WeakObjectPtrTemplates.h"

template <class T>
T* GetValid(const TObjectPtr<T>& Object)
{
	return GetValid(Object.Get());
}
