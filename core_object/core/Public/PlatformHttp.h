#pragma once

#include "GenericPlatform/GenericPlatformHttp.h"
