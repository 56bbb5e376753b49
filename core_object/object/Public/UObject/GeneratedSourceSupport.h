#pragma once

// What every generated source file needs.

#include "UObject/ContainerOps.h"
#include "UObject/GeneratedHeaderSupport.h"
#include "UObject/IntrinsicTypes.h"

namespace ZConstruct::Detail
{
template <class T>
concept CHashableKey = requires(const T& Key) {
	GetTypeHash(Key);
	Key == Key;
};
}
