#include "Editor/EditorEngine.h"
#include "GameRoutes.h"
#include "HAL/FileManager.h"
#include "Misc/PackageName.h"
#include "Misc/Paths.h"

namespace ZConstruct::Inspector
{
UEditorEngine* GetEditor()
{
	return CastChecked<UEditorEngine>(GEngine);
}

static FWebResponse DescribeEditor(const FStatus& Outcome = {})
{
	if (!Outcome)
	{
		return Outcome;
	}
	return FWebJson::Object({{"map", GetEditor()->GetMapPath()}, {"unsaved", GetEditor()->bHasUnsavedChanges},
		{"playing", GetEditor()->GetPlayWorld() != nullptr}});
}

/** Only loading one would tell a map from another package, so all are offered. */
static FWebJson ListPackages(const FString& Filter)
{
	TArray<FString> Names;
	IFileManager::Get().IterateDirectoryRecursively(*FPaths::ProjectContentDir(),
		[&](const TCHAR* Path, bool bIsDirectory)
		{
			const FString Extension = FPaths::GetExtension(Path, true);
			const bool bIsPackage = Extension == FPackageName::GetMapPackageExtension()
				|| Extension == FPackageName::GetTextAssetPackageExtension();
			if (FString Name; !bIsDirectory && bIsPackage
				&& FPackageName::TryConvertFilenameToLongPackageName(Path, Name)
				&& (Filter.IsEmpty() || Name.Contains(Filter)))
			{
				Names.Add(Name);
			}
			return true;
		});
	Names.Sort([](const FString& A, const FString& B)
		{ return A.Contains("/Maps/") == B.Contains("/Maps/") ? A < B : A.Contains("/Maps/"); });
	FWebJson Choices = FWebJson::Array();
	for (const FString& Name : Names)
	{
		Choices.Add(FWebJson::Object({{"value", Name}, {"label", FPackageName::GetShortName(Name)},
			{"detail", FPackageName::GetLongPackagePath(Name)}}));
	}
	return FWebJson::Object({{"total", Names.Num()}, {"choices", Choices}});
}

void AddEditorRoutes(FInspector& Inspector)
{
	FWebServer& Server = Inspector.Server;
	FUndoHistory& History = Inspector.Details.History;
	Server.AddRoute("GET /api/editor", [](const FWebRequest&) { return DescribeEditor(); });
	Server.AddRoute(
		"GET /api/editor/maps", [](const FWebRequest& It) { return ListPackages(It.GetParameter("filter")); });
	Server.AddRoute("POST /api/editor/open",
		[](const FWebRequest& Request)
		{
			return GetEditor()->bHasUnsavedChanges && Request.GetField("discard") != "true"
				? FWebResponse::Error(409, "The map has unsaved changes. Save it, or send \"discard\": true.")
				: DescribeEditor(GetEditor()->OpenMap(Request.GetField("map")));
		});
	Server.AddRoute("POST /api/editor/save",
		[&History](const FWebRequest& Request)
		{
			const FString Before = GetEditor()->GetMapPath();
			const FStatus Saved = GetEditor()->SaveMap(Request.GetField("map"));
			// The steps know objects by their paths.
			GetEditor()->GetMapPath() == Before ? void() : History.Clear();
			return DescribeEditor(Saved);
		});
	Server.AddRoute(
		"POST /api/editor/play", [](const FWebRequest&) { return DescribeEditor(GetEditor()->StartPlay()); });
	Server.AddRoute("POST /api/editor/stop",
		[](const FWebRequest&)
		{
			GetEditor()->StopPlay();
			return DescribeEditor();
		});
}
}
