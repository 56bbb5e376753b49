#pragma once

#include "UObject/Object.h"
#include "UObject/StrongObjectPtrTemplates.h"
