#include "Roots.h"

#include "HAL/CriticalSection.h"
#include "Misc/ScopeLock.h"
#include "ObjectAccess.h"
#include "ObjectHeap.h"
#include "UObject/GCScopeLock.h"
#include "UObject/StrongObjectPtr.h"

namespace ZConstruct::Detail
{
constinit uint32 GRootReferenceEpoch = 1;

// Holders may be globals, so these must work before main and after it.
static constinit FCriticalSection GRootLock;
static constinit FGCObject* GFirstGCObject = nullptr;

static TMap<UObject*, int32>& GetStrongCounts()
{
	static auto* const Counts = new TMap<UObject*, int32>();
	return *Counts;
}

static void AddStrongCount(UObject* Object)
{
	const FScopeLock Guard(&GRootLock);
	++GetStrongCounts().FindOrAdd(Object);
}

struct FRootAccess
{
	static FGCObject* NextOf(const FGCObject* Holder) { return Holder->Next; }
};

FRootReference::FRootReference(const UObject* InObject)
	: Object(const_cast<UObject*>(InObject))
	, Epoch(GRootReferenceEpoch)
{
	if (Object)
	{
		RequireReachable(Object, "held by a TStrongObjectPtr");
		AddStrongCount(Object);
	}
}

FRootReference::FRootReference(const FWeakObjectPtr& Weak, bool bEvenIfGarbage)
{
	// The game thread is the one that collects, and may be here from inside a collection.
	TOptional<FGCScopeGuard> Guard;
	if (!IsInGameThread())
	{
		Guard.Emplace();
	}
	*this = FRootReference(Weak.Get(bEvenIfGarbage));
}

FRootReference::FRootReference(const FRootReference& Other)
	: Object(Other.Get())
	, Epoch(Other.Epoch)
{
	if (Object)
	{
		AddStrongCount(Object);
	}
}

FRootReference::~FRootReference()
{
	if (Get())
	{
		const FScopeLock Guard(&GRootLock);
		if (--GetStrongCounts().FindChecked(Object) == 0)
		{
			GetStrongCounts().Remove(Object);
		}
	}
}

void ForEachRootedObject(TFunctionRef<void(UObject*, const TCHAR*)> Visit)
{
	for (UObject* Object : GetRootSet())
	{
		Visit(Object, TEXT("AddToRoot"));
	}
	const FScopeLock Guard(&GRootLock);
	for (const auto& Counted : GetStrongCounts())
	{
		Visit(Counted.Key, TEXT("TStrongObjectPtr"));
	}
}

void CollectFromGCObjects(FReferenceCollector& Collector, TFunctionRef<void(const FGCObject&)> Announce)
{
	const FScopeLock Guard(&GRootLock);
	for (FGCObject* Holder = GFirstGCObject; Holder; Holder = FRootAccess::NextOf(Holder))
	{
		Announce(*Holder);
		Holder->AddReferencedObjects(Collector);
		Collector.AllowEliminatingReferences(true);
	}
}

void ForEachKeptObject(EObjectFlags KeepFlags, bool bUnmarkedOnly, TFunctionRef<void(UObject*)> Visit)
{
	if (KeepFlags == RF_NoFlags)
	{
		return;
	}
	GObjectHeap.ForEachObject(
		[&](UObject* Object)
		{
			const bool bExcluded = bUnmarkedOnly ? GObjectHeap.IsMarked(Object) : GObjectHeap.IsUnreachable(Object);
			if (!bExcluded && Object->HasAnyFlags(KeepFlags) && !Object->IsGarbage())
			{
				Visit(Object);
			}
		});
}

void ForgetRoots()
{
	GetRootSet().Empty();
	const FScopeLock Guard(&GRootLock);
	GetStrongCounts().Empty();
	++GRootReferenceEpoch;
}
}

using namespace ZConstruct::Detail;

FGCObject::FGCObject()
{
	const FScopeLock Guard(&GRootLock);
	Next = GFirstGCObject;
	if (Next)
	{
		Next->Previous = this;
	}
	GFirstGCObject = this;
}

FGCObject::~FGCObject()
{
	const FScopeLock Guard(&GRootLock);
	(Previous ? Previous->Next : GFirstGCObject) = Next;
	if (Next)
	{
		Next->Previous = Previous;
	}
}
