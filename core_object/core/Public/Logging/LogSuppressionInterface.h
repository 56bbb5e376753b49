#pragma once

#include "Misc/Result.h"

/** Sets the verbosity of log categories by name, also of those whose modules have not loaded yet. */
class CORE_API FLogSuppressionInterface
{
public:
	static FLogSuppressionInterface& Get();

	/**
	 * Takes what -LogCmds does, such as "global Warning, LogWorld Verbose". Later commands win. Besides a verbosity's
	 * name there are All, Off (errors only), None and Default. If any command is malformed, none is applied.
	 */
	FStatus ApplyCommands(FStringView Commands);

private:
	FLogSuppressionInterface() = default;
};
