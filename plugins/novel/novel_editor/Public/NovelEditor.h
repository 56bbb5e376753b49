#pragma once

#include "CoreTypes.h"

/** The whole of novel-editor. Call it from the main of a program that links node types of your own. */
DLLEXPORT int RunNovelEditor(int NumArguments, char** Arguments);
