#pragma once

#include "CoreTypes.h"

class FString;

namespace ELogVerbosity
{
/** From most to least serious. A category or device set to one level takes that level and those before it. */
enum Type : uint8
{
	NoLogging,
	Fatal,
	Error,
	Warning,
	Display,
	Log,
	Verbose,
	VeryVerbose,
	All = VeryVerbose,
	NumVerbosity,
	VerbosityMask = 0xf
};
}

CORE_API const TCHAR* ToString(ELogVerbosity::Type Verbosity);

/** NoLogging if the name is none of them. */
CORE_API ELogVerbosity::Type ParseLogVerbosityFromString(const FString& Name);
