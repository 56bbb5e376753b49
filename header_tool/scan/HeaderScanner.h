#pragma once

#include "model/Model.h"
#include "scan/ClassFacts.h"
#include "scan/Parser.h"
#include "scan/TypeScanner.h"

namespace Zht
{
/** Builds the model of a header. Types and Classes are shared by the headers of one translation unit. */
FHeader ScanHeader(
	const FParsedHeader& Parsed, FTypeScanner& Types, FClassInspector& Classes, FDiagnostics& Diagnostics);
}
