#pragma once

#include "Serialization/Archive.h"
#include "UObject/SoftObjectPtr.h"

/** The untyped form of TObjectPtr, for archives that override its operator <<. */
struct FObjectPtr : TObjectPtr<UObject>
{
	using TObjectPtr::TObjectPtr;
};

/** For archives that override its operator <<. It is a weak pointer, and cannot be a UPROPERTY. */
struct FLazyObjectPtr : FWeakObjectPtr
{
	using FWeakObjectPtr::FWeakObjectPtr;
};

/** The base of archives that handle objects. It stores a weak pointer as its object, and a soft one as its path. */
class COREUOBJECT_API FArchiveUObject : public FArchive
{
public:
	using FArchive::operator<<;
	FArchive& operator<<(FWeakObjectPtr& Value) override { return SerializeWeakObjectPtr(*this, Value); }
	FArchive& operator<<(FSoftObjectPtr& Value) override { return SerializeSoftObjectPtr(*this, Value); }
	FArchive& operator<<(FSoftObjectPath& Value) override { return SerializeSoftObjectPath(*this, Value); }

	/** The same, for archives with another base. */
	static FArchive& SerializeWeakObjectPtr(FArchive& Archive, FWeakObjectPtr& Value);
	static FArchive& SerializeObjectPtr(FArchive& Archive, FObjectPtr& Value);
	static FArchive& SerializeLazyObjectPtr(FArchive& Archive, FLazyObjectPtr& Value);
	static FArchive& SerializeSoftObjectPtr(FArchive& Archive, FSoftObjectPtr& Value);
	static FArchive& SerializeSoftObjectPath(FArchive& Archive, FSoftObjectPath& Value);
};
