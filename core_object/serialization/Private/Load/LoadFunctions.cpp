#include "ConfigHooks.h"
#include "Load/LoadSession.h"
#include "Misc/Crc.h"
#include "Misc/PackageName.h"
#include "Misc/Paths.h"
#include "UObject/LoadPackage.h"

using namespace ZConstruct::Detail;
using namespace ZConstruct::Detail::Saving;

/** Value if the session ends well. */
template <class T>
static TResult<T> FinishWith(FLoadSession& Session, const TResult<T>& Value)
{
	const FStatus Status = Session.Finish(Value.GetStatus());
	return Status ? Value : Status;
}

static TResult<UObject*> LoadGraphWith(
	const UClass* RootClass, const FLoadOptions& Options, TFunctionRef<FStatus(FDocument&)> Open)
{
	FLoadSession Session(Options);
	FFileLoad& File = Session.AddFile();
	FStatus Status = Open(File.Document);
	Status = Status ? File.CreateGraph(Options.Outer ? Options.Outer : GetTransientPackage()) : Status;
	return FinishWith<UObject*>(Session, Status ? File.FindRoot(RootClass) : Status);
}

TResult<UObject*> ZConstruct::Detail::LoadGraph(
	const UClass* RootClass, TConstArrayView<uint8> Bytes, FStringView SourceName, const FLoadOptions& Options)
{
	return LoadGraphWith(RootClass, Options, [&](FDocument& Document) { return Document.Open(Bytes, SourceName); });
}

TResult<UObject*> ZConstruct::Detail::LoadGraph(
	const UClass* RootClass, FStringView Filename, const FLoadOptions& Options)
{
	return LoadGraphWith(RootClass, Options, [&](FDocument& Document) { return Document.OpenFile(Filename); });
}

FStatus LoadPropertiesFromJson(UObject* Object, FStringView Json, const FLoadOptions& Options)
{
	if (!IsValid(Object))
	{
		return FStatus::Error("the object to load into is null or garbage");
	}
	FLoadSession Session(Options);
	FFileLoad& File = Session.AddFile();
	const FStatus Status = File.Document.Open(BytesOfText(Json), Options.SourceName);
	return Session.Finish(Status ? File.EditObject(Object) : Status);
}

static bool HasPackageExtension(FStringView Filename)
{
	return Filename.EndsWith(FPackageName::GetTextAssetPackageExtension())
		|| Filename.EndsWith(FPackageName::GetAssetPackageExtension());
}

/**
 * A file that no package name leads to gets a name from its path. That loses the extension, the dots and the letter
 * case, so a checksum of the whole path keeps Slot.1 from being taken for Slot.2.
 */
static FString NamePackageOfFile(FStringView Filename)
{
	FString Name;
	if (!HasPackageExtension(Filename) || !FPackageName::TryConvertFilenameToLongPackageName(Filename, Name))
	{
		const FString Path = FPaths::ConvertRelativePathToFull(Filename);
		Name = FString::Printf("/Temp/File_%08X", FCrc::MemCrc32(*Path, Path.Len()))
			+ FPaths::GetBaseFilename(Path, false);
		Name.ReplaceCharInline('.', '_');
		Name.ReplaceCharInline(':', '_');
	}
	return Name;
}

TResult<UPackage*> TryLoadPackage(FStringView NameOrFilename, const FLoadOptions& Options)
{
	FLoadSession Session(Options);
	const bool bIsFile = FPaths::FileExists(NameOrFilename) || HasPackageExtension(NameOrFilename);
	FString Name = bIsFile ? NamePackageOfFile(NameOrFilename) : FPackageName::ObjectPathToPackageName(NameOrFilename);
	if (FString Redirected = bIsFile ? FString() : FRedirects().FindPath(Name, false); !Redirected.IsEmpty())
	{
		Name = MoveTemp(Redirected);
	}
	return FinishWith(Session, Session.StartPackage(Name, bIsFile ? NameOrFilename : FStringView(), true));
}

static TResult<UObject*> LoadObjectFrom(
	const UClass* Class, FStringView GivenPath, FStringView Filename, const FLoadOptions& Options)
{
	FLoadSession Session(Options);
	FString Path = FPackageName::ExportTextPathToObjectPath(GivenPath.TrimStartAndEnd());
	if (FString Redirected = FRedirects().FindPath(Path, false); !Redirected.IsEmpty())
	{
		Path = MoveTemp(Redirected);
	}
	const bool bWantsClass = Class == UClass::StaticClass();
	const FString PackageName = FPackageName::ObjectPathToPackageName(Path);
	if (Path.StartsWith("/") && !FPackageName::IsScriptPackage(Path)
		&& (Options.Outer || Path.Len() == PackageName.Len() || !StaticFindObject(Class, nullptr, Path)))
	{
		const TResult<UPackage*> Package = Session.StartPackage(PackageName, Filename, true);
		if (!Package || Class == UPackage::StaticClass())
		{
			return FinishWith(Session, Package ? TResult<UObject*>(*Package) : Package.GetStatus());
		}
		const FString Rest = Path.RightChop(PackageName.Len());
		Path = Package->GetName() + (Rest.IsEmpty() ? "." + FPackageName::GetShortName(PackageName) : Rest);
	}

	// The package is sound even if the object is not in it, so that is no reason to discard it.
	if (FStatus Status = Session.Finish(FStatus::Ok()); !Status)
	{
		return Status;
	}
	TResult<UObject*> Found = FinishWith(Session, Session.FindOrStart(Path, bWantsClass, true));
	if (Found && Class && !Found->IsA(Class))
	{
		return FStatus::Error(Quote(Path) + " is a " + Found->GetClass()->GetName() + ", not a " + Class->GetName());
	}
	return Found;
}

