#pragma once

#include "Templates/TypeHash.h"

namespace ZConstruct::Detail
{
/** Hashes the numbers that make up a math type. Adding 0 turns -0 into 0, which it equals. */
template <typename... Ts>
uint32 HashComponents(Ts... Components)
{
	uint32 Hash = 0;
	((Hash = HashCombine(Hash, GetTypeHash(Components + 0))), ...);
	return Hash;
}
}
