#pragma once

#include "UObject/Property.h"

/** A USTRUCT held by value. The address of the value is the container for the struct's own properties. */
class COREUOBJECT_API FStructProperty : public FProperty
{
	ZC_PROPERTY_BODY(FStructProperty, FProperty)

public:
	TObjectPtr<UScriptStruct> Struct;

protected:
	FValueTraits LinkInternal() override;
	void InitializeInternal(void* Dest) const override;
	void DestroyInternal(void* Value) const override;
	void CopyInternal(void* Dest, const void* Source) const override;
	bool IdenticalInternal(const void* A, const void* B, uint32 PortFlags) const override;
	void RelocateInternal(void* Dest, void* Source) const override;
	uint32 HashInternal(const void* Value) const override;
};
