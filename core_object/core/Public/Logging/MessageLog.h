#pragma once

#include "Logging/IMessageLog.h"
#include "Logging/LogVerbosity.h"

/**
 * Gathers messages, so that tokens can still be added to them, and hands them over when it is flushed or destroyed:
 *   FMessageLog("Quests").Warning(LOCTEXT("NoGiver", "Nobody gives"))->AddToken(FUObjectToken::Create(Quest));
 * Unless OnGetLog is bound they are counted, and written to GLog with the log's name as their category.
 */
class CORE_API FMessageLog
{
public:
	using FGetLog = TDelegate<TSharedRef<IMessageLog>(const FName&)>;

	FMessageLog(const FName& LogName);
	FMessageLog(FMessageLog&& Other) noexcept = default;
	~FMessageLog() { Flush(); }

	const TSharedRef<FTokenizedMessage>& AddMessage(const TSharedRef<FTokenizedMessage>& InMessage);
	void AddMessages(const TArray<TSharedRef<FTokenizedMessage>>& InMessages) { Messages.Append(InMessages); }

	TSharedRef<FTokenizedMessage> Message(EMessageSeverity::Type Severity, const FText& Text = FText());
	TSharedRef<FTokenizedMessage> CriticalError(const FText& Text = FText())
	{
		return Message(EMessageSeverity::CriticalError, Text);
	}
	TSharedRef<FTokenizedMessage> Error(const FText& Text = FText()) { return Message(EMessageSeverity::Error, Text); }
	TSharedRef<FTokenizedMessage> PerformanceWarning(const FText& Text = FText())
	{
		return Message(EMessageSeverity::PerformanceWarning, Text);
	}
	TSharedRef<FTokenizedMessage> Warning(const FText& Text = FText())
	{
		return Message(EMessageSeverity::Warning, Text);
	}
	TSharedRef<FTokenizedMessage> Info(const FText& Text = FText()) { return Message(EMessageSeverity::Info, Text); }

	/** These flush first. */
	int32 NumMessages(EMessageSeverity::Type SeverityFilter = EMessageSeverity::Info);
	void NewPage(const FText& Title);
	void Open(EMessageSeverity::Type SeverityFilter = EMessageSeverity::Info, bool bOpenEvenIfEmpty = true);
	void Notify(const FText& Text = FText(), EMessageSeverity::Type SeverityFilter = EMessageSeverity::Info,
		bool bForce = false);

	FMessageLog& SuppressLoggingToOutputLog(bool bSuppress = true);
	void Flush();

	static ELogVerbosity::Type GetLogVerbosity(EMessageSeverity::Type Severity);
	static FGetLog& OnGetLog();

private:
	TSharedRef<IMessageLog> Log;
	TArray<TSharedRef<FTokenizedMessage>> Messages;
	bool bMirrorToOutputLog = true;
};
