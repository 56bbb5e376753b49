#include "Internationalization/TextNamespaceUtil.h"

#include "Misc/Guid.h"

namespace TextNamespaceUtil
{
namespace
{
int32 FindPackagePart(FStringView TextNamespace)
{
	return TextNamespace.EndsWith(PackageNamespaceEndMarker) ? TextNamespace.FindLast("[") : INDEX_NONE;
}
}

FString BuildFullNamespace(FStringView TextNamespace, FStringView PackageNamespace, bool bAlwaysApply)
{
	if (!bAlwaysApply && FindPackagePart(TextNamespace) == INDEX_NONE)
	{
		return FString(TextNamespace);
	}
	const FString Own = StripPackageNamespace(TextNamespace);
	return PackageNamespace.IsEmpty() ? Own : Own + (Own.IsEmpty() ? "[" : " [") + PackageNamespace + "]";
}

FString ExtractPackageNamespace(FStringView TextNamespace)
{
	const int32 Start = FindPackagePart(TextNamespace);
	return Start == INDEX_NONE ? FString() : FString(TextNamespace.RightChop(Start + 1).LeftChop(1));
}

FString StripPackageNamespace(FStringView TextNamespace)
{
	const int32 Start = FindPackagePart(TextNamespace);
	return FString(Start == INDEX_NONE ? TextNamespace : TextNamespace.Left(Start).TrimEnd());
}

void StripPackageNamespaceInline(FString& TextNamespace)
{
	TextNamespace = StripPackageNamespace(TextNamespace);
}

FString GenerateRandomTextKey()
{
	return FGuid::NewGuid().ToString();
}
}
