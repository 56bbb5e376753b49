#pragma once

#include "Misc/CString.h"
