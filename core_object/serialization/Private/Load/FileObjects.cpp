// How each row of a file becomes an object, before any value is read.

#include "Load/FileLoad.h"

#include "ObjectTable.h"
#include "UObject/Package.h"
#include "Values/Archetypes.h"

namespace ZConstruct::Detail::Saving
{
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
}
