#pragma once

#include "WebServer.h"

#include <string>
#include <vector>

namespace CLI
{
class App;
}

namespace ZConstruct::Novel
{
/** Where the editor or the player listens, as its command line says. */
struct DLLEXPORT FHosting
{
	void AddOptions(CLI::App& App);

	/** The folder that was given. In `--serve story` it has been taken for the address. */
	FString ChooseFolder(const FString& Given);

	/** Starts the server and prints its link. A token in the link is left out if the routes are public. */
	FStatus Start(FWebServer& Server, const TCHAR* Title, const FString& Token, bool bIsPublic) const;

	/** Set by --serve, and empty if that names no address. */
	TOptional<FString> Address;
	int32 Port = 0;
	std::vector<std::string> HostNames;
	bool bNoBrowser = false;
};

/** Answers requests, and calls Tick several times a second, until a signal asks the program to end. */
DLLEXPORT void ServeUntilStopped(FWebServer& Server, TFunctionRef<void()> Tick);

/** Parses the command line, and runs Body in an object system. Returns 1 if that fails, and 2 for bad arguments. */
DLLEXPORT int RunCommand(CLI::App& App, int NumArguments, char** Arguments, TFunctionRef<FStatus()> Body);

/** Runs a program from PATH to its end, and returns its standard output. */
DLLEXPORT TResult<TArray<uint8>> RunProgram(const TArray<FString>& Command);
}
