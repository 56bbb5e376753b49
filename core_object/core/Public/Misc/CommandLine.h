#pragma once

#include "Containers/UnrealString.h"

/**
 * The program's arguments, without its name, for FParse and for config overrides. It is empty until it is set:
 *   int main(int Count, char** Arguments) { FCommandLine::Set(Count, Arguments); ... }
 * Set it before starting other threads.
 */
struct CORE_API FCommandLine
{
	/** Valid until the command line next changes. */
	[[nodiscard]] static const TCHAR* Get();
	[[nodiscard]] static bool IsInitialized();

	/** The same arguments one by one, with no quoting. Those that came from main are exact. */
	[[nodiscard]] static const TArray<FString>& GetArguments();

	static bool Set(const TCHAR* CommandLine);
	static void Set(int32 Count, const TCHAR* const* MainArguments);
	static void Append(const TCHAR* Text);

	/** Joins the arguments of main after the first, quoted so that FParse::Token gives each back. */
	[[nodiscard]] static FString BuildFromArgV(
		const TCHAR* Prefix, int32 Count, const TCHAR* const* MainArguments, const TCHAR* Suffix);

	/** Adds each argument that starts with '-' to the switches, without it, and each other to the tokens. */
	static void Parse(const TCHAR* CommandLine, TArray<FString>& OutTokens, TArray<FString>& OutSwitches);
};
