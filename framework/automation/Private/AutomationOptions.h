#pragma once

#include "Misc/AutomationFramework.h"
#include "Misc/Result.h"

namespace ZConstruct::Detail
{
/** The command line of a test program. */
struct FAutomationOptions
{
	static TResult<FAutomationOptions> Parse(TConstArrayView<const TCHAR*> Arguments);
	static FString GetHelp(FStringView Program);

	/** The cases to list or run. Selecting none is an error. */
	TResult<TArray<FAutomationTestInfo>> Select(const TArray<FAutomationTestInfo>& Cases) const;

	TArray<FString> Filters;
	TArray<FString> ExactNames;
	FString CTestFile;
	double Timeout = 300;
	bool bList = false;
	bool bHelp = false;

	/** Set by -FixedDelta, which also means that frames do not keep to real time. */
	TOptional<float> FixedDelta;

	/** The options that are the engine's, or the tests' own. */
	TArray<const TCHAR*> Others;

private:
	FStatus ReadOption(const TCHAR* Argument);
};
}
