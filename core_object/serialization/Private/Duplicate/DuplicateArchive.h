#pragma once

#include "Serialization/ArchiveProxy.h"
#include "Serialization/MemoryReader.h"
#include "Serialization/MemoryWriter.h"
#include "UObject/Object.h"
#include "UObject/SoftObjectPtr.h"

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
		UObject* Object = Value.Get();
		*this << Object;
		Value = IsLoading() ? FWeakObjectPtr(Object) : Value;
		return *this;
	}

	FArchive& operator<<(FSoftObjectPath& Value) override
	{
		FString Path = Value.ToString();
		static_cast<FArchive&>(*this) << Path;
		Value = IsLoading() ? FSoftObjectPath(Path) : Value;
		return *this;
	}

	FArchive& operator<<(FSoftObjectPtr& Value) override
	{
		FSoftObjectPath Path = Value.ToSoftObjectPath();
		*this << Path;
		Value = IsLoading() ? FSoftObjectPtr(Path) : Value;
		return *this;
	}

private:
	const FDuplicateMap& Copies;
};
}
