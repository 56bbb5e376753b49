#pragma once

#include "model/TypeIndex.h"
#include "scan/Parser.h"

namespace Zht
{
/** The result of one parse, as plain data. */
struct FAnalysis
{
	/** The requested headers, in order. */
	std::vector<FHeader> Headers;

	/** The types of the other reflected headers that they include, if those were asked for. */
	std::vector<FTypeEntry> IncludedTypes;
	std::vector<FTypeEntry> IntrinsicTypes;

	/** The empty path includes the files that every header depends on. */
	FIncludeGraph Includes;
};

/** Parses and scans the headers, and applies the rules that need no other header's types. */
FAnalysis Analyze(FParseRequest Request, bool bScanIncluded, FSourceSet& Sources, FDiagnostics& Diagnostics);

/** Reads a file that the user named. Throws FFatalError. */
const FSourceFile& LoadInput(FSourceSet& Sources, const std::string& Path);

/** Prints to standard error, and returns whether there were no errors. */
bool Report(const FDiagnostics& Diagnostics, const FStrings& Allowed);
}
