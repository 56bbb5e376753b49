#pragma once

#include "UObject/ContainerOps.h"
#include "UObject/Property.h"

/**
 * An array, set, map or optional, whether ours or the standard library's. Its helper works on both alike.
 * It owns the properties of its elements. Those have no offset, except that of a map's value within its pair.
 */
class COREUOBJECT_API FContainerProperty : public FProperty
{
	ZC_FIELD_BODY(FContainerProperty, FProperty)

public:
	/** Takes over the property of the element. For a map, call it with the key and then with the value. */
	virtual void AddCppProperty(FProperty* Element) = 0;

	/** The property of the element or key, and that of a map's value, which is null for the others. */
	FProperty* GetFirstInner() const;
	FProperty* GetSecondInner() const;

	bool IsStandardContainer() const { return Ops != nullptr; }

	/** Null unless it is a standard container. */
	const ZConstruct::Detail::FContainerOps* GetContainerOps() const { return Ops; }

	/** The size of an element or pair, and how to move one. */
	const FElementLayout& GetElementLayout() const { return Layout; }

protected:
	FValueTraits LinkInternal() override;
	void InitializeInternal(void* Dest) const override;
	void DestroyInternal(void* Value) const override;
	void CopyInternal(void* Dest, const void* Source) const override;
	void RelocateInternal(void* Dest, void* Source) const override;

	/** Completes the traits of our own container, whose elements are linked, and destroys one. */
	virtual void DescribeOwn(FValueTraits& Traits) const = 0;
	virtual void DestroyOwn(void* Value) const = 0;

	/** Dest is newly initialized. */
	virtual void CopyElements(void* Dest, const void* Source) const = 0;

	void Adopt(FProperty*& Place, FProperty* Element);

private:
	friend struct ZConstruct::Detail::FPropertyAccess;

	void LayOutElement();

	const ZConstruct::Detail::FContainerOps* Ops = nullptr;
	FElementLayout Layout;
};
