#include "scan/SourceSet.h"

#include "support/Files.h"

#include <unordered_set>

namespace Zht
{
FSourceSet::FSourceSet(FStrings InIncludeFolders)
	: IncludeFolders(std::move(InIncludeFolders))
{
}

const FSourceFile* FSourceSet::Load(const std::string& Path)
{
	const auto [Entry, bNew] = Files.try_emplace(Path);
	if (bNew)
	{
		GetStamp(Path);
		if (std::optional<std::string> Text = ReadFile(Path))
		{
			Entry->second = std::make_unique<FSourceFile>(Path, std::move(*Text));
		}
	}
	return Entry->second.get();
}

const FSourceFile* FSourceSet::LoadIfPresent(const std::string& Path)
{
	const auto [Entry, bNew] = Spellings.try_emplace(Path);
	if (bNew && IsFile(Path))
	{
		Entry->second = Load(CanonicalPath(Path));
	}
	return Entry->second;
}

const FSourceFile* FSourceSet::Resolve(const FSourceFile& From, const FInclude& Include)
{
	if (Include.IsGenerated())
	{
		return nullptr;
	}
	if (Include.Name.starts_with('/'))
	{
		return LoadIfPresent(Include.Name);
	}
	const FSourceFile* Found = Include.bQuoted ? LoadIfPresent(GetFolder(From.Path) + '/' + Include.Name) : nullptr;
	for (size_t Index = 0; !Found && Index < IncludeFolders.size(); ++Index)
	{
		Found = LoadIfPresent(IncludeFolders[Index] + '/' + Include.Name);
	}
	return Found;
}

FSourceFiles FSourceSet::Reach(const FSourceFiles& Roots)
{
	FSourceFiles Reached = Roots;
	std::unordered_set<const FSourceFile*> Seen(Roots.begin(), Roots.end());
	for (size_t Index = 0; Index < Reached.size(); ++Index)
	{
		const FSourceFile& File = *Reached[Index];
		for (const FInclude& Include : File.Includes)
		{
			const FSourceFile* Included = Resolve(File, Include);
			if (Included && Seen.insert(Included).second)
			{
				Reached.push_back(Included);
			}
		}
	}
	return Reached;
}

const std::string& FSourceSet::GetStamp(const std::string& Path)
{
	const auto [Entry, bNew] = Stamps.try_emplace(Path);
	if (bNew)
	{
		Entry->second = GetFileStamp(Path);
	}
	return Entry->second;
}
}
