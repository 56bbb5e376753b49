#pragma once

#include "model/Model.h"
#include "scan/SourceFile.h"

namespace Zht
{
/** Reads what stands between a marker's brackets into Target's flags, metadata and specifiers. */
void ApplySpecifiers(const FSourceFile& File, const FMarker& Marker, FDeclaration& Target, FDiagnostics& Diagnostics);
}
