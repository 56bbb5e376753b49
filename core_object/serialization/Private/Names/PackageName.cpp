#include "Misc/PackageName.h"

#include "Internationalization/Text.h"
#include "Misc/Paths.h"
#include "Misc/ScopeLock.h"
#include "Names/Quoting.h"
#include "UObject/UObjectGlobals.h"

using ZConstruct::Detail::Saving::Quote;

namespace
{
/** Both start and end with a slash. */
struct FMountPoint
{
	bool operator==(const FMountPoint& Other) const { return Root == Other.Root && Directory.Equals(Other.Directory); }

	FString Root;
	FString Directory;
};

struct FMountTable
{
	static FMountTable& Get()
	{
		// Never destroyed, since a module may unmount while statics are.
		static auto* const Table = new FMountTable();
		return *Table;
	}

	FCriticalSection Lock;
	TArray<FMountPoint> Points;
};

FString WithSlashes(FStringView Path)
{
	return FString(Path.StartsWith('/') ? "" : "/") + Path + (Path.EndsWith('/') ? "" : "/");
}

FMountPoint MakeMountPoint(FStringView Root, FStringView Directory)
{
	return {WithSlashes(Root), WithSlashes(FPaths::ConvertRelativePathToFull(Directory))};
}

/** In the order in which they are searched. */
TArray<FMountPoint> GetMountPoints()
{
	const FScopeLock Guard(&FMountTable::Get().Lock);
	TArray<FMountPoint> Points = FMountTable::Get().Points;
	if (!Points.ContainsByPredicate([](const FMountPoint& Point) { return Point.Root == "/Game/"; }))
	{
		Points.Add(MakeMountPoint("/Game/", FPaths::ProjectContentDir()));
	}
	return Points;
}

/** The files that a package could have, without their extension. No name leads outside its mount point. */
TResult<TArray<FString>> ListBaseFilenames(FStringView Name)
{
	constexpr std::string_view Forbidden = "\\:*?\"<>|'.";
	bool bIsWellFormed = Name.StartsWith('/') && !Name.EndsWith('/') && !Name.Contains("//") && Name.Len() < NAME_SIZE;
	for (const TCHAR Char : Name)
	{
		bIsWellFormed &= static_cast<uint8>(Char) >= ' ' && Forbidden.find(Char) == std::string_view::npos;
	}
	if (!bIsWellFormed)
	{
		return FStatus::Error(Quote(Name) + " is not a package name such as /Game/Maps/Arena");
	}

	TArray<FString> Filenames;
	TArray<FString> Roots;
	for (const FMountPoint& Point : GetMountPoints())
	{
		Roots.AddUnique(Point.Root);
		if (Name.StartsWith(Point.Root))
		{
			Filenames.Add(Point.Directory + Name.RightChop(Point.Root.Len()));
		}
	}
	if (Filenames.IsEmpty())
	{
		return FStatus::Error(Quote(Name) + " is under no mount point. These exist: " + FString::Join(Roots, ", "));
	}
	return Filenames;
}

/** Unreal's extensions are looked for so that such a file is refused by name, not merely missed. */
TArray<FString> ListPackageFiles(const FString& BaseFilename)
{
	TArray<FString> Found;
	for (const TCHAR* Extension : {".zasset", ".json", ".uasset", ".umap"})
	{
		if ((Found.IsEmpty() || Extension[1] != 'u') && FPaths::FileExists(BaseFilename + Extension))
		{
			Found.Add(BaseFilename + Extension);
		}
	}
	return Found;
}
}

void FPackageName::RegisterMountPoint(FStringView RootPath, FStringView ContentPath)
{
	UnRegisterMountPoint(RootPath, ContentPath);
	const FScopeLock Guard(&FMountTable::Get().Lock);
	FMountTable::Get().Points.Insert(MakeMountPoint(RootPath, ContentPath), 0);
}

void FPackageName::UnRegisterMountPoint(FStringView RootPath, FStringView ContentPath)
{
	const FScopeLock Guard(&FMountTable::Get().Lock);
	FMountTable::Get().Points.Remove(MakeMountPoint(RootPath, ContentPath));
}

bool FPackageName::MountPointExists(FStringView RootPath)
{
	TArray<FString> Roots;
	QueryRootContentPaths(Roots);
	return Roots.Contains(WithSlashes(RootPath));
}

void FPackageName::QueryRootContentPaths(TArray<FString>& OutRoots)
{
	OutRoots.Reset();
	for (const FMountPoint& Point : GetMountPoints())
	{
		OutRoots.AddUnique(Point.Root);
	}
}

const FString& FPackageName::GetAssetPackageExtension()
{
	static const FString Extension = ".zasset";
	return Extension;
}

const FString& FPackageName::GetTextAssetPackageExtension()
{
	static const FString Extension = ".json";
	return Extension;
}

