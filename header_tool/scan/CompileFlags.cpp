#include "scan/CompileFlags.h"

#include "BuildSettings.h"
#include "support/Files.h"

#include <algorithm>

namespace Zht
{
namespace
{
bool AffectsMeaning(std::string_view Option)
{
	constexpr std::string_view Exact[] = {"-fno-exceptions", "-fexceptions", "-fno-rtti", "-frtti", "-fsigned-char",
		"-funsigned-char", "-fshort-enums", "-fshort-wchar", "-fchar8_t", "-fno-char8_t", "-ffast-math",
		"-fms-extensions", "-m32", "-m64"};
	constexpr std::string_view Prefixes[] = {
		"-std=c++", "-std=gnu++", "-O", "-march=", "-mavx", "-msse", "-mfma", "--sysroot=", "--target="};
	return std::count(std::begin(Exact), std::end(Exact), Option) > 0
		|| std::any_of(std::begin(Prefixes), std::end(Prefixes),
			[Option](std::string_view Prefix) { return Option.starts_with(Prefix); });
}

bool HoldsCoreHeaders(const std::string& Folder)
{
	return IsFile(Folder + "/CoreMinimal.h") || IsFolder(Folder + "/UObject");
}

/** The macros that every target has for itself. */
bool IsExportMacro(std::string_view Macro)
{
	const std::string_view Name = Macro.substr(0, Macro.find('='));
	return Name.ends_with("_API") || Name.ends_with("_EXPORTS");
}

void AddFolder(FStrings& Folders, const std::string& Folder)
{
	std::string Canonical = CanonicalPath(Folder);
	if (std::count(Folders.begin(), Folders.end(), Canonical) == 0)
	{
		Folders.push_back(std::move(Canonical));
	}
}
}

void FCompileFlags::Add(const FStrings& Arguments)
{
	for (size_t Index = 0; Index < Arguments.size(); ++Index)
	{
		const std::string& Argument = Arguments[Index];
		std::string Value;
		const auto Matches = [&](std::string_view Option)
		{
			if (!Argument.starts_with(Option))
			{
				return false;
			}
			Value = Argument == Option && Index + 1 < Arguments.size() ? Arguments[++Index]
																	   : Argument.substr(Option.size());
			return !Value.empty();
		};
		if (Matches("-I") || Matches("-isystem") || Matches("-iquote") || Matches("-idirafter"))
		{
			AddFolder(IncludeFolders, Value);
		}
		else if (Matches("-stdlib++-isystem"))
		{
			AddFolder(StandardLibraryFolders, Value);
		}
		else if (Matches("-D") || Matches("-U"))
		{
			Macros.push_back(Argument.substr(0, 2) + Value);
		}
		else if (Argument == "-include" && Matches("-include"))
		{
			ForcedIncludes.push_back(Value);
		}
		else if (AffectsMeaning(Argument))
		{
			Options.push_back(Argument);
		}
	}
}

void FCompileFlags::AddDefaults()
{
	if (std::none_of(IncludeFolders.begin(), IncludeFolders.end(),
			[](const std::string& Folder) { return IsFile(Folder + "/CoreMinimal.h"); }))
	{
		const std::string Installed = GetFolder(GetExecutablePath()) + "/" ZHT_INSTALLED_HEADERS;
		const bool bInstalled = IsFile(Installed + "/CoreMinimal.h");
		for (const std::string_view Folder : Split(bInstalled ? Installed.c_str() : ZHT_SOURCE_HEADERS, ';'))
		{
			AddFolder(IncludeFolders, std::string(Folder));
		}
	}
	const auto HasObjectHeaders = [](const std::string& Folder)
	{ return IsFile(Folder + "/UObject/GeneratedHeaderSupport.h"); };
	if (std::none_of(IncludeFolders.begin(), IncludeFolders.end(), HasObjectHeaders))
	{
		throw FFatalError("cannot find ZConstruct's headers: name the folder that has UObject/Object.h with -I");
	}
	const std::vector<std::string_view> Known = Split(ZHT_STANDARD_LIBRARY, ';');
	if (StandardLibraryFolders.empty() && !Known.empty() && IsFolder(std::string(Known[0])))
	{
		StandardLibraryFolders.assign(Known.begin(), Known.end());
	}
}

FStrings FCompileFlags::GetArguments(bool bCoreOnly) const
{
	FStrings Arguments{"-std=gnu++20", "-Wno-everything", "-ferror-limit=0"};
	// libclang works its own headers' folder out from where it is loaded, and some packagings mislead it.
	if (IsFile(ZHT_CLANG_RESOURCES "/include/stddef.h"))
	{
		Arguments.emplace_back("-resource-dir=" ZHT_CLANG_RESOURCES);
	}
	for (const std::string& Folder : StandardLibraryFolders)
	{
		Arguments.push_back("-stdlib++-isystem" + Folder);
	}
	Arguments.insert(Arguments.end(), Options.begin(), Options.end());
	for (const std::string& Macro : Macros)
	{
		if (!bCoreOnly || !IsExportMacro(Macro))
		{
			Arguments.push_back(Macro);
		}
	}
	for (const std::string& Folder : IncludeFolders)
	{
		if (!bCoreOnly || HoldsCoreHeaders(Folder))
		{
			Arguments.push_back("-I" + Folder);
		}
	}
	return Arguments;
}
}
