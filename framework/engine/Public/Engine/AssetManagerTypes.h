#pragma once

#include "UObject/PrimaryAssetId.h"
