#pragma once

#include "Logging/LogVerbosity.h"
#include "UObject/NameTypes.h"

namespace ZConstruct::Detail
{
/** Counts the changes to FLogSuppressionInterface's rules. A category catches up when it is next used. */
extern CORE_API uint32 LogRulesRevision;
}

using FLogCategoryName = FName;

/** A named source of log messages, whose verbosity any thread may change. Make one with the macros of LogMacros.h. */
class FLogCategoryBase
{
public:
	constexpr FLogCategoryBase(const TCHAR* InName, ELogVerbosity::Type InDefault, ELogVerbosity::Type InLimit)
		: Name(InName)
		, Verbosity(InDefault < InLimit ? InDefault : InLimit)
		, Default(InDefault < InLimit ? InDefault : InLimit)
		, Limit(InLimit)
	{
	}

	[[nodiscard]] FName GetCategoryName() const { return Name; }
	[[nodiscard]] bool IsSuppressed(ELogVerbosity::Type Level) const { return Level > GetVerbosity(); }
	[[nodiscard]] constexpr ELogVerbosity::Type GetCompileTimeVerbosity() const { return Limit; }

	[[nodiscard]] ELogVerbosity::Type GetVerbosity() const
	{
		CatchUp();
		return static_cast<ELogVerbosity::Type>(__atomic_load_n(&Verbosity, __ATOMIC_RELAXED));
	}

	/** Goes no higher than the compile-time verbosity. */
	void SetVerbosity(ELogVerbosity::Type Level)
	{
		CatchUp();
		__atomic_store_n(&Verbosity, Level < Limit ? Level : Limit, __ATOMIC_RELAXED);
	}

private:
	void CatchUp() const
	{
		if (UNLIKELY(__atomic_load_n(&Revision, __ATOMIC_ACQUIRE)
				!= __atomic_load_n(&ZConstruct::Detail::LogRulesRevision, __ATOMIC_RELAXED)))
		{
			ApplyRules();
		}
	}

	CORE_API void ApplyRules() const;

	const TCHAR* Name;
	mutable uint32 Revision = 0;
	mutable uint8 Verbosity;
	uint8 Default;
	ELogVerbosity::Type Limit;
};

/** Carries the compile-time verbosity in the type, so that UE_LOG can leave out messages beyond it. */
template <ELogVerbosity::Type DefaultVerbosity, ELogVerbosity::Type InCompileTimeVerbosity>
class FLogCategory : public FLogCategoryBase
{
public:
	static constexpr ELogVerbosity::Type CompileTimeVerbosity = InCompileTimeVerbosity;

	constexpr explicit FLogCategory(const TCHAR* InName)
		: FLogCategoryBase(InName, DefaultVerbosity, CompileTimeVerbosity)
	{
	}
};

/** The type of a category when NO_LOGGING is set, which it never is here. Portable code names it. */
struct FNoLoggingCategory
{
};
