#include "Misc/Paths.h"

#include "HAL/FileManager.h"
#include "HAL/PlatformProcess.h"
#include "Internationalization/Text.h"
#include "Math/UnrealMathUtility.h"
#include "Misc/ScopeLock.h"

namespace
{
/** What the program has chosen. Each is empty until then. */
struct FChosenPaths
{
	FCriticalSection Guard;
	FString Project;
	FString Config;
	FString Content;
	FString Saved;
	FString ProjectFile;
};

FChosenPaths& GetChosenPaths()
{
	static auto* const Paths = new FChosenPaths; // Static destructors may still ask.
	return *Paths;
}

FString GetChosenPath(FString FChosenPaths::* Member)
{
	const FScopeLock Lock(&GetChosenPaths().Guard);
	return GetChosenPaths().*Member;
}

void ChoosePath(FString FChosenPaths::* Member, FString Path)
{
	const FScopeLock Lock(&GetChosenPaths().Guard);
	GetChosenPaths().*Member = MoveTemp(Path);
}

FString MakeFullDirectory(FStringView Directory)
{
	const FString Full = FPaths::ConvertRelativePathToFull(Directory);
	return Full.EndsWith("/") ? Full : Full + "/";
}

void ChooseDirectory(FString FChosenPaths::* Member, FStringView Directory)
{
	ChoosePath(Member, Directory.IsEmpty() ? FString() : MakeFullDirectory(Directory));
}

FString GetProjectDirectory(FString FChosenPaths::* Member, const TCHAR* DefaultName)
{
	const FString Chosen = GetChosenPath(Member);
	return Chosen.IsEmpty() ? FPaths::ProjectDir() + DefaultName : Chosen;
}

int32 FindFilenameStart(FStringView Path)
{
	return FMath::Max(Path.FindLast("/"), Path.FindLast("\\")) + 1;
}

/** The position of the dot, or the length if there is no extension. */
int32 FindExtensionStart(FStringView Path)
{
	const int32 Dot = Path.FindLast(".");
	return Dot >= FindFilenameStart(Path) ? Dot : Path.Len();
}

/** The parts of a path with "." and ".." resolved. OutClimbs counts each ".." that had nothing to undo. */
TArray<FString> ResolvePathParts(const FString& Path, int32& OutClimbs)
{
	TArray<FString> Given;
	TArray<FString> Kept;
	Path.ParseIntoArray(Given, "/");
	OutClimbs = 0;
	for (FString& Part : Given)
	{
		if (Part == ".." && Kept.IsEmpty())
		{
			++OutClimbs;
		}
		else if (Part == "..")
		{
			Kept.Pop();
		}
		else if (Part != ".")
		{
			Kept.Add(MoveTemp(Part));
		}
	}
	return Kept;
}

FString CollapsePath(const FString& Path, int32& OutClimbs)
{
	const FString Middle = FString::Join(ResolvePathParts(Path, OutClimbs), "/");
	return (Path.StartsWith("/") ? "/" : "") + Middle + (Path.EndsWith("/") && !Middle.IsEmpty() ? "/" : "");
}
}

FString FPaths::ProjectDir()
{
	const FString Chosen = GetChosenPath(&FChosenPaths::Project);
	return Chosen.IsEmpty() ? MakeFullDirectory(".") : Chosen;
}

FString FPaths::ProjectConfigDir()
{
	return GetProjectDirectory(&FChosenPaths::Config, "Config/");
}

FString FPaths::ProjectContentDir()
{
	return GetProjectDirectory(&FChosenPaths::Content, "Content/");
}

FString FPaths::ProjectSavedDir()
{
	return GetProjectDirectory(&FChosenPaths::Saved, "Saved/");
}

void FPaths::SetProjectDir(FStringView Directory)
{
	ChooseDirectory(&FChosenPaths::Project, Directory);
}

void FPaths::SetProjectConfigDir(FStringView Directory)
{
	ChooseDirectory(&FChosenPaths::Config, Directory);
}

void FPaths::SetProjectContentDir(FStringView Directory)
{
	ChooseDirectory(&FChosenPaths::Content, Directory);
}

void FPaths::SetProjectSavedDir(FStringView Directory)
{
	ChooseDirectory(&FChosenPaths::Saved, Directory);
}

void FPaths::SetProjectFilePath(FStringView Path)
{
	const FString Full = Path.IsEmpty() ? FString() : ConvertRelativePathToFull(Path);
	ChoosePath(&FChosenPaths::ProjectFile, Full);
	SetProjectDir(Full.Left(FindFilenameStart(Full)));
}

FString FPaths::GetProjectFilePath()
{
	return GetChosenPath(&FChosenPaths::ProjectFile);
}

bool FPaths::FileExists(FStringView Path)
{
	return IFileManager::Get().FileExists(*FString(Path));
}

bool FPaths::DirectoryExists(FStringView Path)
{
	return IFileManager::Get().DirectoryExists(*FString(Path));
}

FString FPaths::GetPath(FStringView Path)
{
	return FString(Path.Left(FindFilenameStart(Path) - 1));
}

