#pragma once

#include "driver/ModuleState.h"

namespace Zht
{
/**
 * What a module tells those that depend on it. It lies among the module's generated headers, so it reaches them by the
 * include path, whether the module is in the same build or installed.
 */
struct FManifest
{
	std::string Module;
	std::string Path;

	/** The include folder that holds the manifest and the module's generated headers. */
	std::string Folder;

	/** A Path is where the header is now, or empty if it cannot be found. */
	std::vector<FHeaderRecord> Headers;

	/** The paths of those that lie in an include folder of the reader. */
	std::set<std::string> PublicHeaders;
};

/** Relative to the include folder. */
std::string GetManifestName(std::string_view Module);

/** The manifests in IncludeFolders, by module name. Throws FFatalError for one that it cannot read. */
std::vector<FManifest> LoadManifests(const FStrings& IncludeFolders, std::string_view OwnModule);

/** The manifest to be written in Folder. It has no absolute paths. */
std::string SaveManifest(const FModuleState& State, const std::string& Folder, const FStrings& IncludeFolders);
}
