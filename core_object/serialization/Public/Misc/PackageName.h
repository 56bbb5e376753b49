#pragma once

#include "Misc/Result.h"

class FText;

/**
 * Package names such as "/Game/Maps/Arena", and the files that they stand for. Any thread.
 * A mount point ties a root to a directory. "/Game/" is the project's content directory unless it is mounted elsewhere.
 */
class COREUOBJECT_API FPackageName
{
public:
	/** A root may have several directories, and the one mounted last is searched first. */
	static void RegisterMountPoint(FStringView RootPath, FStringView ContentPath);
	static void UnRegisterMountPoint(FStringView RootPath, FStringView ContentPath);
	static bool MountPointExists(FStringView RootPath);
	static void QueryRootContentPaths(TArray<FString>& OutRoots);

	/** ".zasset" for the binary form, of assets and maps alike, and ".json". */
	static const FString& GetAssetPackageExtension();
	static const FString& GetMapPackageExtension() { return GetAssetPackageExtension(); }
	static const FString& GetTextAssetPackageExtension();

	/** The file of a package, or an error that says where it was looked for. Two in one directory are an error too. */
	static TResult<FString> FindPackageFile(FStringView LongPackageName);
	static bool DoesPackageExist(FStringView LongPackageName, FString* OutFilename = nullptr);

	/** Whether the name is well formed, and under a mount point. The read-only root is "/Script/". */
	static bool IsValidLongPackageName(
		FStringView LongPackageName, bool bIncludeReadOnlyRoots = false, FText* OutReason = nullptr);
	static bool IsScriptPackage(FStringView LongPackageName) { return LongPackageName.StartsWith("/Script/"); }
	static bool IsShortPackageName(FStringView Name) { return !Name.Contains("/"); }

	/** The forms without Try log the cause of a failure and return an empty string. */
	static bool TryConvertLongPackageNameToFilename(
		FStringView LongPackageName, FString& OutFilename, FStringView Extension = {});
	static FString LongPackageNameToFilename(FStringView LongPackageName, FStringView Extension = {});
	static bool TryConvertFilenameToLongPackageName(
		FStringView Filename, FString& OutPackageName, FString* OutFailureReason = nullptr);
	static FString FilenameToLongPackageName(FStringView Filename);

	/** For "/Game/Maps/Arena" these give "Arena", "Arena" and "/Game/Maps". */
	static FString GetShortName(FStringView LongPackageName);
	static FString GetLongPackageAssetName(FStringView LongPackageName) { return GetShortName(LongPackageName); }
	static FString GetLongPackagePath(FStringView LongPackageName);

	/** For "/Game/Items.Sword:Gem" these give "/Game/Items" and "Gem". */
	static FString ObjectPathToPackageName(FStringView ObjectPath);
	static FString ObjectPathToObjectName(FStringView ObjectPath);

	/** Takes the path out of Class'path'. Any other text stays as it is. */
	static FString ExportTextPathToObjectPath(FStringView Text);
};
