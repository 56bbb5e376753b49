#pragma once

#include "Logging/LogCategory.h"

namespace ZConstruct::Detail
{
CORE_API void LogMessage(const FLogCategoryBase& Category, ELogVerbosity::Type Verbosity, const TCHAR* Format, ...)
	ZC_PRINTF_FORMAT(3, 4);
[[noreturn]] CORE_API void LogFatal(
	const FLogCategoryBase& Category, const char* File, int32 Line, const TCHAR* Format, ...) ZC_PRINTF_FORMAT(4, 5);

/** A category that is not known until run time, such as a reference to FLogCategoryBase, has no compile-time limit. */
template <typename CategoryType>
constexpr bool IsLogCompiledIn(ELogVerbosity::Type Verbosity)
{
	if constexpr (requires { std::remove_cvref_t<CategoryType>::CompileTimeVerbosity; })
	{
		return Verbosity <= std::remove_cvref_t<CategoryType>::CompileTimeVerbosity;
	}
	return true;
}
}

/** Logs under a category that is only a name, and so has no verbosity of its own. Fatal ends the program. */
struct CORE_API FMsg
{
	static void Logf(const ANSICHAR* File, int32 Line, const FName& Category, ELogVerbosity::Type Verbosity,
		const TCHAR* Format, ...) ZC_PRINTF_FORMAT(5, 6);
	static void Logf_Internal(const ANSICHAR* File, int32 Line, const FName& Category, ELogVerbosity::Type Verbosity,
		const TCHAR* Format, ...) ZC_PRINTF_FORMAT(5, 6);
};

#define ZC_LOG_CATEGORY_TYPE(Name, DefaultVerbosity, CompileTimeVerbosity) \
	struct FLogCategory##Name : FLogCategory<ELogVerbosity::DefaultVerbosity, ELogVerbosity::CompileTimeVerbosity> \
	{ \
		constexpr FLogCategory##Name() \
			: FLogCategory(#Name) \
		{ \
		} \
	}

/** Declare a category in a header, and define it in one source file. It is ready before any static initializer runs. */
#define DECLARE_LOG_CATEGORY_EXTERN(Name, DefaultVerbosity, CompileTimeVerbosity) \
	extern ZC_LOG_CATEGORY_TYPE(Name, DefaultVerbosity, CompileTimeVerbosity) Name;
#define DEFINE_LOG_CATEGORY(Name) FLogCategory##Name Name;

/** A category for one source file. */
#define DEFINE_LOG_CATEGORY_STATIC(Name, DefaultVerbosity, CompileTimeVerbosity) \
	[[maybe_unused]] static FLogCategory<ELogVerbosity::DefaultVerbosity, ELogVerbosity::CompileTimeVerbosity> Name{ \
		#Name};

/** A category that is a static member of a class. */
#define DECLARE_LOG_CATEGORY_CLASS(Name, DefaultVerbosity, CompileTimeVerbosity) \
	static ZC_LOG_CATEGORY_TYPE(Name, DefaultVerbosity, CompileTimeVerbosity) Name;
#define DEFINE_LOG_CATEGORY_CLASS(Class, Name) Class::FLogCategory##Name Class::Name;

#define UE_LOG_ACTIVE(Category, Verbosity) \
	(::ZConstruct::Detail::IsLogCompiledIn<decltype(Category)>(ELogVerbosity::Verbosity) \
		&& !(Category).IsSuppressed(ELogVerbosity::Verbosity))
#define UE_GET_LOG_VERBOSITY(Category) (Category).GetVerbosity()
#define UE_SET_LOG_VERBOSITY(Category, Verbosity) (Category).SetVerbosity(ELogVerbosity::Verbosity)

/**
 * Logs a printf-style message, evaluating the arguments only if the category lets it through. Fatal ends the program.
 * It is a block, as in Unreal, where code often leaves out the semicolon.
 */
#define UE_LOG(Category, Verbosity, ...) UE_CLOG(true, Category, Verbosity, __VA_ARGS__)

/** As UE_LOG, if a condition holds. */
#define UE_CLOG(Condition, Category, Verbosity, ...) \
	{ \
		if constexpr (ELogVerbosity::Verbosity == ELogVerbosity::Fatal) \
		{ \
			(Condition) ? ::ZConstruct::Detail::LogFatal(Category, __FILE__, __LINE__, __VA_ARGS__) : void(); \
		} \
		else if (UE_LOG_ACTIVE(Category, Verbosity) && (Condition)) \
		{ \
			::ZConstruct::Detail::LogMessage(Category, ELogVerbosity::Verbosity, __VA_ARGS__); \
		} \
	}

/** As UE_LOG, for a category that is passed by reference. */
#define UE_LOG_REF(Category, Verbosity, ...) UE_LOG(Category, Verbosity, __VA_ARGS__)

/** Runs a statement only if the category lets the verbosity through. */
#define UE_SUPPRESS(Category, Verbosity, ...) \
	{ \
		if (UE_LOG_ACTIVE(Category, Verbosity)) \
		{ \
			__VA_ARGS__; \
		} \
	}

CORE_API DECLARE_LOG_CATEGORY_EXTERN(LogLocalization, Log, All);
CORE_API DECLARE_LOG_CATEGORY_EXTERN(LogTemp, Log, All);
CORE_API DECLARE_LOG_CATEGORY_EXTERN(LogCore, Log, All);
