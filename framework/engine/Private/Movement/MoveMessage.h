#pragma once

#include "CoreTypes.h"

/** A client's message is the id of its first move (uint32), a count (uint8), and that many FCharacterNetworkMoveData.
 */
namespace ZConstruct::Detail::MoveMessage
{
inline constexpr int32 MaxMoves = 16;

/** How many moves that were sent before go again, in case they were lost. */
inline constexpr int32 NumRepeated = 4;

/** A client saves shorter frames up, and the server charges this much for any move, which bounds its work. */
inline constexpr float ShortestMove = 0.002f;
}
