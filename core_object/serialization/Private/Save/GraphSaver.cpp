#include "Save/GraphSaver.h"

#include "ObjectAccess.h"
#include "ObjectTable.h"
#include "UObject/CollectionBlock.h"
#include "UObject/ObjectSaveContext.h"
#include "UObject/Package.h"
#include "Values/Archetypes.h"

namespace ZConstruct::Detail::Saving
{
using EScope = FSavedObject::EScope;

FGraphSaver::FGraphSaver(
	const UPackage* InPackage, const UObject* InRoot, FStringView InFilename, const FSaveOptions& Options)
	: Package(InPackage)
	, Root(InRoot)
	, Filename(InFilename)
	, Writer(Archive, Tables, Bodies, *this)
{
	Archive.SetIsSaving(true);
	Archive.SetIsPersistent(true);
	Archive.SetIsCooking(Options.bCook);
	Archive.SetFilterEditorOnly(Options.bCook);
	Archive.ArIsSaveGame = Options.bSaveGameOnly;
	Archive.ArNoDelta = Options.bSaveDefaults || (Root && Root->IsTemplate(RF_ClassDefaultObject));

	if (Root)
	{
		// Whatever its outers are, the root is saved because it was asked for.
		Indices.Add(Root, Objects.Add({const_cast<UObject*>(Root)}));
		for (const UObject* Outer = Root->GetOuter(); Outer; Outer = Outer->GetOuter())
		{
			OutersOfRoot.Add(Outer);
		}
	}
}

TResult<TArray<uint8>> FGraphSaver::Save(TConstArrayView<UObject*> TopLevelObjects)
{
	const FCollectionBlock Block;
	for (const UObject* Object : TopLevelObjects)
	{
		Include(Object);
	}
	for (int32 Next = 0; Next < Queue.Num() && !Archive.IsError() && !Bodies.HasOverflowed(); ++Next)
	{
		SaveObject(Queue[Next]);
	}
	if (Archive.IsError() || Bodies.HasOverflowed())
	{
		return Archive.IsError() ? Archive.GetStatus() : TooLargeError();
	}
	return LayOutFile(*this);
}

EScope FGraphSaver::FindScope(const UObject* Object, EScope OuterScope) const
{
	if (Object->IsGarbage() || Object->HasAnyFlags(RF_BeginDestroyed))
	{
		return EScope::Omitted;
	}
	if (!Object->GetOuter())
	{
		return Object == Package || Object == GetTransientPackage() ? EScope::Local : EScope::External;
	}
	if (Object->IsA<UField>() || Object->HasAnyFlags(RF_ClassDefaultObject))
	{
		return EScope::External;
	}
	// A transient default subobject has no values in the file, but it will exist, so references to it hold.
	const bool bIsTransient = Object->HasAnyFlags(RF_Transient) && !Object->IsDefaultSubobject();
	if (bIsTransient || (Archive.IsFilterEditorOnly() && Object->IsEditorOnly() && !Object->IsDefaultSubobject()))
	{
		return EScope::Omitted;
	}
	return OuterScope == EScope::Omitted && IsOuterOfRoot(Object->GetOuter()) ? EScope::Local : OuterScope;
}

int32 FGraphSaver::Meet(const UObject* Object)
{
	if (const int32* Known = Indices.Find(Object))
	{
		return *Known;
	}
	// An object's scope follows from its outer's, so go up to one that is known, and then down again.
	TArray<const UObject*, TInlineAllocator<8>> Unknown;
	const int32* Outer = nullptr;
	for (; Object && !Outer; Outer = Indices.Find(Object))
	{
		Unknown.Add(Object);
		Object = Object->GetOuter();
	}
	EScope Scope = Outer ? Objects[*Outer].Scope : EScope::External;
	while (!Unknown.IsEmpty())
	{
		Object = Unknown.Pop(EAllowShrinking::No);
		Scope = FindScope(Object, Scope);
		Indices.Add(Object, Objects.Add({const_cast<UObject*>(Object), Scope}));
	}
	return Objects.Num() - 1;
}

void FGraphSaver::Include(const UObject* Object)
{
	const int32 Index = Meet(Object);
	FSavedObject& Entry = Objects[Index];
	if (!Entry.bIsSaved && Entry.Scope == EScope::Local && Object->GetOuter())
	{
		Entry.bIsSaved = true;
		Queue.Add(Index);
	}
}

void FGraphSaver::SaveObject(int32 Index)
{
	UObject* const Object = Objects[Index].Object;
	Archive.Current = Object;
	const bool bHasValues =
		!Object->HasAnyFlags(RF_Transient) && !(Archive.IsFilterEditorOnly() && Object->IsEditorOnly());
	if (bHasValues)
	{
		Object->PreSave(FObjectPreSaveContext(*Filename, Archive.IsCooking()));
	}

	// What is made by an outer of the root may be loaded without that outer, so it cannot rely on an archetype.
	CurrentArchetype = FindArchetype(Object);
	const UObject* const Maker = CurrentArchetype ? FindMaker(Object, CurrentArchetype) : Object;
	if (Maker != Object && IsOuterOfRoot(Maker))
	{
		CurrentArchetype = nullptr;
	}
	const bool bIsPart = CurrentArchetype && Maker != Object;
	Objects[Index].bIsImplied =
		bIsPart && Object->IsDefaultSubobject() && CurrentArchetype->GetClass() == Object->GetClass();

	const UObject* const Outer = Object->GetOuter();
	const bool bNeedsOuter = !Root || bIsPart || Object->GetClass()->ClassWithin != UObject::StaticClass();
	if (bNeedsOuter && !IsOuterOfRoot(Outer))
	{
		Include(Outer);
	}
	if (FObjectAccess::HasDefaultSubobjects(Object->GetClass()))
	{
		TArray<UObject*> Subobjects;
		Object->GetDefaultSubobjects(Subobjects);
		for (const UObject* Subobject : Subobjects)
		{
			Include(Subobject);
		}
	}

	const int32 Start = Bodies.Num();
	if (bHasValues)
	{
		Writer.WriteObject(Object, CurrentArchetype);
	}
	Objects[Index].BodyStart = Start;
	Objects[Index].BodyEnd = Bodies.Num();
}

FName FGraphSaver::GetSavedName(const UObject* Object) const
{
	// Other packages may refer to a public object, so it keeps even a name that was generated.
	return !Root && Object->HasAnyFlags(RF_Public) ? Object->GetFName() : FObjectAccess::GetChosenName(Object);
}

int32 FGraphSaver::ReferByPath(const UObject* Object)
{
	for (const UObject* Part = Object; Part && !Root; Part = Part->GetOuter())
	{
		if (GetSavedName(Part).IsNone())
		{
			Archive.SetError(FString::Printf("it refers to %s in another package, where that name will not be saved. "
											 "Give %s a name, or the flag RF_Public",
				*Object->GetPathName(), *Part->GetName()));
		}
	}
	return Tables.AddName(Object->GetPathName());
}

int32 FGraphSaver::Refer(const UObject* Object, bool bStrong)
{
	if (!Object)
	{
		return INDEX_NONE;
	}
	const int32 Index = Meet(Object);
	if (Objects[Index].Scope == EScope::Omitted)
	{
		return INDEX_NONE;
	}
	if (bStrong)
	{
		Include(Object);
	}
	if (Objects[Index].Reference == INDEX_NONE)
	{
		const bool bByPath = Objects[Index].Scope == EScope::External || !Object->GetOuter();
		Objects[Index].Reference = bByPath ? ReferByPath(Object) : Tables.ReserveName();
	}
	return Objects[Index].Reference;
}

int32 FGraphSaver::ReferSoftly(const FSoftObjectPath& Path)
{
	if (Path.IsNull())
	{
		return INDEX_NONE;
	}
	const FName PackageName = Path.GetLongPackageFName();
	const bool bMayBeLocal = PackageName == Package->GetFName() || PackageName == GetTransientPackage()->GetFName();
	const UObject* const Object = bMayBeLocal ? Path.ResolveObject() : nullptr;
	if (!Object || !Object->GetOuter())
	{
		return Tables.AddName(Path.ToString());
	}
	const int32 Index = Meet(Object);
	const int32* Known = SoftReferences.Find(Index);
	return Known ? *Known : SoftReferences.Add(Index, Tables.ReserveName());
}

bool FGraphSaver::IsDefault(const UObject* Value, const UObject* Default, bool bStrong)
{
	if (Value && !Default)
	{
		const int32 Index = Meet(Value);
		return Objects[Index].Scope == EScope::Omitted;
	}
	const bool bIsDefault = IsInitialReference(Value, Default, Archive.Current, CurrentArchetype);
	if (bIsDefault && bStrong && Value != Default)
	{
		Include(Value); // The reference need not be stored, but the object's values may differ.
	}
	return bIsDefault;
}

FString FGraphSaver::GetSortKey(const UObject* Object)
{
	if (!Object)
	{
		return {};
	}
	if (const FName Name = FObjectAccess::GetChosenName(Object); !Name.IsNone())
	{
		return Name.ToString();
	}
	const int32* Known = Indices.Find(Object);
	return Known ? FString::Printf("#%010d", *Known) : "#" + Object->GetClass()->GetName();
}
}
