#include "UObject/UObjectIterator.h"

#include "ObjectAccess.h"
#include "ObjectHeap.h"
#include "ObjectTable.h"
#include "UObject/CollectionBlock.h"
#include "UObject/Package.h"

using namespace ZConstruct::Detail;

static bool IsListable(const UObject* Object, EObjectFlags ExcludedFlags)
{
	return !Object->IsUnreachable() && !Object->IsGarbage() && !Object->HasAnyFlags(ExcludedFlags | RF_BeginDestroyed);
}

static void VisitAll(const TArray<UObject*>& Objects, TFunctionRef<void(UObject*)> Visit)
{
	const FCollectionBlock Block;
	for (UObject* Object : Objects)
	{
		Visit(Object);
	}
}

void GetObjectsWithOuter(
	const UObject* Outer, TArray<UObject*>& OutObjects, bool bIncludeNested, EObjectFlags ExcludedFlags)
{
	TArray<UObject*> Found;
	GObjectTable.GetInners(Outer, Found);
	for (int32 Index = 0; Index < Found.Num(); ++Index)
	{
		if (IsListable(Found[Index], ExcludedFlags))
		{
			OutObjects.Add(Found[Index]);
		}
		if (bIncludeNested)
		{
			GObjectTable.GetInners(Found[Index], Found);
		}
	}
}

void ForEachObjectWithOuter(
	const UObject* Outer, TFunctionRef<void(UObject*)> Visit, bool bIncludeNested, EObjectFlags ExcludedFlags)
{
	TArray<UObject*> Objects;
	GetObjectsWithOuter(Outer, Objects, bIncludeNested, ExcludedFlags);
	VisitAll(Objects, Visit);
}

void GetObjectsWithPackage(
	const UPackage* Package, TArray<UObject*>& OutObjects, bool bIncludeNested, EObjectFlags ExcludedFlags)
{
	GetObjectsWithOuter(Package, OutObjects, bIncludeNested, ExcludedFlags);
}

void ForEachObjectWithPackage(
	const UPackage* Package, TFunctionRef<bool(UObject*)> Visit, bool bIncludeNested, EObjectFlags ExcludedFlags)
{
	bool bGoOn = true;
	ForEachObjectWithOuter(
		Package, [&](UObject* Object) { bGoOn = bGoOn && Visit(Object); }, bIncludeNested, ExcludedFlags);
}

UObject* FindObjectWithOuter(const UObject* Outer, const UClass* Class, FName Name)
{
	if (!Name.IsNone())
	{
		return StaticFindObjectFast(Class, Outer, Name);
	}
	TArray<UObject*> Inners;
	GetObjectsWithOuter(Outer, Inners, false);
	UObject* const* Found =
		Inners.FindByPredicate([Class](const UObject* Inner) { return !Class || Inner->IsA(Class); });
	return Found ? *Found : nullptr;
}

void GetObjectsOfClass(
	const UClass* Class, TArray<UObject*>& OutObjects, bool bIncludeDerived, EObjectFlags ExcludedFlags)
{
	RequireGameThread("Iterating over objects");
	GObjectHeap.ForEachObject(
		[&](UObject* Object)
		{
			// A cell whose constructor has not yet reached UObject's has no class.
			if (IsListable(Object, ExcludedFlags) && Object->GetClass()
				&& (bIncludeDerived ? Object->IsA(Class) : Object->GetClass() == Class))
			{
				OutObjects.Add(Object);
			}
		});
}

void ForEachObjectOfClass(
	const UClass* Class, TFunctionRef<void(UObject*)> Visit, bool bIncludeDerived, EObjectFlags ExcludedFlags)
{
	TArray<UObject*> Objects;
	GetObjectsOfClass(Class, Objects, bIncludeDerived, ExcludedFlags);
	VisitAll(Objects, Visit);
}

void GetDerivedClasses(const UClass* Class, TArray<UClass*>& OutClasses, bool bRecursive)
{
	for (UClass* Candidate : TObjectRange<UClass>())
	{
		if (bRecursive ? Candidate != Class && Candidate->IsChildOf(Class) : Candidate->GetSuperClass() == Class)
		{
			OutClasses.Add(Candidate);
		}
	}
}

FThreadSafeObjectIterator::FThreadSafeObjectIterator(
	const UClass* InClass, EObjectFlags ExcludedFlags, bool bIncludeDerived)
	: Class(InClass)
{
	GetObjectsOfClass(Class, Objects, bIncludeDerived, ExcludedFlags);
}

void FThreadSafeObjectIterator::operator++()
{
	// The loop's body may have collected, and a freed cell may even hold another object by now.
	const auto IsStillThere = [this](const UObject* Object)
	{ return GObjectHeap.IsLive(Object) && IsListable(Object, RF_NoFlags) && Object->IsA(Class); };
	do
	{
		++Index;
	} while (Index < Objects.Num() && !IsStillThere(Objects[Index]));
}
