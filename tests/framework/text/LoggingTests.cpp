#include "FatalError.h"
#include "Kismet/KismetStringLibrary.h"
#include "Kismet/KismetTextLibrary.h"
#include "Logging/LogScopedVerbosityOverride.h"
#include "Logging/LogSuppressionInterface.h"
#include "Logging/MessageLog.h"
#include "Logging/StructuredLog.h"
#include "Misc/ScopedSlowTask.h"
#include "Signpost.h"
#include "TextFixture.h"

DEFINE_LOG_CATEGORY_STATIC(LogSigns, Log, Verbose);

TEST_CASE("A structured message takes values by position or by name", "[log]")
{
	struct FRecordCapture : FLogCapture
	{
		void SerializeRecord(const UE::FLogRecord& Record) override
		{
			Fields += FString::JoinBy(Record.GetFields(), "",
				[](const UE::FLogField& Field) { return Field.Name + (Field.bIsString ? "$" : "#"); });
			FLogCapture::SerializeRecord(Record);
		}

		FString Fields;
	} Log;
	int32 NumEvaluated = 0;
	UE_LOGFMT(LogSigns, Warning, "{A} {B} {A} {{A}} {C}", FName("n"), (int32)FMath::Max(1.5, 2.5));
	UE_LOGFMT(LogSigns, Warning, "{X} {Y} {Z}", ("Y", true), ("X", INVTEXT("t")), ("Z", 0.1f));
	UE_LOGFMT_NSLOC(LogSigns, Warning, "N", "K", "plain");
	UE_LOGFMT(LogSigns, Verbose, "{N}", ++NumEvaluated);
	CheckShown({{Log.Text, "n 2 n {A} {C}\nt true 0.1\nplain\n"}, {Log.Fields, "A$B#Y#X$Z#"}});
	CHECK(NumEvaluated == 0);
}

TEST_CASE("Verbosity is set by name, also for a category that comes later", "[log]")
{
	FLogSuppressionInterface& Rules = FLogSuppressionInterface::Get();
	CHECK(Rules.ApplyCommands("global off, logsigns All, LogLater=Display"));
	const FLogCategory<ELogVerbosity::Log, ELogVerbosity::All> Later("LogLater");
	CHECK((LogSigns.GetVerbosity() == ELogVerbosity::Verbose && LogTemp.GetVerbosity() == ELogVerbosity::Error
		&& Later.GetVerbosity() == ELogVerbosity::Display));
	CHECK(Rules.ApplyCommands("global default"));
	CHECK(Rules.ApplyCommands("LogSigns Error, LogTemp Loud").GetError().StartsWith("'LogTemp Loud' is not"));
	{
		LOG_SCOPE_VERBOSITY_OVERRIDE(LogSigns, ELogVerbosity::Error);
		CHECK_FALSE(UE_LOG_ACTIVE(LogSigns, Warning));
	}
	CHECK(LogSigns.GetVerbosity() == ELogVerbosity::Log);
}

TEST_CASE_METHOD(FObjectFixture, "Validation and the message log gather messages with their tokens", "[log]")
{
	auto* Sign = NewObject<USignpost>(GetTransientPackage(), "Post");
	FDataValidationContext Context;
	CHECK((Sign->IsDataValid(Context) == EDataValidationResult::Invalid && Context.GetNumErrors() == 1
		&& Context.GetNumWarnings() == 1));
	Sign->Lines.Emplace();
	CHECK(Sign->IsDataValid(Context) == EDataValidationResult::Valid);

	const FLogCapture Log;
	FMessageLog("Signs")
		.AddMessage(Context.GetIssues()[0].TokenizedMessage.ToSharedRef())
		->AddText(INVTEXT("at {0}"), 12);
	FMessageLog("Signs").SuppressLoggingToOutputLog().Warning(INVTEXT("quiet"));
	FMessageLog Signs("Signs");
	Signs.Info(INVTEXT("fine"));
	CHECK((Signs.NumMessages() == 3 && Signs.NumMessages(EMessageSeverity::Error) == 1));
	Signs.NewPage(INVTEXT("Again"));
	CHECK(Signs.NumMessages() == 0);
	FMsg::Logf(__FILE__, __LINE__, "Signs", ELogVerbosity::Error, "%d", 7);
	CheckShown({{Log.Text, "Nothing is written on Post at 12\n7\n"}});

	int32 NumFixes = 0;
	const auto Fix =
		FActionToken::Create(INVTEXT("Fix"), FText(), FSimpleDelegate::CreateLambda([&] { ++NumFixes; }), true);
	Fix->ExecuteAction();
	Fix->ExecuteAction();
	CHECK(NumFixes == 1);
}

