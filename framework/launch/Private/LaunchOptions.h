#pragma once

#include "CoreMinimal.h"
#include "Misc/Result.h"

DECLARE_LOG_CATEGORY_EXTERN(LogLaunch, Log, All);

namespace ZConstruct::Detail
{
/** What the engine loop takes from FCommandLine. Other options are left for the game. */
struct FLaunchOptions
{
	static TResult<FLaunchOptions> Parse();
	static FString GetHelp(FStringView Program);

	TOptional<int64> Frames;
	TOptional<float> FixedDelta;
	TArray<FString> Commands;
	FString ProjectFile;
	FString TraceFile;
	int32 InspectorPort = 0;
	bool bInspect = false;
	bool bEditor = false;
	bool bTraceBoot = false;
	bool bHelp = false;
	bool bHasURL = false;

	/** About options that look like misspellings of ours. */
	TArray<FString> Warnings;

private:
	FStatus ReadOption(const FString& Name, const FString& Value);
};
}
