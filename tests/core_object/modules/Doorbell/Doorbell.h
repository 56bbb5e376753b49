#pragma once

#include "UObject/CoreUObjectDelegates.h"

#include "Doorbell.generated.h"

UCLASS()
class UDoorbell : public UObject
{
	GENERATED_BODY()

public:
	UFUNCTION()
	static void Listen()
	{
		Listener = FCoreUObjectDelegates::GetPostGarbageCollect().AddLambda([] {});
	}

	UFUNCTION()
	static void StopListening() { FCoreUObjectDelegates::GetPostGarbageCollect().Remove(Listener); }

	static inline FDelegateHandle Listener;
};
