#pragma once

#include "EarlyUse.generated.h"

// Nothing above declares UBell, which comes later, or UCaller, which is in another header.
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FOnRung, UBell*, Bell, TSubclassOf<UCaller>, Ringer);

UCLASS()
class UBell : public UObject
{
	GENERATED_BODY()

public:
	UFUNCTION()
	bool IsRungBy(const UCaller* Caller, ESearchCase::Type Case) const
	{
		return Caller && Case == ESearchCase::IgnoreCase;
	}

	UPROPERTY()
	FOnRung OnRung;

	UPROPERTY()
	ETextGender Gender = ETextGender::Feminine;

	UPROPERTY()
	TEnumAsByte<EAxis::Type> Swing = EAxis::Y;
};
