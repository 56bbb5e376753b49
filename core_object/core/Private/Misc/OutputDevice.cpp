#include "Misc/OutputDevice.h"

#include "Containers/Printf.h"
#include "HAL/PlatformTime.h"
#include "Logging/StructuredLog.h"

void FOutputDevice::SerializeRecord(const UE::FLogRecord& Record)
{
	Serialize(*Record.FormatMessage(), Record.GetVerbosity(), Record.GetCategory(), FPlatformTime::Seconds());
}

void FOutputDevice::Log(const FText& Message)
{
	Log(Message.ToString());
}

void FOutputDevice::Log(const FName& Category, ELogVerbosity::Type Verbosity, FStringView Message)
{
	Serialize(*FString(Message), Verbosity, Category);
}

void FOutputDevice::Logf(const TCHAR* Format, ...)
{
	FString Message;
	ZC_APPEND_VARARGS(Message, Format);
	Serialize(*Message, ELogVerbosity::Log, NAME_None);
}

void FOutputDevice::Logf(ELogVerbosity::Type Verbosity, const TCHAR* Format, ...)
{
	FString Message;
	ZC_APPEND_VARARGS(Message, Format);
	Serialize(*Message, Verbosity, NAME_None);
}

void FOutputDevice::CategorizedLogf(const FName& Category, ELogVerbosity::Type Verbosity, const TCHAR* Format, ...)
{
	FString Message;
	ZC_APPEND_VARARGS(Message, Format);
	Serialize(*Message, Verbosity, Category);
}

FStringOutputDevice::FStringOutputDevice(const TCHAR* InitialText)
	: FString(InitialText)
{
	bAutoEmitLineTerminator = false;
}

void FStringOutputDevice::Serialize(const TCHAR* Message, ELogVerbosity::Type, const FName&)
{
	Append(Message).Append(bAutoEmitLineTerminator ? LINE_TERMINATOR : "");
}