TEST_CASE("A feedback context remembers warnings and follows nested tasks", "[log]")
{
	struct FProgressBar : FFeedbackContext
	{
		// NOLINTNEXTLINE(performance-unnecessary-value-param)
		void ProgressReported(float Progress, FText Message) override
		{
			Steps.Appendf("%g %s,", Progress, *Message.ToString());
		}
		void FinalizeSlowTask() override { Steps += "done"; }

		FString Steps;
	} Bar;
	{
		FScopedSlowTask Outer(2, INVTEXT("all"), true, Bar);
		Outer.EnterProgressFrame();
		Outer.EnterProgressFrame(1, INVTEXT("second"));
		Bar.BeginSlowTask(FText(), false);
		Bar.UpdateProgress(1, 2);
		Bar.EndSlowTask();
	}
	const FLogCapture Log;
	GWarn->ClearWarningsAndErrors();
	GWarn->Logf(ELogVerbosity::Warning, "careful");
	CheckShown({{Bar.Steps, "0 all,0.5 second,0.75 second,done"}, {Log.Text, "careful\n"}});
	CHECK((GWarn->GetNumWarnings() == 1 && GWarn->GetNumErrors() == 0));
	CHECK(FString(FatalErrorOf([] { GError->Log("broken"); }).c_str()).Contains("broken"));
	CHECK(FString(FatalErrorOf([] { UE_LOGFMT(LogSigns, Fatal, "{N} left", 0); }).c_str())
			.Contains("LogSigns: Fatal: 0 left"));
}

TEST_CASE("The Kismet libraries convert texts and strings", "[text]")
{
	using FTexts = UKismetTextLibrary;
	using FStrings = UKismetStringLibrary;
	CheckShown({{FTexts::Conv_IntToText(1234, true, false, 6), "+001234"},
		{FTexts::Conv_DoubleToText(2.99, ToZero, false, true, 1, 9, 0, 1), "2.9"},
		{FTexts::AsPercent_Float(0.1234f, HalfToEven), "12.34%"},
		{FTexts::Conv_VectorToText({1, 2.5, 3000}), "X=1 Y=2.5 Z=3,000"},
		{FStrings::JoinStringArray(FStrings::GetCharacterArrayFromString("aé€"), "-"), "a-é-€"},
		{FStrings::Conv_IntToString(FStrings::GetCharacterAsNumber("aé", 1)), "233"},
		{FStrings::TimeSecondsToString(-65.25f), "-01:05.25"},
		{FStrings::Conv_IntToString(FStrings::FindSubstring("aAa", "A", true, true)), "1"},
		{FStrings::JoinStringArray(FStrings::ParseIntoArray("a,,b", ",", false), "+"), "a++b"}});
}

TEST_CASE_METHOD(FObjectFixture, "Code that distrusts its values can test objects, names and strings", "[text]")
{
	const UObject* Sign = NewObject<USignpost>();
	CHECK((IsPossiblyAllocatedUObjectPointer(Sign) && reinterpret_cast<UPTRINT>(Sign) % MIN_ALIGNMENT == 0));
	CHECK_FALSE((IsPossiblyAllocatedUObjectPointer(nullptr)
		|| IsPossiblyAllocatedUObjectPointer(reinterpret_cast<UObject*>(0x2000))));
	CHECK(FName("Sign").IsValidIndexFast());
	FString Word = "Stop";
	Word.CheckInvariants();
	Word.GetCharArray().Pop();
	CHECK(FString(FatalErrorOf([&] { Word.CheckInvariants(); }).c_str()).Contains("lost its terminator"));
}
