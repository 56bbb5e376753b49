#include "scan/CoreHeaders.h"

#include "support/Files.h"

#include <algorithm>
#include <fmt/core.h>

namespace Zht
{
namespace
{
constexpr std::string_view StandardContainers[] = {
	"string", "vector", "array", "map", "unordered_map", "set", "unordered_set", "optional"};

bool IncludesStandardContainer(const FSourceFile* File)
{
	return std::any_of(File->Includes.begin(), File->Includes.end(), [](const FInclude& Include)
		{ return std::count(std::begin(StandardContainers), std::end(StandardContainers), Include.Name) > 0; });
}

bool HasErrors(CXTranslationUnit Unit)
{
	bool bFound = false;
	for (unsigned Index = 0; Index < clang_getNumDiagnostics(Unit); ++Index)
	{
		CXDiagnostic Diagnostic = clang_getDiagnostic(Unit, Index);
		bFound |= clang_getDiagnosticSeverity(Diagnostic) >= CXDiagnostic_Error;
		clang_disposeDiagnostic(Diagnostic);
	}
	return bFound;
}

FStrings ListInputs(CXTranslationUnit Unit)
{
	FStrings Inputs;
	const auto Collect = [](CXFile File, CXSourceLocation*, unsigned Depth, CXClientData List)
	{
		if (Depth > 0)
		{
			static_cast<FStrings*>(List)->push_back(CanonicalPath(Take(clang_getFileName(File))));
		}
	};
	clang_getInclusions(Unit, Collect, &Inputs);
	std::sort(Inputs.begin(), Inputs.end());
	Inputs.erase(std::unique(Inputs.begin(), Inputs.end()), Inputs.end());
	return Inputs;
}
}

CXTranslationUnit ParseWithClang(
	CXIndex Index, const FStrings& Arguments, std::vector<CXUnsavedFile> Files, unsigned ExtraOptions)
{
	std::vector<const char*> Pointers;
	Pointers.reserve(Arguments.size());
	for (const std::string& Argument : Arguments)
	{
		Pointers.push_back(Argument.c_str());
	}
	constexpr unsigned Options = CXTranslationUnit_DetailedPreprocessingRecord | CXTranslationUnit_SkipFunctionBodies
		| CXTranslationUnit_Incomplete | CXTranslationUnit_KeepGoing;
	CXTranslationUnit Unit = nullptr;
	clang_parseTranslationUnit2(Index, Files[0].Filename, Pointers.data(), static_cast<int>(Pointers.size()),
		Files.data(), static_cast<unsigned>(Files.size()), Options | ExtraOptions, &Unit);
	return Unit;
}

FCoreHeaders::FCoreHeaders(FStrings InArguments, const std::string& CacheFolder, const FSourceFiles& Users)
	: IncludeLines("#include <UObject/GeneratedHeaderSupport.h>\n#include <UObject/IntrinsicEnums.h>\n"
				   "#include <UObject/IntrinsicTypes.h>\n")
	, Arguments(std::move(InArguments))
{
	if (CacheFolder.empty())
	{
		return;
	}
	if (std::any_of(Users.begin(), Users.end(), IncludesStandardContainer))
	{
		for (const std::string_view Name : StandardContainers)
		{
			IncludeLines += fmt::format("#include <{}>\n", Name);
		}
	}
	BasePath = fmt::format(
		"{}/Core-{}", CacheFolder, HashText(Take(clang_getClangVersion()) + Join(Arguments, "\n") + IncludeLines));
	PrecompiledPath = BasePath + ".pch";
}

bool FCoreHeaders::Load(FSourceSet& Sources)
{
	const std::optional<std::string> List = BasePath.empty() ? std::nullopt : ReadFile(BasePath + ".inputs");
	if (!List || !IsFile(PrecompiledPath))
	{
		return false;
	}
	for (const std::string_view Line : Split(Trim(*List), '\n'))
	{
		const size_t Tab = Line.find('\t');
		if (Sources.GetStamp(Inputs.emplace_back(Line.substr(Tab + 1))) != Line.substr(0, Tab))
		{
			Inputs.clear();
			break;
		}
	}
	return !Inputs.empty();
}

bool FCoreHeaders::Build(CXIndex Index, FSourceSet& Sources)
{
	Inputs.clear();
	if (BasePath.empty())
	{
		return false;
	}
	// Modules that are generated in parallel wait for the first one's result instead of all making their own.
	const FFileLock Lock(BasePath + ".lock");
	if (!Lock.IsHeld() || (Lock.HadToWait() && Load(Sources)))
	{
		return Lock.IsHeld();
	}
	const std::string MainPath = BasePath + ".h";
	WriteFileIfChanged(MainPath, IncludeLines);
	FStrings HeaderArguments = Arguments;
	HeaderArguments.emplace_back("-xc++-header");
	CXTranslationUnit Unit = ParseWithClang(Index, HeaderArguments,
		{{MainPath.c_str(), IncludeLines.data(), IncludeLines.size()}}, CXTranslationUnit_ForSerialization);

	// libclang writes to a temporary file and renames it.
	const bool bSaved = Unit && !HasErrors(Unit)
		&& clang_saveTranslationUnit(Unit, PrecompiledPath.c_str(), CXSaveTranslationUnit_None) == CXSaveError_None;
	if (bSaved)
	{
		Inputs = ListInputs(Unit);
		std::string List;
		for (const std::string& Input : Inputs)
		{
			List += fmt::format("{}\t{}\n", Sources.GetStamp(Input), Input);
		}
		WriteFile(BasePath + ".inputs", List);
	}
	clang_disposeTranslationUnit(Unit);
	return bSaved;
}
}
