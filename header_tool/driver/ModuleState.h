#pragma once

#include "model/TypeIndex.h"
#include "scan/Parser.h"

namespace Zht
{
/** What one reflected header gave when it was last generated. */
struct FHeaderRecord
{
	std::string Path;
	std::string FileId;

	/** "X.generated.h". */
	std::string IncludedName;

	/** The file with its generated bodies: IncludedName, unless other headers share that. */
	std::string GeneratedHeader;
	std::string HeaderHash;
	std::string FragmentHash;

	/** How many headers of the same name it includes. */
	unsigned Rank = 0;
	std::vector<FTypeEntry> Types;
	FLookups Lookups;

	/** Everything but Path, as lines that LoadLine reads. */
	[[nodiscard]] std::string Save() const;

	/** The same without what only its own module needs. */
	[[nodiscard]] std::string SaveInterface() const;
	bool LoadLine(std::string_view Line);
};

/** What a run of `generate` leaves for the next, so that it can redo only the headers that an edit can affect. */
struct FModuleState
{
	/** Empty unless the file is whole and was written with the same Key: the tool, the module and the flags. */
	static FModuleState Load(const std::string& Path, std::string_view Key);
	[[nodiscard]] std::string Save(std::string_view Key) const;

	/** The files that have changed and those that include them, at any depth. */
	[[nodiscard]] std::set<std::string> FindAffectedFiles(FSourceSet& Sources) const;

	/** Roots and all that they include. */
	[[nodiscard]] std::set<std::string> GetClosure(FStrings Roots) const;

	[[nodiscard]] std::vector<FTypeEntry> GetTypes() const;

	/** Drops the files that no header needs any more, and notes the stamps of the rest. */
	void UpdateStamps(FSourceSet& Sources);

	std::map<std::string, FHeaderRecord> Headers;

	/** The module's headers that have nothing to reflect. */
	std::set<std::string> PlainHeaders;
	FIncludeGraph Includes;
	std::map<std::string, std::string> Stamps;
};
}
