#pragma once

#include "support/Text.h"

namespace Zht
{
/** The part of a compiler's command line that changes what a header means. */
struct FCompileFlags
{
	/** Takes arguments for g++ or clang, and drops those that do not matter or that libclang might not know. */
	void Add(const FStrings& Arguments);

	/** Adds the runtime's headers and the standard library's, unless the arguments have named them. Throws FFatalError.
	 */
	void AddDefaults();

	/** Arguments for libclang. With bCoreOnly, just those that can affect the core headers, so modules share a PCH. */
	[[nodiscard]] FStrings GetArguments(bool bCoreOnly) const;

	FStrings IncludeFolders;
	FStrings ForcedIncludes;

private:
	FStrings StandardLibraryFolders;
	FStrings Macros;
	FStrings Options;
};
}
