#pragma once

#include "CoreMinimal.h"

/** Names a key of a curve, wherever it moves. Each new handle differs from all others. */
struct ENGINEDATA_API FKeyHandle
{
	FKeyHandle();
	static FKeyHandle Invalid() { return FKeyHandle(0); }

	bool operator==(const FKeyHandle& Other) const = default;
	bool operator<(const FKeyHandle& Other) const { return Number < Other.Number; }
	friend uint32 GetTypeHash(const FKeyHandle& Handle) { return GetTypeHash(Handle.Number); }

private:
	explicit FKeyHandle(uint64 InNumber)
		: Number(InNumber)
	{
	}

	uint64 Number;
};
