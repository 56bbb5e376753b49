#pragma once

#include "Containers/ArrayView.h"
#include "Logging/TokenizedMessage.h"

/** Where the messages of one FMessageLog name go. Bind FMessageLog::OnGetLog to give your own. */
class IMessageLog
{
public:
	virtual ~IMessageLog() = default;

	virtual void AddMessage(const TSharedRef<FTokenizedMessage>& Message, bool bMirrorToOutputLog = true) = 0;
	virtual void AddMessages(const TArray<TSharedRef<FTokenizedMessage>>& Messages, bool bMirrorToOutputLog = true)
	{
		for (const TSharedRef<FTokenizedMessage>& Message : Messages)
		{
			AddMessage(Message, bMirrorToOutputLog);
		}
	}

	/** On the current page, of this severity or worse. */
	virtual int32 NumMessages(EMessageSeverity::Type SeverityFilter) = 0;
	virtual void NewPage(const FText& Title) = 0;

	/** For a log that has a window. */
	virtual void Open() {}
	virtual void NotifyIfAnyMessages(const FText& /*Message*/, EMessageSeverity::Type /*Filter*/, bool /*bForce*/) {}
};
