#include "Misc/AssertionMacros.h"

#include "Containers/Printf.h"
#include "Logging/FatalLog.h"
#include "Logging/LogMacros.h"
#include "Misc/ScopeLock.h"

#include <cstdio>

DEFINE_LOG_CATEGORY_STATIC(LogEnsure, Log, All);

namespace ZConstruct::Detail
{
namespace
{
/** Empty if the file is not on this machine. */
FString ReadSourceLine(const char* File, int32 Line)
{
	FString Text;
	if (std::FILE* Source = std::fopen(File, "r"))
	{
		for (int Char = std::fgetc(Source); Char != EOF && Line > 0; Char = std::fgetc(Source))
		{
			if (Char == '\n')
			{
				--Line;
			}
			else if (Line == 1)
			{
				Text.AppendChar(static_cast<TCHAR>(Char));
			}
		}
		std::fclose(Source);
	}
	return Text.TrimStartAndEnd();
}

struct FEnsureSite
{
	const char* Condition;
	const char* File;
	int32 Line;
	FEnsureSite* Next;
};

/** A list here spares every ensure in users' code a lambda with a static flag. */
bool IsFirstFailure(const char* Condition, const char* File, int32 Line)
{
	static constinit FCriticalSection Guard;
	static constinit FEnsureSite* Failed = nullptr;

	const FScopeLock Lock(&Guard);
	for (const FEnsureSite* Site = Failed; Site; Site = Site->Next)
	{
		if (Site->Line == Line && FCString::Strcmp(Site->File, File) == 0
			&& FCString::Strcmp(Site->Condition, Condition) == 0)
		{
			return false;
		}
	}
	Failed = new FEnsureSite{Condition, File, Line, Failed};
	return true;
}
}

void CheckFailed(const char* File, int32 Line)
{
	const FString Source = ReadSourceLine(File, Line);
	FatalError("%s:%d: check failed%s%s", File, Line, Source.IsEmpty() ? "" : ": ", *Source);
}

void CheckFailed(const char* Condition, const char* File, int32 Line)
{
	FatalError("%s:%d: check failed: %s", File, Line, Condition);
}

void CheckFailed(const char* Condition, const char* File, int32 Line, const TCHAR* Format, ...)
{
	FString Message;
	ZC_APPEND_VARARGS(Message, Format);
	FatalError("%s:%d: check failed: %s\n%s", File, Line, Condition, *Message);
}

void FatalError(const TCHAR* Format, ...)
{
	FString Message;
	ZC_APPEND_VARARGS(Message, Format);
	AbortWithMessage(*Message);
}

bool EnsureFailed(bool bAlways, const char* Condition, const char* File, int32 Line)
{
	return EnsureFailed(bAlways, Condition, File, Line, "%s", "");
}

bool EnsureFailed(bool bAlways, const char* Condition, const char* File, int32 Line, const TCHAR* Format, ...)
{
	if (bAlways || IsFirstFailure(Condition, File, Line))
	{
		FString Message;
		ZC_APPEND_VARARGS(Message, Format);
		UE_LOG(LogEnsure, Error, "%s:%d: ensure failed: %s%s%s", File, Line, Condition, Message.IsEmpty() ? "" : "\n",
			*Message);
	}
	return false;
}
}
