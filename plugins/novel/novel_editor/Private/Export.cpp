#include "Export.h"

#include "CarriedFiles.h"
#include "HAL/PlatformProcess.h"
#include "Hosting.h"
#include "Misc/Crc.h"
#include "Misc/FileHelper.h"
#include "Misc/Paths.h"
#include "Novel/NovelProblems.h"
#include "Readers.h"
#include "Serialization/ObjectGraph.h"

#include <filesystem>

namespace ZConstruct::Novel
{
namespace Files = std::filesystem;

/** An export is written here, within its folder, and moves up once it is whole. */
static constexpr const TCHAR* DraftName = ".export.part";

static void DropUnusedParts(UNovel& Novel)
{
	const TSet<const UNovelPart*> Unused = FindUnusedNovelParts(Novel);
	const auto IsUnused = [&](const UNovelPart* Part) { return Unused.Contains(Part); };
	Novel.Scenes.RemoveAll(IsUnused);
	Novel.Characters.RemoveAll(IsUnused);
	Novel.ForEachPart(
		[&](UNovelPart& Part)
		{
			if (auto* Graph = Cast<UNovelGraph>(&Part))
			{
				Graph->Nodes.RemoveAll(IsUnused);
			}
			else if (auto* Node = Cast<UNovelNode>(&Part))
			{
				// Cooking strips the positions, and leaves this order to decide.
				Node->Exits = Node->GetExitsByPriority();
			}
		});
}

static void DropUnusedResources(UNovel& Novel)
{
	TSet<FString> Needed;
	for (const UNovelScene* Scene : Novel.Scenes)
	{
		Needed.Append(Scene->FindNeededAssets());
	}
	Novel.Assets = Novel.Assets.FilterByPredicate([&](const auto& It) { return Needed.Contains(It.Key); });
	for (UNovelCharacter* Character : Novel.Characters)
	{
		Character->Sprites.RemoveAll([&](const FNovelSprite& It) { return !Needed.Contains(It.Picture); });
	}
	Novel.GatherTexts();
	for (FNovelLanguage& Language : Novel.Translations)
	{
		Language.Texts = Language.Texts.FilterByPredicate(
			[&](const auto& It) { return !Novel.SourceLanguage.Texts.FindRef(It.Key).IsEmpty(); });
	}
}

static TResult<UNovel*> MakeRelease(const FNovelProject& Project)
{
	const UNovel& Novel = *Project.Novel;
	FString Errors;
	for (const FNovelProblem& Problem : FindNovelProblems(Novel))
	{
		Errors += Problem.bIsError ? "\n" + Problem.ToString() : FString();
	}
	const TSet<const UNovelPart*> Unused = FindUnusedNovelParts(Novel);
	for (const UNovelScene* Scene : Novel.Scenes)
	{
		const FStatus Fits = Unused.Contains(Scene) ? FStatus::Ok() : CheckSceneSize(Project, *Scene);
		Errors += Fits ? FString() : "\n" + Fits.GetError();
	}
	if (!Errors.IsEmpty())
	{
		return FStatus::Error("Mend these before a release:" + Errors);
	}
	const TResult<TArray<uint8>> Bytes = SaveGraphToBytes(&Novel);
	TResult<UNovel*> Copy = Bytes ? FNovelProject::Parse(*Bytes, "The release") : Bytes.GetStatus();
	if (Copy)
	{
		Copy->bIsRelease = true;
		DropUnusedParts(**Copy);
		DropUnusedResources(**Copy);
	}
	return Copy;
}

static FStatus CopyFile(const FString& From, const FString& To)
{
	std::error_code Error;
	Files::create_directories(*FPaths::GetPath(To), Error);
	Files::copy_file(*From, *To, Files::copy_options::overwrite_existing, Error);
	return Error ? FStatus::Errorf("cannot copy %s to %s: %s", *From, *To, Error.message().c_str()) : FStatus::Ok();
}

static FStatus WritePlayer(const FString& Folder)
{
	const FString Player = FString(FPlatformProcess::BaseDir()) / "novel-player";
	const TResult<TArray<uint8>> Listed = RunProgram({Player, Folder, "--list-libraries"});
	if (!Listed)
	{
		return Listed.GetStatus().WithContext("An export needs a player beside the editor, with the same node types");
	}
	FStatus Status = CopyFile(Player, Folder / "runtime/player");
	Status = Status ? FFileHelper::SaveAtomically(Folder / "runtime/licences.txt", GetLicences()) : Status;
	TArray<FString> Lines;
	FString(Listed->Num(), reinterpret_cast<const TCHAR*>(Listed->GetData())).ParseIntoArrayLines(Lines);
	for (const FString& Line : Lines)
	{
		FString Role;
		FString Path;
		Line.Split(" ", &Role, &Path);
		Status = Status
			? CopyFile(Path, Folder / "runtime" / (Role == "loader" ? Role : FPaths::GetCleanFilename(Path)))
			: Status;
	}
	const FString Launcher = Folder / "novel-player";
	Status = Status ? FFileHelper::SaveAtomically(Launcher, GetLauncher()) : Status;
	std::error_code Error;
	Files::permissions(*Launcher, Files::perms(0755), Error);
	return Status && Error ? FStatus::Errorf("%s: %s", *Launcher, Error.message().c_str()) : Status;
}

static FStatus WriteGame(const FNovelProject& Project, const UNovel& Novel, const FString& Folder)
{
	FStatus Status = SaveGraphToFile(&Novel, Folder / "novel.json", {.bCook = Novel.bIsRelease});
	for (const auto& [Path, Asset] : Novel.Assets)
	{
		const TResult<TArray<uint8>> Bytes = Status ? Project.ReadAsset(Path) : Status;
		Status = Bytes ? FFileHelper::SaveAtomically(Folder / "assets" / Path, *Bytes) : Bytes.GetStatus();
	}
	return Status ? WritePlayer(Folder) : Status;
}

/** The checksum of each file. An export records this, and is replaced only while it still holds. */
static FString TakeInventory(const FString& Folder)
{
	TArray<FString> Lines;
	IFileManager::Get().IterateDirectoryRecursively(*Folder,
		[&](const TCHAR* Path, bool bIsDirectory)
		{
			if (const FString Name = FString(Path).RightChop(Folder.Len() + 1);
				!bIsDirectory && Name != "runtime/inventory" && !Name.StartsWith(FString(DraftName) + "/"))
			{
				const TArray<uint8> Bytes = FFileHelper::ReadBytes(Path).GetValueOr({});
				Lines.Add(FString::Printf("%08x %s\n", FCrc::MemCrc32(Bytes.GetData(), Bytes.Num()), *Name));
			}
			return true;
		});
	Lines.Sort();
	return FString::Join(Lines, "");
}

static TArray<FString> ListBesideDraft(const FString& Folder)
{
	TArray<FString> Names;
	IFileManager::Get().IterateDirectory(*Folder,
		[&](const TCHAR* Path, bool /*bIsDirectory*/)
		{
			Names.Add(FPaths::GetCleanFilename(Path));
			return true;
		});
	Names.RemoveAll([](const FString& Name) { return Name.Equals(DraftName); });
	return Names;
}

static FStatus ReplaceWithDraft(const FString& Folder)
{
	std::error_code Error;
	for (const FString& Name : ListBesideDraft(Folder))
	{
		if (Files::remove_all(*(Folder / Name), Error); Error)
		{
			return FStatus::Errorf("cannot replace %s: %s", *(Folder / Name), Error.message().c_str());
		}
	}
	for (const FString& Name : ListBesideDraft(Folder / DraftName))
	{
		if (Files::rename(*(Folder / DraftName / Name), *(Folder / Name), Error); Error)
		{
			return FStatus::Errorf("cannot write %s: %s", *(Folder / Name), Error.message().c_str());
		}
	}
	return {};
}

static FStatus CheckDestination(const FNovelProject& Project, const Files::path& Folder)
{
	std::error_code Error;
	if (FPaths::IsUnderDirectory(Folder.c_str(), Files::weakly_canonical(*Project.GetAssetsFolder(), Error).c_str()))
	{
		return FStatus::Errorf("%s: this is among the project's assets. Export somewhere else.", Folder.c_str());
	}
	if (!Files::exists(Folder, Error)
		|| (Files::is_directory(Folder, Error) && ListBesideDraft(Folder.c_str()).IsEmpty()))
	{
		return {};
	}
	const TResult<FString> Recorded = FFileHelper::ReadText((Folder / "runtime/inventory").c_str());
	return Recorded && Recorded->Equals(TakeInventory(Folder.c_str()))
		? FStatus::Ok()
		: FStatus::Errorf(
			  "%s: this holds something that no export wrote. Move it, or name a new folder.", Folder.c_str());
}

FStatus ExportGame(const FNovelProject& Project, const FString& Folder, bool bRelease)
{
	FString Given = FPaths::ConvertRelativePathToFull(Folder);
	FPaths::NormalizeDirectoryName(Given);
	std::error_code Error;
	const Files::path Destination = Files::weakly_canonical(*Given, Error);
	FStatus Status =
		Error ? FStatus::Errorf("%s: %s", *Given, Error.message().c_str()) : CheckDestination(Project, Destination);
	const TResult<UNovel*> Novel =
		!Status ? Status : (bRelease ? MakeRelease(Project) : TResult<UNovel*>(Project.Novel.Get()));
	if (!Novel)
	{
		return Novel.GetStatus();
	}

	const FString Draft = FString(Destination.c_str()) / DraftName;
	const bool bIsNew = !Files::exists(Destination, Error);
	Files::remove_all(*Draft, Error);
	if (Files::create_directories(*Draft, Error); Error)
	{
		return FStatus::Errorf("%s: cannot write there: %s", Destination.c_str(), Error.message().c_str());
	}
	Status = WriteGame(Project, **Novel, Draft);
	Status = Status ? FFileHelper::SaveTextAtomically(Draft / "runtime/inventory", TakeInventory(Draft)) : Status;
	Status = Status ? ReplaceWithDraft(Destination.c_str()) : Status;
	Files::remove_all(*Draft, Error);
	if (!Status && bIsNew)
	{
		Files::remove(Destination, Error);
	}
	return Status;
}
}
