#pragma once

#include "Serialization/ArchiveProxy.h"
#include "Serialization/ArchiveUObject.h"
#include "Serialization/MemoryReader.h"
#include "Serialization/MemoryWriter.h"
#include "UObject/Object.h"

namespace ZConstruct::Detail
{
/** Each object of the source with its copy, which is null for one that is left out. */
class FDuplicateMap : public TMap<UObject*, UObject*>
{
public:
	UObject* Translate(UObject* Object) const { return FindRef(Object, Object); }
};

/** Carries what a Serialize function writes from a source to its copy. References are stored as the copies' addresses.
 */
class FDuplicateArchive final : public FArchiveProxy
{
public:
	FDuplicateArchive(FArchive& Bytes, const FDuplicateMap& InCopies, uint32 PortFlags)
		: FArchiveProxy(Bytes)
		, Copies(InCopies)
	{
		SetPortFlags(PortFlags);
	}

	using FArchiveProxy::operator<<;

	FArchive& operator<<(UObject*& Value) override
	{
		UObject* Stored = IsSaving() ? Copies.Translate(Value) : nullptr;
		Serialize(static_cast<void*>(&Stored), sizeof(Stored));
		// A Serialize that reads what it did not write must not come away with a wild pointer.
		if (IsLoading() && Stored && !Stored->IsValidLowLevel())
		{
			SetError("it reads an object where it wrote something else");
			Stored = nullptr;
		}
		Value = IsLoading() ? Stored : Value;
		return *this;
	}

	FArchive& operator<<(FWeakObjectPtr& Value) override
	{
		return FArchiveUObject::SerializeWeakObjectPtr(*this, Value);
	}
	FArchive& operator<<(FSoftObjectPtr& Value) override
	{
		return FArchiveUObject::SerializeSoftObjectPtr(*this, Value);
	}
	FArchive& operator<<(FSoftObjectPath& Value) override
	{
		return FArchiveUObject::SerializeSoftObjectPath(*this, Value);
	}

private:
	const FDuplicateMap& Copies;
};
}
