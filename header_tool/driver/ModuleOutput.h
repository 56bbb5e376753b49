#pragma once

#include "driver/Commands.h"
#include "driver/Manifest.h"
#include "driver/OutputFolder.h"
#include "emit/Emit.h"

namespace Zht
{
/** The files of one module: Include/ for the compiler's include path, and Source/ for the code to compile. */
class FModuleOutput
{
public:
	FModuleOutput(const FGenerateOptions& InOptions, const std::vector<FManifest>& InManifests, FModuleState& InState);

	/** Names each header's files. Returns the headers whose files are missing or had other names. */
	FStrings AssignNames();

	/** The headers that share their generated header's name with another of this module or of a dependency. */
	[[nodiscard]] FStrings GetNamesakes() const;

	void AddHeader(const FHeader& Header);

	/** Adds the files that belong to the whole module, and writes everything to disk. */
	void Commit();

private:
	void AddSharedHeaders();
	void AddShards();

	const FGenerateOptions& Options;
	const std::vector<FManifest>& Manifests;
	FModuleState& State;
	FOutputFolder IncludeFolder;
	FOutputFolder SourceFolder;

	/** For each X.generated.h, how many headers include one of that name. */
	std::map<std::string, int> IncluderCounts;
};
}
