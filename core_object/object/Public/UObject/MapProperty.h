#pragma once

#include "UObject/SetProperty.h"

/** A TMap, std::map or std::unordered_map. Reach its pairs with FScriptMapHelper. */
class COREUOBJECT_API FMapProperty : public FKeyedProperty
{
	ZC_PROPERTY_BODY(FMapProperty, FKeyedProperty)

public:
	~FMapProperty() override
	{
		delete KeyProp;
		delete ValueProp;
	}
	void AddCppProperty(FProperty* Element) override { Adopt(KeyProp ? ValueProp : KeyProp, Element); }
	FProperty* GetKeyProperty() const { return KeyProp; }
	FProperty* GetValueProperty() const { return ValueProp; }

	FProperty* KeyProp = nullptr;
	FProperty* ValueProp = nullptr;
};

/** Works on one map without its C++ type. Pass the addresses of keys and values to their properties. */
class COREUOBJECT_API FScriptMapHelper : public FScriptKeyedHelper
{
public:
	FScriptMapHelper(const FMapProperty* InProperty, const void* Map)
		: FScriptKeyedHelper(InProperty, Map)
		, KeyProp(InProperty->KeyProp)
		, ValueProp(InProperty->ValueProp)
	{
	}

	FProperty* GetKeyProperty() const { return KeyProp; }
	FProperty* GetValueProperty() const { return ValueProp; }

	uint8* GetKeyPtr(int32 Index) const { return static_cast<uint8*>(GetEntry(Index).Key); }
	uint8* GetValuePtr(int32 Index) const { return static_cast<uint8*>(GetEntry(Index).Value); }
	uint8* GetKeyPtr(const FIterator& It) const { return GetKeyPtr(*It); }
	uint8* GetValuePtr(const FIterator& It) const { return GetValuePtr(*It); }

	/** A pair is the container of both the key's property and the value's. */
	uint8* GetPairPtr(int32 Index) const { return GetKeyPtr(Index); }
	uint8* GetPairPtr(const FIterator& It) const { return GetKeyPtr(It); }

	int32 FindMapIndexWithKey(const void* Key) const { return FindIndex(Key); }
	uint8* FindMapPairPtrFromHash(const void* Key) const { return static_cast<uint8*>(FindEntry(Key).Key); }
	uint8* FindValueFromHash(const void* Key) const { return static_cast<uint8*>(FindEntry(Key).Value); }

	/** The address of the key's value, which is initialized if the key is new. */
	void* FindOrAdd(const void* Key) { return FindOrAddEntry(Key).Value; }

	/** Replaces the value if the key is there already. */
	void AddPair(const void* Key, const void* Value);
	bool RemovePair(const void* Key) { return RemoveEntry(Key); }

	FProperty* KeyProp;
	FProperty* ValueProp;
};

/** An FScriptMapHelper for the map in an object or struct. */
class FScriptMapHelper_InContainer : public FScriptMapHelper
{
public:
	FScriptMapHelper_InContainer(const FMapProperty* InProperty, const void* InContainer, int32 ArrayIndex = 0)
		: FScriptMapHelper(InProperty, InProperty->ContainerPtrToValuePtr<void>(InContainer, ArrayIndex))
	{
	}
};
