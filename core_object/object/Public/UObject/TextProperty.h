#pragma once

#include "Internationalization/Text.h"
#include "UObject/TypedProperty.h"

/** An FText. */
class COREUOBJECT_API FTextProperty : public TProperty<FText, FProperty>
{
	ZC_PROPERTY_BODY(FTextProperty, TProperty<FText, FProperty>)
};
