#pragma once

#include "UObject/Object.h"

// This header has no generated header, so each one that uses the delegate describes it.
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FOnPlain, FName, Reason);
