#include "Novel/Novel.h"

void UNovelVariable::Check(TArray<FString>& OutErrors) const
{
	if (Name.TrimStartAndEnd().IsEmpty())
	{
		OutErrors.Add("This variable has no name.");
	}
	if (const TResult<FString> Value = Parse(Default); !Value)
	{
		OutErrors.Add(Value.GetError());
	}
}

TResult<FString> UNovelVariable::Parse(const FString& Text) const
{
	const FString Word = Text.TrimStartAndEnd();
	const TCHAR* Expected = TEXT("true or false");
	switch (Type)
	{
	case ENovelType::String: return Text;
	case ENovelType::Bool:
		if (const bool bIsTrue = Word == "true" || Word == "yes" || Word == "1";
			bIsTrue || Word.IsEmpty() || Word == "false" || Word == "no" || Word == "0")
		{
			return FString(bIsTrue ? "true" : "false");
		}
		break;
	case ENovelType::Int:
		if (int32 Number = 0; Word.IsEmpty() || LexTryParseString(Number, Word))
		{
			return LexToString(Number);
		}
		Expected = TEXT("a whole number, up to two billion either way");
		break;
	case ENovelType::Float:
		// Fifteen digits, so that 0.1 and 0.2 make 0.3.
		if (double Number = 0; (Word.IsEmpty() || LexTryParseString(Number, Word)) && FMath::IsFinite(Number))
		{
			return FString::Printf("%.15g", Number + 0.0);
		}
		Expected = TEXT("a number, such as 2.5");
		break;
	}
	return FStatus::Errorf("%s holds %s, and \"%s\" is not that.", *Name, Expected, *Text);
}

TArray<FString> UNovelVariable::GetValues() const
{
	return Type == ENovelType::Bool ? TArray<FString>{"false", "true"} : TArray<FString>();
}

FStatus FNovelCondition::Check() const
{
	if (!Variable)
	{
		return FStatus::Error("A condition has no variable.");
	}
	if (!Variable->IsNumber() && Comparison != ENovelComparison::Equal && Comparison != ENovelComparison::NotEqual)
	{
		return FStatus::Error(Variable->Name + " is no number, so it can only be equal to a value or not.");
	}
	return Variable->Parse(Value).GetStatus();
}

bool FNovelCondition::HoldsFor(const FString& Actual) const
{
	if (!Check())
	{
		return false;
	}
	const FString Wanted = *Variable->Parse(Value);
	const double Difference =
		Variable->IsNumber() ? FCString::Atod(*Actual) - FCString::Atod(*Wanted) : (Actual.Equals(Wanted) ? 0 : 1);
	switch (Comparison)
	{
	case ENovelComparison::Equal: return Difference == 0;
	case ENovelComparison::NotEqual: return Difference != 0;
	case ENovelComparison::Less: return Difference < 0;
	case ENovelComparison::LessOrEqual: return Difference <= 0;
	case ENovelComparison::Greater: return Difference > 0;
	case ENovelComparison::GreaterOrEqual: return Difference >= 0;
	}
	return false;
}

FString FNovelCondition::ToString() const
{
	static const TCHAR* const Signs[] = {" = ", " ≠ ", " < ", " ≤ ", " > ", " ≥ "};
	const auto Index = static_cast<SIZE_T>(Comparison);
	return !Variable || Index >= UE_ARRAY_COUNT(Signs)
		? FString("?")
		: Variable->Name + Signs[Index] + Variable->Parse(Value).GetValueOr(Value);
}
