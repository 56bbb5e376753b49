#include "Templates/TypeSpelling.h"

#include "Containers/UnrealString.h"

namespace ZConstruct::Detail
{
/** Whether Full is Spelt, but for scopes that Spelt leaves out. */
static bool IsSameNameWithMoreScopes(FStringView Full, FStringView Spelt)
{
	TArray<FString> FullParts;
	TArray<FString> SpeltParts;
	FString(Full).ParseIntoArray(FullParts, TEXT("::"));
	FString(Spelt).ParseIntoArray(SpeltParts, TEXT("::"));
	int32 Matched = 0;
	for (const FString& Part : FullParts)
	{
		Matched += Matched < SpeltParts.Num() && Part.Equals(SpeltParts[Matched]) ? 1 : 0;
	}
	return Matched == SpeltParts.Num() && FullParts.Last().Equals(SpeltParts.Last());
}

bool MayNameSameType(FStringView A, FStringView B)
{
	return IsSameNameWithMoreScopes(A, B) || IsSameNameWithMoreScopes(B, A);
}
}
