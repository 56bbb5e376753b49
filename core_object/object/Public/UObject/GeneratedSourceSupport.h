#pragma once

// What every generated source file needs.

#include "UObject/ContainerOps.h"
#include "UObject/GeneratedHeaderSupport.h"
#include "UObject/IntrinsicTypes.h"

/** For the setter of a one-bit field, which the runtime runs on zeroed memory that holds no object. */
#define ZC_RUNS_ON_RAW_MEMORY __attribute__((no_sanitize("vptr", "alignment", "object-size")))

/** For a function that is one call. Optimizing it gains nothing, and slows the build. */
#ifdef __clang__
#define ZC_RUNS_RARELY
#else
#define ZC_RUNS_RARELY [[gnu::optimize("O0")]]
#endif

namespace ZConstruct::Detail
{
template <class T>
concept CHashableKey = requires(const T& Key) {
	GetTypeHash(Key);
	Key == Key;
};
}