TResult<FString> FPackageName::FindPackageFile(FStringView LongPackageName)
{
	const TResult<TArray<FString>> Bases = ListBaseFilenames(LongPackageName);
	if (!Bases)
	{
		return Bases.GetStatus();
	}
	for (const FString& Base : *Bases)
	{
		const TArray<FString> Files = ListPackageFiles(Base);
		if (Files.Num() > 1)
		{
			return FStatus::Error("the package " + Quote(LongPackageName) + " has two files, " + Files[0] + " and "
				+ Files[1] + ". Remove the one that is out of date");
		}
		if (Files.Num() == 1)
		{
			return Files[0];
		}
	}
	return FStatus::Error("there is no package " + Quote(LongPackageName) + ": looked for "
		+ FString::Join(*Bases, ".{zasset,json} and ") + ".{zasset,json}");
}

bool FPackageName::DoesPackageExist(FStringView LongPackageName, FString* OutFilename)
{
	for (const FString& Base : ListBaseFilenames(LongPackageName).GetValueOr({}))
	{
		if (const TArray<FString> Files = ListPackageFiles(Base); !Files.IsEmpty())
		{
			if (OutFilename)
			{
				*OutFilename = Files[0];
			}
			return true;
		}
	}
	return false;
}

bool FPackageName::IsValidLongPackageName(FStringView LongPackageName, bool bIncludeReadOnlyRoots, FText* OutReason)
{
	if (bIncludeReadOnlyRoots && IsScriptPackage(LongPackageName))
	{
		return true;
	}
	const TResult<TArray<FString>> Bases = ListBaseFilenames(LongPackageName);
	if (!Bases && OutReason)
	{
		*OutReason = FText::FromString(Bases.GetError());
	}
	return Bases.IsOk();
}

bool FPackageName::TryConvertLongPackageNameToFilename(
	FStringView LongPackageName, FString& OutFilename, FStringView Extension)
{
	const TResult<TArray<FString>> Bases = ListBaseFilenames(LongPackageName);
	if (Bases)
	{
		OutFilename = (*Bases)[0] + Extension;
	}
	return Bases.IsOk();
}

FString FPackageName::LongPackageNameToFilename(FStringView LongPackageName, FStringView Extension)
{
	FString Filename;
	if (!TryConvertLongPackageNameToFilename(LongPackageName, Filename, Extension))
	{
		UE_LOG(LogObject, Error, TEXT("%s"), *ListBaseFilenames(LongPackageName).GetError());
	}
	return Filename;
}

bool FPackageName::TryConvertFilenameToLongPackageName(
	FStringView Filename, FString& OutPackageName, FString* OutFailureReason)
{
	const FString Base = FPaths::GetBaseFilename(FPaths::ConvertRelativePathToFull(Filename), false);
	for (const FMountPoint& Point : GetMountPoints())
	{
		const FString Name = Point.Root + Base.RightChop(Point.Directory.Len());
		if (Base.StartsWith(Point.Directory, ESearchCase::CaseSensitive) && IsValidLongPackageName(Name))
		{
			OutPackageName = Name;
			return true;
		}
	}
	if (IsValidLongPackageName(Filename))
	{
		OutPackageName = Filename;
		return true;
	}
	if (OutFailureReason)
	{
		*OutFailureReason = Quote(Filename) + " is not a package's file under any mount point";
	}
	return false;
}

FString FPackageName::FilenameToLongPackageName(FStringView Filename)
{
	FString Name;
	if (FString Reason; !TryConvertFilenameToLongPackageName(Filename, Name, &Reason))
	{
		UE_LOG(LogObject, Error, TEXT("%s"), *Reason);
	}
	return Name;
}

FString FPackageName::GetShortName(FStringView LongPackageName)
{
	return FString(LongPackageName.RightChop(LongPackageName.FindLast("/") + 1));
}

FString FPackageName::GetLongPackagePath(FStringView LongPackageName)
{
	return FString(LongPackageName.Left(LongPackageName.FindLast("/")));
}

FString FPackageName::ObjectPathToPackageName(FStringView ObjectPath)
{
	const int32 Dot = ObjectPath.Find(".");
	return FString(Dot == INDEX_NONE ? ObjectPath : ObjectPath.Left(Dot));
}

FString FPackageName::ObjectPathToObjectName(FStringView ObjectPath)
{
	return FString(ObjectPath.RightChop(FMath::Max(ObjectPath.FindLast("."), ObjectPath.FindLast(":")) + 1));
}

FString FPackageName::ExportTextPathToObjectPath(FStringView Text)
{
	const int32 First = Text.Find("'");
	return FString(Text.EndsWith('\'') && First < Text.Len() - 1 ? Text.RightChop(First + 1).LeftChop(1) : Text);
}