TResult<UObject*> ZConstruct::Detail::TryLoadObject(const UClass* Class, FStringView Path, const FLoadOptions& Options)
{
	return LoadObjectFrom(Class, Path, {}, Options);
}

static TResult<UClass*> RequireBase(const TResult<UObject*>& Loaded, const UClass* Base)
{
	TResult<UClass*> Class = CastLoaded<UClass>(Loaded);
	if (Class && Base && !Class->IsChildOf(Base))
	{
		return FStatus::Error(Class->GetPathName() + " does not derive from " + Base->GetName());
	}
	return Class;
}

TResult<UClass*> TryLoadClass(FStringView NameOrPath, const UClass* Base, const FLoadOptions& Options)
{
	return RequireBase(LoadObjectFrom(UClass::StaticClass(), NameOrPath, {}, Options), Base);
}

template <class T>
static T* GetOrLog(const TResult<T*>& Result, uint32 LoadFlags)
{
	UE_CLOG(!Result && !(LoadFlags & (LOAD_NoWarn | LOAD_Quiet)), LogObject, Warning, TEXT("Cannot load: %s"),
		*Result.GetError());
	return Result.GetValueOr(nullptr);
}

static TResult<UObject*> FindOrLoad(const UClass* Class, const UObject* Outer, FStringView Path, const TCHAR* Filename)
{
	if (UObject* Found = StaticFindObject(Class, Outer, Path); Found && Found->GetOuter())
	{
		return Found;
	}
	const bool bIsRelative = Outer && Outer != ANY_PACKAGE && !Path.Contains("/");
	return LoadObjectFrom(Class, bIsRelative ? Outer->GetPathName() + "." + Path : FString(Path), Filename, {});
}

UObject* ZConstruct::Detail::LoadObjectNamedInText(FStringView Path, bool bWantsClass, FString& OutCause)
{
	if (!IsInGameThread() || IsGarbageCollecting()
		|| !FPackageName::DoesPackageExist(FPackageName::ObjectPathToPackageName(Path)))
	{
		return nullptr;
	}
	const TResult<UObject*> Loaded = LoadObjectFrom(bWantsClass ? UClass::StaticClass() : nullptr, Path, {}, {});
	OutCause = Loaded.GetError();
	return Loaded.GetValueOr(nullptr);
}

UPackage* LoadPackage(UPackage* Outer, const TCHAR* NameOrFilename, uint32 LoadFlags)
{
	return GetOrLog(TryLoadPackage(NameOrFilename, {.Outer = Outer}), LoadFlags);
}

UObject* StaticLoadObject(
	const UClass* Class, UObject* Outer, FStringView Path, const TCHAR* Filename, uint32 LoadFlags)
{
	return GetOrLog(FindOrLoad(Class, Outer, Path, Filename), LoadFlags);
}

UClass* StaticLoadClass(const UClass* Base, UObject* Outer, FStringView Path, const TCHAR* Filename, uint32 LoadFlags)
{
	return GetOrLog(RequireBase(FindOrLoad(UClass::StaticClass(), Outer, Path, Filename), Base), LoadFlags);
}

UObject* FSoftObjectPath::TryLoad() const
{
	return IsNull() ? nullptr : StaticLoadObject(nullptr, nullptr, ToString());
}

UClass* FSoftClassPath::TryLoadClass(const UClass* Base) const
{
	return IsNull() ? nullptr : StaticLoadClass(Base, nullptr, ToString());
}

UObject* FSoftObjectPtr::LoadSynchronous() const
{
	UObject* Object = Get();
	if (!Object || (!Object->GetOuter() && Path.GetAssetFName().IsNone()))
	{
		Found = Object = Path.TryLoad();
	}
	return Object;
}

UClass* FSoftObjectPtr::LoadClassSynchronous() const
{
	UClass* Class = Cast<UClass>(Get());
	if (!Class && !IsNull())
	{
		Found = Class = StaticLoadClass(nullptr, nullptr, Path.ToString());
	}
	return Class;
}
