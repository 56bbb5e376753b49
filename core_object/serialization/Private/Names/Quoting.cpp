#include "Names/Quoting.h"

#include "Misc/Suggestion.h"
#include "String/TextPlaces.h"

namespace ZConstruct::Detail::Saving
{
static constexpr int32 MaxQuotedLength = 200;

FString Quote(FStringView Text)
{
	return FString("'") + LeftWholeCharacters(Text, MaxQuotedLength) + (Text.Len() > MaxQuotedLength ? "...'" : "'");
}

FString Suggest(FStringView Wrong, TConstArrayView<FString> Candidates)
{
	const FString Closest = Wrong.Len() <= MaxQuotedLength ? FindClosestName(Wrong, Candidates) : FString();
	return Closest.IsEmpty() ? FString() : ". Did you mean " + Quote(Closest) + "?";
}
}
