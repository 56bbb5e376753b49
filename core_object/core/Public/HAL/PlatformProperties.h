#pragma once

#include "CoreTypes.h"

/** What kind of program this is: a Linux game that reads its assets as they were saved. */
struct FPlatformProperties
{
	static constexpr const char* PlatformName() { return "Linux"; }
	static constexpr const char* IniPlatformName() { return "Linux"; }
	static constexpr bool IsLittleEndian() { return PLATFORM_LITTLE_ENDIAN; }
	static constexpr bool HasEditorOnlyData() { return WITH_EDITORONLY_DATA; }
	static constexpr bool RequiresCookedData() { return false; }
	static constexpr bool IsGameOnly() { return true; }
	static constexpr bool IsServerOnly() { return false; }
	static constexpr bool IsClientOnly() { return false; }
	static constexpr bool IsProgram() { return false; }
	static constexpr bool SupportsQuit() { return true; }
};
