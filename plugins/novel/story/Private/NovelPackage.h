#pragma once

#include "UObject/Package.h"

/** A package for one novel alone, where it can have the name that its file gives it. */
inline UPackage* CreateNovelPackage()
{
	static int32 Count = 0;
	return CreatePackage(*FString::Printf("/Temp/Novel%d", ++Count));
}
