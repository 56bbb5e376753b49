#pragma once

#include "Typed/Conversion.h"
#include "UObject/FunctionCall.h"

// What the ways of calling a function share.

namespace ZConstruct::Detail
{
/** Whether the function writes to the caller's variable. */
bool IsOutParameter(const FProperty* Parameter);

/** In order, without the return value. */
using FParameterList = TArray<const FProperty*, TInlineAllocator<12>>;
FParameterList ParametersOf(const UFunction* Function);

bool HasDefaultArgument(const UFunction* Function, const FProperty* Parameter);

/** "bool USword::Repair(int32 Amount, FString& OutReceipt)" */
FString DescribeFunction(const UFunction* Function);

/** The function of this name, or an error that suggests another. */
TResult<UFunction*> FindCallable(const UClass* Class, const FFunctionName& Name);

/** The same for an object, which may be null or const. */
TResult<UFunction*> FindCallable(FCallTarget Target, const FFunctionName& Name);

/** Fails if there are too many arguments for Parameters, or none for one that has no default. */
FStatus CheckArgumentCount(const UFunction* Function, const FParameterList& Parameters, int32 NumArguments);

/** Adds the function's signature to an error. */
FStatus CallFailed(const UFunction* Function, const FStatus& Cause);
FStatus ArgumentFailed(const UFunction* Function, const FProperty* Parameter, const FStatus& Cause);
}
