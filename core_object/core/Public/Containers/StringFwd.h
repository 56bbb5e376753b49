#pragma once

#include "Containers/StringView.h"
