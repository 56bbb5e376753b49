#include "UObject/ReferenceFinder.h"

#include "UObject/PropertyWalker.h"
#include "UObject/UnrealType.h"

FReferenceFinder::FReferenceFinder(TArray<UObject*>& InFound, UObject* InLimitOuter, bool bInRequireDirectOuter,
	bool /*bIgnoreArchetype*/, bool bInRecursive, bool bInIgnoreTransient)
	: Found(InFound)
	, Listed(InFound)
	, LimitOuter(InLimitOuter)
	, bRequireDirectOuter(bInRequireDirectOuter)
	, bRecursive(bInRecursive)
	, bIgnoreTransient(bInIgnoreTransient)
{
}

void FReferenceFinder::FindReferences(UObject* Object)
{
	int32 Next = Found.Num();
	AddReferencesOf(Object);
	while (bRecursive && Next < Found.Num())
	{
		AddReferencesOf(Found[Next++]);
	}
}

static bool IsUnderTransient(const FPropertyWalkStep* Step)
{
	return Step && (Step->Property->HasAnyPropertyFlags(CPF_Transient) || IsUnderTransient(Step->Parent));
}

void FReferenceFinder::AddReferencesOf(const UObject* Object)
{
	const auto Add = [this](const FObjectReferenceVisit& Visit)
	{
		const bool bInside = !LimitOuter
			|| (bRequireDirectOuter ? Visit.Object->GetOuter() == LimitOuter : Visit.Object->IsIn(LimitOuter));
		if (Visit.bStrong && bInside && !(bIgnoreTransient && IsUnderTransient(&Visit.Step))
			&& !Listed.Contains(Visit.Object))
		{
			Listed.Add(Visit.Object);
			Found.Add(Visit.Object);
		}
	};
	for (const FProperty* Property : TFieldRange<FProperty>(Object->GetClass()))
	{
		ForEachObjectReference(Property, Object, Add);
	}
}
