#include "Document/Json.h"
#include "Misc/FileHelper.h"
#include "Misc/PackageName.h"
#include "Names/PackageAccess.h"
#include "ObjectAccess.h"
#include "Save/GraphSaver.h"
#include "Serialization/ObjectGraph.h"
#include "UObject/SavePackage.h"
#include "UObject/UObjectHash.h"

using namespace ZConstruct::Detail;
using namespace ZConstruct::Detail::Saving;

static TResult<FString> TranslateToJson(TResult<TArray<uint8>> Binary)
{
	FDocument Document;
	const FStatus Opened = Binary ? Document.Open(MoveTemp(*Binary), "the saved data") : Binary.GetStatus();
	return Opened ? DocumentToJson(Document) : Opened;
}

static FStatus WriteSavedFile(TResult<TArray<uint8>> Binary, FStringView Filename, ESaveFormat Format)
{
	if (Format == ESaveFormat::Json
		|| (Format == ESaveFormat::Automatic && Filename.EndsWith(FPackageName::GetTextAssetPackageExtension())))
	{
		const TResult<FString> Json = TranslateToJson(MoveTemp(Binary));
		return Json ? FFileHelper::SaveAtomically(Filename, BytesOfText(*Json))
					: Json.GetStatus().WithContext(Filename);
	}
	return Binary ? FFileHelper::SaveAtomically(Filename, *Binary) : Binary.GetStatus().WithContext(Filename);
}

static TResult<TArray<uint8>> SaveGraph(const UObject* Root, FStringView Filename, const FSaveOptions& Options)
{
	RequireObjectSystem("Saving", "a graph");
	if (!IsValid(Root))
	{
		return FStatus::Error("the object to save is null or garbage");
	}
	if (Root->IsA<UPackage>() || Root->IsA<UField>())
	{
		return FStatus::Errorf(
			"%s cannot be the root of a graph. For a package, use SavePackage", *Root->GetFullName());
	}
	if (Root->HasAnyFlags(RF_Transient))
	{
		return FStatus::Errorf("%s is transient, so it is never saved", *Root->GetFullName());
	}
	auto* Object = const_cast<UObject*>(Root);
	return FGraphSaver(Root->GetPackage(), Root, Filename, Options).Save({&Object, 1});
}

TResult<TArray<uint8>> SaveGraphToBytes(const UObject* Root, const FSaveOptions& Options)
{
	if (Options.Format != ESaveFormat::Json)
	{
		return SaveGraph(Root, {}, Options);
	}
	TResult<FString> Json = SaveGraphToJson(Root, Options);
	if (!Json)
	{
		return Json.GetStatus();
	}
	TArray<uint8> Bytes;
	Bytes.MoveAssign(Json->GetCharArray());
	Bytes.Pop(EAllowShrinking::No);
	return Bytes;
}

TResult<FString> SaveGraphToJson(const UObject* Root, const FSaveOptions& Options)
{
	return TranslateToJson(SaveGraph(Root, {}, Options));
}

FStatus SaveGraphToFile(const UObject* Root, FStringView Filename, const FSaveOptions& Options)
{
	return WriteSavedFile(SaveGraph(Root, Filename, Options), Filename, Options.Format);
}

static TResult<FString> ChoosePackageFile(const FString& PackageName, ESaveFormat Format)
{
	// Writing a second file beside the first would leave it unclear which one to load.
	FString Filename;
	if (FPackageName::DoesPackageExist(PackageName, &Filename))
	{
		return Filename;
	}
	const FString& Extension = Format == ESaveFormat::Json ? FPackageName::GetTextAssetPackageExtension()
														   : FPackageName::GetAssetPackageExtension();
	if (FPackageName::TryConvertLongPackageNameToFilename(PackageName, Filename, Extension))
	{
		return Filename;
	}
	return FPackageName::FindPackageFile(PackageName).GetStatus();
}

static TArray<UObject*> ListTopLevelObjects(const UPackage* Package, UObject* Asset, EObjectFlags Flags)
{
	TArray<UObject*> Objects;
	GetObjectsWithOuter(Package, Objects, false);
	if (Asset || Flags != RF_NoFlags)
	{
		Objects.RemoveAll([&](const UObject* Object) { return Object != Asset && !Object->HasAnyFlags(Flags); });
	}
	if (Asset && Asset->GetOuter() != Package)
	{
		Objects.Add(Asset);
	}
	Objects.StableSort(
		[](const UObject& A, const UObject& B)
		{
			const FName Left = FObjectAccess::GetChosenName(&A);
			const FName Right = FObjectAccess::GetChosenName(&B);
			return !Left.IsNone() && (Right.IsNone() || Left.LexicalLess(Right));
		});
	return Objects;
}

static FStatus SaveObjectsOfPackage(
	UPackage* Package, UObject* Asset, EObjectFlags Flags, FStringView GivenFilename, const FSaveOptions& Options)
{
	RequireObjectSystem("Saving", "a package");
	if (!IsValid(Package) || Package == GetTransientPackage() || FPackageName::IsScriptPackage(Package->GetName()))
	{
		return FStatus::Errorf("%s is not a package that can be saved. Make one with CreatePackage(\"/Game/Name\")",
			*GetNameSafe(Package));
	}
	if (Asset && (!Asset->IsIn(Package) || !IsValid(Asset) || Asset->HasAnyFlags(RF_Transient)))
	{
		return FStatus::Errorf(
			"%s is transient, garbage or not in the package %s", *Asset->GetFullName(), *Package->GetName());
	}
	const TResult<FString> Filename =
		GivenFilename.IsEmpty() ? ChoosePackageFile(Package->GetName(), Options.Format) : FString(GivenFilename);
	if (!Filename)
	{
		return Filename.GetStatus();
	}

	const TArray<UObject*> Objects = ListTopLevelObjects(Package, Asset, Flags);
	TResult<TArray<uint8>> Binary = FGraphSaver(Package, nullptr, *Filename, Options).Save(Objects);
	FStatus Status = WriteSavedFile(MoveTemp(Binary), *Filename, Options.Format);
	if (Status)
	{
		FPackageAccess::AddContents(Package, Objects);
	}
	return Status;
}

FStatus SavePackage(UPackage* Package, FStringView Filename, const FSaveOptions& Options)
{
	return SaveObjectsOfPackage(Package, nullptr, RF_NoFlags, Filename, Options);
}

bool UPackage::SavePackage(UPackage* Package, UObject* Asset, const TCHAR* Filename, const FSavePackageArgs& Args)
{
	const bool bStaysDirty = Package && Package->IsDirty() && (Args.SaveFlags & SAVE_KeepDirty);
	const FStatus Status = SaveObjectsOfPackage(Package, Asset, Args.TopLevelFlags, Filename, Args.Options);
	if (bStaysDirty)
	{
		Package->SetDirtyFlag(true);
	}
	if (!Status && Args.Error)
	{
		Args.Error->Log(ELogVerbosity::Error, *Status.GetError());
	}
	UE_CLOG(!Status && !Args.Error && !(Args.SaveFlags & SAVE_NoError), LogObject, Error, TEXT("Cannot save %s"),
		*Status.GetError());
	return Status.IsOk();
}

FSavePackageResultStruct UPackage::Save(
	UPackage* Package, UObject* Asset, const TCHAR* Filename, const FSavePackageArgs& Args)
{
	return {SavePackage(Package, Asset, Filename, Args) ? ESavePackageResult::Success : ESavePackageResult::Error};
}
