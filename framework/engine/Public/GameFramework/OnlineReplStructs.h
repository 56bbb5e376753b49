#pragma once

#include "CoreMinimal.h"

/** A player's identity with an online service. A player who has none has an invalid one. */
struct FUniqueNetIdRepl
{
	bool IsValid() const { return !Id.IsEmpty(); }
	const FString& ToString() const { return Id; }
	bool operator==(const FUniqueNetIdRepl& Other) const { return Id.Equals(Other.Id); }

	FString Id;
};
