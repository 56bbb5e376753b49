#pragma once

#include "Logging/LogCategory.h"

/** Changes a category's verbosity until the end of the scope. */
class FLogScopedVerbosityOverride
{
public:
	FLogScopedVerbosityOverride(FLogCategoryBase* InCategory, ELogVerbosity::Type Verbosity)
		: Category(InCategory)
		, Previous(InCategory->GetVerbosity())
	{
		Category->SetVerbosity(Verbosity);
	}

	~FLogScopedVerbosityOverride() { Category->SetVerbosity(Previous); }
	UE_NONCOPYABLE(FLogScopedVerbosityOverride)

private:
	FLogCategoryBase* Category;
	ELogVerbosity::Type Previous;
};

#define LOG_SCOPE_VERBOSITY_OVERRIDE(Category, Verbosity) \
	const FLogScopedVerbosityOverride VerbosityOverride##Category(&Category, Verbosity)
