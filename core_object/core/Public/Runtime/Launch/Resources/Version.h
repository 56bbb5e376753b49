#pragma once

#include "Launch/Resources/Version.h"
