#pragma once

#include "TestFramework.h"

/** Compares byte for byte, which FString's own operator does not. */
#define CHECK_TEXT(Actual, Expected) CHECK(std::string(Actual) == std::string(Expected))
