#pragma once

#include "scan/Clang.h"
#include "scan/CompileFlags.h"
#include "scan/CoreHeaders.h"

#include <map>
#include <set>

namespace Zht
{
/** For each file, those that it includes. */
using FIncludeGraph = std::map<std::string, std::set<std::string>>;

/** What the compiler made of one reflected header. */
struct FParsedHeader
{
	const FSourceFile* Source = nullptr;
	std::vector<CXCursor> Declarations;

	/** Where macros were expanded. A marker that is not among them is under a false #if. */
	std::set<unsigned> Expansions;

	/** See FHeader. */
	std::map<std::string, FLocation> Undeclared;
	bool bBroken = false;
};

struct FParseRequest
{
	FCompileFlags Flags;

	/** Where precompiled core headers are kept. Without it they are parsed each time. */
	std::string CacheFolder;
	FSourceFiles Headers;

	/** For a run without a build system: defines each <MODULE>_API macro that the headers use. */
	bool bInventApiMacros = false;
};

/** Headers parsed as one translation unit, with function bodies skipped. Its cursors live as long as it does. */
class FParser
{
public:
	/** Reports the compiler's errors to Diagnostics. Throws FFatalError if libclang gives no result at all. */
	FParser(const FParseRequest& Request, FSourceSet& Sources, FDiagnostics& Diagnostics);

	/** The requested headers and the reflected ones that they may include, by path. */
	std::map<std::string, FParsedHeader> Headers;
	FIncludeGraph Includes;

	/** The files behind the precompiled header, which every header depends on. */
	FStrings CoreFiles;

	FStrings IntrinsicClasses;
	FStrings IntrinsicEnums;

	/** The names of the intrinsic structs, by the canonical spelling of their types. */
	std::map<std::string, std::string> IntrinsicStructs;

private:
	/** The text that libclang reads in place of each reflected header. */
	using FCopies = std::vector<std::pair<const FSourceFile*, std::string>>;

	void Parse(const FCompileFlags& Flags, FCoreHeaders& Core, const std::string& Main, const FCopies& Copies,
		FSourceSet& Sources);

	/** Declares the types that signatures lacked, as their generated headers will. False if there were none. */
	bool DeclareSignatureTypes(std::string& Declarations);
	void Collect();
	void CollectIntrinsics(CXCursor Namespace);
	void ReportErrors(FDiagnostics& Diagnostics);
	const std::string& GetPath(CXFile File);
	FLocation Locate(CXSourceLocation Location);

	std::unique_ptr<void, void (*)(CXIndex)> Index;
	std::unique_ptr<CXTranslationUnitImpl, void (*)(CXTranslationUnit)> Unit;
	std::unordered_map<CXFile, std::string> Paths;
};
}
