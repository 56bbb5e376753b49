#pragma once

#include "Containers/ArrayView.h"

// Files of an export that the editor's library carries, so that any editor can export.

namespace ZConstruct::Novel
{
/** The executable that programs/Launcher.cpp makes. */
TConstArrayView<uint8> GetLauncher();

/** The text that Licences.cmake gathers. */
TConstArrayView<uint8> GetLicences();
}
