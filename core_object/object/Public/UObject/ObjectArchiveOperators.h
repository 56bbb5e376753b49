#pragma once

#include "Serialization/Archive.h"
#include "Templates/Casts.h"
#include "Templates/SubclassOf.h"
#include "UObject/SoftObjectPath.h"
#include "UObject/WeakObjectPtrTemplates.h"

// operator<< for pointers to any class of object. A loaded object that is not of that class reads as null.

template <class T>
	requires(!std::is_same_v<T, UObject> && std::is_convertible_v<T*, const UObject*>)
FArchive& operator<<(FArchive& Archive, T*& Value)
{
	UObject* Object = Archive.IsLoading() ? nullptr : const_cast<std::remove_const_t<T>*>(Value);
	Archive << Object;
	Value = Cast<std::remove_const_t<T>>(Object);
	return Archive;
}

template <class T>
FArchive& operator<<(FArchive& Archive, TObjectPtr<T>& Value)
{
	T* Object = Value;
	Archive << Object;
	Value = Object;
	return Archive;
}

template <class T>
FArchive& operator<<(FArchive& Archive, TSubclassOf<T>& Value)
{
	UClass* Class = Value;
	Archive << Class;
	Value = Class;
	return Archive;
}

template <class T>
FArchive& operator<<(FArchive& Archive, TWeakObjectPtr<T>& Value)
{
	FWeakObjectPtr Untyped(Value.Get());
	Archive << Untyped;
	if (Untyped.Get() != Value.Get() || Archive.IsLoading())
	{
		Value = Cast<std::remove_const_t<T>>(Untyped.Get());
	}
	return Archive;
}

inline FArchive& operator<<(FArchive& Archive, FTopLevelAssetPath& Path)
{
	FName PackageName = Path.GetPackageName();
	FName AssetName = Path.GetAssetName();
	Archive << PackageName << AssetName;
	Path = {PackageName, AssetName};
	return Archive;
}
