#pragma once

#include "scan/CompileFlags.h"

namespace Zht
{
/** What `generate` and `describe` both take. */
struct FCommonOptions
{
	FStrings Headers;
	FCompileFlags Flags;
	std::string CacheFolder;

	/** The names of warnings to leave out. */
	FStrings Allowed;
};

struct FGenerateOptions : FCommonOptions
{
	std::string Module;
	std::string OutputFolder;

	/** Files whose includes are searched for more of the module's headers. */
	FStrings Sources;

	/** Generated headers that the build system has been promised, and so must exist even if nothing needs them. */
	FStrings PromisedHeaders;
	std::string StampPath;
	unsigned ShardCount = 1;
	bool bVerbose = false;
};

// Each prints its diagnostics, returns whether there were no errors, and may throw FFatalError.
bool Generate(FGenerateOptions Options);
bool Describe(const FCommonOptions& Options);
}
