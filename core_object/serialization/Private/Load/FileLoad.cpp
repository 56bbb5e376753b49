#include "Load/FileLoad.h"

#include "Load/PackageAccess.h"
#include "ObjectTable.h"
#include "Save/GraphSaver.h"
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
void FFileLoad::CreateObjects(UObject* Current, UClass* DeclaredClass)
{
	for (; Objects.Num() < Contents.Rows.Num() && Reader.Status; Current = nullptr, DeclaredClass = nullptr)
	{
		const FObjectRow& Row = Contents.Rows[Objects.Num()];
		const bool bIsListedAtTop = Row.Parent == INDEX_NONE;
		const TOptional<FLoadedObject> Owner = !bIsListedAtTop ? Objects[Row.Parent]
			: Row.Outer.IsEmpty()                              ? FLoadedObject{Outer, EState::Kept}
															   : FindLocal(Row.Outer);
		if (!Owner || (!bIsListedAtTop && !Row.Outer.IsEmpty()))
		{
			return Reader.Fail(Row.Record, "\"$outer\" is for a top-level entry, and must name an earlier object");
		}

		// The inners of an object that is dropped go with it, and need no report of their own.
		const TPair<const UObject*, FStringView> Key(bIsListedAtTop ? nullptr : Owner->Object, Row.Key);
		const bool bIsFindable = !Row.Key.IsEmpty() && (bIsListedAtTop || Owner->Object);
		if (bIsFindable && RowsByKey.Contains(Key))
		{
			return FailForRepeatedName(Row);
		}
		const FLoadedObject Loaded = Current ? FLoadedObject{Current, Owner->State}
			: Owner->Object                  ? CreateObject(Row, *Owner, DeclaredClass)
											 : FLoadedObject();
		// The object table finds the usual inner, whose key is its name.
		if (bIsFindable && (bIsListedAtTop || !Loaded.Object || Row.Name.GetData() != Row.Key.GetData()))
		{
			RowsByKey.Add(Key, Objects.Num());
		}
		Objects.Add(Loaded);
	}
}

void FFileLoad::FailForRepeatedName(const FObjectRow& Row)
{
	Reader.Fail(Row.Record, "another object has this name, and case does not tell names apart");
}

FFileLoad::FLoadedObject FFileLoad::Drop(const FObjectRow& Row, FStringView Reason)
{
	Reader.Report(ELoadIssue::Dropped, Row.Record, Reason);
	return {};
}

UClass* FFileLoad::FindClass(const FObjectRow& Row)
{
	const TResult<UObject*> Found = Row.Class.IsEmpty() ? FStatus::Error("the object has no \"$class\"")
														: ResolveOutside(Row.Class, true, true, Row.Record.At);
	if (!Found)
	{
		Drop(Row, Found.GetError());
	}
	return static_cast<UClass*>(Found.GetValueOr(nullptr));
}

FFileLoad::FLoadedObject FFileLoad::CreateTopLevelObject(const FObjectRow& Row, FName Name)
{
	UObject* const Holder = Name.IsNone() ? nullptr : GetValid(GObjectTable.Find(Outer, Name));
	if (Holder && !SourcePackage.IsEmpty())
	{
		return Holder->HasAnyFlags(RF_NeedLoad) ? Drop(Row, "an earlier object has this name")
												: FLoadedObject{Holder, EState::Kept};
	}
	UClass* const Class = FindClass(Row);
	const bool bNameIsFree = Name.IsNone() || !IsValid(GObjectTable.Find(Outer, Name));
	return Class ? Construct(Row, Class, {Outer, EState::Kept}, bNameIsFree ? Name : FName()) : FLoadedObject();
}

FFileLoad::FLoadedObject FFileLoad::CreateObject(
	const FObjectRow& Row, const FLoadedObject& Owner, UClass* DeclaredClass)
{
	if (Row.Name.Len() >= MaxNameLength)
	{
		return Drop(Row, FString::Printf("a name must be shorter than %d bytes", MaxNameLength));
	}
	const FName Name(Row.Name);
	if (Owner.Object == Outer)
	{
		return CreateTopLevelObject(Row, Name);
	}

	UObject* const Holder = Name.IsNone() ? nullptr : GetValid(GObjectTable.Find(Owner.Object, Name));
	if (Holder && Holder->HasAnyFlags(RF_NeedLoad))
	{
		FailForRepeatedName(Row);
		return {};
	}
	if (Owner.State == EState::Kept)
	{
		return Holder ? FLoadedObject{Holder, EState::Kept} : FLoadedObject();
	}
	if (Row.Class.IsEmpty() && !Holder && !DeclaredClass)
	{
		return Drop(Row,
			"the object has no \"$class\", and " + Owner.Object->GetClass()->GetName() + " makes no subobject "
				+ Quote(Row.Key) + SuggestInner(Owner.Object, Row.Key));
	}
	UClass* const Class = !Row.Class.IsEmpty() ? FindClass(Row) : Holder ? Holder->GetClass() : DeclaredClass;
	if (Holder && (Holder->GetClass() == Class || Holder->IsDefaultSubobject()))
	{
		if (Holder->GetClass() != Class)
		{
			Reader.Report(ELoadIssue::Converted, Row.Record,
				"its outer's constructor makes it a " + Holder->GetClass()->GetName());
		}
		return {Holder, Owner.State};
	}
	if (Holder && Class)
	{
		Holder->UObject::Rename(nullptr, nullptr, REN_ForceGlobalUnique);
	}
	return Class ? Construct(Row, Class, Owner, Name) : FLoadedObject();
}

