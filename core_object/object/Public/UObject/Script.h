#pragma once

#include "UObject/ObjectFlags.h"
