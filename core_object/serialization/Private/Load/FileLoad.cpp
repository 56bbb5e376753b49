#include "Load/FileLoad.h"

#include "Names/PackageAccess.h"
#include "ObjectTable.h"
#include "Values/Archetypes.h"

namespace ZConstruct::Detail::Saving
{
FFileLoad::FFileLoad(const FLoadOptions& InOptions, FReadContext& InContext)
	: Options(InOptions)
	, Context(InContext)
	, Reader(Archive, Document, *this, InContext)
{
	Archive.SetIsLoading(true);
	Archive.SetIsPersistent(true);
}

FStatus FFileLoad::GetStatus() const
{
	return Reader.Status && Options.bStrict ? Reader.Issues.GetFirstDrop(Document) : Reader.Status;
}

FStatus FFileLoad::CreateGraph(UObject* InOuter)
{
	Outer = InOuter;
	return CreateListedObjects();
}

FStatus FFileLoad::CreatePackage(UPackage* Package, FStringView InSourcePackage, bool bInOwnsPackage)
{
	Outer = Package;
	SourcePackage = InSourcePackage;
	bOwnsPackage = bInOwnsPackage;

	// From here on, whatever refers to the package must not start loading it again.
	FPackageAccess::AddContents(Package, {});
	FStatus Status = CreateListedObjects();
	TArray<UObject*> TopLevelObjects;
	for (const FLoadedObject& Loaded : Objects)
	{
		if (Loaded.Object && Loaded.Object->GetOuter() == Package)
		{
			TopLevelObjects.Add(Loaded.Object);
		}
	}
	FPackageAccess::AddContents(Package, TopLevelObjects);
	return Status;
}

FStatus FFileLoad::EditObject(UObject* Object)
{
	Reader.Status = Contents.AddObject(Document, {}, Document.GetRoot(), INDEX_NONE);
	Objects.Add({Object, EState::Edited});
	CreateObjects();
	Step = EStep::Created;
	return Reader.Status;
}

FStatus FFileLoad::CreateListedObjects()
{
	Reader.Status = Contents.Read(Document);
	CheckCustomVersions();
	for (const FValue Member : Contents.UnknownMembers)
	{
		Reader.Report(ELoadIssue::Dropped, Member, "a file has only version, root, customVersions and objects");
	}
	CreateObjects();
	Step = EStep::Created;
	return Reader.Status;
}

void FFileLoad::CheckCustomVersions()
{
	Archive.SetCustomVersions(Contents.CustomVersions);
	for (const FCustomVersion& Stored : Contents.CustomVersions.GetAllVersions())
	{
		const TOptional<FCustomVersion> Latest = FCurrentCustomVersions::Get(Stored.Key);
		if (Latest && Stored.Version > Latest->Version)
		{
			Reader.Fail(Contents.CustomVersionsPlace,
				FString::Printf("the file has version %d of %s, and this program reads up to %d", Stored.Version,
					*Latest->FriendlyName.ToString(), Latest->Version));
		}
	}
}

/** Works through the rows that have no object yet. The parameters are those of AddInlineObject, for the first. */
void FFileLoad::ReadValues()
{
	Step = EStep::Reading;
	for (CurrentRow = 0; CurrentRow < Objects.Num() && Reader.Status; ++CurrentRow)
	{
		if (const FLoadedObject Loaded = Objects[CurrentRow]; Loaded.State >= EState::Edited)
		{
			Reader.ReadObject(Loaded.Object, Contents.Rows[CurrentRow].Record, Contents.Rows[CurrentRow].bHasData);
		}
	}
	CurrentRow = INDEX_NONE;
	NewObjects = ListNewObjects();
	for (UObject* Object : NewObjects)
	{
		Object->ClearFlags(RF_NeedLoad);
		Object->SetFlags(RF_NeedPostLoad | RF_WasLoaded);
	}
	Step = EStep::Read;
}

TArray<UObject*> FFileLoad::ListNewObjects() const
{
	// Outers before inners, and the youngest sibling first, is the reverse of the order that is wanted.
	TArray<UObject*> Listed;
	for (TArray<UObject*> Pending = NewRoots; !Pending.IsEmpty();)
	{
		GObjectTable.GetInners(Listed.Add_GetRef(Pending.Pop(EAllowShrinking::No)), Pending);
	}
	for (int32 Index = 0; Index < Listed.Num() / 2; ++Index)
	{
		Listed.Swap(Index, Listed.Num() - 1 - Index);
	}
	return Listed;
}

void FFileLoad::RunPostLoads()
{
	Step = EStep::PostLoading;
	for (int32 Index = 0; Index < NewObjects.Num() && Reader.Status; ++Index)
	{
		NewObjects[Index]->ConditionalPostLoad();
		NewObjects[Index]->SetFlags(RF_LoadCompleted);
	}
	Step = EStep::PostLoaded;
}

void FFileLoad::Discard()
{
	if (!SourcePackage.IsEmpty())
	{
		FPackageAccess::Forget(static_cast<UPackage*>(Outer));
	}
	if (bOwnsPackage)
	{
		NewRoots = {Outer};
	}
	for (UObject* Object : ListNewObjects())
	{
		Object->RemoveFromRoot();
		Object->ClearFlags(RF_Standalone | RF_NeedLoad | RF_NeedPostLoad);
		Object->MarkAsGarbage();
	}
	Step = EStep::Discarded;
}

FValue FFileLoad::FindRecord(const UObject* Object)
{
	for (; NumRowsIndexed < Objects.Num(); ++NumRowsIndexed)
	{
		if (Objects[NumRowsIndexed].State >= EState::Edited)
		{
			RowsByObject.Add(Objects[NumRowsIndexed].Object, NumRowsIndexed);
		}
	}
	for (; Object; Object = Object->GetOuter())
	{
		if (const int32* Row = RowsByObject.Find(Object))
		{
			return Contents.Rows[*Row].Record;
		}
	}
	return {};
}

TResult<UObject*> FFileLoad::FindRoot(const UClass* Class)
{
	const TOptional<FLoadedObject> Root = Contents.Root ? FindLocal(Document.GetText(Contents.Root))
		: Objects.IsEmpty()                             ? TOptional<FLoadedObject>()
														: Objects[0];
	const FValue Place = Contents.Root ? Contents.Root : Document.GetRoot();
	if (!Root)
	{
		return Document.MakeError(Place.At,
			Contents.Root ? "the file has no object " + Quote(Document.GetText(Contents.Root))
						  : FString("there are no objects"));
	}
	if (!Root->Object)
	{
		const FStatus Cause = Reader.Issues.GetFirstDrop(Document);
		return Cause ? Document.MakeError(Place.At, "the root could not be created") : Cause;
	}
	if (!Root->Object->IsA(Class))
	{
		return Document.MakeError(
			Place.At, "the root is a " + Root->Object->GetClass()->GetName() + ", not a " + Class->GetName());
	}
	return Root->Object;
}
}