EObjectFlags FFileLoad::ReadFlags(const FObjectRow& Row)
{
	TArray<FString> Names;
	FString(Row.Flags).ParseIntoArray(Names, "|");
	EObjectFlags Flags = RF_NoFlags;
	for (const FString& Name : Names)
	{
		EObjectFlags Flag = RF_NoFlags;
		for (const auto& Saved : SavedFlags)
		{
			Flag = Name.TrimStartAndEnd() == Saved.Name ? Saved.Flag : Flag;
		}
		if (Flag == RF_NoFlags)
		{
			Drop(Row, Quote(Name) + " is not one of the flags Public, Standalone, Transactional and ArchetypeObject");
		}
		Flags |= Flag;
	}
	return Flags;
}

FFileLoad::FLoadedObject FFileLoad::Construct(
	const FObjectRow& Row, UClass* Class, const FLoadedObject& Owner, FName Name)
{
	const auto IsBase = [Class](const UClass* Allowed) { return Class->IsChildOf(Allowed); };
	if (!Options.AllowedClasses.IsEmpty() && !Options.AllowedClasses.ContainsByPredicate(IsBase))
	{
		Reader.Fail(Row.Record, "this load does not allow objects of the class " + Class->GetName());
		return {};
	}
	if (Class->HasAnyClassFlags(CLASS_Abstract | CLASS_Interface) || !Class->ClassConstructor)
	{
		return Drop(Row, "the class " + Class->GetName() + " is abstract");
	}
	if (Class->IsChildOf<UField>() || Class->IsChildOf<UPackage>())
	{
		return Drop(Row, "a file cannot create a " + Class->GetName());
	}
	if (Class->ClassWithin && !Owner.Object->IsA(Class->ClassWithin))
	{
		return Drop(Row, "the outer of a " + Class->GetName() + " must be a " + Class->ClassWithin->GetName());
	}
	if (!Reader.Charge(Class->GetStructureSize(), Row.Record))
	{
		return {};
	}

	const bool bIsTopLevel = Owner.Object == Outer;
	EObjectFlags Flags = RF_NeedLoad | RF_WasLoaded | Owner.Object->GetMaskedFlags(RF_ArchetypeObject);
	if (!SourcePackage.IsEmpty())
	{
		Flags |= (bIsTopLevel && !Name.IsNone() ? AssetFlags : RF_NoFlags) | ReadFlags(Row);
	}
	const UObject* const Archetype = bIsTopLevel ? nullptr : FindArchetype(Owner.Object, Name, Class);
	UObject* const Object = Detail::CreateObject(Class, Owner.Object, Name, Flags, Archetype, false);
	if (Owner.State != EState::New)
	{
		NewRoots.Add(Object);
	}
	return {Object, EState::New};
}

UObject* FFileLoad::AddInlineObject(FValue Record, UObject* Current, UClass* DeclaredClass)
{
	const int32 Index = Contents.Rows.Num();
	if (Reader.Status)
	{
		Reader.Status = Contents.AddObject(Document, {}, Record, CurrentRow);
	}
	if (!Reader.Status)
	{
		return nullptr;
	}

	// A record that names no other class or name edits the subobject that the property already holds.
	const FObjectRow& Row = Contents.Rows[Index];
	const bool bEdits = IsValid(Current) && Current->GetOuter() == Objects[CurrentRow].Object && Row.Name.IsEmpty()
		&& (Row.Class.IsEmpty()
			|| ResolveOutside(Row.Class, true, true, Record.At).GetValueOr(nullptr) == Current->GetClass());
	CreateObjects(bEdits ? Current : nullptr, DeclaredClass);
	return Objects.IsValidIndex(Index) ? Objects[Index].Object : nullptr;
}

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
