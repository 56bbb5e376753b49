#pragma once

#include "Misc/Result.h"
#include "Typed/ValueType.h"

namespace ZConstruct::Detail
{
/** Assigns a single value, converting it if nothing is lost. One of the types is a property's. */
FStatus ConvertValue(const FValueType& To, void* Dest, const FValueType& From, const void* Source);

/** Whether ConvertValue succeeds for every value of From. */
bool AlwaysConverts(const FValueType& To, const FValueType& From);

/** The object that a value of any pointer type refers to. */
UObject* ReadObject(const FValueType& Type, const void* Value);

/** Fails, naming the type, for a move-only value. */
FStatus RequireCopyable(const FProperty* Property);

/** Reads a single value from all of Text. On failure the value is as it was. */
FStatus ImportValue(const FProperty* Property, void* Value, FStringView Text, UObject* Owner);

/** The same for a value within a longer text, where a string may have quotes. */
FStatus ImportWord(const FProperty* Property, void* Value, FStringView Text, UObject* Owner);

/** The length of Text up to the first of Stops that is outside quotes and brackets. */
int32 WordLength(FStringView Text, FStringView Stops);
}
