#pragma once

#include "Misc/Result.h"
#include "UObject/ObjectFwd.h"

namespace ZConstruct::Details
{
/**
 * Whether an EditCondition such as `bLit && Mode != EMode::Off` holds for the object or struct at Container.
 * It has C++'s !, comparisons, &&, ||, & and arithmetic, on bools, numbers, enums and object pointers.
 */
TResult<bool> EvaluateEditCondition(const FString& Condition, const UStruct* Type, const void* Container);
}
