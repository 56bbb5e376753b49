#pragma once

#include "CoreTypes.h"

/** Whether a removal may give back memory, which moves the remaining elements. */
enum class EAllowShrinking : uint8
{
	No,
	Yes,
	Default = Yes
};

namespace ZConstruct::Detail
{
/** A parameter that takes EAllowShrinking or the bool that older code passes. */
struct FShrinkChoice
{
	constexpr FShrinkChoice(EAllowShrinking Choice = EAllowShrinking::Default)
		: bAllowed(Choice == EAllowShrinking::Yes)
	{
	}
	constexpr FShrinkChoice(bool bInAllowed)
		: bAllowed(bInAllowed)
	{
	}

	bool bAllowed;
};
}
