#include "Misc/CommandLine.h"

#include "Misc/Parse.h"

namespace
{
struct FStoredCommandLine
{
	FString Text;
	TArray<FString> Arguments;
	bool bIsSet = false;
};

FStoredCommandLine& GetStoredCommandLine()
{
	static auto* const Stored = new FStoredCommandLine; // Static destructors may still ask.
	return *Stored;
}

TArray<FString> SplitArguments(const TCHAR* Text)
{
	TArray<FString> Arguments;
	for (FString Argument; FParse::Token(Text, Argument, true);)
	{
		Arguments.Add(Argument);
	}
	return Arguments;
}

/** Quotes the value of `-Key=Value`, where FParse::Value looks for quotes, and the whole of any other argument. */
FString QuoteArgument(const FString& Argument)
{
	const auto NeedsQuotes = [](TCHAR Char) { return FChar::IsWhitespace(Char) || Char == '"'; };
	const int32 FirstOdd = Argument.GetCharArray().IndexOfByPredicate(NeedsQuotes);
	if (FirstOdd == INDEX_NONE && !Argument.IsEmpty())
	{
		return Argument;
	}
	const int32 Start = Argument.Left(FirstOdd).Find("=") + 1;
	return Argument.Left(Start) + '"' + Argument.RightChop(Start).Replace("\\", "\\\\").Replace("\"", "\\\"") + '"';
}
}

const TCHAR* FCommandLine::Get()
{
	return *GetStoredCommandLine().Text;
}

bool FCommandLine::IsInitialized()
{
	return GetStoredCommandLine().bIsSet;
}

const TArray<FString>& FCommandLine::GetArguments()
{
	return GetStoredCommandLine().Arguments;
}

bool FCommandLine::Set(const TCHAR* CommandLine)
{
	const FString Text = CommandLine;
	GetStoredCommandLine() = {Text, SplitArguments(*Text), true};
	return true;
}

void FCommandLine::Set(int32 Count, const TCHAR* const* MainArguments)
{
	Set(*BuildFromArgV(nullptr, Count, MainArguments, nullptr));
}

void FCommandLine::Append(const TCHAR* Text)
{
	Set(*(GetStoredCommandLine().Text + Text));
}

FString FCommandLine::BuildFromArgV(
	const TCHAR* Prefix, int32 Count, const TCHAR* const* MainArguments, const TCHAR* Suffix)
{
	TArray<FString> Parts = {FString(Prefix)};
	for (int32 Index = 1; Index < Count; ++Index)
	{
		Parts.Add(QuoteArgument(MainArguments[Index]));
	}
	Parts.Add(Suffix);
	FString::CullArray(&Parts);
	return FString::Join(Parts, " ");
}

void FCommandLine::Parse(const TCHAR* CommandLine, TArray<FString>& OutTokens, TArray<FString>& OutSwitches)
{
	for (FString& Argument : SplitArguments(CommandLine))
	{
		(Argument.RemoveFromStart("-") ? OutSwitches : OutTokens).Add(Argument);
	}
}
