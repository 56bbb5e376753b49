#include "Workspace.h"

#include "Misc/FileHelper.h"
#include "Misc/Paths.h"
#include "WebServer.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>

namespace ZConstruct::Novel
{
static constexpr double SecondsBeforeSaving = 0.5;
static constexpr double SecondsBeforeRetrying = 3;

FWorkspace::~FWorkspace()
{
	if (LockedFolder >= 0)
	{
		close(LockedFolder);
	}
}

FStatus FWorkspace::Lock(const FString& Folder)
{
	std::error_code Error;
	std::filesystem::create_directories(*Folder, Error);
	LockedFolder = open(*Folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
	if (LockedFolder < 0)
	{
		return FStatus::Errorf(
			"%s: cannot use it as a project's folder: %s", *Folder, std::strerror(Error ? Error.value() : errno));
	}
	// Some network file systems have no locks. KeepOutsideChange is what protects the story there.
	return flock(LockedFolder, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK
		? FStatus::Error(Folder + ": another editor has this project open. Use that one, or end it.")
		: FStatus::Ok();
}

FStatus FWorkspace::Open(const FString& Folder)
{
	Project.Folder = FPaths::ConvertRelativePathToFull(Folder);
	FPaths::NormalizeDirectoryName(Project.Folder);
	if (FStatus Status = Lock(Project.Folder); !Status)
	{
		return Status;
	}
	if (struct stat Entry{}; lstat(*Project.GetFile(), &Entry) != 0 && errno == ENOENT)
	{
		Project.Novel.Reset(UNovel::Create(FPaths::GetPathLeaf(Project.Folder)));
		const FStatus Status = Project.ScanAssets();
		return Status ? WriteFiles() : Status;
	}
	Stored = FFileHelper::ReadBytes(Project.GetFile()).GetValueOr({});
	TResult<FNovelProject> Loaded = FNovelProject::Load(Project.Folder);
	if (!Loaded)
	{
		return Loaded.GetStatus();
	}
	if (Loaded->Novel->bIsRelease)
	{
		return FStatus::Error(Project.GetFile() + ": this is a release. Open the project that it was exported from.");
	}
	Project = *MoveTemp(Loaded);
	// An export keeps its wrappers in novel.json, and the first save takes them out of there.
	if (FPaths::FileExists(Project.Folder / "runtime/inventory"))
	{
		GetNovel().Assets.GetKeys(ChangedWrappers);
	}
	return {};
}

TResult<FString> FWorkspace::GetProjectToken() const
{
	const FString File = Project.Folder / ".token";
	if (FStatus Status = Project.RefuseLinks(File); !Status)
	{
		return Status;
	}
	if (const int Created = open(*File, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600); Created >= 0)
	{
		close(Created);
		if (FStatus Status = FFileHelper::SaveTextAtomically(File, FWebServer::MakeToken() + "\n"); !Status)
		{
			return Status;
		}
	}
	const TResult<FString> Text = FFileHelper::ReadText(File, 1024);
	if (Text && Text->TrimStartAndEnd().Len() < 16)
	{
		return FStatus::Error(File + ": a token needs at least 16 characters. Delete the file to get a new one.");
	}
	return Text ? TResult<FString>(Text->TrimStartAndEnd()) : Text;
}

void FWorkspace::NoteChange()
{
	++NumChanges;
	GetNovel().GatherTexts();
	Problems.Reset();
	SaveTime = SaveTime.Get(FPlatformTime::Seconds() + SecondsBeforeSaving);
}

void FWorkspace::Tick()
{
	if (SaveTime && FPlatformTime::Seconds() >= *SaveTime)
	{
		static_cast<void>(Save());
	}
}

FStatus FWorkspace::Save()
{
	if (SaveTime)
	{
		SaveFailure = WriteFiles().WithContext("Your changes are not saved");
		SaveTime = SaveFailure ? TOptional<double>() : FPlatformTime::Seconds() + SecondsBeforeRetrying;
	}
	return SaveFailure;
}

FStatus FWorkspace::KeepOutsideChange()
{
	if (FStatus Status = Project.RefuseLinks(Project.GetFile()); !Status || !FPaths::FileExists(Project.GetFile()))
	{
		return Status;
	}
	const TResult<TArray<uint8>> Found = FFileHelper::ReadBytes(Project.GetFile());
	if (!Found || *Found == Stored)
	{
		return Found.GetStatus();
	}
	FString Copy;
	for (int32 Number = 1; Copy.IsEmpty() || FPaths::FileExists(Copy) || !Project.RefuseLinks(Copy); ++Number)
	{
		Copy = Project.Folder / FString::Printf("novel.outside%d.json", Number);
	}
	OutsideNotice = "Another program changed novel.json while it was open here. Its version is kept as " + Copy + ".";
	return FFileHelper::SaveAtomically(Copy, *Found);
}

FStatus FWorkspace::WriteFiles()
{
	for (auto It = ChangedWrappers.CreateIterator(); It; ++It)
	{
		const UNovelAsset* Asset = GetNovel().Assets.FindRef(*It);
		if (FStatus Status = Asset ? Project.SaveWrapper(*Asset) : FStatus::Ok(); !Status)
		{
			return Status;
		}
		It.RemoveCurrent();
	}
	const TResult<FString> Json = Project.ToJson();
	FStatus Status = Json ? KeepOutsideChange() : Json.GetStatus();
	Status = Status ? FFileHelper::SaveTextAtomically(Project.GetFile(), *Json) : Status;
	if (Status)
	{
		Stored = TArray<uint8>(reinterpret_cast<const uint8*>(**Json), Json->Len());
	}
	return Status;
}

void FWorkspace::Rescan()
{
	const TMap<FString, TObjectPtr<UNovelAsset>> Before = GetNovel().Assets;
	ScanFailure = Project.ScanAssets();
	if (!Before.OrderIndependentCompareEqual(GetNovel().Assets))
	{
		Problems.Reset();
	}
}

FString FWorkspace::GetNotice() const
{
	return !SaveFailure ? SaveFailure.GetError() : (!ScanFailure ? ScanFailure.GetError() : OutsideNotice);
}

const TArray<FNovelProblem>& FWorkspace::GetProblems()
{
	if (!Problems)
	{
		Problems = FindNovelProblems(GetNovel());
	}
	return *Problems;
}
}
