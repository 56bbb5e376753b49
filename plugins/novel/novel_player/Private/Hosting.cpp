#include "Hosting.h"

#include "Misc/App.h"
#include "Misc/Paths.h"
#include "UObject/GarbageCollection.h"
#include "UObject/ObjectSystem.h"

#include <CLI/CLI.hpp>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace ZConstruct::Novel
{
/** Returns 0, or the system's error. */
static int Spawn(const TArray<FString>& Command, int Output, pid_t& OutChild)
{
	TArray<char*> Arguments;
	for (const FString& Word : Command)
	{
		Arguments.Add(const_cast<char*>(*Word));
	}
	Arguments.Add(nullptr);
	posix_spawn_file_actions_t Actions;
	posix_spawn_file_actions_init(&Actions);
	posix_spawn_file_actions_adddup2(&Actions, Output, STDOUT_FILENO);
	// A browser that held on to the listening socket would keep the port taken.
	posix_spawn_file_actions_addclosefrom_np(&Actions, STDERR_FILENO + 1);
	const int Error = posix_spawnp(&OutChild, Arguments[0], &Actions, nullptr, Arguments.GetData(), environ);
	posix_spawn_file_actions_destroy(&Actions);
	return Error;
}

TResult<TArray<uint8>> RunProgram(const TArray<FString>& Command)
{
	int Pipe[2];
	if (pipe(Pipe) != 0)
	{
		return FStatus::Errorf("cannot run %s: %s", *Command[0], std::strerror(errno));
	}
	pid_t Child = 0;
	const int Error = Spawn(Command, Pipe[1], Child);
	close(Pipe[1]);
	TArray<uint8> Output;
	uint8 Buffer[1 << 16];
	for (ssize_t Count = 1; Count > 0 && Output.Num() < (1 << 30);)
	{
		Count = TEMP_FAILURE_RETRY(read(Pipe[0], Buffer, sizeof(Buffer)));
		Output.Append(Buffer, static_cast<int32>(FMath::Max<ssize_t>(Count, 0)));
	}
	close(Pipe[0]);
	if (int Outcome = 0; Error != 0 || TEMP_FAILURE_RETRY(waitpid(Child, &Outcome, 0)) < 0 || Outcome != 0)
	{
		return FStatus::Errorf(
			"cannot run %s: %s", *Command[0], Error != 0 ? std::strerror(Error) : "it failed, or gave more than 1 GiB");
	}
	return Output;
}

void FHosting::AddOptions(CLI::App& App)
{
	App.add_option_function<std::string>(
		   "--serve", [this](const std::string& Given) { Address = FString(Given.c_str()); },
		   "Host it for others, at a host, host:port or port; with no host, on loopback")
		->expected(0, 1)
		->type_name("[ADDRESS]");
	App.add_option("--port", Port, "By default the system chooses one")->check(CLI::Range(0, 65535));
	App.add_option("--host-name", HostNames, "A name by which others reach this machine")->allow_extra_args(false);
	App.add_flag("--no-browser", bNoBrowser, "Only print the link");
}

FString FHosting::ChooseFolder(const FString& Given)
{
	const bool bIsMistaken = Given.IsEmpty() && Address && !Address->IsEmpty() && FPaths::DirectoryExists(*Address);
	return bIsMistaken ? std::exchange(*Address, {}) : Given;
}

FStatus FHosting::Start(FWebServer& Server, const TCHAR* Title, const FString& Token, bool bIsPublic) const
{
	FWebServerOptions Options{.Port = Port, .Token = Token};
	FString Host = Address.Get({});
	if (int32 OnlyPort = 0; LexTryParseString(OnlyPort, Host))
	{
		Host = ":" + Host;
	}
	if (FString Left, Right; Host.Split(":", &Left, &Right, ESearchCase::CaseSensitive, ESearchDir::FromEnd)
		&& (!Left.Contains(":") || Left.EndsWith("]")))
	{
		if (!LexTryParseString(Options.Port, Right))
		{
			return FStatus::Error("--serve " + Host + ": expected a port's number after the colon");
		}
		Host = Left;
	}
	Host.RemoveFromStart("[");
	Host.RemoveFromEnd("]");
	Options.Address = Host.IsEmpty() ? Options.Address : Host;
	for (const std::string& Name : HostNames)
	{
		Options.HostNames.Add(Name.c_str());
	}
	if (FStatus Status = Server.Start(Options); !Status)
	{
		return Status;
	}

	const FString Link = bIsPublic ? Server.GetLink().Left(Server.GetLink().Find("?")) : Server.GetLink();
	std::printf("%s: %s\nPress Ctrl+C to end it.\n", Title, *Link);
	std::fflush(stdout);
	if (pid_t Child = 0; !Address && !bNoBrowser && (std::getenv("DISPLAY") || std::getenv("WAYLAND_DISPLAY")))
	{
		Spawn({"xdg-open", Link}, STDERR_FILENO, Child);
	}
	return {};
}

void ServeUntilStopped(FWebServer& Server, TFunctionRef<void()> Tick)
{
	constexpr double SecondsBetweenCollections = 10;
	for (double Collected = FPlatformTime::Seconds(); !IsEngineExitRequested();)
	{
		Server.ProcessRequests(0.2);
		Tick();
		if (FPlatformTime::Seconds() - Collected > SecondsBetweenCollections)
		{
			CollectGarbage(RF_NoFlags);
			Collected = FPlatformTime::Seconds();
		}
	}
	Server.Stop();
}

int RunCommand(CLI::App& App, int NumArguments, char** Arguments, TFunctionRef<FStatus()> Body)
{
	App.set_version_flag("--version", ZCONSTRUCT_NOVEL_VERSION);
	try
	{
		App.parse(NumArguments, Arguments);
	}
	catch (const CLI::ParseError& Error)
	{
		return App.exit(Error) == 0 ? 0 : 2;
	}
	const FObjectSystem System;
	FApp::RequestExitOnSignals();
	const FStatus Status = Body();
	if (!Status)
	{
		std::fflush(stdout);
		std::fprintf(stderr, "%s: %s\n", App.get_name().c_str(), *Status.GetError());
	}
	return Status ? 0 : 1;
}
}
