#include "driver/Manifest.h"

#include "support/Files.h"

#include <algorithm>
#include <fmt/core.h>

namespace Zht
{
namespace
{
constexpr std::string_view ManifestFolder = "ZConstructManifests";
constexpr std::string_view Extension = ".manifest";
constexpr std::string_view Signature = "zht manifest 1";

/** The innermost of Folders that Path lies in, or null. */
const std::string* FindHolder(const std::string& Path, const FStrings& Folders)
{
	const std::string* Holder = nullptr;
	for (const std::string& Folder : Folders)
	{
		if (Path.starts_with(Folder) && Path[Folder.size()] == '/' && (!Holder || Folder.size() > Holder->size()))
		{
			Holder = &Folder;
		}
	}
	return Holder;
}

/** Installing a module puts its headers beside the generated ones, or in another include folder. */
std::string FindHeader(
	const FManifest& Manifest, std::string_view AsBuilt, std::string_view AsIncluded, const FStrings& IncludeFolders)
{
	FStrings Candidates{
		fmt::format("{}/{}", Manifest.Folder, AsIncluded), fmt::format("{}/{}", Manifest.Folder, AsBuilt)};
	for (const std::string& Folder : IncludeFolders)
	{
		Candidates.push_back(fmt::format("{}/{}", Folder, AsIncluded));
	}
	const auto Found = std::find_if(Candidates.begin(), Candidates.end(), IsFile);
	return Found == Candidates.end() ? "" : CanonicalPath(*Found);
}

void ReadManifest(FManifest& Manifest, const FStrings& IncludeFolders)
{
	const std::string Text = ReadFile(Manifest.Path).value_or("");
	const std::vector<std::string_view> Lines = Split(Trim(Text), '\n');
	bool bValid = Lines.size() >= 2 && Lines.front() == Signature && Lines.back() == "end";
	for (size_t Index = 1; bValid && Index + 1 < Lines.size(); ++Index)
	{
		if (const auto Fields = Split(Lines[Index], '\t'); Fields.size() == 3 && Fields[0] == "H")
		{
			const std::string& Path = Manifest.Headers.emplace_back().Path =
				FindHeader(Manifest, Fields[1], Fields[2], IncludeFolders);
			if (FindHolder(Path, IncludeFolders))
			{
				Manifest.PublicHeaders.insert(Path);
			}
		}
		else
		{
			bValid = !Manifest.Headers.empty() && Manifest.Headers.back().LoadLine(Lines[Index]);
		}
	}
	if (!bValid)
	{
		throw FFatalError(fmt::format("'{}' is damaged or is from another release of zht: rebuild the module {}",
			Manifest.Path, Manifest.Module));
	}
}
}

std::string GetManifestName(std::string_view Module)
{
	return fmt::format("{}/{}{}", ManifestFolder, Module, Extension);
}

std::vector<FManifest> LoadManifests(const FStrings& IncludeFolders, std::string_view OwnModule)
{
	std::vector<FManifest> Manifests;
	std::set<std::string> Seen{std::string(OwnModule)};
	for (const std::string& Folder : IncludeFolders)
	{
		for (const std::string& Path : ListFiles(fmt::format("{}/{}", Folder, ManifestFolder)))
		{
			if (Path.ends_with(Extension) && Seen.insert(GetStem(Path)).second)
			{
				ReadManifest(Manifests.emplace_back(FManifest{GetStem(Path), Path, Folder, {}, {}}), IncludeFolders);
			}
		}
	}
	std::sort(Manifests.begin(), Manifests.end(),
		[](const FManifest& Left, const FManifest& Right) { return Left.Module < Right.Module; });
	return Manifests;
}

std::string SaveManifest(const FModuleState& State, const std::string& Folder, const FStrings& IncludeFolders)
{
	std::string Text = fmt::format("{}\n", Signature);
	for (const auto& [Path, Record] : State.Headers)
	{
		const std::string* Holder = FindHolder(Path, IncludeFolders);
		Text += fmt::format(
			"H\t{}\t{}\n", MakeRelative(Path, Folder), Holder ? Path.substr(Holder->size() + 1) : GetFileName(Path));
		Text += Record.SaveInterface();
	}
	return Text + "end\n";
}
}
