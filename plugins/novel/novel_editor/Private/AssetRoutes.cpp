#include "Editor.h"
#include "Misc/FileHelper.h"
#include "Misc/Paths.h"

#include <filesystem>

namespace ZConstruct::Novel
{
static constexpr int32 MaxUploadBytes = 32 << 20;

static FStatus CheckUpload(const FString& Name, TConstArrayView<uint8> Bytes)
{
	constexpr int32 MaxNameBytes = 200;
	const auto IsOdd = [](TCHAR Char) { return static_cast<uint8>(Char) < ' ' || Char == '/' || Char == '\\'; };
	if (Name.StartsWith(".") || Name.Len() > MaxNameBytes || Name.FindLastCharByPredicate(IsOdd) != INDEX_NONE)
	{
		return FStatus::Errorf(
			"A file's name has at most %d bytes, no slash or control character, and no dot at its start.",
			MaxNameBytes);
	}
	const FNovelMedia* Media = FNovelMedia::Find(Name);
	if (!Media)
	{
		return FStatus::Error(Name + ": the types that can be used are " + FNovelMedia::ListExtensions() + ".");
	}
	return Media->Matches(Bytes)
		? FStatus::Ok()
		: FStatus::Errorf("%s: what it holds is no %s %s.", *Name, Media->Extension, Media->Kind);
}

static bool IsTaken(const FString& Path)
{
	std::error_code Ignored;
	return std::filesystem::exists(std::filesystem::symlink_status(*Path, Ignored));
}

/** Moves a file and its wrapper, and replaces neither. */
static FStatus MoveAsset(FWorkspace& Workspace, const FString& From, const FString& To)
{
	if (IsTaken(To) || IsTaken(To + ".json"))
	{
		return FStatus::Error(To + " exists already.");
	}
	FStatus Status = Workspace.Project.RefuseLinks(From);
	Status = Status ? Workspace.Project.RefuseLinks(To) : Status;
	Status = Status ? Workspace.Save() : Status;
	for (const TCHAR* Suffix : {"", ".json"})
	{
		if (Status && (!*Suffix || IsTaken(From + Suffix))
			&& !IFileManager::Get().Move(*(To + Suffix), *(From + Suffix), false))
		{
			Status = FStatus::Error("Cannot move " + From + Suffix + " to " + To + Suffix + ".");
		}
	}
	Workspace.Rescan();
	return Status;
}

/** A step whose two directions move an asset into the trash and back. */
static FUndoStep MakeRemoval(FWorkspace& Workspace, const FString& Path)
{
	const FString File = Workspace.Project.GetAssetsFolder() / Path;
	const FString Trashed =
		Workspace.Project.Folder / ".trash" / FGuid::NewGuid().ToString().Left(8) / FPaths::GetCleanFilename(Path);
	return {"Delete " + Path, nullptr, [&Workspace, File, Trashed] { return MoveAsset(Workspace, Trashed, File); },
		[&Workspace, File, Trashed] { return MoveAsset(Workspace, File, Trashed); }};
}

static FWebResponse Upload(FEditor& Editor, const FWebRequest& Request)
{
	const FNovelProject& Project = Editor.Workspace.Project;
	const FString Name = Request.GetParameter("name");
	FStatus Status = CheckUpload(Name, Request.Body);
	Status = Status ? Project.ScanAssets() : Status;
	const FString File = Project.GetAssetsFolder() / Name;
	if (Status && (Project.Novel->Assets.Contains(Name) || IsTaken(File)))
	{
		return FWebResponse::Error(409, "There is an asset called " + Name + " already. Delete it first.");
	}
	Status = Status ? FFileHelper::SaveAtomically(File, Request.Body) : Status;
	Status = Status ? Project.ScanAssets() : Status;
	if (!Status)
	{
		return Status;
	}
	FUndoStep Removal = MakeRemoval(Editor.Workspace, Name);
	Editor.Details.History.Add({"Upload " + Name, nullptr, MoveTemp(Removal.Redo), MoveTemp(Removal.Undo)});
	return FWebJson::Object({{"id", Editor.GetId(Project.Novel->Assets.FindRef(Name))}});
}

static FWebResponse Download(FEditor& Editor, const UNovelAsset& Asset, const FWebRequest& /*Request*/)
{
	TResult<TArray<uint8>> Bytes = Editor.Workspace.Project.ReadAsset(Asset.Path);
	return Bytes ? FWebResponse(*MoveTemp(Bytes), FNovelMedia::Find(Asset.Path)->ContentType) : Bytes.GetStatus();
}

static FStatus DeleteAsset(FEditor& Editor, const UNovelAsset& Asset, const FWebRequest& /*Request*/)
{
	FUndoStep Removal = MakeRemoval(Editor.Workspace, Asset.Path);
	FStatus Status = Removal.Redo();
	if (Status)
	{
		Editor.Details.History.Add(MoveTemp(Removal));
	}
	return Status;
}

void AddAssetRoutes(FEditor& Editor)
{
	Editor.AddRoute("PUT /api/assets/{name}", Upload, {.MaxBodyBytes = MaxUploadBytes, .bRawBody = true});
	Editor.AddPartRoute<UNovelAsset>("GET /api/assets/{id}", Download);
	Editor.AddPartRoute<UNovelAsset>("DELETE /api/assets/{id}", DeleteAsset);
}
}
