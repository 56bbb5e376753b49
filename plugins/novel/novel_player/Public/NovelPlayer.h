#pragma once

#include "CoreTypes.h"

/** The whole of novel-player. Call it from the main of a program that links node types of your own. */
DLLEXPORT int RunNovelPlayer(int NumArguments, char** Arguments);
