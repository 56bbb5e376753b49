#pragma once

#include "Misc/Result.h"

namespace ZConstruct::Detail
{
/** Applies the log verbosities and the culture of the config files, and then those of the command line. */
FStatus ApplyStartupSettings();
}
