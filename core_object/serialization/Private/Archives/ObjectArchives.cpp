#include "Names/Redirects.h"
#include "ObjectTable.h"
#include "Serialization/ObjectAndNameAsStringProxyArchive.h"
#include "Serialization/ObjectReader.h"
#include "Serialization/ObjectWriter.h"
#include "UObject/LoadPackage.h"

FArchive& FArchive::operator<<(FObjectPtr& Value)
{
	return FArchiveUObject::SerializeObjectPtr(*this, Value);
}

FArchive& FArchive::operator<<(FLazyObjectPtr& Value)
{
	return FArchiveUObject::SerializeLazyObjectPtr(*this, Value);
}

FArchive& FArchiveUObject::SerializeObjectPtr(FArchive& Archive, FObjectPtr& Value)
{
	UObject* Object = Value;
	Archive << Object;
	Value = Object;
	return Archive;
}

FArchive& FArchiveUObject::SerializeLazyObjectPtr(FArchive& Archive, FLazyObjectPtr& Value)
{
	return SerializeWeakObjectPtr(Archive, Value);
}

FArchive& FArchiveUObject::SerializeWeakObjectPtr(FArchive& Archive, FWeakObjectPtr& Value)
{
	if (Archive.IsObjectReferenceCollector() && !Archive.IsModifyingWeakAndStrongReferences())
	{
		return Archive;
	}
	UObject* Object = Value.Get();
	Archive << Object;
	if (!Archive.IsSaving())
	{
		Value = Object;
	}
	return Archive;
}

FArchive& FArchiveUObject::SerializeSoftObjectPtr(FArchive& Archive, FSoftObjectPtr& Value)
{
	FSoftObjectPath Path = Value.ToSoftObjectPath();
	Archive << Path;
	if (Path != Value.ToSoftObjectPath())
	{
		Value = MoveTemp(Path);
	}
	return Archive;
}

FArchive& FArchiveUObject::SerializeSoftObjectPath(FArchive& Archive, FSoftObjectPath& Value)
{
	FString Text = Value.ToString();
	Archive << Text;
	if (Archive.IsLoading() && !Value.SetPath(Text))
	{
		Archive.SetError("a soft reference is not a path");
	}
	return Archive;
}

FArchive& FObjectAndNameAsStringProxyArchive::operator<<(UObject*& Value)
{
	FString Path = !IsLoading() && IsValid(Value) ? Value->GetPathName() : FString();
	InnerArchive << Path;
	if (!IsLoading())
	{
		return *this;
	}
	Value = Path.IsEmpty() ? nullptr : StaticFindObject(nullptr, nullptr, Path);
	if (!Value && !Path.IsEmpty())
	{
		const FString Redirected = ZConstruct::Detail::Saving::FRedirects().FindPath(Path, false);
		Value =
			bLoadIfFindFails ? TryLoadObject(Path).GetValueOr(nullptr) : StaticFindObject(nullptr, nullptr, Redirected);
		UE_CLOG(!Value, LogObject, Warning, TEXT("%s: there is no object '%s', so the reference to it is null."),
			*GetArchiveName(), *Path.Left(NAME_SIZE));
	}
	return *this;
}

FArchive& FObjectAndNameAsStringProxyArchive::operator<<(FWeakObjectPtr& Value)
{
	return FArchiveUObject::SerializeWeakObjectPtr(*this, Value);
}

FArchive& FObjectAndNameAsStringProxyArchive::operator<<(FSoftObjectPtr& Value)
{
	return FArchiveUObject::SerializeSoftObjectPtr(*this, Value);
}

FArchive& FObjectAndNameAsStringProxyArchive::operator<<(FSoftObjectPath& Value)
{
	return FArchiveUObject::SerializeSoftObjectPath(*this, Value);
}

FObjectWriter::FObjectWriter(
	UObject* Object, TArray<uint8>& InBytes, bool, bool, bool bDoDelta, uint32 AdditionalPortFlags)
	: FMemoryWriter(InBytes)
{
	ArNoDelta = !bDoDelta;
	ArPortFlags |= AdditionalPortFlags;
	Object->Serialize(*this);
}

FArchive& FObjectWriter::operator<<(UObject*& Value)
{
	using ZConstruct::Detail::GObjectTable;
	uint32 Slot = Value ? GObjectTable.EnsureSlot(Value) : 0;
	uint32 Serial = Value ? GObjectTable.Slots[Slot].Serial : 0;
	return *this << Slot << Serial;
}

FArchive& FObjectWriter::operator<<(FWeakObjectPtr& Value)
{
	return FArchiveUObject::SerializeWeakObjectPtr(*this, Value);
}

FArchive& FObjectWriter::operator<<(FSoftObjectPtr& Value)
{
	return FArchiveUObject::SerializeSoftObjectPtr(*this, Value);
}

FArchive& FObjectWriter::operator<<(FSoftObjectPath& Value)
{
	return FArchiveUObject::SerializeSoftObjectPath(*this, Value);
}

FObjectReader::FObjectReader(UObject* Object, const TArray<uint8>& InBytes, bool, bool)
	: FMemoryReader(InBytes)
{
	Object->Serialize(*this);
}

FArchive& FObjectReader::operator<<(UObject*& Value)
{
	uint32 Slot = 0;
	uint32 Serial = 0;
	*this << Slot << Serial;
	UObject* const Object = ZConstruct::Detail::GObjectTable.FindBySlot(Slot, Serial);
	Value = IsValid(Object) && !Object->IsUnreachable() ? Object : nullptr;
	return *this;
}

FArchive& FObjectReader::operator<<(FWeakObjectPtr& Value)
{
	return FArchiveUObject::SerializeWeakObjectPtr(*this, Value);
}

FArchive& FObjectReader::operator<<(FSoftObjectPtr& Value)
{
	return FArchiveUObject::SerializeSoftObjectPtr(*this, Value);
}

FArchive& FObjectReader::operator<<(FSoftObjectPath& Value)
{
	return FArchiveUObject::SerializeSoftObjectPath(*this, Value);
}
