#pragma once

#include "Containers/UnrealString.h"
#include "UObject/ObjectFwd.h"

/**
 * The token stream that the collector runs on each instance of a class or struct, as text for a person: one line for
 * each place that holds strong references, with its offset and property. What a container holds is indented below it.
 * It is empty for a type with no references. The format may change. Game thread only.
 */
COREUOBJECT_API FString DescribeTokenStream(const UStruct* Type);
