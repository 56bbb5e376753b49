#pragma once

#include "scan/Clang.h"
#include "scan/SourceSet.h"

namespace Zht
{
/** Runs libclang as zht always does. Files are read in place of those on disk, and the first is the main one. */
CXTranslationUnit ParseWithClang(
	CXIndex Index, const FStrings& Arguments, std::vector<CXUnsavedFile> Files, unsigned ExtraOptions);

/** The headers that every reflected header sees, precompiled once for all the modules that have equal flags. */
class FCoreHeaders
{
public:
	/** The standard containers are slow to parse and to precompile, so they are in it only if Users include one. */
	FCoreHeaders(FStrings InArguments, const std::string& CacheFolder, const FSourceFiles& Users);

	/** Whether the cache has a precompiled header whose inputs are all unchanged. */
	bool Load(FSourceSet& Sources);

	/** False if the headers have errors or the cache cannot be written. Parsing them as text then shows the errors. */
	bool Build(CXIndex Index, FSourceSet& Sources);

	std::string IncludeLines;
	std::string PrecompiledPath;
	FStrings Inputs;

private:
	FStrings Arguments;
	std::string BasePath;
};
}
