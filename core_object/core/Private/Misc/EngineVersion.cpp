#include "Misc/EngineVersion.h"

#include <tuple>

FEngineVersion::FEngineVersion(uint16 InMajor, uint16 InMinor, uint16 InPatch, uint32 InChangelist, FString InBranch)
	: Major(InMajor)
	, Minor(InMinor)
	, Patch(InPatch)
	, Changelist(InChangelist)
	, Branch(MoveTemp(InBranch))
{
}

const FEngineVersion& FEngineVersion::Current()
{
	static const FEngineVersion Version(ENGINE_MAJOR_VERSION, ENGINE_MINOR_VERSION, ENGINE_PATCH_VERSION, 0, {});
	return Version;
}

bool FEngineVersion::Parse(const FString& Text, FEngineVersion& OutVersion)
{
	FEngineVersion Found;
	FString Numbers = Text.TrimStartAndEnd();
	FString Change = "0";
	Numbers.Split("+", &Numbers, &Found.Branch);
	Numbers.Split("-", &Numbers, &Change);
	TArray<FString> Parts;
	const bool bIsValid = Numbers.ParseIntoArray(Parts, ".", false) == 3 && LexTryParseString(Found.Major, Parts[0])
		&& LexTryParseString(Found.Minor, Parts[1]) && LexTryParseString(Found.Patch, Parts[2])
		&& LexTryParseString(Found.Changelist, Change);
	OutVersion = bIsValid ? Found : OutVersion;
	return bIsValid;
}

FString FEngineVersion::ToString(EVersionComponent Last) const
{
	const FString Parts[] = {FString::FromInt(Major), "." + FString::FromInt(Minor), "." + FString::FromInt(Patch),
		"-" + FString::FromInt(Changelist), Branch.IsEmpty() ? Branch : "+" + Branch};
	FString Text;
	for (int32 Index = 0; Index <= static_cast<int32>(Last); ++Index)
	{
		Text += Parts[Index];
	}
	return Text;
}

bool FEngineVersion::IsCompatibleWith(const FEngineVersion& Other) const
{
	return std::tie(Major, Minor, Patch) >= std::tie(Other.Major, Other.Minor, Other.Patch);
}
