#include "Logging/MessageLog.h"

#include "CoreGlobals.h"
#include "Misc/ScopeLock.h"

#include <atomic>

namespace
{
/** Keeps only counts, so that a long run does not grow. */
class FCountingMessageLog final : public IMessageLog
{
public:
	static TSharedRef<IMessageLog> FindOrAdd(FName Name)
	{
		static constinit FCriticalSection Guard;
		static auto& Logs = *new TMap<FName, TSharedPtr<IMessageLog>>;
		const FScopeLock Lock(&Guard);
		TSharedPtr<IMessageLog>& Log = Logs.FindOrAdd(Name);
		if (!Log)
		{
			Log = MakeShared<FCountingMessageLog>(Name);
		}
		return Log.ToSharedRef();
	}

	explicit FCountingMessageLog(FName InName)
		: Name(InName)
	{
	}

	void AddMessage(const TSharedRef<FTokenizedMessage>& Message, bool bMirrorToOutputLog) override
	{
		for (int32 Severity = Message->GetSeverity(); Severity <= EMessageSeverity::Info; ++Severity)
		{
			++NumAtLeast[Severity];
		}
		if (bMirrorToOutputLog)
		{
			GLog->Log(Name, FMessageLog::GetLogVerbosity(Message->GetSeverity()), Message->ToText().ToString());
		}
	}

	int32 NumMessages(EMessageSeverity::Type SeverityFilter) override { return NumAtLeast[SeverityFilter]; }

	void NewPage(const FText& Title) override
	{
		for (std::atomic<int32>& Count : NumAtLeast)
		{
			Count = 0;
		}
		GLog->Log(Name, ELogVerbosity::Log, "New page: " + Title.ToString());
	}

private:
	FName Name;
	std::atomic<int32> NumAtLeast[EMessageSeverity::Info + 1] = {};
};
}

FMessageLog::FMessageLog(const FName& LogName)
	: Log(OnGetLog().IsBound() ? OnGetLog().Execute(LogName) : FCountingMessageLog::FindOrAdd(LogName))
{
}

const TSharedRef<FTokenizedMessage>& FMessageLog::AddMessage(const TSharedRef<FTokenizedMessage>& InMessage)
{
	return Messages.Add_GetRef(InMessage);
}

TSharedRef<FTokenizedMessage> FMessageLog::Message(EMessageSeverity::Type Severity, const FText& Text)
{
	return AddMessage(FTokenizedMessage::Create(Severity, Text));
}

int32 FMessageLog::NumMessages(EMessageSeverity::Type SeverityFilter)
{
	Flush();
	return Log->NumMessages(SeverityFilter);
}

void FMessageLog::NewPage(const FText& Title)
{
	Flush();
	Log->NewPage(Title);
}

void FMessageLog::Open(EMessageSeverity::Type SeverityFilter, bool bOpenEvenIfEmpty)
{
	if (NumMessages(SeverityFilter) > 0 || bOpenEvenIfEmpty)
	{
		Log->Open();
	}
}

void FMessageLog::Notify(const FText& Text, EMessageSeverity::Type SeverityFilter, bool bForce)
{
	Flush();
	Log->NotifyIfAnyMessages(Text, SeverityFilter, bForce);
}

FMessageLog& FMessageLog::SuppressLoggingToOutputLog(bool bSuppress)
{
	bMirrorToOutputLog = !bSuppress;
	return *this;
}

void FMessageLog::Flush()
{
	if (!Messages.IsEmpty())
	{
		Log->AddMessages(std::exchange(Messages, {}), bMirrorToOutputLog);
	}
}

ELogVerbosity::Type FMessageLog::GetLogVerbosity(EMessageSeverity::Type Severity)
{
	return Severity <= EMessageSeverity::Error  ? ELogVerbosity::Error
		: Severity <= EMessageSeverity::Warning ? ELogVerbosity::Warning
												: ELogVerbosity::Log;
}

FMessageLog::FGetLog& FMessageLog::OnGetLog()
{
	static auto& Delegate = *new FGetLog;
	return Delegate;
}
