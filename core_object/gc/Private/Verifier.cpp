#include "Roots.h"
#include "StreamRunner.h"
#include "UObject/GarbageCollection.h"
#include "UObject/PropertyWalker.h"

using namespace ZConstruct::Detail;

/** What is wrong with a reference from a surviving holder, or null. */
static const TCHAR* FaultOfReference(const UObject* Referenced)
{
	if (!GObjectHeap.IsLive(Referenced))
	{
		return TEXT("points to no object. It was set from a pointer that the collector could not see, after that one's "
					"object was collected, or it was never initialized");
	}
	if (GObjectHeap.IsUnreachable(Referenced))
	{
		return TEXT("points to an object that is being collected. It was set in a way that the collector cannot see, "
					"such as memcpy, or from a dying object");
	}
	return nullptr;
}

static FStatus VerifyObject(const UObject* Object)
{
	TMap<const UObject*, int32> Unmatched;
	const auto Count = [&](const UObject* Referenced, bool) { ++Unmatched.FindOrAdd(Referenced); };
	FReferenceObserver(Count).ObserveProperties(Object);

	FString Error;
	const auto Match = [&](const FObjectReferenceVisit& Visit)
	{
		if (!Visit.bStrong || !Error.IsEmpty())
		{
			return;
		}
		const bool bMissed = --Unmatched.FindOrAdd(Visit.Object) < 0;
		if (const TCHAR* Fault =
				bMissed ? TEXT("is missing from its class's token stream") : FaultOfReference(Visit.Object))
		{
			Error = FString::Printf(TEXT("%s of %s %s."), *Visit.GetPath(), *Object->GetFullName(), Fault);
		}
	};
	for (const FProperty* Property = Object->GetClass()->PropertyLink; Property; Property = Property->PropertyLinkNext)
	{
		ForEachObjectReference(Property, Object, Match);
	}
	for (const auto& Entry : Unmatched)
	{
		if (Error.IsEmpty() && Entry.Value > 0)
		{
			Error = FString::Printf(
				TEXT("The token stream of %s finds a reference that no property holds."), *Object->GetFullName());
		}
	}

	const auto CheckReported = [&](const UObject* Referenced, bool)
	{
		if (const TCHAR* Fault = Error.IsEmpty() ? FaultOfReference(Referenced) : nullptr)
		{
			Error = FString::Printf(
				TEXT("A reference that %s reports to the collector %s."), *Object->GetFullName(), Fault);
		}
	};
	FReferenceObserver(CheckReported).ObserveObject(Object);
	return Error.IsEmpty() ? FStatus::Ok() : FStatus::Error(Error);
}

FStatus FGarbageCollector::VerifyReferences()
{
	RequireObjectSystem("Verifying references", "VerifyReferences");
	FStatus Status = FStatus::Ok();
	GObjectHeap.ForEachObject(
		[&](const UObject* Object)
		{
			if (Status && !Object->IsUnreachable() && !Object->HasAnyFlags(RF_NeedInitialization))
			{
				Status = VerifyObject(Object);
			}
		});

	const FGCObject* Holder = nullptr;
	const auto Check = [&](const UObject* Referenced, bool)
	{
		if (const TCHAR* Fault = Status ? FaultOfReference(Referenced) : nullptr)
		{
			Status = FStatus::Errorf(TEXT("A reference of the FGCObject %s %s."), *Holder->GetReferencerName(), Fault);
		}
	};
	FReferenceObserver Observer(Check);
	CollectFromGCObjects(Observer, [&](const FGCObject& Next) { Holder = &Next; });
	return Status;
}
