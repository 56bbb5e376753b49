#pragma once

#include "HAL/PlatformAtomics.h"

namespace ZConstruct::Detail
{
template <class T>
class TThreadSafeCounter
{
public:
	using IntegerType = T;

	constexpr TThreadSafeCounter(T Value = 0)
		: Count(Value)
	{
	}
	TThreadSafeCounter(const TThreadSafeCounter& Other)
		: Count(Other.GetValue())
	{
	}
	TThreadSafeCounter& operator=(const TThreadSafeCounter&) = delete;

	// These two return the new value, and the next four the old one.
	T Increment() { return FPlatformAtomics::InterlockedIncrement(&Count); }
	T Decrement() { return FPlatformAtomics::InterlockedDecrement(&Count); }
	T Add(T Amount) { return FPlatformAtomics::InterlockedAdd(&Count, Amount); }
	T Subtract(T Amount) { return Add(-Amount); }
	T Set(T Value) { return FPlatformAtomics::InterlockedExchange(&Count, Value); }
	T Reset() { return Set(0); }
	[[nodiscard]] T GetValue() const { return FPlatformAtomics::AtomicRead(&Count); }

private:
	T Count;
};
}

/** A number that any thread may change. */
class FThreadSafeCounter : public ZConstruct::Detail::TThreadSafeCounter<int32>
{
public:
	using TThreadSafeCounter::TThreadSafeCounter;
};

/** An FThreadSafeCounter for counts past two billion. */
class FThreadSafeCounter64 : public ZConstruct::Detail::TThreadSafeCounter<int64>
{
public:
	using TThreadSafeCounter::TThreadSafeCounter;
};

/** A flag that any thread may change. */
class FThreadSafeBool
{
public:
	constexpr FThreadSafeBool(bool bValue = false)
		: Flag(bValue)
	{
	}
	FThreadSafeBool(const FThreadSafeBool&) = default;

	operator bool() const { return Flag.GetValue() != 0; }
	FThreadSafeBool& operator=(bool bValue)
	{
		Flag.Set(bValue);
		return *this;
	}
	FThreadSafeBool& operator=(const FThreadSafeBool& Other) { return *this = bool(Other); }

	/** Returns the old value. */
	bool AtomicSet(bool bValue) { return Flag.Set(bValue) != 0; }

private:
	FThreadSafeCounter Flag;
};
