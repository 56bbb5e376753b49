#pragma once

#include "Templates/TypeHash.h"
#include "TestFramework.h"

/** An element that notices being moved by memcpy, misaligned, used after its death, leaked or destroyed twice. */
struct alignas(64) FTracked
{
	FTracked(int32 InValue = 0)
		: Value(InValue)
	{
		++NumAlive;
	}
	FTracked(const FTracked& Other)
		: FTracked(Other.Read())
	{
	}
	FTracked(FTracked&& Other) noexcept
		: FTracked(Other.Read())
	{
		Other.Value = MovedFrom;
	}

	FTracked& operator=(const FTracked& Other) // NOLINT(bugprone-unhandled-self-assignment)
	{
		Read();
		Value = Other.Read();
		return *this;
	}

	~FTracked()
	{
		Read();
		Self = nullptr;
		--NumAlive;
	}

	int32 Read() const
	{
		NumFaults += Self != this || reinterpret_cast<UPTRINT>(this) % alignof(FTracked) != 0;
		return Value;
	}

	bool operator==(const FTracked& Other) const { return Read() == Other.Read(); }
	bool operator<(const FTracked& Other) const { return Read() < Other.Read(); }

	/** Poor on purpose, so that different keys share a hash. */
	friend uint32 GetTypeHash(const FTracked& Item) { return Item.Read() / 3; }

	static constexpr int32 MovedFrom = -999;
	static inline int32 NumAlive = 0;
	static inline int32 NumFaults = 0;

	int32 Value;
	const FTracked* Self = this;
};

/** Fails its test if any FTracked was mistreated or is left alive. */
struct FTrackedFixture
{
	FTrackedFixture() { FTracked::NumAlive = FTracked::NumFaults = 0; }

	~FTrackedFixture()
	{
		CHECK(FTracked::NumAlive == 0);
		CHECK(FTracked::NumFaults == 0);
	}
};
