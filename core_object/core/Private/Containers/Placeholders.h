#pragma once

#include "Containers/UnrealString.h"

namespace ZConstruct::Detail
{
/**
 * Copies a format pattern, resolving backtick escapes. At each {Name} it calls Replace(Name, Rest, Result), which may
 * consume more of Rest, and keeps the placeholder as it was written if that returns false.
 */
template <typename ReplaceType>
FString ExpandPlaceholders(FStringView Pattern, const ReplaceType& Replace)
{
	FString Result;
	while (!Pattern.IsEmpty())
	{
		const SIZE_T Close = Pattern.StartsWith('{') ? std::string_view(Pattern).find_first_of("{}", 1) : 0;
		if (Close != 0 && Close != std::string_view::npos && Pattern[Close] == '}')
		{
			const FStringView Placeholder = Pattern.Left(Close + 1);
			Pattern.RemovePrefix(Placeholder.Len());
			if (!Replace(Placeholder.RightChop(1).LeftChop(1).TrimStartAndEnd(), Pattern, Result))
			{
				Result += Placeholder;
			}
			continue;
		}
		Pattern.RemovePrefix(Pattern.Len() > 1 && Pattern[0] == '`' && FStringView("{}`|").Contains(Pattern.Mid(1, 1)));
		Result += Pattern.Left(1);
		Pattern.RemovePrefix(1);
	}
	return Result;
}

/** The element that a placeholder such as {1} stands for, or null. */
template <typename ElementType>
const ElementType* FindOrderedArgument(const TArray<ElementType>& Arguments, FStringView Name)
{
	int32 Index = 0;
	return LexTryParseString(Index, Name) && Arguments.IsValidIndex(Index) ? &Arguments[Index] : nullptr;
}
}
