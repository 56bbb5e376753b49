#include "Logging/LogMacros.h"

#include "Containers/Printf.h"
#include "CoreGlobals.h"

DEFINE_LOG_CATEGORY(LogTemp);
DEFINE_LOG_CATEGORY(LogCore);
DEFINE_LOG_CATEGORY(LogLocalization);

const TCHAR* ToString(ELogVerbosity::Type Verbosity)
{
	constexpr const TCHAR* Names[] = {
		"NoLogging", "Fatal", "Error", "Warning", "Display", "Log", "Verbose", "VeryVerbose"};
	return Verbosity < ELogVerbosity::NumVerbosity ? Names[Verbosity] : "Unknown";
}

void FMsg::Logf(
	const ANSICHAR* File, int32 Line, const FName& Category, ELogVerbosity::Type Verbosity, const TCHAR* Format, ...)
{
	FString Message;
	ZC_APPEND_VARARGS(Message, Format);
	if (Verbosity == ELogVerbosity::Fatal)
	{
		ZConstruct::Detail::FatalError("%s:%d: %s: Fatal: %s", File ? File : "", Line, *Category.ToString(), *Message);
	}
	GLog->Serialize(*Message, Verbosity, Category);
}

void FMsg::Logf_Internal(
	const ANSICHAR* File, int32 Line, const FName& Category, ELogVerbosity::Type Verbosity, const TCHAR* Format, ...)
{
	FString Message;
	ZC_APPEND_VARARGS(Message, Format);
	Logf(File, Line, Category, Verbosity, "%s", *Message);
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
