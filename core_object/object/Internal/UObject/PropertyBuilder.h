#pragma once

#include "UObject/GeneratedTables.h"

namespace ZConstruct::Detail
{
/** Makes the unlinked properties that generated rows describe, and returns the first. Owner's size must be set. */
COREUOBJECT_API FField* BuildProperties(TTableSpan<FPropertyTable> Rows, UStruct* Owner);
}
