#pragma once

#include "UObject/NumericProperty.h"

/** A UENUM of any size. Read and write the number through GetUnderlyingProperty, at the same address. */
class COREUOBJECT_API FEnumProperty : public FProperty
{
	ZC_PROPERTY_BODY(FEnumProperty, FProperty)

public:
	~FEnumProperty() override;

	UEnum* GetEnum() const { return Enum; }
	void SetEnum(UEnum* InEnum) { Enum = InEnum; }
	FNumericProperty* GetUnderlyingProperty() const { return UnderlyingProperty; }

	/** Takes over the property of the underlying integer. */
	void AddCppProperty(FProperty* Underlying);

protected:
	FValueTraits LinkInternal() override;
	bool IdenticalInternal(const void* A, const void* B, uint32 PortFlags) const override;
	uint32 HashInternal(const void* Value) const override;

private:
	UEnum* Enum = nullptr;
	FNumericProperty* UnderlyingProperty = nullptr;
};
