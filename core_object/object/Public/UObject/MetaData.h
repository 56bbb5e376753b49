#pragma once

#include "UObject/Object.h"

/** Text values attached to objects by key; get it from UPackage::GetMetaData. For a type it is the type's own. */
class COREUOBJECT_API UMetaData : public UObject
{
	ZC_CLASS_BODY(UMetaData, UObject, )

public:
	const FString* FindValue(const UObject* Object, FName Key) const;
	bool HasValue(const UObject* Object, FName Key) const { return FindValue(Object, Key) != nullptr; }

	/** The empty string if there is none. */
	const FString& GetValue(const UObject* Object, FName Key) const;
	void SetValue(const UObject* Object, FName Key, const TCHAR* Value);
	void RemoveValue(const UObject* Object, FName Key);

	/** Null if the object has no metadata. */
	static const TMap<FName, FString>* GetMapForObject(const UObject* Object);

private:
	TMap<FWeakObjectPtr, TMap<FName, FString>> Values;
};
