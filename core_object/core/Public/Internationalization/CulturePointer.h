#pragma once

#include "Templates/SharedPointer.h"

class FCulture;

using FCulturePtr = TSharedPtr<FCulture, ESPMode::ThreadSafe>;
using FCultureRef = TSharedRef<FCulture, ESPMode::ThreadSafe>;
