#include "Load/LoadSession.h"

#include "LoadHooks.h"
#include "Misc/PackageName.h"
#include "Misc/ScopeExit.h"
#include "Names/PackageAccess.h"
#include "UObject/UObjectHash.h"

namespace ZConstruct::Detail::Saving
{
using EStep = FFileLoad::EStep;

static FLoadSession* GCurrentSession = nullptr;
static TArray<TUniquePtr<FFileLoad>> GLoadingFiles; // Of all the sessions that are under way.

/** Class assets that need class assets do recurse. */
static int32 GPackageDepth = 0;
static constexpr int32 MaxPackageDepth = 64;

FLoadSession::FLoadSession(const FLoadOptions& InOptions)
	: Options(InOptions)
	, Enclosing((RequireObjectSystem("Loading", "a file"), GCurrentSession))
	, FirstOwnFile(GLoadingFiles.Num())
{
	Context.MemoryLeft = Options.MaxMemory;
	GCurrentSession = this;
	++GPackageDepth;
}

FLoadSession::~FLoadSession()
{
	GLoadingFiles.SetNum(FirstOwnFile);
	GCurrentSession = Enclosing;
	--GPackageDepth;
}

FLoadSession& FLoadSession::GetCurrent()
{
	return *GCurrentSession;
}

FFileLoad& FLoadSession::AddFile()
{
	return AddFile(Options);
}

FFileLoad& FLoadSession::AddFile(const FLoadOptions& FileOptions)
{
	return *GLoadingFiles.Add_GetRef(MakeUnique<FFileLoad>(FileOptions, Context));
}

TResult<UPackage*> FLoadSession::StartPackage(FStringView Name, FStringView Filename, bool bWasAskedFor)
{
	auto* Package = bWasAskedFor && Options.Outer ? Cast<UPackage>(Options.Outer)
												  : FindObjectFast<UPackage>(nullptr, FName(Name, FNAME_Find));
	if (bWasAskedFor && Options.Outer && (!IsValid(Package) || Package == GetTransientPackage()))
	{
		return FStatus::Errorf("a package cannot be loaded into %s", *Options.Outer->GetFullName());
	}
	const bool bMayHaveNoFile = Package && Filename.IsEmpty() && Package->GetFName() == Name;
	if (Package && (FPackageAccess::IsComplete(Package) || (bMayHaveNoFile && !FPackageName::DoesPackageExist(Name))))
	{
		return Package;
	}
	if (FPackageName::IsScriptPackage(Name))
	{
		return FStatus::Error("the module " + Quote(FPackageName::GetShortName(Name)) + " is not loaded");
	}
	if (const FStatus* Failure = Failures.Find(FString(Name)))
	{
		return *Failure;
	}
	if (GPackageDepth > MaxPackageDepth)
	{
		return FStatus::Errorf("loading %s needs classes from over %d packages in turn", *Quote(Name), MaxPackageDepth);
	}
	const TResult<FString> Path = Filename.IsEmpty() ? FPackageName::FindPackageFile(Name) : FString(Filename);
	if (!Path)
	{
		return Failures.Add(FString(Name), Path.GetStatus());
	}

	// The limits on classes are for the file that was asked for. What it refers to is the program's own content.
	FFileLoad& File =
		AddFile(bWasAskedFor ? Options : FLoadOptions{.Report = Options.Report, .bStrict = Options.bStrict});
	FStatus Status = File.Document.OpenFile(*Path);
	if (Status)
	{
		const bool bIsNew = !Package;
		Package = bIsNew ? ::CreatePackage(*FString(Name)) : Package;
		++GPackageDepth;
		Status = File.CreatePackage(Package, Name, bIsNew);
		--GPackageDepth;
	}
	if (!Status)
	{
		File.Discard();
		return Failures.Add(FString(Name), Status);
	}
	return Package;
}

static UObject* FindInPackage(FStringView Path, FStringView PackageName, bool bWantsClass)
{
	const UClass* const Class = bWantsClass ? UClass::StaticClass() : nullptr;
	const bool bIsShort = Path.Len() == PackageName.Len();
	const FString Full = bIsShort ? FString(Path) + "." + FPackageName::GetShortName(Path) : FString(Path);
	UObject* const Found = StaticFindObject(Class, nullptr, Full);
	return Found || !bWantsClass ? Found : StaticFindObject(Class, nullptr, Full + "_C");
}

TResult<UObject*> FLoadSession::FindOrStart(FStringView Path, bool bWantsClass, bool bMayLoad)
{
	if (!Path.StartsWith('/'))
	{
		UObject* const Class = bWantsClass ? FindFirstObject<UClass>(Path) : nullptr;
		return Class ? Class : DescribeMissing(Path, nullptr, bWantsClass);
	}
	const FString PackageName = FPackageName::ObjectPathToPackageName(Path);
	if (UObject* Found = FindInPackage(Path, PackageName, bWantsClass))
	{
		return Found;
	}
	if (FPackageName::IsScriptPackage(PackageName) && bWantsClass)
	{
		return DescribeMissing(Path, nullptr, true);
	}
	if (!bMayLoad)
	{
		return FStatus::Error(Quote(Path) + " is not in memory, and this load may not read other packages");
	}
	const TResult<UPackage*> Package = StartPackage(PackageName, {}, false);
	if (!Package)
	{
		return Package.GetStatus();
	}

	UObject* Found = FindInPackage(Path, PackageName, bWantsClass);
	const auto IsUnfinished = [&](const TUniquePtr<FFileLoad>& File)
	{ return File->GetOuter() == *Package && (File->Step == EStep::Created || File->Step == EStep::Read); };
	if (const int32 Index = Found ? INDEX_NONE : GLoadingFiles.FindLastByPredicate(IsUnfinished); Index != INDEX_NONE)
	{
		if (FStatus Status = Complete(Index); !Status)
		{
			return Status;
		}
		Found = FindInPackage(Path, PackageName, bWantsClass);
	}
	if (!Found && !bWantsClass && Path.Len() == PackageName.Len())
	{
		Found = *Package;
	}
	return Found ? Found : DescribeMissing(Path, *Package, bWantsClass);
}

TResult<UObject*> FLoadSession::DescribeMissing(FStringView Path, const UPackage* Package, bool bWantsClass)
{
	TArray<UObject*> Candidates;
	if (SuggestionsLeft > 0 && Package != GetTransientPackage())
	{
		--SuggestionsLeft;
		Package ? GetObjectsWithOuter(Package, Candidates, false)
				: GetObjectsOfClass(UClass::StaticClass(), Candidates);
	}
	const FString Name = FPackageName::ObjectPathToObjectName(Path);
	FString Suggestion;
	TArray<FString> Names;
	for (const UObject* Candidate : Candidates)
	{
		const FName CandidateName = FObjectAccess::GetChosenName(Candidate);
		Names.Add(CandidateName.ToString());
		Suggestion =
			CandidateName == Name && !Package ? ". Did you mean " + Quote(Candidate->GetPathName()) + "?" : Suggestion;
	}
	Names.Remove(Name);
	return FStatus::Error((bWantsClass ? "there is no class " : "there is no object ") + Quote(Path)
		+ (Suggestion.IsEmpty() ? Suggest(Name, Names) : Suggestion));
}

FStatus FLoadSession::Complete(int32 FirstFile)
{
	++GPackageDepth;
	ON_SCOPE_EXIT
	{
		--GPackageDepth;
	};
	const auto RunStep = [](FFileLoad& File, EStep Due, void (FFileLoad::*Run)())
	{
		if (File.Step == Due)
		{
			(File.*Run)();
		}
		return File.Step == EStep::Discarded ? FStatus::Ok() : File.GetStatus();
	};

	// Reading adds the files that are referred to, which then come first for PostLoad.
	FStatus Status;
	for (int32 Index = FirstFile; Status && Index < GLoadingFiles.Num(); ++Index)
	{
		Status = RunStep(*GLoadingFiles[Index], EStep::Created, &FFileLoad::ReadValues);
	}
	const int32 End = GLoadingFiles.Num();
	for (int32 Index = End - 1; Status && Index >= FirstFile; --Index)
	{
		Status = RunStep(*GLoadingFiles[Index], EStep::Read, &FFileLoad::RunPostLoads);
	}
	for (int32 Index = FirstFile; Status && Index < End; ++Index)
	{
		EStep& Step = GLoadingFiles[Index]->Step;
		Step = Step == EStep::PostLoaded ? EStep::Complete : Step;
	}
	return Status;
}

FStatus FLoadSession::Finish(FStatus Status)
{
	Status = Status ? Complete(FirstOwnFile) : Status;
	for (int32 Index = FirstOwnFile; Index < GLoadingFiles.Num(); ++Index)
	{
		FFileLoad& File = *GLoadingFiles[Index];
		if (File.Step == EStep::Complete || (!Status && Options.Report))
		{
			File.DeliverIssues();
		}
		if (!Status && File.Step != EStep::Complete && File.Step != EStep::Discarded)
		{
			File.Discard();
		}
	}
	return Status;
}

/** The innermost file that has Object, or null. */
static FFileLoad* FindLoadingFile(const UObject* Object, FValue& OutRecord)
{
	for (int32 Index = IsInGameThread() ? GLoadingFiles.Num() - 1 : -1; Index >= 0; --Index)
	{
		OutRecord = GLoadingFiles[Index]->FindRecord(Object);
		if (OutRecord)
		{
			return GLoadingFiles[Index].Get();
		}
	}
	return nullptr;
}
}

using namespace ZConstruct::Detail::Saving;

void ZConstruct::Detail::FailLoad(const UObject* Object, FStringView Cause)
{
	FValue Record;
	FFileLoad* const File = FindLoadingFile(Object, Record);
	UE_CLOG(!File, LogObject, Error, TEXT("%s: %s"), *Object->GetPathName(), *FString(Cause));
	if (File)
	{
		File->GetReader().Fail(Record, Cause);
	}
}

FLoadOptions ZConstruct::Detail::GetLoadOptions(const UObject* Object)
{
	FValue Record;
	const FFileLoad* const File = FindLoadingFile(Object, Record);
	return File ? File->GetOptions() : FLoadOptions();
}

int32 UObject::GetLinkerCustomVersion(FGuid Key) const
{
	if (FValue Record; const FFileLoad* File = FindLoadingFile(this, Record))
	{
		const FCustomVersion* Stored = File->GetCustomVersions().GetVersion(Key);
		return Stored ? Stored->Version : -1;
	}
	const TOptional<FCustomVersion> Latest = FCurrentCustomVersions::Get(Key);
	return Latest ? Latest->Version : -1;
}
