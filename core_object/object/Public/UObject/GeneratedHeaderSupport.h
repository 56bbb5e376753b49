#pragma once

// What every X.generated.h brings in. Real headers often include nothing else.

#include "CoreMinimal.h"
#include "UObject/DynamicDelegate.h"
#include "UObject/GeneratedTables.h"
#include "UObject/Interface.h"
#include "UObject/Object.h"
#include "UObject/Package.h"
#include "UObject/ScriptInterface.h"
#include "UObject/SoftObjectPtr.h"
#include "UObject/Stack.h"
