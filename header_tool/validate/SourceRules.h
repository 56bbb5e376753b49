#pragma once

#include "model/Model.h"
#include "scan/SourceSet.h"

namespace Zht
{
/** Reports a reflected header that no compiler could read, and says whether it can be parsed. */
bool ValidateEncoding(const FSourceFile& File, FDiagnostics& Diagnostics);

/** Reports markers in a .cpp file, and says whether File is a header. */
bool ValidateFileKind(const FSourceFile& File, FDiagnostics& Diagnostics);

/** For a header that shares its name with another, which their generated header can tell apart only by their guards. */
void ValidateIncludeGuard(const FSourceFile& File, FDiagnostics& Diagnostics);

/** Checks what the preprocessor needs for the generated header to work: its include, and markers outside macros. */
void ValidateSource(const FSourceFile& File, const FHeader& Header, FSourceSet& Sources, FDiagnostics& Diagnostics);
}
