#include "Editor.h"
#include "Export.h"
#include "HAL/FileManager.h"
#include "Hosting.h"
#include "Misc/Paths.h"
#include "UObject/PropertyWalker.h"
#include "UObject/UObjectHash.h"

namespace ZConstruct::Novel
{
template <class TRange, class TDescribe>
static FWebJson ListOf(const TRange& Range, TDescribe Describe)
{
	FWebJson List = FWebJson::Array();
	for (const auto& Element : Range)
	{
		List.Add(Describe(Element));
	}
	return List;
}

static FWebJson DescribeNodeTypes(const UNovel& Novel)
{
	TArray<UClass*> Classes;
	GetDerivedClasses(UNovelNode::StaticClass(), Classes);
	Classes.RemoveAll(
		[](const UClass* It) { return It->HasAnyClassFlags(CLASS_Abstract | CLASS_Deprecated | CLASS_HideDropDown); });
	Classes.Sort([](const UClass& A, const UClass& B)
		{ return A.GetDisplayNameText().ToString() < B.GetDisplayNameText().ToString(); });
	return ListOf(Classes,
		[&](const UClass* It)
		{
			return FWebJson::Object({{"class", It->GetName()}, {"label", It->GetDisplayNameText().ToString()},
				{"tooltip", It->GetToolTipText().ToString()}, {"inProject", Novel.ProjectGraph->Accepts(It)}});
		});
}

static FWebJson DescribeProject(FEditor& Editor, const FWebRequest& /*Request*/)
{
	Editor.Workspace.Rescan();
	const UNovel& Novel = Editor.GetNovel();
	const auto Scene = [&](const UNovelScene* It)
	{ return FWebJson::Object({{"id", Editor.GetId(It)}, {"title", It->GetLabel()}}); };
	const auto Character = [&](const UNovelCharacter* It)
	{
		return FWebJson::Object(
			{{"id", Editor.GetId(It)}, {"name", It->GetLabel()}, {"color", FormatColor(It->Color)}});
	};
	const auto Variable = [&](const UNovelVariable* It)
	{
		return FWebJson::Object({{"id", Editor.GetId(It)}, {"name", It->Name}, {"type", NameOf(It->Type)},
			{"value", It->Parse(It->Default).GetValueOr(It->Default)}});
	};
	const auto Asset = [&](const auto& It)
	{
		const int64 Size = IFileManager::Get().FileSize(*(Editor.Workspace.Project.GetAssetsFolder() / It.Key));
		return FWebJson::Object({{"id", Editor.GetId(It.Value)}, {"path", It.Key},
			{"kind", FNovelMedia::Find(It.Key)->Kind}, {"size", Size}});
	};
	return FWebJson::Object(
		{{"id", Editor.GetId(&Novel)}, {"title", Novel.Title.Source}, {"folder", Editor.Workspace.Project.Folder},
			{"graph", Editor.GetId(Novel.ProjectGraph)}, {"scenes", ListOf(Novel.Scenes, Scene)},
			{"characters", ListOf(Novel.Characters, Character)}, {"variables", ListOf(Novel.Variables, Variable)},
			{"assets", ListOf(Novel.Assets, Asset)}, {"nodeTypes", DescribeNodeTypes(Novel)}});
}

static FWebJson DescribeStatus(FEditor& Editor, const FWebRequest& /*Request*/)
{
	const FWorkspace& Workspace = Editor.Workspace;
	return FWebJson::Object({{"revision", Workspace.GetRevision()}, {"lastTab", Editor.LastTab},
		{"saving", Workspace.GetSaveState()}, {"notice", Workspace.GetNotice()}});
}

static FWebJson DescribeProblems(FEditor& Editor, const FWebRequest& /*Request*/)
{
	constexpr int32 MaxListed = 200;
	const TArray<FNovelProblem>& Problems = Editor.Workspace.GetProblems();
	const auto Describe = [&](const FNovelProblem& It)
	{
		return Editor.Locate(
			*It.Subject, FWebJson::Object({{"kind", It.Kind}, {"isError", It.bIsError}, {"message", It.Message}}));
	};
	return FWebJson::Object(
		{{"total", Problems.Num()}, {"problems", ListOf(MakeArrayView(Problems).Left(MaxListed), Describe)}});
}

static FString ChooseName(const FWebRequest& Request, const TCHAR* Kind, int32 NumExisting)
{
	const FString Given = Request.GetField("name").TrimStartAndEnd();
	return Given.IsEmpty() ? FString::Printf("%s %d", Kind, NumExisting + 1) : Given;
}

static FWebJson AddScene(FEditor& Editor, const FWebRequest& Request)
{
	UNovel& Novel = Editor.GetNovel();
	UNovelNode* Last = Novel.ProjectGraph->Nodes.Last();
	FChange Change(Editor, "Add a scene");
	Change.WillChange(Novel, "Scenes");
	UNovelScene* Scene = Novel.AddScene(ChooseName(Request, "Scene", Novel.Scenes.Num()));
	auto* Starter =
		CastChecked<UNovelStartSceneNode>(Change.AddNode(*Novel.ProjectGraph, UNovelStartSceneNode::StaticClass()));
	Starter->Scene = Scene;
	Starter->Position = Last->Position + FIntPoint(NodeSpacing, 0);
	if (Last->Exits.IsEmpty())
	{
		Change.WillChange(*Last, "Exits");
		Last->AddExit(Starter);
	}
	return FWebJson::Object({{"id", Editor.GetId(Scene)}});
}

static FWebJson AddCharacter(FEditor& Editor, const FWebRequest& Request)
{
	UNovel& Novel = Editor.GetNovel();
	auto* Character = Novel.NewPart<UNovelCharacter>();
	Character->Name.Source = ChooseName(Request, "Character", Novel.Characters.Num());
	FChange Change(Editor, "Add a character");
	Change.WillChange(Novel, "Characters");
	return FWebJson::Object({{"id", Editor.GetId(Novel.Characters.Add_GetRef(Character))}});
}

static FWebResponse AddVariable(FEditor& Editor, const FWebRequest& Request)
{
	UNovel& Novel = Editor.GetNovel();
	int32 NumTaken = Novel.Variables.Num();
	while (Novel.FindVariable(ChooseName({}, "Variable", NumTaken)))
	{
		++NumTaken;
	}
	const FString Name = ChooseName(Request, "Variable", NumTaken);
	if (Novel.FindVariable(Name))
	{
		return FWebResponse::Error(409, "There is a variable called " + Name + " already.");
	}
	auto* Variable = Novel.NewPart<UNovelVariable>();
	Variable->Name = Name;
	FChange Change(Editor, "Add a variable");
	Change.WillChange(Novel, "Variables");
	return FWebJson::Object({{"id", Editor.GetId(Novel.Variables.Add_GetRef(Variable))}});
}

/** The parts outside it that point to it, other than the novel's own list. */
static TSet<const UObject*> FindUsers(const UNovel& Novel, const UNovelPart& Used)
{
	TSet<const UObject*> Users;
	Novel.ForEachPart(
		[&](const UNovelPart& Part)
		{
			const bool bCounts = &Part != &Novel && &Part != &Used && !Part.IsIn(&Used);
			for (const FProperty* Property : TFieldRange<FProperty>(bCounts ? Part.GetClass() : nullptr))
			{
				ForEachObjectReference(Property, &Part, [&](const FObjectReferenceVisit& It)
					{ It.Object == &Used || It.Object->IsIn(&Used) ? void(Users.Add(&Part)) : void(); });
			}
		});
	return Users;
}

static FWebResponse DeletePart(FEditor& Editor, UNovelPart& Part, const FWebRequest& /*Request*/)
{
	UNovel& Novel = Editor.GetNovel();
	const TSet<const UObject*> Users = FindUsers(Novel, Part);
	for (const UObject* User : Users)
	{
		if (!Part.IsA<UNovelScene>() || !User->IsA<UNovelStartSceneNode>())
		{
			return FWebResponse::Error(409,
				Part.GetLabel() + " is used by " + CastChecked<UNovelPart>(User)->GetPlace() + ". Change that first.");
		}
	}
	FChange Change(Editor, "Delete " + Part.GetLabel());
	const auto RemoveFrom = [&](auto& List, FName Name)
	{
		const int32 Index = List.IndexOfByPredicate([&](const UNovelPart* It) { return It == &Part; });
		if (Index != INDEX_NONE)
		{
			Change.WillChange(Novel, Name);
			List.RemoveAt(Index);
			RemoveFromGraph(Change, *Novel.ProjectGraph, Users);
		}
		return Index != INDEX_NONE;
	};
	return RemoveFrom(Novel.Scenes, "Scenes") || RemoveFrom(Novel.Characters, "Characters")
			|| RemoveFrom(Novel.Variables, "Variables")
		? FStatus::Ok()
		: FStatus::Error("Only a scene, a character or a variable is deleted this way.");
}

static FWebResponse GetNovel(FEditor& Editor, const FWebRequest& /*Request*/)
{
	const TResult<FString> Json = Editor.Workspace.Project.ToJson();
	return Json ? FWebResponse(TArray<uint8>(reinterpret_cast<const uint8*>(**Json), Json->Len()), "application/json")
				: Json.GetStatus();
}

static FStatus ReplaceNovel(FEditor& Editor, const FWebRequest& Request)
{
	TResult<UNovel*> Novel = FNovelProject::Parse(Request.Body, "The novel that was sent");
	if (!Novel || Novel->bIsRelease)
	{
		return Novel ? FStatus::Error("A release cannot be edited.") : Novel.GetStatus();
	}
	// Wrappers that have been edited belong to the old one, and are read again from their files.
	if (FStatus Status = Editor.Workspace.Save(); !Status)
	{
		return Status;
	}
	Novel->Assets.Reset();
	Editor.Workspace.Project.Novel.Reset(*Novel);
	Editor.Workspace.Rescan();
	Editor.Details.History.Clear();
	return {};
}

static FString GetExportFolder(const FEditor& Editor, const FString& Kind)
{
	return Editor.Workspace.Project.Folder / "exports" / (Kind == "release" ? "release" : "draft");
}

static FWebResponse ExportFromPage(FEditor& Editor, const FWebRequest& Request)
{
	const bool bRelease = Request.GetField("release") == "true";
	const FString Kind = bRelease ? "release" : "draft";
	Editor.Workspace.Rescan();
	const FString Folder = GetExportFolder(Editor, Kind);
	FStatus Status = Editor.Workspace.Project.RefuseLinks(Folder);
	Status = Status ? ExportGame(Editor.Workspace.Project, Folder, bRelease) : Status;
	return Status ? FWebResponse(FWebJson::Object({{"folder", Folder}, {"archive", "/api/export/" + Kind}})) : Status;
}

static FWebResponse ArchiveExport(FEditor& Editor, const FWebRequest& Request)
{
	const FString Folder = GetExportFolder(Editor, Request.GetParameter("kind"));
	if (!FPaths::DirectoryExists(Folder) || !Editor.Workspace.Project.RefuseLinks(Folder))
	{
		return FWebResponse::Error(404, "The game has not been exported yet.");
	}
	TResult<TArray<uint8>> Archive = RunProgram({"tar", "--create", "--use-compress-program=gzip -1", "--owner=0",
		"--group=0", "--directory", FPaths::GetPath(Folder), FPaths::GetPathLeaf(Folder)});
	return Archive ? FWebResponse(*MoveTemp(Archive), "application/gzip")
				   : FWebResponse::Error(500, Archive.GetError());
}

void AddProjectRoutes(FEditor& Editor)
{
	Editor.AddRoute("GET /api/status", DescribeStatus);
	Editor.AddRoute("GET /api/project", DescribeProject);
	Editor.AddRoute("GET /api/problems", DescribeProblems);
	Editor.AddRoute("POST /api/scenes", AddScene);
	Editor.AddRoute("POST /api/characters", AddCharacter);
	Editor.AddRoute("POST /api/variables", AddVariable);
	Editor.AddPartRoute<UNovelPart>("DELETE /api/parts/{id}", DeletePart);
	Editor.AddRoute("GET /api/novel", GetNovel);
	Editor.AddRoute("PUT /api/novel", ReplaceNovel, {.MaxBodyBytes = 64 << 20, .bRawBody = true});
	Editor.AddRoute("POST /api/export", ExportFromPage);
	Editor.AddRoute("GET /api/export/{kind}", ArchiveExport);
}
}
