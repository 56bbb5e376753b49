#include "LaunchOptions.h"

#include "Misc/CommandLine.h"
#include "Misc/Suggestion.h"
#include "String/QuotedString.h"

DEFINE_LOG_CATEGORY(LogLaunch);

namespace ZConstruct::Detail
{
FStatus FLaunchOptions::ReadOption(const FString& Name, const FString& Value)
{
	const auto Require = [](bool bIsGood, const TCHAR* Expected)
	{ return bIsGood ? FStatus::Ok() : FStatus::Errorf("expected %s", Expected); };
	if (Name == "Frames")
	{
		int64& Count = Frames.Emplace(0);
		return Require(LexTryParseString(Count, Value) && Count >= 0, "a whole number from 0, as in -Frames=100");
	}
	if (Name == "FixedDelta")
	{
		float& Seconds = FixedDelta.Emplace(0.f);
		return Require(LexTryParseString(Seconds, Value) && Seconds > 0 && FMath::IsFinite(Seconds),
			"a number of seconds above 0, as in -FixedDelta=0.02");
	}
	if (Name == "ExecCmds")
	{
		Commands.Append(SplitAtCommasOutsideQuotes(Value));
		return Require(!Value.IsEmpty(), "commands, as in -ExecCmds=\"slomo 2, open Arena\"");
	}
	if (Name == "Project")
	{
		ProjectFile = Value;
		return Require(!Value.IsEmpty(), "a file, as in -Project=Shooter.uproject");
	}
	if (Name == "Inspect")
	{
		bInspect = true;
		return Require(Value.IsEmpty()
				|| (LexTryParseString(InspectorPort, Value) && InspectorPort >= 0 && InspectorPort <= 65535),
			"a port from 0 to 65535, as in -Inspect=8080");
	}
	if (Name == "Editor")
	{
		bInspect = bEditor = true;
		return Require(Value.IsEmpty(), "no value. Name the map on its own, as in Arena -Editor");
	}
	if (Name == "TraceBoot")
	{
		bTraceBoot = true;
		TraceFile = Value;
	}
	else if (Name == "Help" || Name == "h" || Name == "?")
	{
		bHelp = true;
	}
	else if (const FString Meant = FindClosestName(
				 Name, TArray<FString>{"Frames", "FixedDelta", "ExecCmds", "TraceBoot", "Inspect", "Editor"});
		!Meant.IsEmpty() && FMath::Abs(Meant.Len() - Name.Len()) <= 1 && Name.StartsWith(Meant.Left(2)))
	{
		Warnings.Add(FString::Printf("The engine has no option -%s. Did you mean -%s?", *Name, *Meant));
	}
	return {};
}

TResult<FLaunchOptions> FLaunchOptions::Parse()
{
	FLaunchOptions Options;
	for (const FString& Argument : FCommandLine::GetArguments())
	{
		FStatus Status;
		if (FString Name = Argument; Name.RemoveFromStart("--") || Name.RemoveFromStart("-"))
		{
			FString Value;
			FString(Name).Split("=", &Name, &Value);
			Status = Options.ReadOption(Name, Value.TrimStartAndEnd());
		}
		else if (std::exchange(Options.bHasURL, true))
		{
			Status = FStatus::Error("there is a URL already. Give an option its value as -Name=Value");
		}
		if (!Status)
		{
			return Status.WithContext("Bad argument '" + Argument + "'");
		}
	}
	return Options;
}

FString FLaunchOptions::GetHelp(FStringView Program)
{
	return "Usage: " + FString(Program) + R"( [URL] [options]

  URL                    The map to play, and its options: /Game/Maps/Arena?Name=Ada
                         Or the server to join: 127.0.0.1:7777?Name=Ada
                         Without one, GameDefaultMap in Config/DefaultEngine.ini.
  -Frames=N              Exit after N frames.
  -FixedDelta=S          Make every frame S seconds long, and never sleep.
  -ExecCmds="A, B"       Run console commands once the first map has begun play.
  -TraceBoot             Print the steps from the start to BeginPlay, with their times.
  -TraceBoot=FILE.json   Write them in the Chrome trace format.
  -Culture=NAME          Play in a culture such as pt-BR. -Language and -Locale set one half of it.
  -LogCmds="A Verbose"   Set the verbosity of log categories; "global" stands for all.
  -Inspect[=PORT]        Print a link to a page that shows and edits the running game.
  -Editor                The same, but open the map for editing and do not begin play.
  -Project=FILE          Use this .uproject file.
  -Server                Run a dedicated server. With ?listen in the URL, a local player hosts instead.
  -Port=N                The port to listen on: 7777 unless given, and any free one for 0.
  -MultiHome=ADDRESS     Listen on this address of the machine only.
  -PktLag=MS, -PktLagVariance=MS, -PktLoss=PERCENT, -PktDup=PERCENT
                         Simulate a bad network for what arrives.
  -ini:Name:[Section]:Key=Value
                         Override a config value.
  -Help                  Print this.
)";
}
}
