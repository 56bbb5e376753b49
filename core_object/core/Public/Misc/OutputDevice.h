#pragma once

#include "Logging/LogVerbosity.h"
#include "UObject/NameTypes.h"

class FText;

namespace UE
{
class FLogRecord;
}

/** Somewhere to send lines of text. Override Serialize, then pass it to a function that reports, or add it to GLog. */
class CORE_API FOutputDevice
{
public:
	constexpr virtual ~FOutputDevice() = default;

	/** Receives one message, with no line ending. */
	virtual void Serialize(const TCHAR* Message, ELogVerbosity::Type Verbosity, const FName& Category) = 0;

	/** What GLog calls, with FPlatformTime::Seconds. */
	virtual void Serialize(const TCHAR* Message, ELogVerbosity::Type Verbosity, const FName& Category, double /*Time*/)
	{
		Serialize(Message, Verbosity, Category);
	}

	/** Receives a message of UE_LOGFMT with its fields. Unless overridden, it formats it and calls Serialize. */
	virtual void SerializeRecord(const UE::FLogRecord& Record);

	virtual void Flush() {}

	/** For the device's owner to call when it is done with it. */
	virtual void TearDown() {}

	/** Descriptions that GLog does not need: it calls every device under one lock, on the thread that logs. */
	[[nodiscard]] virtual bool CanBeUsedOnAnyThread() const { return false; }
	[[nodiscard]] virtual bool CanBeUsedOnMultipleThreads() const { return false; }
	[[nodiscard]] virtual bool CanBeUsedOnPanicThread() const { return false; }
	[[nodiscard]] virtual bool IsMemoryOnly() const { return false; }

	void Log(FStringView Message) { Log(NAME_None, ELogVerbosity::Log, Message); }
	void Log(const FText& Message);
	void Log(ELogVerbosity::Type Verbosity, FStringView Message) { Log(NAME_None, Verbosity, Message); }
	void Log(const FName& Category, ELogVerbosity::Type Verbosity, FStringView Message);

	void Logf(const TCHAR* Format, ...) ZC_PRINTF_FORMAT(2, 3);
	void Logf(ELogVerbosity::Type Verbosity, const TCHAR* Format, ...) ZC_PRINTF_FORMAT(3, 4);
	void CategorizedLogf(const FName& Category, ELogVerbosity::Type Verbosity, const TCHAR* Format, ...)
		ZC_PRINTF_FORMAT(4, 5);

	/** Whether a device that gathers text ends each message with a new line. */
	void SetAutoEmitLineTerminator(bool bEmit) { bAutoEmitLineTerminator = bEmit; }
	[[nodiscard]] bool GetAutoEmitLineTerminator() const { return bAutoEmitLineTerminator; }

	/** Whether a device that writes lines leaves out their category and verbosity. */
	void SetSuppressEventTag(bool bSuppress) { bSuppressEventTag = bSuppress; }
	[[nodiscard]] bool GetSuppressEventTag() const { return bSuppressEventTag; }

protected:
	bool bSuppressEventTag = false;
	bool bAutoEmitLineTerminator = true;
};

/** A string that gathers the messages sent to it. They run together unless SetAutoEmitLineTerminator is called. */
class CORE_API FStringOutputDevice : public FString, public FOutputDevice
{
public:
	explicit FStringOutputDevice(const TCHAR* InitialText = TEXT(""));

	void Serialize(const TCHAR* Message, ELogVerbosity::Type Verbosity, const FName& Category) override;
};

/** Discards all that is sent to it. */
class FOutputDeviceNull : public FOutputDevice
{
public:
	void Serialize(const TCHAR*, ELogVerbosity::Type, const FName&) override {}
};
