#pragma once

#include "Containers/ArrayView.h"

namespace ZConstruct::Novel
{
/** The executable that programs/Launcher.cpp makes. It is carried here so that any editor can export. */
TConstArrayView<uint8> GetLauncher();
}
