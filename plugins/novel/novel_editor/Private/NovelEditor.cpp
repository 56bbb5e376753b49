#include "NovelEditor.h"

#include "Editor.h"
#include "Export.h"
#include "Hosting.h"

#include <CLI/CLI.hpp>

namespace ZConstruct::Novel
{
static FStatus Edit(const FString& Folder, const FHosting& Hosting)
{
	FWorkspace Workspace;
	const FStatus Opened =
		Folder.IsEmpty() ? FStatus::Error("name the project's folder. See --help.") : Workspace.Open(Folder);
	const TResult<FString> Token = !Opened ? Opened : (Hosting.Address ? Workspace.GetProjectToken() : FString());
	if (!Token)
	{
		return Token.GetStatus();
	}
	FEditor Editor(Workspace);
	if (FStatus Status = Hosting.Start(Editor.Server, "Editor", *Token, false); !Status)
	{
		return Status;
	}
	ServeUntilStopped(Editor.Server, [&] { Workspace.Tick(); });
	return Workspace.Save();
}

static FStatus ExportFromCommandLine(const FString& Folder, const FString& Destination, bool bRelease)
{
	const TResult<FNovelProject> Project = FNovelProject::Load(Folder);
	FStatus Status = Project ? ExportGame(*Project, Destination, bRelease) : Project.GetStatus();
	if (Status)
	{
		for (const FNovelProblem& Problem : FindNovelProblems(*Project->Novel))
		{
			std::fprintf(stderr, "%s\n", *Problem.ToString());
		}
		std::printf("Exported. To play it, run %s\n", *(Destination / "novel-player"));
	}
	return Status;
}
}

int RunNovelEditor(int NumArguments, char** Arguments)
{
	using namespace ZConstruct::Novel;
	CLI::App App("Edits a visual novel in the browser.", "novel-editor");
	std::string Folder;
	App.add_option("dir", Folder, "The project's folder. A new story is started if it has none");
	FHosting Hosting;
	Hosting.AddOptions(App);

	CLI::App* Export = App.add_subcommand("export", "Write the game, with its player, into a folder");
	std::string Destination;
	bool bRelease = false;
	Export->add_flag("--release", bRelease, "Leave out what no reader can come to, and what only the editor needs");
	Export->add_option("dir", Folder, "The project's folder")->required();
	Export->add_option("out", Destination, "A new or empty folder, or an earlier export")->required();

	return RunCommand(App, NumArguments, Arguments,
		[&]
		{
			return *Export ? ExportFromCommandLine(Folder.c_str(), Destination.c_str(), bRelease)
						   : Edit(Hosting.ChooseFolder(Folder.c_str()), Hosting);
		});
}
