#pragma once

#include "UObject/Object.h"

namespace ZConstruct::Detail
{
struct FRootAccess;
}

/**
 * A base for a plain C++ class that keeps objects alive: report them in AddReferencedObjects.
 * On any thread but the game thread, hold an FGCScopeGuard while making, changing or destroying one.
 */
class COREUOBJECT_API FGCObject
{
public:
	FGCObject();
	FGCObject(const FGCObject& /*Other*/)
		: FGCObject()
	{
	}
	// NOLINTNEXTLINE(bugprone-unhandled-self-assignment): each keeps its own place in the list.
	FGCObject& operator=(const FGCObject& /*Other*/) { return *this; }
	virtual ~FGCObject();

	virtual void AddReferencedObjects(FReferenceCollector& Collector) = 0;

	/** What a reference chain calls this holder. */
	virtual FString GetReferencerName() const = 0;

private:
	friend struct ZConstruct::Detail::FRootAccess;

	FGCObject* Previous = nullptr;
	FGCObject* Next = nullptr;
};
