#include "Misc/DataValidation.h"

EDataValidationResult CombineDataValidationResults(EDataValidationResult First, EDataValidationResult Second)
{
	return First == EDataValidationResult::Invalid || Second == EDataValidationResult::NotValidated ? First : Second;
}

TSharedRef<FTokenizedMessage> FDataValidationContext::AddMessage(const TSharedRef<FTokenizedMessage>& Message)
{
	Issues.Add({FText(), Message->GetSeverity(), Message});
	return Message;
}

TSharedRef<FTokenizedMessage> FDataValidationContext::AddMessage(EMessageSeverity::Type Severity, const FText& Text)
{
	return AddMessage(FTokenizedMessage::Create(Severity, Text));
}

uint32 FDataValidationContext::GetNumErrors() const
{
	return Issues.FilterByPredicate([](const FIssue& Issue) { return Issue.Severity <= EMessageSeverity::Error; })
		.Num();
}

uint32 FDataValidationContext::GetNumWarnings() const
{
	return Issues.FilterByPredicate([](const FIssue& Issue) { return Issue.Severity <= EMessageSeverity::Warning; })
			   .Num()
		- GetNumErrors();
}

void FDataValidationContext::SplitIssues(TArray<FText>& OutWarnings, TArray<FText>& OutErrors) const
{
	for (const FIssue& Issue : Issues)
	{
		if (Issue.Severity != EMessageSeverity::Info)
		{
			(Issue.Severity <= EMessageSeverity::Error ? OutErrors : OutWarnings)
				.Add(Issue.TokenizedMessage ? Issue.TokenizedMessage->ToText() : Issue.Message);
		}
	}
}
