#pragma once

#include "Containers/UnrealString.h"

/** A text's namespace may end with that of its package, as in "Shop [1A2B]". Translations are found without it. */
namespace TextNamespaceUtil
{
inline constexpr TCHAR PackageNamespaceStartMarker = '[';
inline constexpr TCHAR PackageNamespaceEndMarker = ']';

/** Replaces the package's part. A namespace with none gets one only if bAlwaysApply. */
CORE_API FString BuildFullNamespace(FStringView TextNamespace, FStringView PackageNamespace, bool bAlwaysApply = false);
CORE_API FString ExtractPackageNamespace(FStringView TextNamespace);
CORE_API FString StripPackageNamespace(FStringView TextNamespace);
CORE_API void StripPackageNamespaceInline(FString& TextNamespace);
CORE_API FString GenerateRandomTextKey();
}