FString FPaths::GetCleanFilename(FStringView Path)
{
	return FString(Path.RightChop(FindFilenameStart(Path)));
}

FString FPaths::GetBaseFilename(FStringView Path, bool bRemovePath)
{
	return FString(Path.Left(FindExtensionStart(Path)).RightChop(bRemovePath ? FindFilenameStart(Path) : 0));
}

FString FPaths::GetExtension(FStringView Path, bool bIncludeDot)
{
	return FString(Path.RightChop(FindExtensionStart(Path) + (bIncludeDot ? 0 : 1)));
}

void FPaths::Split(FStringView Path, FString& OutDirectory, FString& OutBaseName, FString& OutExtension)
{
	const FString Whole(Path); // Path may point into one of the outputs.
	OutDirectory = GetPath(Whole);
	OutBaseName = GetBaseFilename(Whole);
	OutExtension = GetExtension(Whole);
}

FString FPaths::GetPathLeaf(FStringView Path)
{
	while (Path.EndsWith('/') || Path.EndsWith('\\'))
	{
		Path.RemoveSuffix(1);
	}
	return GetCleanFilename(Path);
}

FString FPaths::ChangeExtension(FStringView Path, FStringView Extension)
{
	return FindExtensionStart(Path) == Path.Len() ? FString(Path) : SetExtension(Path, Extension);
}

FString FPaths::SetExtension(FStringView Path, FStringView Extension)
{
	return GetBaseFilename(Path, false) + (Extension.IsEmpty() || Extension.StartsWith('.') ? "" : ".") + Extension;
}

FString FPaths::ConvertRelativePathToFull(FStringView Path)
{
	return ConvertRelativePathToFull({}, Path);
}

FString FPaths::ConvertRelativePathToFull(FStringView Base, FStringView Path)
{
	FString Full = IsRelative(Path) ? FString(Base) / Path : FString(Path);
	if (IsRelative(Full))
	{
		Full = FPlatformProcess::GetCurrentWorkingDirectory() / Full;
	}
	NormalizeFilename(Full);
	int32 Climbs = 0;
	return CollapsePath(Full, Climbs);
}

bool FPaths::MakePathRelativeTo(FString& Path, const TCHAR* RelativeTo)
{
	const FString Full = ConvertRelativePathToFull(Path);
	FString Shared = GetPath(ConvertRelativePathToFull(RelativeTo));
	FString Climb;
	for (; !Shared.IsEmpty() && !Full.StartsWith(Shared + "/", ESearchCase::CaseSensitive); Shared = GetPath(Shared))
	{
		Climb += "../";
	}
	Path = Climb + Full.RightChop(Shared.Len() + 1);
	return true;
}

bool FPaths::CollapseRelativeDirectories(FString& Path)
{
	int32 Climbs = 0;
	FString Collapsed = CollapsePath(Path, Climbs);
	if (Climbs == 0)
	{
		Path = MoveTemp(Collapsed);
	}
	return Climbs == 0;
}

void FPaths::NormalizeFilename(FString& Path)
{
	Path.ReplaceCharInline('\\', '/');
}

void FPaths::NormalizeDirectoryName(FString& Path)
{
	NormalizeFilename(Path);
	while (Path.Len() > 1 && Path.EndsWith("/"))
	{
		Path.LeftChopInline(1);
	}
}

void FPaths::RemoveDuplicateSlashes(FString& Path)
{
	while (Path.Contains("//"))
	{
		Path.ReplaceInline("//", "/");
	}
}

bool FPaths::IsSamePath(FStringView Left, FStringView Right)
{
	return MakeFullDirectory(Left).Equals(MakeFullDirectory(Right));
}

bool FPaths::IsUnderDirectory(FStringView Path, FStringView Directory)
{
	return MakeFullDirectory(Path).StartsWith(MakeFullDirectory(Directory), ESearchCase::CaseSensitive);
}

FString FPaths::MakeValidFileName(FStringView Name, TCHAR Replacement)
{
	FString Valid;
	for (const TCHAR Char : Name)
	{
		Valid.AppendChar(FChar::IsControl(Char) || FCString::Strchr("/\\:*?\"<>|", Char) ? Replacement : Char);
	}
	return Valid;
}

FString FPaths::CreateTempFilename(const TCHAR* Directory, const TCHAR* Prefix, const TCHAR* Extension)
{
	return FString(Directory) / (Prefix + FGuid::NewGuid().ToString() + Extension);
}

bool FPaths::ValidatePath(const FString& Path, FText* OutReason)
{
	TArray<FString> Parts;
	Path.Replace("\\", "/").ParseIntoArray(Parts, "/");
	const FString* Bad =
		Parts.FindByPredicate([](const FString& Part) { return MakeValidFileName(Part).Len() != Part.Len(); });
	if (Bad && OutReason)
	{
		*OutReason =
			FText::FromString(FString::Printf("'%s' has a character that some platform forbids in a path", **Bad));
	}
	return !Bad;
}
