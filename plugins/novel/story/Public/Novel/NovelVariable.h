#pragma once

#include "Misc/Result.h"
#include "Novel/NovelPart.h"

#include "NovelVariable.generated.h"

/** What a variable holds. */
UENUM()
enum class ENovelType : uint8
{
	Bool UMETA(DisplayName = "True or false"),
	Int UMETA(DisplayName = "Whole number"),
	Float UMETA(DisplayName = "Number"),
	String UMETA(DisplayName = "Text"),
};

/** How a condition compares its variable with its value. */
UENUM()
enum class ENovelComparison : uint8
{
	Equal,
	NotEqual,
	Less,
	LessOrEqual,
	Greater,
	GreaterOrEqual,
};

/** Something that the story remembers. Values are kept as text, in the form that Parse gives. */
UCLASS()
class NOVEL_API UNovelVariable : public UNovelPart
{
	GENERATED_BODY()

public:
	FString GetLabel() const override { return Name; }
	void Check(TArray<FString>& OutErrors) const override;

	/** The one spelling of a value of this type. No text is false, 0 or the empty string. */
	TResult<FString> Parse(const FString& Text) const;

	bool IsNumber() const { return Type == ENovelType::Int || Type == ENovelType::Float; }

	/** The values that a form offers. Empty if any can be typed. */
	UFUNCTION()
	TArray<FString> GetValues() const;

	UPROPERTY(EditAnywhere, Category = "Variable")
	FString Name;

	UPROPERTY(EditAnywhere, Category = "Variable")
	ENovelType Type = ENovelType::Bool;

	/** Its value in a new game. */
	UPROPERTY(EditAnywhere, Category = "Variable", meta = (DisplayName = "Starts as", GetOptions = "GetValues"))
	FString Default;
};

/** A variable, compared with a value. */
USTRUCT()
struct NOVEL_API FNovelCondition
{
	GENERATED_BODY()

	/** Why it cannot be tested. */
	FStatus Check() const;

	/** Whether it holds when the variable has that value. False if it cannot be tested. */
	bool HoldsFor(const FString& Actual) const;

	/** "Coins ≥ 3" */
	FString ToString() const;

	UPROPERTY()
	TObjectPtr<UNovelVariable> Variable;

	UPROPERTY()
	ENovelComparison Comparison = ENovelComparison::Equal;

	UPROPERTY()
	FString Value;
};
