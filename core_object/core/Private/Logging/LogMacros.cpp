#include "Logging/LogMacros.h"

#include "Containers/Printf.h"
#include "CoreGlobals.h"

DEFINE_LOG_CATEGORY(LogTemp);
DEFINE_LOG_CATEGORY(LogCore);

const TCHAR* ToString(ELogVerbosity::Type Verbosity)
{
	constexpr const TCHAR* Names[] = {
		"NoLogging", "Fatal", "Error", "Warning", "Display", "Log", "Verbose", "VeryVerbose"};
	return Verbosity < ELogVerbosity::NumVerbosity ? Names[Verbosity] : "Unknown";
}

namespace ZConstruct::Detail
{
void LogMessage(const FLogCategoryBase& Category, ELogVerbosity::Type Verbosity, const TCHAR* Format, ...)
{
	FString Message;
	ZC_APPEND_VARARGS(Message, Format);
	GLog->Serialize(*Message, Verbosity, Category.GetCategoryName());
}

void LogFatal(const FLogCategoryBase& Category, const char* File, int32 Line, const TCHAR* Format, ...)
{
	FString Message;
	ZC_APPEND_VARARGS(Message, Format);
	FatalError("%s:%d: %s: Fatal: %s", File, Line, *Category.GetCategoryName().ToString(), *Message);
}
}
