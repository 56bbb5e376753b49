#pragma once

// JSON documents, with their readers and writers. For reflected types, add JsonObjectConverter.h.

#include "Dom/JsonObject.h"
#include "Dom/JsonValue.h"
#include "Serialization/JsonSerializer.h"
#include "Serialization/JsonSerializerMacros.h"
