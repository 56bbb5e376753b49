#pragma once

#include "Json.h"
#include "JsonObjectConverter.h"
#include "JsonObjectWrapper.h"
