#include "Novel/NovelProject.h"

#include "Misc/FileHelper.h"
#include "Misc/Paths.h"
#include "Serialization/ObjectGraph.h"

#include <filesystem>

static std::filesystem::file_type GetEntryType(const FString& Path)
{
	std::error_code Ignored;
	return std::filesystem::symlink_status(*Path, Ignored).type();
}

FStatus FNovelProject::RefuseLinks(const FString& Path) const
{
	for (FString Step = Path; Step.Len() > Folder.Len(); Step = FPaths::GetPath(Step))
	{
		if (GetEntryType(Step) == std::filesystem::file_type::symlink)
		{
			return FStatus::Error(
				Step + ": this is a link, which could lead out of the project. Put the real thing in its place.");
		}
	}
	return {};
}

static void FindMedia(const FString& Root, const FString& Within, TArray<FString>& OutPaths)
{
	IFileManager::Get().IterateDirectory(*(Root / Within),
		[&](const TCHAR* Found, bool /*bIsDirectory*/)
		{
			const FString Name = FPaths::GetCleanFilename(Found);
			const FString Path = Within.IsEmpty() ? Name : Within / Name;
			if (Name.StartsWith("."))
			{
				return true;
			}
			if (GetEntryType(Found) == std::filesystem::file_type::directory)
			{
				FindMedia(Root, Path, OutPaths);
			}
			else if (FNovelMedia::Find(Name) && GetEntryType(Found) == std::filesystem::file_type::regular)
			{
				OutPaths.Add(Path);
			}
			return true;
		});
}

static TResult<UNovelAsset*> ReadWrapper(const FNovelProject& Project, const FString& File, UClass* Class)
{
	if (FStatus Status = Project.RefuseLinks(File); !Status)
	{
		return Status;
	}
	if (!FPaths::FileExists(File))
	{
		return NewObject<UNovelAsset>(GetTransientPackage(), Class);
	}
	return LoadGraphFromFile<UNovelAsset>(
		File, {.bStrict = true, .AllowedClasses = {Class}, .bLoadOtherPackages = false});
}

TResult<FNovelProject> FNovelProject::Load(const FString& InFolder)
{
	FNovelProject Project;
	Project.Folder = FPaths::ConvertRelativePathToFull(InFolder);
	const FStatus IsPlain = Project.RefuseLinks(Project.GetFile());
	const TResult<TArray<uint8>> Json = IsPlain ? FFileHelper::ReadBytes(Project.GetFile()) : IsPlain;
	const TResult<UNovel*> Read = Json ? Parse(*Json, Project.GetFile()) : Json.GetStatus();
	if (!Read)
	{
		return Read.GetStatus();
	}
	Project.Novel.Reset(*Read);
	const FStatus Status = Project.ScanAssets();
	return Status ? TResult<FNovelProject>(MoveTemp(Project)) : Status;
}

FStatus FNovelProject::ScanAssets() const
{
	if (FStatus Status = RefuseLinks(GetAssetsFolder()); !Status)
	{
		return Status;
	}
	TArray<FString> Paths;
	FindMedia(GetAssetsFolder(), {}, Paths);
	TMap<FString, TObjectPtr<UNovelAsset>> Assets;
	for (const FString& Path : Paths)
	{
		if (Assets.Contains(Path))
		{
			return FStatus::Error(GetAssetsFolder() / Path + ": its name differs from " + Assets[Path]->Path
				+ " only in case. Rename one.");
		}
		UClass* Class = FStringView(FNovelMedia::Find(Path)->Kind) == "sound" ? UNovelSound::StaticClass()
																			  : UNovelPicture::StaticClass();
		UNovelAsset* Asset = Novel->Assets.FindRef(Path);
		if (!Asset || !Asset->IsA(Class))
		{
			const TResult<UNovelAsset*> Wrapper = ReadWrapper(*this, GetAssetsFolder() / Path + ".json", Class);
			if (!Wrapper)
			{
				return Wrapper.GetStatus();
			}
			Asset = NewObject<UNovelAsset>(Novel.Get(), Class, NAME_None, RF_NoFlags, *Wrapper);
		}
		Asset->Path = Path;
		Assets.Add(Path, Asset);
	}
	Novel->Assets = MoveTemp(Assets);
	return {};
}

TResult<TArray<uint8>> FNovelProject::ReadAsset(const FString& Path) const
{
	const UNovelAsset* Asset = Novel->Assets.FindRef(Path);
	if (!Asset)
	{
		return FStatus::Error("There is no asset called " + Path + ".");
	}
	const FString File = GetAssetsFolder() / Asset->Path;
	const FStatus Status = RefuseLinks(File);
	return Status ? FFileHelper::ReadBytes(File) : Status;
}

TResult<FString> FNovelProject::ToJson() const
{
	Novel->GatherTexts();
	const TGuardValue<decltype(Novel->Assets)> WithoutAssets(Novel->Assets, {});
	return SaveGraphToJson(Novel.Get());
}

FStatus FNovelProject::SaveWrapper(const UNovelAsset& Asset) const
{
	const FString File = GetAssetsFolder() / Asset.Path + ".json";
	const FStatus Status = RefuseLinks(File);
	const UObject* Alone =
		NewObject<UNovelAsset>(GetTransientPackage(), Asset.GetClass(), NAME_None, RF_NoFlags, &Asset);
	return Status ? SaveGraphToFile(Alone, File, {.bSaveDefaults = true}) : Status;
}
