#include "AutomationOptions.h"

#include "Misc/Suggestion.h"

namespace ZConstruct::Detail
{
FStatus FAutomationOptions::ReadOption(const TCHAR* Argument)
{
	FString Name = Argument + (Argument[1] == '-' ? 2 : 1);
	FString Value;
	FString(Name).Split("=", &Name, &Value);
	if (Name == "Filter" || Name == "Test" || Name == "WriteCTestFile")
	{
		(Name == "Filter"        ? Filters.Emplace_GetRef()
				: Name == "Test" ? ExactNames.Emplace_GetRef()
								 : CTestFile) = Value;
		return Value.IsEmpty() ? FStatus::Errorf("expected a name, as in -%s=Inventory", *Name) : FStatus::Ok();
	}
	if (Name == "Timeout")
	{
		const bool bIsGood = LexTryParseString(Timeout, Value) && Timeout > 0;
		return bIsGood ? FStatus::Ok() : FStatus::Error("expected a number of seconds above 0, as in -Timeout=60");
	}
	bList |= Name == "List";
	bHelp |= Name == "Help" || Name == "h" || Name == "?";
	if (Name == "FixedDelta")
	{
		// The engine refuses a bad value.
		LexTryParseString(FixedDelta.Emplace(0.f), Value);
	}
	Others.Add(Argument);
	return {};
}

TResult<FAutomationOptions> FAutomationOptions::Parse(TConstArrayView<const TCHAR*> Arguments)
{
	FAutomationOptions Options;
	for (const TCHAR* Argument : Arguments)
	{
		if (Argument[0] != '-')
		{
			Options.Filters.Add(Argument);
		}
		else if (const FStatus Status = Options.ReadOption(Argument); !Status)
		{
			return Status.WithContext(FString::Printf("Bad argument '%s'", Argument));
		}
	}
	return Options;
}

TResult<TArray<FAutomationTestInfo>> FAutomationOptions::Select(const TArray<FAutomationTestInfo>& Cases) const
{
	if (Cases.IsEmpty())
	{
		return FStatus::Error("There are no automation tests in this program. "
							  "Name the modules that hold them after MODULES in zconstruct_add_tests");
	}
	TArray<FString> Names;
	for (const FAutomationTestInfo& Case : Cases)
	{
		Names.Add(Case.GetDisplayName());
	}
	TSet<FString> Chosen(Filters.IsEmpty() && ExactNames.IsEmpty() ? Names : TArray<FString>());
	for (int32 Index = 0; Index < Filters.Num() + ExactNames.Num(); ++Index)
	{
		const bool bIsFilter = Index < Filters.Num();
		const FString& Wanted = bIsFilter ? Filters[Index] : ExactNames[Index - Filters.Num()];
		const TArray<FString> Found = Names.FilterByPredicate(
			[&](const FString& Name) { return bIsFilter ? Name.MatchesWildcard("*" + Wanted + "*") : Name == Wanted; });
		if (Found.IsEmpty())
		{
			const FString Meant = FindClosestName(Wanted, Names);
			return FStatus::Error("No test matches '" + Wanted + "'. "
				+ (Meant.IsEmpty() ? FString("-List shows them all") : "The closest is " + Meant));
		}
		Chosen.Append(Found);
	}
	return Cases.FilterByPredicate([&](const auto& It) { return Chosen.Contains(It.GetDisplayName()); });
}

FString FAutomationOptions::GetHelp(FStringView Program)
{
	return "Usage: " + FString(Program) + R"( [FILTER...] [options]

  FILTER, -Filter=FILTER  Run the tests with this in their names, in any case. * and ? are wildcards.
  -Test=NAME              Run the test of exactly this name, even if it is disabled.
  -List                   Print the tests' names, and run none.
  -Timeout=S              Fail a test whose latent commands take longer. The default is 300.
  -FixedDelta=S           Make every frame S seconds long, and never sleep.
                          Without it, frames are 1/60 s and keep to real time.
  -WriteCTestFile=FILE    Write the tests as a script for CTest, and run none.
  -Help                   Print this.

Other options go to the engine, such as -Project=FILE, -Server and -ini:Name:[Section]:Key=Value.
)";
}
}
