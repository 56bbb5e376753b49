#pragma once

#include "Misc/Result.h"

namespace ZConstruct::Detail
{
/** For Unreal's file functions, which return only a bool: puts the reason for a failure in the log. */
bool LogFileFailure(const FStatus& Status, bool bSilent);
}
