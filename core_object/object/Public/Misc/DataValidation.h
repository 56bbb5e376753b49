#pragma once

#include "Logging/TokenizedMessage.h"
#include "UObject/Object.h"

/** Why a validation runs. Whoever makes the FDataValidationContext says, and IsDataValid may ask. */
enum class EDataValidationUsecase : uint8
{
	None,
	Manual,
	Commandlet,
	Save,
	PreSubmit,
	Script
};

/** Invalid if either is, and otherwise Valid if either is. */
COREUOBJECT_API EDataValidationResult CombineDataValidationResults(
	EDataValidationResult First, EDataValidationResult Second);

/** Gathers what UObject::IsDataValid finds wrong. */
class COREUOBJECT_API FDataValidationContext
{
public:
	struct FIssue
	{
		FText Message;
		EMessageSeverity::Type Severity = EMessageSeverity::Error;

		/** If it is set, it stands in for Message. */
		TSharedPtr<FTokenizedMessage> TokenizedMessage;
	};

	FDataValidationContext() = default;
	explicit FDataValidationContext(EDataValidationUsecase InUsecase)
		: Usecase(InUsecase)
	{
	}

	void AddError(const FText& Text) { Issues.Add({Text, EMessageSeverity::Error, nullptr}); }
	void AddWarning(const FText& Text) { Issues.Add({Text, EMessageSeverity::Warning, nullptr}); }

	/** These return the message, to add tokens to. */
	TSharedRef<FTokenizedMessage> AddMessage(const TSharedRef<FTokenizedMessage>& Message);
	TSharedRef<FTokenizedMessage> AddMessage(EMessageSeverity::Type Severity, const FText& Text = FText());

	[[nodiscard]] const TArray<FIssue>& GetIssues() const { return Issues; }
	[[nodiscard]] uint32 GetNumErrors() const;
	[[nodiscard]] uint32 GetNumWarnings() const;
	[[nodiscard]] EDataValidationUsecase GetValidationUsecase() const { return Usecase; }

	/** Appends the texts. Messages that only inform are in neither. */
	void SplitIssues(TArray<FText>& OutWarnings, TArray<FText>& OutErrors) const;

private:
	TArray<FIssue> Issues;
	EDataValidationUsecase Usecase = EDataValidationUsecase::None;
};
