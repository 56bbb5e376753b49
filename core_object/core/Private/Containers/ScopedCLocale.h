#pragma once

#include "CoreTypes.h"

#include <clocale>

namespace ZConstruct::Detail
{
/** Makes this thread print and read numbers with a point, even if the program has set a locale that uses a comma. */
class FScopedCLocale
{
public:
	FScopedCLocale()
		: Previous(uselocale(GetCLocale()))
	{
	}

	~FScopedCLocale() { uselocale(Previous); }

	UE_NONCOPYABLE(FScopedCLocale)

private:
	static locale_t GetCLocale()
	{
		static const locale_t Locale = newlocale(LC_ALL_MASK, "C", nullptr);
		return Locale;
	}

	locale_t Previous;
};
}
