#pragma once

#include "CoreGlobals.h"
#include "Misc/Optional.h"

/** A value that counts as set only in the frame in which it was set: a cache that empties itself. */
template <class T>
class TFrameValue
{
public:
	TFrameValue() = default;
	TFrameValue(T InValue)
		: Value(MoveTemp(InValue))
		, Frame(GFrameCounter)
	{
	}

	[[nodiscard]] bool IsSet() const { return Value.IsSet() && Frame == GFrameCounter; }
	[[nodiscard]] const T& GetValue() const
	{
		checkf(IsSet(), TEXT("A TFrameValue is read in a frame in which it has not been set"));
		return *Value;
	}
	[[nodiscard]] T TryGetValue(T IfUnset) const { return IsSet() ? *Value : IfUnset; }

private:
	TOptional<T> Value;
	uint64 Frame = 0;
};
