#pragma once

#include "CoreTypes.h"

/** Both modes count atomically. As in Unreal, pointers of different modes do not convert to each other. */
enum class ESPMode : uint8
{
	NotThreadSafe,
	ThreadSafe
};

template <class T, ESPMode Mode = ESPMode::ThreadSafe>
class TSharedRef;
template <class T, ESPMode Mode = ESPMode::ThreadSafe>
class TSharedPtr;
template <class T, ESPMode Mode = ESPMode::ThreadSafe>
class TWeakPtr;
template <class T, ESPMode Mode = ESPMode::ThreadSafe>
class TSharedFromThis;
