#include "CollectorLifetime.h"
#include "ObjectHeap.h"
#include "ObjectTable.h"
#include "Roots.h"
#include "TokenStreams.h"
#include "UObject/Package.h"

namespace ZConstruct::Detail
{
namespace
{
struct FPermanentState
{
	TArray<UPackage*> Packages;
	FPermanentSet Set;
	bool bIsCurrent = false;
};

FPermanentState& GetPermanentState()
{
	static auto* const State = new FPermanentState();
	return *State;
}

bool IsPermanentPartOfItsOuter(const UObject* Object)
{
	if (Object->HasAnyFlags(RF_ClassDefaultObject))
	{
		return Object->GetClass()->IsNative();
	}
	return Object->IsNative() || Object->IsDefaultSubobject();
}

bool CanHoldOthers(const UObject* Object)
{
	if (Object->IsNative() && Object->IsA<UField>())
	{
		return false;
	}
	// A subobject may be of a class made at run time, or be given another outer.
	return Object->IsDefaultSubobject() || !GetTokenStream(Object->GetClass()).Tokens.IsEmpty();
}
}

void AddPermanentPackage(UPackage* Package)
{
	GetPermanentState().Packages.AddUnique(Package);
	GetPermanentState().bIsCurrent = false;
}

void ReleasePermanentPackage(UPackage* Package)
{
	GetPermanentState().Packages.Remove(Package);
	GetPermanentState().bIsCurrent = false;
}

void GetPermanentObjects(UPackage* Package, TArray<UObject*>& OutObjects)
{
	TArray<UObject*> Inners;
	for (int32 Index = OutObjects.Add(Package); Index < OutObjects.Num(); ++Index)
	{
		Inners.Reset();
		GObjectTable.GetInners(OutObjects[Index], Inners);
		Inners.RemoveAll([](const UObject* Inner) { return !IsPermanentPartOfItsOuter(Inner); });
		OutObjects.Append(Inners);
	}
}

const FPermanentSet& GetPermanentSet()
{
	FPermanentState& State = GetPermanentState();
	FPermanentSet& Set = State.Set;
	if (State.bIsCurrent)
	{
		return Set;
	}
	State.bIsCurrent = true;
	Set = {{GObjectTable.TransientPackage}, {}, {}, Set.Version + 1};
	for (UPackage* Package : State.Packages)
	{
		GetPermanentObjects(Package, Set.Objects);
	}
	for (UObject* Object : Set.Objects)
	{
		const SIZE_T Granule = GObjectHeap.GranuleOf(Object);
		const auto Word = static_cast<int32>(Granule / 64);
		Set.Bits.SetNumZeroed(FMath::Max(Set.Bits.Num(), Word + 1));
		Set.Bits[Word] |= 1ull << (Granule % 64);
		if (CanHoldOthers(Object))
		{
			Set.Holders.Add(Object);
		}
	}
	return Set;
}

void ForgetPermanentObjects()
{
	GetPermanentState() = {};
}
}
