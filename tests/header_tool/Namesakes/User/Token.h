#pragma once

#include "../Base/Token.h"

#include "Token.generated.h"

namespace user
{
USTRUCT()
struct FToken : base::FToken
{
	GENERATED_BODY()
};
}
