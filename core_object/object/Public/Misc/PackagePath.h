#pragma once

#include "Containers/UnrealString.h"
#include "UObject/NameTypes.h"

/** The name under which a package's file is found. See UPackage::GetLoadedPath. */
class FPackagePath
{
public:
	FPackagePath() = default;
	explicit FPackagePath(FName InName)
		: Name(InName)
	{
	}

	bool IsEmpty() const { return Name.IsNone(); }
	FName GetPackageFName() const { return Name; }
	FString GetPackageName() const { return IsEmpty() ? FString() : Name.ToString(); }
	bool operator==(const FPackagePath& Other) const = default;

private:
	FName Name;
};
