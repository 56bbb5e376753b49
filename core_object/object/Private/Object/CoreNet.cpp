#include "UObject/CoreNet.h"

#include "UObject/Package.h"
#include "UObject/SoftObjectPtr.h"

bool UObject::IsNameStableForNetworking() const
{
	return HasAnyFlags(RF_WasLoaded | RF_DefaultSubObject | RF_ClassDefaultObject | RF_MarkAsNative) || IsA<UField>()
		|| (IsA<UPackage>() && this != GetTransientPackage());
}

bool UObject::IsFullNameStableForNetworking() const
{
	return IsNameStableForNetworking() && (!GetOuter() || GetOuter()->IsFullNameStableForNetworking());
}

TArray<FLifetimeProperty> GetLifetimeProperties(const UClass* Class)
{
	TArray<FLifetimeProperty> All;
	for (int32 Index = 0; Index < Class->ClassReps.Num(); ++Index)
	{
		All.Emplace(Index);
	}
	TArray<FLifetimeProperty> Listed;
	if (const UObject* Defaults = Class->GetDefaultObject())
	{
		Defaults->GetLifetimeReplicatedProps(Listed);
	}
	for (const FLifetimeProperty& Property : Listed)
	{
		All[Property.RepIndex] = Property;
	}
	return All;
}

bool UPackageMap::SerializeObject(FArchive& Archive, UClass* Class, UObject*& Object)
{
	FString Path = Archive.IsLoading() || !Object ? FString() : Object->GetPathName();
	Archive << Path;
	if (Archive.IsLoading())
	{
		Object = Path.IsEmpty() ? nullptr : StaticFindObject(Class, nullptr, *Path);
	}
	return Object || Path.IsEmpty();
}

bool UPackageMap::StaticSerializeName(FArchive& Archive, FName& Name)
{
	// A net archive passes its names to a package map, which would come back here.
	Archive.IsNetArchive() ? Archive.FArchive::operator<<(Name) : Archive << Name;
	return !Archive.IsError();
}

namespace ZConstruct::Detail
{
static UPackageMap& MapOrPaths(UPackageMap* Map)
{
	static UPackageMap Paths;
	return Map ? *Map : Paths;
}

template <class TBits>
FArchive& TNetBitArchive<TBits>::operator<<(FName& Value)
{
	MapOrPaths(PackageMap).SerializeName(*this, Value);
	return *this;
}

template <class TBits>
FArchive& TNetBitArchive<TBits>::operator<<(UObject*& Value)
{
	MapOrPaths(PackageMap).SerializeObject(*this, UObject::StaticClass(), Value);
	return *this;
}

template <class TBits>
FArchive& TNetBitArchive<TBits>::operator<<(FWeakObjectPtr& Value)
{
	UObject* Object = Value.Get();
	*this << Object;
	Value = this->IsLoading() ? FWeakObjectPtr(Object) : Value;
	return *this;
}

template <class TBits>
FArchive& TNetBitArchive<TBits>::operator<<(FSoftObjectPtr& Value)
{
	FSoftObjectPath Path = Value.ToSoftObjectPath();
	*this << Path;
	if (this->IsLoading())
	{
		Value = FSoftObjectPtr(Path);
	}
	return *this;
}

// As a name, since a path is made of names and the package map may limit those.
template <class TBits>
FArchive& TNetBitArchive<TBits>::operator<<(FSoftObjectPath& Value)
{
	FName Path = this->IsLoading() ? FName() : FName(Value.ToString());
	*this << Path;
	if (this->IsLoading())
	{
		Value = Path.IsNone() ? FSoftObjectPath() : FSoftObjectPath(Path.ToString());
	}
	return *this;
}

template class TNetBitArchive<FBitWriter>;
template class TNetBitArchive<FBitReader>;
}
