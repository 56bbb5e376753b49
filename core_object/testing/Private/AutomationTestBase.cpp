#include "Misc/AutomationTestBase.h"

#include "Internationalization/Regex.h"
#include "Misc/AutomationFramework.h"

bool FAutomationTestBase::bSuppressLogErrors = false;
bool FAutomationTestBase::bSuppressLogWarnings = false;
bool FAutomationTestBase::bElevateLogWarningsToErrors = false;
TArray<FString> FAutomationTestBase::SuppressedLogCategories;

namespace ZConstruct::Detail
{
struct FExpectedMessage
{
	bool Matches(const FString& Message) const
	{
		if (Regex.IsSet())
		{
			return FRegexMatcher(*Regex, Message).FindNext();
		}
		return bExact ? Message == Pattern.Text : Message.Contains(Pattern.Text);
	}

	bool IsMet() const { return Wanted < 0 || (Wanted == 0 ? Seen > 0 : Seen == Wanted); }

	FPlacedText Pattern;
	TOptional<FRegexPattern> Regex;
	ELogVerbosity::Type Verbosity;
	bool bExact;
	int32 Wanted;
	int32 Seen = 0;
};
}

using ZConstruct::Detail::FExpectedMessage;

/** The caller's place, on its way through the virtual functions, which have no parameter for it. */
static thread_local ZConstruct::Detail::FCallSite GReportingSite{};

struct FAutomationTestBase::FRun
{
	FCriticalSection Guard;
	FAutomationTestExecutionInfo Info;
	TArray<FExpectedMessage> Expected;
	TArray<FString> Contexts;
	FString FullName;
	FString Filename;
	int32 LineNumber = 0;
	double StartTime = 0;
};

FString FAutomationExecutionEntry::ToString() const
{
	constexpr const TCHAR* Labels[] = {"note", "warning", "error"};
	return FString::Printf("%s:%d: %s: %s%s", *Filename, LineNumber, Labels[static_cast<int32>(Event.Type)],
		*Event.Message, *(Event.Context.IsEmpty() ? FString() : " [" + Event.Context + "]"));
}

int32 FAutomationTestExecutionInfo::Count(EAutomationEventType Type) const
{
	int32 Total = 0;
	for (const FAutomationExecutionEntry& Entry : Entries)
	{
		Total += Entry.Event.Type == Type;
	}
	return Total;
}

FAutomationTestBase::FAutomationTestBase(const FString& InName, bool bInComplexTask)
	: bComplexTask(bInComplexTask)
	, TestName(InName)
	, Run(MakeUnique<FRun>())
{
	FAutomationTestFramework::Get().RegisterAutomationTest(InName, this);
}

FAutomationTestBase::~FAutomationTestBase()
{
	FAutomationTestFramework::Get().Tests.RemoveAll([this](const auto& It) { return It.Value == this; });
}

FString FAutomationTestBase::GetTestFullName() const
{
	return Run->FullName.IsEmpty() ? GetBeautifiedTestName() : Run->FullName;
}

void FAutomationTestBase::BeginRun(const FString& FullName, const FString& Filename, int32 LineNumber)
{
	const FScopeLock Lock(&Run->Guard);
	Run->Info = {};
	Run->Contexts.Empty();
	Run->FullName = FullName;
	Run->Filename = Filename;
	Run->LineNumber = LineNumber;
	Run->StartTime = FPlatformTime::Seconds();
}

void FAutomationTestBase::EndRun(bool bReturnedTrue, FAutomationTestExecutionInfo& OutInfo)
{
	const FScopeLock Lock(&Run->Guard);
	for (const FExpectedMessage& It : std::exchange(Run->Expected, {}))
	{
		if (!It.IsMet())
		{
			const FString Message =
				FString::Printf("Expected the number of messages like '%s' to be %s, but it was %d.", *It.Pattern.Text,
					It.Wanted == 0 ? "at least 1" : *LexToString(It.Wanted), It.Seen);
			Record({{EAutomationEventType::Error, Message, {}}, It.Pattern.Site.File, It.Pattern.Site.Line});
		}
	}
	if (!bReturnedTrue && !HasAnyErrors())
	{
		Record({{EAutomationEventType::Error, "RunTest returned false.", {}}, {}, 0});
	}
	Run->Info.bSuccessful = !HasAnyErrors();
	Run->Info.Duration = FPlatformTime::Seconds() - Run->StartTime;
	OutInfo = Run->Info;
}

