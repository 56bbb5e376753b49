#include "UObject/ReferenceChainSearch.h"

#include "Roots.h"
#include "StreamRunner.h"
#include "UObject/CollectionBlock.h"
#include "UObject/PropertyWalker.h"

using namespace ZConstruct::Detail;

namespace
{
bool KeepsAlive(const UObject* Referenced, bool bClearable)
{
	return GObjectHeap.IsLive(Referenced) && !(bClearable && Referenced->IsGarbage());
}

/** Breadth first from all the roots at once, by the collector's own rules. */
class FChainSearch
{
public:
	explicit FChainSearch(EObjectFlags KeepFlags)
	{
		ForEachRootedObject([&](UObject* Object, const TCHAR* Holder) { AddRoot(Object, Holder); });

		FString Holder;
		const auto AddReported = [&](UObject* Object, bool bClearable)
		{
			if (KeepsAlive(Object, bClearable))
			{
				AddRoot(Object, Holder);
			}
		};
		FReferenceObserver Observer(AddReported, EGarbageKeys::Skip);
		CollectFromGCObjects(
			Observer, [&](const FGCObject& Next) { Holder = TEXT("FGCObject ") + Next.GetReferencerName(); });

		ForEachKeptObject(KeepFlags, false, [&](UObject* Object) { AddRoot(Object, TEXT("the keep flags")); });
		for (UObject* Object : GetPermanentSet().Objects)
		{
			AddRoot(Object, TEXT("its module"));
		}
	}

	FReferenceChain Find(const UObject* Target)
	{
		int32 Next = 0;
		const auto AddReferenced = [&](UObject* Object, bool bClearable)
		{
			if (KeepsAlive(Object, bClearable))
			{
				Reach(Object, Next);
			}
		};
		FReferenceObserver Observer(AddReferenced, EGarbageKeys::Skip);
		for (; Next < Reached.Num() && !Places.Contains(Target); ++Next)
		{
			Observer.ObserveObject(Reached[Next].Object);
		}

		FReferenceChain Chain;
		for (int32 Place = Places.Contains(Target) ? Places[Target] : INDEX_NONE; Place != INDEX_NONE;)
		{
			const auto [Object, Holder] = Reached[Place];
			Chain.Links.Add(
				{Object, Holder == INDEX_NONE ? RootNames[Place] : NameReference(Reached[Holder].Object, Object)});
			Place = Holder;
		}
		for (int32 Index = 0; Index < Chain.Links.Num() / 2; ++Index)
		{
			Chain.Links.Swap(Index, Chain.Links.Num() - 1 - Index);
		}
		return Chain;
	}

private:
	struct FReached
	{
		UObject* Object;
		int32 Holder;
	};

	bool Reach(UObject* Object, int32 Holder)
	{
		const bool bIsNew = Places.FindOrAdd(Object, Reached.Num()) == Reached.Num();
		if (bIsNew)
		{
			Reached.Add({Object, Holder});
		}
		return bIsNew;
	}

	void AddRoot(UObject* Object, FStringView Name)
	{
		if (Reach(Object, INDEX_NONE))
		{
			RootNames.Emplace(Name);
		}
	}

	static FString NameReference(const UObject* Holder, const UObject* Held)
	{
		FString Path;
		const auto NoteFirst = [&](const FObjectReferenceVisit& Visit)
		{
			if (Visit.bStrong && Visit.Object == Held && Path.IsEmpty() && !Held->IsGarbage())
			{
				Path = Visit.GetPath();
			}
		};
		for (const FProperty* Property = Holder->GetClass()->PropertyLink; Property;
			Property = Property->PropertyLinkNext)
		{
			ForEachObjectReference(Property, Holder, NoteFirst);
		}
		if (!Path.IsEmpty())
		{
			return Path;
		}
		if (Holder->GetOuter() == Held || Holder->GetClass() == Held)
		{
			return Holder->GetOuter() == Held ? TEXT("(outer)") : TEXT("(class)");
		}
		return Holder->IsA<UField>() ? TEXT("(type)") : TEXT("(AddReferencedObjects)");
	}

	TArray<FReached> Reached; // The roots come first.
	TArray<FString> RootNames;
	TMap<const UObject*, int32> Places;
};
}

FReferenceChain FindReferenceChain(const UObject* Object, EObjectFlags KeepFlags)
{
	RequireObjectSystem("Searching for references", "FindReferenceChain");
	const FCollectionBlock Block;
	return Object ? FChainSearch(KeepFlags).Find(Object) : FReferenceChain();
}

FString FReferenceChain::ToString() const
{
	if (!IsAlive())
	{
		return TEXT("Nothing keeps it alive.");
	}
	FString Text = FString::Printf(TEXT("%s, held by %s"), *Links[0].Object->GetFullName(), *Links[0].HeldBy);
	for (int32 Index = 1; Index < Links.Num(); ++Index)
	{
		Text += FString::Printf(TEXT("\n  %s -> %s"), *Links[Index].HeldBy, *Links[Index].Object->GetFullName());
	}
	return Text;
}
