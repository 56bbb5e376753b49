#pragma once

#include "Token.generated.h"

namespace base
{
USTRUCT()
struct FToken
{
	GENERATED_BODY()
};
}