void FAutomationTestBase::Record(FAutomationExecutionEntry Entry)
{
	const FScopeLock Lock(&Run->Guard);
	if (Entry.Filename.IsEmpty())
	{
		Entry.Filename = Run->Filename;
		Entry.LineNumber = Run->LineNumber;
	}
	if (!Run->Contexts.IsEmpty())
	{
		Entry.Event.Context = Run->Contexts.Last();
	}
	if (const auto& Listener = FAutomationTestFramework::Get().OnEntryAdded)
	{
		Listener(Entry);
	}
	Run->Info.Entries.Add(MoveTemp(Entry));
}

bool FAutomationTestBase::CountIfExpected(const FString& Message, ELogVerbosity::Type Verbosity, const FString& Prefix)
{
	const FScopeLock Lock(&Run->Guard);
	FExpectedMessage* Best = nullptr;
	for (FExpectedMessage& It : Run->Expected)
	{
		// Of several that match, one that is still waiting gets it.
		const bool bIsWaiting = It.Wanted >= 0 && It.Seen < FMath::Max(It.Wanted, 1);
		if (Verbosity <= It.Verbosity && (It.Matches(Message) || It.Matches(Prefix + Message)))
		{
			Best = !Best || bIsWaiting || It.Wanted <= 0 ? &It : Best;
			if (bIsWaiting)
			{
				break;
			}
		}
	}
	return Best && ++Best->Seen > 0;
}

void FAutomationTestBase::Report(
	EAutomationEventType Type, const FString& Message, const FString& Filename, int32 LineNumber)
{
	constexpr ELogVerbosity::Type Verbosities[] = {
		ELogVerbosity::Display, ELogVerbosity::Warning, ELogVerbosity::Error};
	if (!CountIfExpected(Message, Verbosities[static_cast<int32>(Type)]))
	{
		Record({{Type, Message, {}}, Filename, LineNumber});
	}
}

void FAutomationTestBase::AddLogged(const TCHAR* Message, ELogVerbosity::Type Verbosity, FName Category)
{
	const FString Prefix = Category.IsNone() ? FString() : Category.ToString() + ": ";
	if (CountIfExpected(Message, Verbosity, Prefix) || Verbosity > ELogVerbosity::Display || SuppressLogs()
		|| GetSuppressedLogCategories().Contains(Category.ToString()))
	{
		return;
	}
	EAutomationEventType Type = EAutomationEventType::Info;
	if (Verbosity <= ELogVerbosity::Error && !SuppressLogErrors())
	{
		Type = EAutomationEventType::Error;
	}
	else if (Verbosity == ELogVerbosity::Warning && !SuppressLogWarnings())
	{
		Type = ElevateLogWarningsToErrors() ? EAutomationEventType::Error : EAutomationEventType::Warning;
	}
	Record({{Type, Prefix + Message, {}}, {}, 0});
}

void FAutomationTestBase::AddError(const FPlacedText& Message)
{
	const TGuardValue Guard(GReportingSite, Message.Site);
	AddError(Message.Text, 0);
}

void FAutomationTestBase::AddWarning(const FPlacedText& Message)
{
	const TGuardValue Guard(GReportingSite, Message.Site);
	AddWarning(Message.Text, 0);
}

void FAutomationTestBase::AddInfo(const FPlacedText& Message)
{
	const TGuardValue Guard(GReportingSite, Message.Site);
	AddInfo(Message.Text, 0);
}

void FAutomationTestBase::AddError(const FString& Message, int32 /*StackOffset*/)
{
	AddEvent({EAutomationEventType::Error, Message, {}});
}

void FAutomationTestBase::AddWarning(const FString& Message, int32 /*StackOffset*/)
{
	AddEvent({EAutomationEventType::Warning, Message, {}});
}

void FAutomationTestBase::AddInfo(const FString& Message, int32 /*StackOffset*/, bool /*bCaptureStack*/)
{
	AddEvent({EAutomationEventType::Info, Message, {}});
}

