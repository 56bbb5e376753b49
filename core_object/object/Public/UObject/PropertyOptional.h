#pragma once

#include "UObject/ContainerProperty.h"

/** A TOptional or std::optional. Each function takes the address of the optional. */
class COREUOBJECT_API FOptionalProperty : public FContainerProperty
{
	ZC_PROPERTY_BODY(FOptionalProperty, FContainerProperty)

public:
	~FOptionalProperty() override { delete ValueProperty; }
	void AddCppProperty(FProperty* Element) override { Adopt(ValueProperty, Element); }
	void SetValueProperty(FProperty* Element) { AddCppProperty(Element); }
	FProperty* GetValueProperty() const { return ValueProperty; }

	bool IsSet(const void* Optional) const;
	void MarkUnset(void* Optional) const;

	/** The address of the value, which is initialized first if there was none. */
	void* MarkSetAndGetInitializedValuePointerToReplace(void* Optional) const;

	/** These two are null if it is not set. */
	void* GetValuePointerForReplaceIfSet(void* Optional) const;
	const void* GetValuePointerForReadIfSet(const void* Optional) const
	{
		return GetValuePointerForReplaceIfSet(const_cast<void*>(Optional));
	}

	/** These two end the program if it is not set. */
	void* GetValuePointerForReplace(void* Optional) const;
	const void* GetValuePointerForRead(const void* Optional) const
	{
		return GetValuePointerForReplace(const_cast<void*>(Optional));
	}

protected:
	void DescribeOwn(FValueTraits& Traits) const override;
	void DestroyOwn(void* Value) const override;
	void CopyElements(void* Dest, const void* Source) const override;
	bool IdenticalInternal(const void* A, const void* B, uint32 PortFlags) const override;
	void RelocateInternal(void* Dest, void* Source) const override;
	uint32 HashInternal(const void* Value) const override;

private:
	bool& OwnFlag(const void* Optional) const;

	FProperty* ValueProperty = nullptr;
};
