#pragma once

#include "Containers/UnrealString.h"

class FText;

/** The project's directories, and operations on paths as text. */
class CORE_API FPaths
{
public:
	/**
	 * Each is absolute and ends with a slash. The project's is the working directory until it is set, and the others
	 * lie in it: Config, Content, Saved and Plugins. Logs and the generated Config lie in Saved.
	 */
	[[nodiscard]] static FString ProjectDir();
	[[nodiscard]] static FString ProjectConfigDir();
	[[nodiscard]] static FString ProjectContentDir();
	[[nodiscard]] static FString ProjectSavedDir();
	[[nodiscard]] static FString ProjectPluginsDir() { return ProjectDir() + "Plugins/"; }
	[[nodiscard]] static FString ProjectLogDir() { return ProjectSavedDir() + "Logs/"; }
	[[nodiscard]] static FString GeneratedConfigDir() { return ProjectSavedDir() + "Config/"; }
	[[nodiscard]] static FString SourceConfigDir() { return ProjectConfigDir(); }
	[[nodiscard]] static FString ProjectUserDir() { return ProjectDir(); }
	[[nodiscard]] static FString ProjectIntermediateDir() { return ProjectDir() + "Intermediate/"; }
	[[nodiscard]] static FString ProjectModsDir() { return ProjectDir() + "Mods/"; }
	[[nodiscard]] static FString GameSourceDir() { return ProjectDir() + "Source/"; }
	[[nodiscard]] static FString ProjectPersistentDownloadDir() { return ProjectSavedDir() + "PersistentDownloadDir/"; }
	[[nodiscard]] static FString ProfilingDir() { return ProjectSavedDir() + "Profiling/"; }
	[[nodiscard]] static FString ScreenShotDir() { return ProjectSavedDir() + "Screenshots/"; }
	[[nodiscard]] static FString AutomationDir() { return ProjectSavedDir() + "Automation/"; }
	[[nodiscard]] static FString AutomationTransientDir() { return AutomationDir() + "Tmp/"; }
	[[nodiscard]] static FString AutomationLogDir() { return AutomationDir() + "Logs/"; }

	/** The working directory. */
	[[nodiscard]] static FString LaunchDir() { return ConvertRelativePathToFull(".") / ""; }

	/** Set them before starting the object system. An empty path restores the default. */
	static void SetProjectDir(FStringView Directory);
	static void SetProjectConfigDir(FStringView Directory);
	static void SetProjectContentDir(FStringView Directory);
	static void SetProjectSavedDir(FStringView Directory);

	/** The .uproject file. Setting it also sets the project's directory. */
	static void SetProjectFilePath(FStringView Path);
	[[nodiscard]] static FString GetProjectFilePath();
	[[nodiscard]] static bool IsProjectFilePathSet() { return !GetProjectFilePath().IsEmpty(); }

	[[nodiscard]] static bool FileExists(FStringView Path);
	[[nodiscard]] static bool DirectoryExists(FStringView Path);

	/** For "Maps/Cave.json" these give "Maps", "Cave.json", "Cave" and "json". Either kind of slash separates. */
	[[nodiscard]] static FString GetPath(FStringView Path);
	[[nodiscard]] static FString GetCleanFilename(FStringView Path);
	[[nodiscard]] static FString GetBaseFilename(FStringView Path, bool bRemovePath = true);
	[[nodiscard]] static FString GetExtension(FStringView Path, bool bIncludeDot = false);
	static void Split(FStringView Path, FString& OutDirectory, FString& OutBaseName, FString& OutExtension);

	/** The last part, also of a path that ends with a slash. */
	[[nodiscard]] static FString GetPathLeaf(FStringView Path);

	/** ChangeExtension leaves a path with no extension alone, and SetExtension gives it one. */
	[[nodiscard]] static FString ChangeExtension(FStringView Path, FStringView Extension);
	[[nodiscard]] static FString SetExtension(FStringView Path, FStringView Extension);

	template <typename... PartTypes>
	[[nodiscard]] static FString Combine(const PartTypes&... Parts)
	{
		FString Result;
		((Result /= FStringView(Parts)), ...);
		return Result;
	}

	[[nodiscard]] static bool IsRelative(FStringView Path) { return !Path.StartsWith('/'); }

	/** Absolute, with no "." or "..". A relative path starts at Base, or else at the working directory. */
	[[nodiscard]] static FString ConvertRelativePathToFull(FStringView Path);
	[[nodiscard]] static FString ConvertRelativePathToFull(FStringView Base, FStringView Path);

	/** RelativeTo is a file, or a directory with its final slash. */
	static bool MakePathRelativeTo(FString& Path, const TCHAR* RelativeTo);

	/** Removes each "." and "..". Returns false, changing nothing, if the path climbs above its start. */
	static bool CollapseRelativeDirectories(FString& Path);

	/** Turns backslashes into slashes. A directory also loses its final slash. */
	static void NormalizeFilename(FString& Path);
	static void NormalizeDirectoryName(FString& Path);
	static void RemoveDuplicateSlashes(FString& Path);
	static void MakePlatformFilename(FString& Path) { NormalizeFilename(Path); }

	/** With forward slashes, and none of ".", ".." and "//" that can be removed. */
	static void MakeStandardFilename(FString& Path)
	{
		NormalizeFilename(Path);
		RemoveDuplicateSlashes(Path);
		CollapseRelativeDirectories(Path);
	}
	[[nodiscard]] static FString CreateStandardFilename(FString Path)
	{
		MakeStandardFilename(Path);
		return Path;
	}
	[[nodiscard]] static bool IsDrive(FStringView Path) { return Path.IsEmpty() || Path == "/"; }

	/** Whether no part has a character that MakeValidFileName would remove. */
	static bool ValidatePath(const FString& Path, FText* OutReason = nullptr);

	/** These compare the absolute paths as text, heeding case, and do not follow links. */
	[[nodiscard]] static bool IsSamePath(FStringView Left, FStringView Right);
	[[nodiscard]] static bool IsUnderDirectory(FStringView Path, FStringView Directory);

	/** Replaces, or by default removes, each character that some platform forbids in a file's name. */
	[[nodiscard]] static FString MakeValidFileName(FStringView Name, TCHAR Replacement = '\0');

	/** A path that no file has yet. */
	[[nodiscard]] static FString CreateTempFilename(
		const TCHAR* Directory, const TCHAR* Prefix = "", const TCHAR* Extension = ".tmp");
};
