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

#define UE_DEPRECATED(Version, Message) [[deprecated(Message)]]
#define PRAGMA_DISABLE_DEPRECATION_WARNINGS \
	_Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Wdeprecated-declarations\"")
#define PRAGMA_ENABLE_DEPRECATION_WARNINGS _Pragma("GCC diagnostic pop")

/** Deletes a class's copy and move operations. */
#define UE_NONCOPYABLE(Type) \
	Type(const Type&) = delete; \
	Type(Type&&) = delete; \
	Type& operator=(const Type&) = delete; \
	Type& operator=(Type&&) = delete;
