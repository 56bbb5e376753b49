#pragma once

#include "Dom/JsonObject.h"

namespace ZConstruct::Detail
{
/** What stands in for an object that is not there. It is emptied each time, since a caller may have written to it. */
inline const TSharedPtr<FJsonObject>& GetEmptyJsonObject()
{
	static thread_local const TSharedPtr<FJsonObject> Empty = MakeShared<FJsonObject>();
	Empty->Values.Reset();
	return Empty;
}
}
