#pragma once

#include "CoreMinimal.h"
#include "UObject/CoreNetTypes.h"
#include "UObject/Object.h"

// The enums of the module CoreUObject, whose tables are written by hand. zht treats these as reflected.
// Each has its name in generated code, and its type.

// clang-format off
#define ZC_INTRINSIC_ENUMS(X) \
	X(EAxis__Type, EAxis::Type) X(EDataValidationResult, EDataValidationResult) \
	X(EDateTimeStyle__Type, EDateTimeStyle::Type) X(EFormatArgumentType__Type, EFormatArgumentType::Type) \
	X(ELifetimeCondition, ELifetimeCondition) X(EMemoryUnitStandard, EMemoryUnitStandard) \
	X(ERoundingMode, ERoundingMode) X(ESearchCase__Type, ESearchCase::Type) X(ESearchDir__Type, ESearchDir::Type) \
	X(ETextGender, ETextGender)
// clang-format on
