#pragma once

#include "Field.h"

namespace ZConstruct::Details
{
/**
 * Gives a field the value in Text, as far as its type and metadata allow, and returns a note if it was clamped.
 * After a failure the value may be anything, so Place must be in a copy.
 */
TResult<FString> AssignText(FDetailsService& Service, const FFieldPlace& Place, UObject* Owner, const FString& Text);

/** Applies ClampMin and ClampMax to a number or a vector, and refuses NaN and the infinities. */
TResult<FString> ClampNumbers(const FFieldPlace& Place);

/** Reads Unreal's text form. The error gives the cause alone. */
FStatus ImportValue(
	const FProperty* Property, void* Value, UObject* Owner, const FString& Text, int32 Flags = PPF_None);
}
