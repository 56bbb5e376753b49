#pragma once

#include "Containers/UnrealString.h"
