#include "Logging/LogCategory.h"
#include "Logging/LogSuppressionInterface.h"
#include "Misc/Optional.h"
#include "Misc/ScopeLock.h"

constinit uint32 ZConstruct::Detail::LogRulesRevision = 0;

namespace
{
struct FVerbosityRule
{
	FString Category;

	/** Unset for the category's default. */
	TOptional<ELogVerbosity::Type> Verbosity;
};

constinit FCriticalSection RulesGuard;

/** Every rule ever given. A category's revision is how many of them it has seen. */
TArray<FVerbosityRule>& GetVerbosityRules()
{
	static auto& Rules = *new TArray<FVerbosityRule>;
	return Rules;
}
}

ELogVerbosity::Type ParseLogVerbosityFromString(const FString& Name)
{
	auto Verbosity = ELogVerbosity::VeryVerbose;
	while (Verbosity != ELogVerbosity::NoLogging && Name != ToString(Verbosity) && Name != "All")
	{
		Verbosity = static_cast<ELogVerbosity::Type>(Verbosity - 1);
	}
	return Verbosity;
}

void FLogCategoryBase::ApplyRules() const
{
	const FScopeLock Lock(&RulesGuard);
	const TArray<FVerbosityRule>& Rules = GetVerbosityRules();
	for (auto Index = static_cast<int32>(__atomic_load_n(&Revision, __ATOMIC_RELAXED)); Index < Rules.Num(); ++Index)
	{
		if (Rules[Index].Category == Name || Rules[Index].Category == "global")
		{
			const ELogVerbosity::Type Level = Rules[Index].Verbosity.Get(static_cast<ELogVerbosity::Type>(Default));
			__atomic_store_n(&Verbosity, Level < Limit ? Level : Limit, __ATOMIC_RELAXED);
		}
	}
	__atomic_store_n(&Revision, static_cast<uint32>(Rules.Num()), __ATOMIC_RELEASE);
}

FLogSuppressionInterface& FLogSuppressionInterface::Get()
{
	static FLogSuppressionInterface Instance;
	return Instance;
}

FStatus FLogSuppressionInterface::ApplyCommands(FStringView Commands)
{
	TArray<FString> List;
	FString(Commands).ParseIntoArray(List, ",");
	TArray<FVerbosityRule> Parsed;
	for (const FString& Command : List)
	{
		TArray<FString> Words;
		if (Command.ParseIntoArrayWS(Words, "=") == 0)
		{
			continue;
		}
		const FString Level = Words.Num() == 2 ? Words[1] : FString();
		const ELogVerbosity::Type Verbosity = ParseLogVerbosityFromString(Level == "Off" ? "Error" : *Level);
		if (Verbosity == ELogVerbosity::NoLogging && Level != "None" && Level != "NoLogging" && Level != "Default")
		{
			return FStatus::Errorf("'%s' is not a category and then one of Error, Warning, Display, Log, Verbose, "
								   "VeryVerbose, All, Off, None and Default",
				*Command.TrimStartAndEnd());
		}
		Parsed.Add({Words[0], Level == "Default" ? TOptional<ELogVerbosity::Type>() : Verbosity});
	}
	const FScopeLock Lock(&RulesGuard);
	GetVerbosityRules().Append(Parsed);
	__atomic_store_n(
		&ZConstruct::Detail::LogRulesRevision, static_cast<uint32>(GetVerbosityRules().Num()), __ATOMIC_RELAXED);
	return {};
}
