#pragma once

#include "HAL/Platform.h"

/** What a search returns in place of an index when it finds nothing. */
inline constexpr int32 INDEX_NONE = -1;

/** Asks a constructor for the type's zero or identity value. */
enum EForceInit
{
	ForceInit,
	ForceInitToZero
};

/** Asks a constructor to leave the value unset. */
enum ENoInit
{
	NoInit
};

/** Asks a wrapper to construct its value from the remaining arguments. */
enum EInPlace
{
	InPlace
};

#define PREPROCESSOR_TO_STRING_INNER(Token) #Token
#define PREPROCESSOR_TO_STRING(Token) PREPROCESSOR_TO_STRING_INNER(Token)
#define PREPROCESSOR_JOIN_INNER(Left, Right) Left##Right
#define PREPROCESSOR_JOIN(Left, Right) PREPROCESSOR_JOIN_INNER(Left, Right)
#define UE_STRINGIZE(Token) PREPROCESSOR_TO_STRING(Token)
#define UE_JOIN(Left, Right) PREPROCESSOR_JOIN(Left, Right)
#define PREPROCESSOR_NOTHING
#define PREPROCESSOR_COMMA_SEPARATED(...) __VA_ARGS__
#define ANONYMOUS_VARIABLE(Prefix) PREPROCESSOR_JOIN(Prefix, __COUNTER__)
#define UE_SOURCE_LOCATION __FILE__ "(" PREPROCESSOR_TO_STRING(__LINE__) ")"

#define UE_DEPRECATED(Version, Message) [[deprecated(Message)]]
#define PRAGMA_DISABLE_DEPRECATION_WARNINGS \
	_Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Wdeprecated-declarations\"")
#define PRAGMA_ENABLE_DEPRECATION_WARNINGS _Pragma("GCC diagnostic pop")
#define UE_DEPRECATED_FORGAME(Version, Message) UE_DEPRECATED(Version, Message)
#define THIRD_PARTY_INCLUDES_START \
	PRAGMA_DISABLE_DEPRECATION_WARNINGS _Pragma("GCC diagnostic ignored \"-Wshadow\"") \
		_Pragma("GCC diagnostic ignored \"-Wundef\"")
#define THIRD_PARTY_INCLUDES_END _Pragma("GCC diagnostic pop")
#define PRAGMA_DISABLE_SHADOW_VARIABLE_WARNINGS \
	_Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Wshadow\"")
#define PRAGMA_ENABLE_SHADOW_VARIABLE_WARNINGS _Pragma("GCC diagnostic pop")

#ifdef __clang__
#define UE_DISABLE_OPTIMIZATION _Pragma("clang optimize off")
#define UE_ENABLE_OPTIMIZATION _Pragma("clang optimize on")
#else
#define UE_DISABLE_OPTIMIZATION _Pragma("GCC push_options") _Pragma("GCC optimize(\"O0\")")
#define UE_ENABLE_OPTIMIZATION _Pragma("GCC pop_options")
#endif
#define UE_DISABLE_OPTIMIZATION_SHIP UE_DISABLE_OPTIMIZATION
#define UE_ENABLE_OPTIMIZATION_SHIP UE_ENABLE_OPTIMIZATION
#define PRAGMA_DISABLE_OPTIMIZATION UE_DISABLE_OPTIMIZATION
#define PRAGMA_ENABLE_OPTIMIZATION UE_ENABLE_OPTIMIZATION

/** Add the cycles that pass between the two to a uint32. */
#define CLOCK_CYCLES(Timer) ((Timer) -= FPlatformTime::Cycles())
#define UNCLOCK_CYCLES(Timer) ((Timer) += FPlatformTime::Cycles())

/** Deletes a class's copy and move operations. */
#define UE_NONCOPYABLE(Type) \
	Type(const Type&) = delete; \
	Type(Type&&) = delete; \
	Type& operator=(const Type&) = delete; \
	Type& operator=(Type&&) = delete;
