#include "NovelPlayer.h"

#include "GetNovelPlayerPage.h"
#include "HAL/PlatformMisc.h"
#include "HAL/PlatformProcess.h"
#include "Hosting.h"
#include "Misc/Paths.h"
#include "Slots.h"
#include "Transcript.h"

#include <CLI/CLI.hpp>
#include <link.h>
#include <nss.h>

namespace ZConstruct::Novel
{
/** An export copies these. */
static FStatus PrintLibraries()
{
	dl_iterate_phdr(
		[](dl_phdr_info* Library, size_t /*Size*/, void* /*Context*/)
		{
			if (std::strchr(Library->dlpi_name, '/'))
			{
				std::printf(
					"%s %s\n", Library->dlpi_addr == _r_debug.r_ldbase ? "loader" : "library", Library->dlpi_name);
			}
			return 0;
		},
		nullptr);
	return {};
}

static FString GetExportFolder()
{
	return FPlatformMisc::GetEnvironmentVariable("NOVEL_GAME_FOLDER");
}

static FString FindGame(const FString& Given)
{
	if (!Given.IsEmpty())
	{
		return Given;
	}
	const FString Exported = GetExportFolder();
	const FString Beside = Exported.IsEmpty() ? FString(FPlatformProcess::BaseDir()) : Exported;
	return FPaths::FileExists(Beside / "novel.json") ? Beside : FString(".");
}

static FStatus Play(const FNovelProject& Project, const FHosting& Hosting, FReaderRules Rules)
{
	Rules.bIsPublic = Hosting.Address.IsSet();
	Rules.bHasSlots = !Rules.bIsPublic;
	FWebServer Server;
	Server.AddFiles(GetNovelPlayerPage());
	const FReaders Readers(Server, Project, Rules);
	if (Rules.bHasSlots)
	{
		AddSlotRoutes(Server, *Project.Novel);
	}
	FStatus Status = Hosting.Start(Server, "Player", {}, Rules.bIsPublic);
	if (Status)
	{
		ServeUntilStopped(Server, [] {});
	}
	return Status;
}
}

int RunNovelPlayer(int NumArguments, char** Arguments)
{
	using namespace ZConstruct::Novel;
	CLI::App App("Plays a visual novel in the browser, or prints its lines.", "novel-player");
	std::string Folder;
	App.add_option("dir", Folder, "A project or an exported game; by default the one beside this program");
	FHosting Hosting;
	Hosting.AddOptions(App);
	FReaderRules Rules;
	App.add_option("--max-readers", Rules.MaxReaders, "How many may read at once")
		->check(CLI::PositiveNumber)
		->capture_default_str();
	App.add_option("--idle-seconds", Rules.IdleSeconds, "How long an idle reader is remembered")
		->check(CLI::PositiveNumber)
		->capture_default_str();
	CLI::Option* Transcript = App.add_flag("--transcript")
								  ->description("Click through, take each first choice, and print the lines")
								  ->excludes("--serve");
	std::vector<std::string> Given;
	App.add_option("--set", Given, "Start a variable at a value")
		->type_name("NAME=VALUE")
		->allow_extra_args(false)
		->needs(Transcript);
	std::string Language;
	App.add_option("--language", Language, "The code of the transcript's language")->needs(Transcript);
	const CLI::Option* Libraries = App.add_flag("--list-libraries")->group("");

	// The machine's own name services are libraries for its C library, and an export has brought another.
	if (!GetExportFolder().IsEmpty())
	{
		__nss_configure_lookup("hosts", "files dns");
		__nss_configure_lookup("passwd", "files");
	}
	return RunCommand(App, NumArguments, Arguments,
		[&]
		{
			const TResult<FNovelProject> Project = FNovelProject::Load(FindGame(Hosting.ChooseFolder(Folder.c_str())));
			if (!Project || *Libraries)
			{
				return Project ? PrintLibraries() : Project.GetStatus();
			}
			TArray<FString> Settings;
			for (const std::string& Setting : Given)
			{
				Settings.Add(Setting.c_str());
			}
			return *Transcript ? PrintTranscript(*Project->Novel, Settings, Language.c_str())
							   : Play(*Project, Hosting, Rules);
		});
}
