#pragma once

namespace EAxis
{
/** Picks one axis of a vector, matrix or transform. */
enum Type : int
{
	None,
	X,
	Y,
	Z
};
}
