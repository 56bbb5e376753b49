#pragma once

#include "Internationalization/Text.h"
#include "Internationalization/TextNamespaceUtil.h"

class UObject;

/** Nothing here gives texts new keys as they are edited or loaded. */
#define USE_STABLE_LOCALIZATION_KEYS 0

namespace TextNamespaceUtil
{
/** Whether CopyTextToPackage gives the copy a new key, keeps the key, or keeps the namespace too. */
enum class ETextCopyMethod : uint8
{
	NewKey,
	PreserveKey,
	Verbatim
};

/**
 * That of the object's package. It follows from the package's name, and is empty for null and the transient package.
 */
COREUOBJECT_API FString GetPackageNamespace(const UObject* Object);

inline FString EnsurePackageNamespace(const UObject* Object)
{
	return GetPackageNamespace(Object);
}

/** The text under the namespace of the object's package. One that has no key, or is there already, is unchanged. */
COREUOBJECT_API FText CopyTextToPackage(const FText& Text, const UObject* Object,
	ETextCopyMethod Method = ETextCopyMethod::NewKey, bool bAlwaysApplyPackageNamespace = false);
}
