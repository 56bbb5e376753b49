#pragma once

#include "Misc/Exec.h"
