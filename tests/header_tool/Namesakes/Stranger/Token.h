#pragma once

#include "Token.generated.h"

namespace stranger
{
USTRUCT()
struct FToken
{
	GENERATED_BODY()
};
}
