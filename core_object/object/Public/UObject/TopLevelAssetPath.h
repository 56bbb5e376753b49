#pragma once

#include "UObject/SoftObjectPath.h"
