#pragma once

#include "model/TypeIndex.h"

// Each function returns the whole text of one file. The same model always gives the same bytes.

namespace Zht
{
/** X.generated.h. FileId is an identifier that no other header of any module has. */
std::string EmitHeader(const FHeader& Header, std::string_view Module, std::string_view FileId);

/**
 * Wraps the text of an X.generated.h so that it steps aside when a header of the same name includes it, from a module
 * that zht did not know of. Header is the path to X.h from there.
 */
std::string EmitNamesakeGuard(
	std::string_view Text, std::string_view FileName, std::string_view FileId, std::string_view Header);

/** The tables and thunks of one header, which a shard includes. */
std::string EmitFragment(const FHeader& Header, std::string_view Module, std::string_view FileId);

/** One of several headers that have the same name, and so include a generated header of the same name. */
struct FNamesake
{
	std::string Header;
	std::string GeneratedHeader;
	std::string FileId;
	std::string Hash;
};

/** The X.generated.h that they share. A header must come after those of them that it includes. */
std::string EmitSharedHeader(std::string_view FileName, const std::vector<FNamesake>& Namesakes);

struct FFragment
{
	std::string FileName;
	std::string Hash;
};

/** A source file that the build compiles. */
std::string EmitShard(const std::vector<FFragment>& Fragments);

/** The module's table and registrar, to append to one shard. */
std::string EmitModule(std::string_view Module, const FStrings& Dependencies, const std::vector<FTypeEntry>& Entries);

/** The output of `zht describe`. */
std::string EmitJson(const std::vector<FHeader>& Headers);

/** docs/specifiers.md. */
std::string EmitSpecifierPage();
}
