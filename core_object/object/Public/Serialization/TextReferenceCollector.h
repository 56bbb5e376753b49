#pragma once

#include "Containers/UnrealString.h"

class UPackage;

/** Constructing one counts the texts with a namespace and key among the properties of a package's objects. */
class COREUOBJECT_API FTextReferenceCollector
{
public:
	enum class EComparisonMode : uint8
	{
		MatchId,
		MatchSource,
		MismatchSource
	};

	FTextReferenceCollector(const UPackage* Package, EComparisonMode Mode, const FString& Namespace, const FString& Key,
		const FString& Source, int32& OutCount);
};
