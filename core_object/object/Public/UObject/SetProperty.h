#pragma once

#include "UObject/ScriptKeyedHelper.h"

/** What set and map properties share. Two values are identical if they have the same elements, in any order. */
class COREUOBJECT_API FKeyedProperty : public FContainerProperty
{
public:
	using FContainerProperty::FContainerProperty;

protected:
	void DescribeOwn(FValueTraits& Traits) const override;
	void DestroyOwn(void* Value) const override;
	void CopyElements(void* Dest, const void* Source) const override;
	bool IdenticalInternal(const void* A, const void* B, uint32 PortFlags) const override;
};

/** A TSet, std::set or std::unordered_set. Reach its elements with FScriptSetHelper. */
class COREUOBJECT_API FSetProperty : public FKeyedProperty
{
	ZC_PROPERTY_BODY(FSetProperty, FKeyedProperty)

public:
	~FSetProperty() override { delete ElementProp; }
	void AddCppProperty(FProperty* Element) override { Adopt(ElementProp, Element); }
	FProperty* GetElementProperty() const { return ElementProp; }

	FProperty* ElementProp = nullptr;
};

/** Works on one set without its C++ type. Pass the addresses of its elements to GetElementProperty. */
class FScriptSetHelper : public FScriptKeyedHelper
{
public:
	FScriptSetHelper(const FSetProperty* InProperty, const void* Set)
		: FScriptKeyedHelper(InProperty, Set)
		, ElementProp(InProperty->ElementProp)
	{
	}

	FProperty* GetElementProperty() const { return ElementProp; }
	uint8* GetElementPtr(int32 Index) const { return static_cast<uint8*>(GetEntry(Index).Key); }
	uint8* GetElementPtr(const FIterator& It) const { return GetElementPtr(*It); }

	int32 FindElementIndex(const void* Element) const { return FindIndex(Element); }
	int32 FindElementIndexFromHash(const void* Element) const { return FindIndex(Element); }
	uint8* FindElementPtr(const void* Element) const { return static_cast<uint8*>(FindEntry(Element).Key); }
	uint8* FindElementPtrFromHash(const void* Element) const { return FindElementPtr(Element); }

	void AddElement(const void* Element) { FindOrAddEntry(Element); }
	bool RemoveElement(const void* Element) { return RemoveEntry(Element); }
	void EmptyElements(int32 Slack = 0) { EmptyValues(Slack); }

	FProperty* ElementProp;
};

/** An FScriptSetHelper for the set in an object or struct. */
class FScriptSetHelper_InContainer : public FScriptSetHelper
{
public:
	FScriptSetHelper_InContainer(const FSetProperty* InProperty, const void* InContainer, int32 ArrayIndex = 0)
		: FScriptSetHelper(InProperty, InProperty->ContainerPtrToValuePtr<void>(InContainer, ArrayIndex))
	{
	}
};
