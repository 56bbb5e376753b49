#pragma once

#include "model/TypeIndex.h"

namespace Zht
{
/** Links a header's model to the types that it names, and reports what the runtime could not accept. */
FLookups ValidateHeader(FHeader& Header, const FTypeIndex& Index, FDiagnostics& Diagnostics);

/** Reports types of one module that the runtime could not tell apart. */
void ValidateModuleNames(const std::vector<FTypeEntry>& Entries, FDiagnostics& Diagnostics);
}
