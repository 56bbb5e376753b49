#pragma once

#include "Containers/UnrealString.h"

#include <optional>
#include <string_view>

namespace ZConstruct::Detail
{
/** Takes a finite number, and any blanks around it, from the front of Text. The locale plays no part. */
std::optional<double> TakeNumber(std::string_view& Text);

/** Writes text such as "V(X=1.00, Z=3.00)", which leaves out zeroes. Names has a letter for each value. */
FString CompactComponents(char Prefix, const char* Names, const double (&Values)[3]);

/** Reads the numbers in text such as "(X=1, y = 2)" by name, and remembers whether any was missing or malformed. */
class FComponentReader
{
public:
	explicit FComponentReader(const FString& InText)
		: Text(*InText, InText.Len())
	{
	}

	double Read(std::string_view Name);
	double ReadOr(std::string_view Name, double IfAbsent) { return Has(Name) ? Read(Name) : IfAbsent; }
	/** Fails unless the number is whole and in range. */
	int32 ReadInteger(std::string_view Name, int32 Lowest = INT32_MIN, int32 Highest = INT32_MAX);
	bool Has(std::string_view Name) const { return FindValue(Name).has_value(); }

	/** Assigns only if every read succeeded, so bad text loses nothing. */
	template <typename T>
	bool Commit(T& Target, const T& Value) const
	{
		bool bGood = !bFailed;
		if constexpr (requires { Value.ContainsNaN(); })
		{
			bGood = bGood && !Value.ContainsNaN(); // A number may fit a double and overflow a float.
		}
		Target = bGood ? Value : Target;
		return bGood;
	}

private:
	std::optional<std::string_view> FindValue(std::string_view Name) const;

	std::string_view Text;
	bool bFailed = false;
};
}
