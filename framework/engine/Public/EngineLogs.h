#pragma once

#include "Logging/LogMacros.h"

ENGINE_API DECLARE_LOG_CATEGORY_EXTERN(LogWorld, Log, All);
ENGINE_API DECLARE_LOG_CATEGORY_EXTERN(LogActor, Log, All);
