#pragma once

#include "Containers/StringView.h"
#include "Templates/Function.h"

class FString;
class UClass;
class UObject;

// Where making objects and reading text meet config. The config layer defines the first four.
namespace ZConstruct::Detail
{
/** For the new default object of a class that has config properties. */
void LoadDefaultObjectConfig(UObject* Defaults);

/** For a new instance of a PerObjectConfig class. */
void LoadPerObjectConfig(UObject* Object);

/** Whether some default object waits for an object that its config names, and an instance has yet to insist. */
extern bool GConfigAwaitsInstance;
void ResolveConfigBeforeInstance(const UClass* Class);

/** While set, the text reader asks it for any object that it cannot find. */
using FMissingObjectFinder = TFunctionRef<UObject*(FStringView Path, bool bWantsClass)>;
extern thread_local const FMissingObjectFinder* GFindMissingObject;

/** What the text reader does otherwise. Null, with no cause, if there is no such file. The serialization layer has it.
 */
UObject* LoadObjectNamedInText(FStringView Path, bool bWantsClass, FString& OutCause);
}
