#pragma once

#include "Logging/LogMacros.h"

#define JSON_API DLLEXPORT

JSON_API DECLARE_LOG_CATEGORY_EXTERN(LogJson, Log, All);
