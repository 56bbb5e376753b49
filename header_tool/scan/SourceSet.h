#pragma once

#include "scan/SourceFile.h"

#include <memory>
#include <unordered_map>

namespace Zht
{
using FSourceFiles = std::vector<const FSourceFile*>;

/** Reads each file once, and follows includes through the user's include folders without preprocessing. */
class FSourceSet
{
public:
	explicit FSourceSet(FStrings InIncludeFolders);

	/** Path must be canonical. Null if the file cannot be read. */
	const FSourceFile* Load(const std::string& Path);

	/** Null for a system header, a generated one and one that is missing. */
	const FSourceFile* Resolve(const FSourceFile& From, const FInclude& Include);

	/** Roots and all that they may include. */
	FSourceFiles Reach(const FSourceFiles& Roots);

	/** The file's stamp when this run first asked, which is before it was read, so no edit can slip between. */
	const std::string& GetStamp(const std::string& Path);

private:
	const FSourceFile* LoadIfPresent(const std::string& Path);

	FStrings IncludeFolders;
	std::unordered_map<std::string, std::unique_ptr<FSourceFile>> Files;
	std::unordered_map<std::string, const FSourceFile*> Spellings;
	std::unordered_map<std::string, std::string> Stamps;
};
}