void FAutomationTestBase::AddEvent(const FAutomationEvent& Event, int32 /*StackOffset*/, bool /*bCaptureStack*/)
{
	Report(Event.Type, Event.Message, GReportingSite.File ? GReportingSite.File : "", GReportingSite.Line);
}

void FAutomationTestBase::AddErrorS(const FString& Message, const FString& Filename, int32 LineNumber)
{
	Report(EAutomationEventType::Error, Message, Filename, LineNumber);
}

void FAutomationTestBase::AddWarningS(const FString& Message, const FString& Filename, int32 LineNumber)
{
	Report(EAutomationEventType::Warning, Message, Filename, LineNumber);
}

bool FAutomationTestBase::AddErrorIfFalse(bool bCondition, const FPlacedText& Message, int32 /*StackOffset*/)
{
	if (!bCondition)
	{
		AddError(Message);
	}
	return bCondition;
}

void FAutomationTestBase::PushContext(const FString& Context)
{
	const FScopeLock Lock(&Run->Guard);
	Run->Contexts.Add(Context);
}

void FAutomationTestBase::PopContext()
{
	const FScopeLock Lock(&Run->Guard);
	checkf(!Run->Contexts.IsEmpty(), "PopContext has no PushContext to match");
	Run->Contexts.Pop();
}

bool FAutomationTestBase::HasAnyErrors() const
{
	const FScopeLock Lock(&Run->Guard);
	return Run->Info.GetErrorTotal() > 0;
}

void FAutomationTestBase::ClearExecutionInfo()
{
	const FScopeLock Lock(&Run->Guard);
	Run->Info = {};
}

void FAutomationTestBase::GetExecutionInfo(FAutomationTestExecutionInfo& OutInfo) const
{
	const FScopeLock Lock(&Run->Guard);
	OutInfo = Run->Info;
}

void FAutomationTestBase::AddExpectedMessage(
	const FPlacedText& Pattern, ELogVerbosity::Type Verbosity, EMatch Match, int32 Occurrences, bool bIsRegex)
{
	FExpectedMessage Expected{Pattern, {}, Verbosity, Match == EMatch::Exact, Occurrences};
	// Most patterns are plain text, and then the program needs no library of regular expressions.
	if (bIsRegex && std::string_view(Pattern.Text).find_first_of(R"(\^$.|?*+()[]{})") != std::string_view::npos)
	{
		Expected.Regex.Emplace(
			Expected.bExact ? "^(?:" + Pattern.Text + ")$" : Pattern.Text, ERegexPatternFlags::CaseInsensitive);
	}
	const FScopeLock Lock(&Run->Guard);
	Run->Expected.Add(MoveTemp(Expected));
}

void FAutomationTestBase::AddExpectedMessage(const FPlacedText& Pattern, EMatch Match, int32 Occurrences, bool bIsRegex)
{
	AddExpectedMessage(Pattern, ELogVerbosity::All, Match, Occurrences, bIsRegex);
}

void FAutomationTestBase::AddExpectedMessagePlain(
	const FPlacedText& Text, ELogVerbosity::Type Verbosity, EMatch Match, int32 Occurrences)
{
	AddExpectedMessage(Text, Verbosity, Match, Occurrences, false);
}

void FAutomationTestBase::AddExpectedMessagePlain(const FPlacedText& Text, EMatch Match, int32 Occurrences)
{
	AddExpectedMessage(Text, ELogVerbosity::All, Match, Occurrences, false);
}

void FAutomationTestBase::AddExpectedError(const FPlacedText& Pattern, EMatch Match, int32 Occurrences, bool bIsRegex)
{
	AddExpectedMessage(Pattern, ELogVerbosity::Warning, Match, Occurrences, bIsRegex);
}

void FAutomationTestBase::AddExpectedErrorPlain(const FPlacedText& Text, EMatch Match, int32 Occurrences)
{
	AddExpectedError(Text, Match, Occurrences, false);
}

bool FAutomationTestBase::HasMetExpectedMessages(ELogVerbosity::Type Verbosity) const
{
	const FScopeLock Lock(&Run->Guard);
	return !Run->Expected.ContainsByPredicate([&](const auto& It) { return It.Verbosity <= Verbosity && !It.IsMet(); });
}
