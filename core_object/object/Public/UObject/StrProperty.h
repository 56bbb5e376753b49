#pragma once

#include "UObject/TypedProperty.h"

#include <string>

/** An FString. Identical heeds case, unlike ==, so that a change of case is saved. */
class COREUOBJECT_API FStrProperty : public TProperty<FString, FProperty>
{
	ZC_PROPERTY_BODY(FStrProperty, TProperty<FString, FProperty>)

protected:
	bool IdenticalInternal(const void* A, const void* B, uint32 PortFlags) const override;
};

/** A std::string. */
class COREUOBJECT_API FStdStringProperty : public TProperty<std::string, FProperty>
{
	ZC_PROPERTY_BODY(FStdStringProperty, TProperty<std::string, FProperty>)
};

/** An FName. */
class COREUOBJECT_API FNameProperty : public TProperty<FName, FProperty>
{
	ZC_PROPERTY_BODY(FNameProperty, TProperty<FName, FProperty>)
};
